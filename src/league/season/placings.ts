import { best, chunks, sum } from "../../engine/lists.js";
import type { Entrant, LeagueMatch, Season } from "../../generated/sqlite/client.js";
import { bracket } from "../pairing/knock-out.js";
import type { Contender } from "../pairing/matching.js";
import type { Rules, Verdict } from "../rules.js";

/** All that a season's standings follow from. Matches are in the order of their rounds, and none is only previewed. */
export interface SeasonLog {
  readonly season: Pick<Season, "format" | "firstKnockOutRound">;
  readonly rules: Rules;
  readonly entrants: readonly Omit<Entrant, "seasonId">[];
  readonly matches: readonly Played[];
}

type Played = Pick<LeagueMatch, "firstId" | "secondId" | "round" | "status" | "result">;

export interface Placing extends Contender, Omit<Entrant, "seasonId" | "memberId"> {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The points of everybody that they have played: Buchholz. */
  readonly opposition: number;
  /** The points of those that they beat, and half of those that they drew with: Sonneborn-Berger. */
  readonly beaten: number;
}

export function verdictFor(match: Pick<Played, "firstId" | "result">, memberId: number): Verdict {
  if (match.result === "draw") return "draw";
  return match.result === (match.firstId === memberId ? "first" : "second") ? "win" : "loss";
}

export function opponentOf(
  { firstId, secondId }: Pick<Played, "firstId" | "secondId">,
  memberId: number,
): number | null {
  return firstId === memberId ? secondId : firstId;
}

function isKnockOut({ season }: SeasonLog, { round }: Played): boolean {
  return season.firstKnockOutRound !== null && (round ?? 0) >= season.firstKnockOutRound;
}

/** By points and tie-breaks, leaving out any knock-out. A voided match scores nothing, but its players have met. */
export function placingsOf(log: SeasonLog): Placing[] {
  const { rules, season } = log;
  const tallies = log.entrants.map(({ memberId: id, ...entrant }) => {
    const own = log.matches.filter(({ firstId, secondId }) => firstId === id || secondId === id);
    const results = own
      .filter((match) => match.status === "done" && !isKnockOut(log, match))
      .map((match) => ({
        opponent: opponentOf(match, id),
        verdict: match.secondId === null ? rules.bye : verdictFor(match, id),
      }));
    const counted = (wanted: Verdict): number => results.filter(({ verdict }) => verdict === wanted).length;
    return {
      ...entrant,
      id,
      results,
      points: sum(results.map(({ verdict }) => rules[verdict])),
      wins: counted("win"),
      draws: counted("draw"),
      losses: counted("loss"),
      met: new Set(own.flatMap((match) => opponentOf(match, id) ?? [])),
      byes: own.filter(({ secondId }) => secondId === null).length,
      sides: own.filter(({ secondId }) => secondId !== null).map(({ firstId }) => (firstId === id ? 1 : -1)),
    };
  });
  const points = new Map<number | null, number>(tallies.map((tally) => [tally.id, tally.points]));
  const shares: Record<Verdict, number> = { win: 1, draw: 0.5, loss: 0 };
  const placings = tallies.map(({ results, ...tally }) => ({
    ...tally,
    opposition: sum(results.map(({ opponent }) => points.get(opponent) ?? 0)),
    beaten: sum(results.map(({ opponent, verdict }) => shares[verdict] * (points.get(opponent) ?? 0))),
  }));
  // In a round robin everybody meets the same opposition.
  const opposition = (placing: Placing): number => (season.format === "swiss" ? placing.opposition : 0);
  return placings.sort(
    (a, b) =>
      b.points - a.points || opposition(b) - opposition(a) || b.beaten - a.beaten || b.wins - a.wins || a.seed - b.seed,
  );
}

export function isDecisive({ status, result }: Pick<Played, "status" | "result">): boolean {
  return status === "done" && (result === "first" || result === "second");
}

/**
 * The bracket's places after each settled knock-out round, starting with the cut itself.
 * A place in a round that has opened is whoever was paired there, even if the result that earned it has been amended.
 */
export function knockOutStages(log: SeasonLog): (Placing | undefined)[][] {
  const placings = placingsOf(log);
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
    places = chunks(places, 2).map((pair) => advancing(pair, matches));
  }
  return [...stages, places];
}

function matchOf(placing: Placing | undefined, matches: readonly Played[]): Played | undefined {
  return placing && matches.find(({ firstId, secondId }) => placing.id === firstId || placing.id === secondId);
}

/** The winner of the pair's match, or with no winner, its higher seed. Somebody who had dropped out has no match. */
function advancing(pair: readonly (Placing | undefined)[], matches: readonly Played[]): Placing | undefined {
  const players = pair.flatMap((each) => (each && matchOf(each, matches) ? [each] : []));
  const match = matchOf(players[0], matches);
  if (match && isDecisive(match)) return players.find(({ id }) => verdictFor(match, id) === "win");
  return best(players, ({ cutSeed }) => -(cutSeed ?? 0));
}

/** The placings, with those who got further in any knock-out put first. */
export function finalOrder(log: SeasonLog): Placing[] {
  const stages = knockOutStages(log);
  const reached = ({ id }: Placing): number => stages.findLastIndex((stage) => stage.some((each) => each?.id === id));
  return placingsOf(log).sort((a, b) => reached(b) - reached(a));
}
