import { best, chunks, sum } from "../../engine/basics/lists.js";
import type { Entrant, LeagueMatch, Season } from "../../generated/sqlite/client.js";
import { opponentIdOf, verdictFor } from "../matches/outcomes.js";
import { bracket } from "../pairing/knock-out.js";
import type { Contender } from "../pairing/matching.js";
import type { LeagueRules, Verdict } from "../rules.js";
import { plainTieBreaks, type RoundResult, swissTieBreaks, type TieBreaks } from "./tie-breaks.js";

/** The input for a season's standings. Its matches are in the order of their rounds, and previewed ones are left out. */
export interface SeasonLog {
  readonly season: Pick<Season, "format" | "stage" | "firstKnockOutRound">;
  readonly rules: LeagueRules;
  readonly entrants: readonly Omit<Entrant, "seasonId">[];
  readonly matches: readonly SeasonMatch[];
}

type SeasonMatch = Pick<LeagueMatch, "firstId" | "secondId" | "round" | "status" | "result" | "source" | "isRated">;

export interface Placing extends Contender, TieBreaks, Omit<Entrant, "seasonId" | "memberId"> {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /**
   * True if the entrant has played a match, and was in no knock-out match that both lost. Byes and forfeits do not
   * count.
   */
  readonly hasPlayed: boolean;
}

function isKnockOut({ season }: SeasonLog, { round }: SeasonMatch): boolean {
  return season.firstKnockOutRound !== null && (round ?? 0) >= season.firstKnockOutRound;
}

/** A forfeit counts as played if it is rated, which it is once its battle has begun. */
function wasPlayed({ status, secondId, source, isRated, result }: SeasonMatch): boolean {
  return status === "done" && secondId !== null && result !== "neither" && (source !== "forfeit" || isRated);
}

/** A season that closed under the first scoring version keeps the standings that it closed with. */
export function usesFirstScoringVersion({ season, rules }: Pick<SeasonLog, "season" | "rules">): boolean {
  return season.stage === "closed" && rules.closedUnder === undefined;
}

/** Both players lost a knock-out match, so neither goes on or gets a medal. */
function isDoubleKnockOut(log: SeasonLog, match: SeasonMatch): boolean {
  return (
    isKnockOut(log, match) && match.status === "done" && match.result === "neither" && !usesFirstScoringVersion(log)
  );
}

/** Returns a player's result in one round, or an empty list while their match is open. */
function resultOf(match: SeasonMatch | undefined, id: number, rules: LeagueRules): RoundResult[] {
  if (!match) return [{ kind: "missed", opponent: null }];
  const opponent = opponentIdOf(match, id);
  if (match.status === "void") return [{ kind: "void", opponent }];
  if (match.status !== "done") return [];
  if (opponent === null) return [{ kind: "bye", opponent, verdict: rules.bye }];
  return [{ kind: wasPlayed(match) ? "played" : "forfeit", opponent, verdict: verdictFor(match, id) }];
}

/**
 * Ranks by points and tie-breaks, leaving out any knock-out. A voided match scores nothing, but its players count as
 * having met.
 */
export function placingsOf(log: SeasonLog): Placing[] {
  const { rules, season } = log;
  const roundNumbers = [...new Set(log.matches.filter((match) => !isKnockOut(log, match)).map(({ round }) => round))];
  const matchesOf = new Map<number | null, SeasonMatch[]>(log.entrants.map(({ memberId }) => [memberId, []]));
  for (const match of log.matches) for (const id of [match.firstId, match.secondId]) matchesOf.get(id)?.push(match);
  const tallies = log.entrants.map(({ memberId: id, ...entrant }) => {
    const own = matchesOf.get(id) ?? [];
    const byRound = new Map(own.map((match) => [match.round, match]));
    const rounds = roundNumbers.flatMap((round) => resultOf(byRound.get(round), id, rules));
    const counted = (wanted: Verdict): number => rounds.filter(({ verdict }) => verdict === wanted).length;
    return {
      ...entrant,
      id,
      rounds,
      points: sum(rounds.map(({ verdict }) => (verdict ? rules[verdict] : 0))),
      wins: counted("win"),
      draws: counted("draw"),
      losses: counted("loss"),
      hasPlayed: own.some(wasPlayed) && !own.some((match) => isDoubleKnockOut(log, match)),
      met: new Set(own.flatMap((match) => opponentIdOf(match, id) ?? [])),
      byes: own.filter(({ secondId }) => secondId === null).length,
      sides: own.filter(({ secondId }) => secondId !== null).map(({ firstId }) => (firstId === id ? 1 : -1)),
    };
  });
  const isSwiss = season.format === "swiss";
  const tieBreaks = isSwiss && !usesFirstScoringVersion(log) ? swissTieBreaks(tallies, rules) : plainTieBreaks(tallies);
  const placings = tallies.map((tally) => ({ ...tally, ...tieBreaks(tally) }));
  // In a round robin everybody meets the same opposition.
  const opposition = (placing: Placing): number => (isSwiss ? placing.opposition : 0);
  return placings.sort(
    (a, b) =>
      b.points - a.points || opposition(b) - opposition(a) || b.beaten - a.beaten || b.wins - a.wins || a.seed - b.seed,
  );
}

export function isDecisive({ status, result }: Pick<SeasonMatch, "status" | "result">): boolean {
  return status === "done" && (result === "first" || result === "second");
}

/**
 * The bracket's places after each settled knock-out round, starting with the cut itself.
 * A place in a round that has opened is whoever was paired there, even if the result that earned it has been amended.
 */
export function knockOutStages(log: SeasonLog, placings = placingsOf(log)): (Placing | undefined)[][] {
  const size = placings.filter(({ cutSeed }) => cutSeed !== null).length;
  if (log.season.firstKnockOutRound === null || size === 0) return [];
  const cut = bracket(size).map((seed) => placings.find(({ cutSeed }) => cutSeed === seed + 1));
  const stages = [];
  let places = cut;
  for (let round = log.season.firstKnockOutRound; places.length > 1; round++) {
    const matches = log.matches.filter((match) => match.round === round);
    const branches = chunks(cut, size / places.length);
    places = places.map((place, index) => branches[index]?.find((each) => matchOf(each, matches)) ?? place);
    if (matches.length === 0 || matches.some(({ status }) => status !== "done" && status !== "void")) break;
    stages.push(places);
    places = chunks(places, 2).map((pair) => advancing(log, pair, matches));
  }
  return [...stages, places];
}

function matchOf(placing: Placing | undefined, matches: readonly SeasonMatch[]): SeasonMatch | undefined {
  return placing && matches.find(({ firstId, secondId }) => placing.id === firstId || placing.id === secondId);
}

/**
 * Returns the winner of the pair's match, or its higher seed if it had no winner. If both lost, neither advances,
 * because the higher seed would otherwise gain by not playing. A player who had dropped out has no match.
 */
function advancing(
  log: SeasonLog,
  pair: readonly (Placing | undefined)[],
  matches: readonly SeasonMatch[],
): Placing | undefined {
  const players = pair.flatMap((each) => (each && matchOf(each, matches) ? [each] : []));
  const match = matchOf(players[0], matches);
  if (match && isDecisive(match)) return players.find(({ id }) => verdictFor(match, id) === "win");
  if (match && isDoubleKnockOut(log, match)) return undefined;
  return best(players, ({ cutSeed }) => -(cutSeed ?? 0));
}

/** The placings, with those who got further in any knock-out put first. */
export function finalOrder(log: SeasonLog): Placing[] {
  const placings = placingsOf(log);
  const stages = knockOutStages(log, placings);
  const reached = ({ id }: Placing): number => stages.findLastIndex((stage) => stage.some((each) => each?.id === id));
  return placings.sort((a, b) => reached(b) - reached(a));
}
