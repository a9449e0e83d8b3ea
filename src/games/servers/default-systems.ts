import type { Ruleset } from "../../engine/core/ruleset.js";
import { RULESETS, rulesetNamed } from "../../engine/rulesets/registry.js";
import type { AppContext } from "../app-context.js";
import { defaultSystemRows } from "../storage/tables/servers.js";

/** Where a command was typed. A thread also has the channel that it is in. */
export interface CommandChannel {
  readonly guildId: string;
  readonly channelId: string;
  readonly parentId?: string;
}

interface DefaultSystems {
  readonly server?: Ruleset;
  readonly channel?: Ruleset;
  /** The system that a command uses if it names none. */
  readonly inForce: Ruleset;
}

/** A thread's choice outranks its channel's, and that outranks the server's. */
export async function defaultSystems(
  { db }: AppContext,
  { guildId, channelId, parentId = channelId }: CommandChannel,
): Promise<DefaultSystems> {
  const rows = await defaultSystemRows(db, [channelId, parentId, guildId]);
  const chosenFor = (scopeId: string): Ruleset | undefined =>
    RULESETS.find(({ id }) => rows.some((row) => row.scopeId === scopeId && row.system === id));
  const server = chosenFor(guildId);
  const channel = chosenFor(channelId) ?? chosenFor(parentId);
  return { server, channel, inForce: channel ?? server ?? rulesetNamed(undefined) };
}
