import { sideName } from "../../engine/basics/seat.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { defaultSystems } from "../../games/servers/default-systems.js";
import { findLiveSitting, isSeated, type PlayerSitting, type Sitting } from "../../games/sitting.js";
import type { Call } from "./call.js";
import { suggested } from "./command.js";
import { suggestSystems } from "./suggestions.js";

export const SYSTEM_OPTION = suggested("Which game's rules, if not this channel's usual");

/** What a command that works without a game is about. */
export interface Subject {
  readonly ruleset: Ruleset;
  /** This channel's live game, if it is of that system. */
  readonly sitting?: Sitting;
}

/** A server that has removed the bot keeps its games for a while, but they are out of play. */
async function liveSittingHere(call: Call): Promise<Sitting | undefined> {
  return call.isOutsideServers ? undefined : findLiveSitting(call.games, call, call.person);
}

/** The system that was named, or else the default here. */
export async function systemFor(call: Call, system: string | undefined): Promise<Ruleset> {
  if (system !== undefined || call.isOutsideServers) return rulesetNamed(system);
  return (await defaultSystems(call.games, call)).inForce;
}

/** The system that was named, or else that of this channel's game, or else the default. */
export async function subjectOf(call: Call, system: string | undefined): Promise<Subject> {
  const sitting = await liveSittingHere(call);
  const ruleset = system === undefined && sitting ? sitting.ruleset : await systemFor(call, system);
  return { ruleset, sitting: sitting?.ruleset === ruleset ? sitting : undefined };
}

/** Suggests the systems under which a command's other options work. */
export async function systemsThatWork(
  call: Call,
  { system, ...others }: { readonly system?: string },
  works: (subject: Subject) => boolean,
): Promise<Choice[]> {
  const systems = suggestSystems(system);
  if (Object.values(others).every((value) => value === undefined)) return systems;
  const { sitting } = await subjectOf(call, undefined);
  return systems.filter(({ value }) => {
    const ruleset = rulesetNamed(value);
    return works({ ruleset, sitting: sitting?.ruleset === ruleset ? sitting : undefined });
  });
}

/** The caller's seat in this channel's live game, if they have one. */
export async function findSeat(call: Call): Promise<PlayerSitting | undefined> {
  const sitting = await liveSittingHere(call);
  return sitting && isSeated(sitting) ? sitting : undefined;
}

export function pieceChoices({ ruleset, view, seat }: Sitting, ownFirst = true): Choice[] {
  const rank = (piece: { readonly seat?: number }): number => Number((piece.seat === seat) !== ownFirst);
  return ruleset.rules
    .pieces(view)
    .toSorted((a, b) => rank(a) - rank(b))
    .map((piece) => ({
      value: piece.tag,
      label: `${piece.tag} ${piece.name}`,
      note: piece.seat === undefined ? undefined : sideName(piece.seat),
    }));
}
