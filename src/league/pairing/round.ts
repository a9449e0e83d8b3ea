import type { LeagueMatch, PairingCause, SeasonFormat } from "../../generated/sqlite/client.js";
import type { Contender, Pairing } from "./matching.js";
import { pairRoundRobin } from "./round-robin.js";
import { pairSwiss } from "./swiss.js";

type PreviewedMatch = Pick<LeagueMatch, "firstId" | "secondId" | "source">;

/** How the round was paired before, and what has changed since. */
interface Previewed {
  readonly matches: readonly PreviewedMatch[];
  readonly cause: PairingCause;
}

/** The input for pairing a Swiss or round-robin round. Knock-out rounds do not use it. */
export interface RoundToPair {
  readonly format: SeasonFormat;
  readonly round: number;
  /** The rounds left in a Swiss season, counting this one. */
  readonly roundsLeft: number;
  /** The entrants, from first place down. */
  readonly entrants: readonly (Contender & { readonly seed: number; readonly isDropped: boolean })[];
  readonly before: Previewed;
}

export function pairingOf({ firstId, secondId }: PreviewedMatch): Pairing {
  return { firstId, secondId: secondId ?? undefined };
}

export function pairedMemberIds({ firstId, secondId }: Pairing): number[] {
  return secondId === undefined ? [firstId] : [firstId, secondId];
}

/**
 * An organiser's swaps are kept while their players remain. Other pairs are kept unless results have changed or the
 * rules forbid them.
 */
function pairSwissAgain(field: readonly Contender[], roundsLeft: number, before: Previewed): Pairing[] {
  const isPresent = (pairing: Pairing): boolean =>
    pairedMemberIds(pairing).every((id) => field.some((each) => each.id === id));
  const swapped = before.matches
    .flatMap((match): Pairing[] => {
      if (match.source === "bye") return field.length % 2 === 1 ? [{ firstId: match.firstId }] : [];
      return match.source === "organiser" ? [pairingOf(match)] : [];
    })
    .filter(isPresent);
  const rest = field.filter(({ id }) => !swapped.some((pairing) => pairedMemberIds(pairing).includes(id)));
  const kept = before.cause === "field" ? before.matches.map(pairingOf) : [];
  // A plan for later rounds would not allow for the pairs that are fixed.
  const isPlanned = swapped.length === 0 && kept.length === 0;
  return [...swapped, ...pairSwiss(rest, isPlanned ? roundsLeft : 1, kept)];
}

function fieldOf({ entrants }: RoundToPair): Contender[] {
  return entrants.filter(({ isDropped }) => !isDropped);
}

/** Whether `pairField` would give any pairing. */
export function hasPairsLeft(round: RoundToPair): boolean {
  const field = fieldOf(round);
  if (round.format === "swiss") return field.length >= 2 && round.roundsLeft > 0;
  return field.some(({ id, met }) => field.some((other) => other.id !== id && !met.has(other.id)));
}

export function pairField(toPair: RoundToPair): Pairing[] {
  const { format, round, roundsLeft, entrants, before } = toPair;
  if (format === "swiss") return pairSwissAgain(fieldOf(toPair), roundsLeft, before);
  const dropped = new Set(entrants.filter(({ isDropped }) => isDropped).map(({ id }) => id));
  return pairRoundRobin(
    entrants.toSorted((a, b) => a.seed - b.seed),
    dropped,
    round,
  );
}
