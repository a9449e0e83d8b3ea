import { Refusal } from "../engine/basics/refusal.js";
import { theOneNamed } from "../engine/text/names.js";
import { listOf } from "../engine/text/words.js";
import type { AppContext } from "../games/app-context.js";
import type { Caller } from "../games/game.js";
import type { CommandChannel } from "../games/servers/default-systems.js";
import type { League as LeagueRow } from "../generated/sqlite/client.js";
import { type LeagueRules, parseLeagueRules } from "./rules.js";
import { findLeagueInServer, findLeaguesInServer } from "./storage/leagues.js";
import { findActiveLeagueIds } from "./storage/members.js";
import type { LeagueTransaction } from "./transactions/league-transaction.js";

/** What the league code is given by the bot. */
export interface LeagueContext {
  readonly app: AppContext;
  /** A transaction that is already open, which `changeLeague` joins instead of opening another. */
  readonly leagueTx?: LeagueTransaction;
  /** Called after every change to a league, because the change may have left posts to send or jobs to run. */
  onLeagueChanged(leagueId: number): void;
}

export type League = Omit<LeagueRow, "rules"> & { readonly rules: LeagueRules };

export function parseLeague(row: LeagueRow): League {
  return { ...row, rules: parseLeagueRules(row.rules) };
}

export async function leaguesOf({ app }: LeagueContext, guildId: string): Promise<League[]> {
  return (await findLeaguesInServer(app.db, guildId)).map(parseLeague);
}

/** Loads the league that a button names. Another server's league is refused as if it did not exist. */
export async function requireLeague({ app }: LeagueContext, guildId: string, id: number): Promise<League> {
  const row = await findLeagueInServer(app.db, guildId, id);
  if (!row) throw new Refusal("That league no longer exists. See this server's with /ladder list.");
  return parseLeague(row);
}

export const NO_LEAGUE = "This server has no league yet. An organiser can make one with /league new.";

/**
 * Returns the league that is named. With no name, it returns the only one in this channel or server, or the caller's
 * own.
 */
export async function resolveLeague(
  context: LeagueContext,
  asker: CommandChannel & Pick<Caller, "person">,
  name: string | undefined,
): Promise<League> {
  const all = await leaguesOf(context, asker.guildId);
  if (all.length === 0) throw new Refusal(NO_LEAGUE);
  if (name !== undefined) return theOneNamed(name, all, (league) => [league.name], "a league of this server");
  const here = all.filter(({ channelId }) => channelId === asker.channelId || channelId === asker.parentId);
  const candidates = here.length > 0 ? here : all;
  const ownIds = await findActiveLeagueIds(context.app.db, asker.person.discordId);
  const own = candidates.filter(({ id }) => ownIds.includes(id));
  const [only, another] = own.length === 1 ? own : candidates;
  if (only && !another) return only;
  const names = candidates.slice(0, 8).map((league) => league.name);
  throw new Refusal(`Say which league, with the league option: ${listOf(names, "or")}.`);
}

export function checkOrganiser({ isOrganiser }: Pick<Caller, "isOrganiser">): void {
  if (!isOrganiser)
    throw new Refusal("That is for organisers: people with Manage Server, or the role chosen in /settings.");
}
