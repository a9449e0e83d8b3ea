import { sum } from "../../engine/basics/lists.js";
import type { SeatResult, SimulatedGame } from "./simulated-game.js";

/** A named proportion: `count` out of `of`. */
export interface Rate {
  readonly name: string;
  readonly count: number;
  readonly of: number;
}

/** What `sortie simulate --json` prints. Wins are out of decided games. */
export interface SimulationSummary {
  readonly games: number;
  readonly finished: number;
  /** Each player's wins. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Co-op games that everybody lost. */
  readonly defeats: number;
  /** Games in which a player lost a unit before they had had a turn. */
  readonly earlyLosses: number;
  readonly firstPlayer?: Rate;
  readonly roles: readonly Rate[];
  /** Each force against all the others, or in co-op against the enemy. */
  readonly forces: readonly Rate[];
  /** In games for two: the first force's wins over the second. */
  readonly pairings: readonly Rate[];
  readonly handOversPerGame: number;
  readonly actions: number;
  readonly actionsPerSecond: number;
  readonly midTurnWaitsPerGame: number;
  /** Each player's thinking time. */
  readonly secondsPerTurn: readonly { readonly mean: number; readonly longest: number }[];
}

const Z_95 = 1.96;

/**
 * Returns the distance from the rate to the further end of Wilson's 95% interval, which is lopsided near 0 and 100%.
 */
export function marginOf({ count, of }: Pick<Rate, "count" | "of">): number {
  const centre = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const halfWidth = (Z_95 / (of + Z_95 ** 2)) * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4);
  return Math.abs(centre - count / of) + halfWidth;
}

function isDraw({ outcome }: SimulatedGame): boolean {
  return outcome?.winners.length === 0 && !outcome.isDefeat;
}

function hasWon({ outcome }: SimulatedGame, seat: number): boolean {
  return outcome?.winners.includes(seat) ?? false;
}

/** Counts a name once in each game where it is given, unless it was on both the winning and the losing side. */
function ratesBy(
  simulatedGames: readonly SimulatedGame[],
  nameOf: (seatResult: SeatResult, simulatedGame: SimulatedGame) => string | undefined,
): Rate[] {
  const results = new Map<string, boolean[]>();
  for (const simulatedGame of simulatedGames) {
    const seats = simulatedGame.seatResults.map((seatResult, seat) => ({
      name: nameOf(seatResult, simulatedGame),
      won: hasWon(simulatedGame, seat),
    }));
    for (const [name, won] of new Map(seats.map(({ name, won }) => [name, won]))) {
      if (name === undefined || seats.some((other) => other.name === name && other.won !== won)) continue;
      const known = results.get(name) ?? [];
      known.push(won);
      results.set(name, known);
    }
  }
  const rates = [...results].map(([name, wins]) => ({ name, count: sum(wins.map(Number)), of: wins.length }));
  return rates.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function pairingOf({ force = "" }: SeatResult, { seatResults, isCoOp }: SimulatedGame): string | undefined {
  const later = seatResults.find((other) => (other.force ?? "") > force);
  return later && seatResults.length === 2 && !isCoOp ? `${force} v ${later.force}` : undefined;
}

function timingOf(
  simulatedGames: readonly SimulatedGame[],
  player: number,
): SimulationSummary["secondsPerTurn"][number] {
  const turns = simulatedGames
    .flatMap(({ seatResults }) => seatResults.filter(({ index }) => index === player))
    .flatMap(({ turnSeconds }) => [...turnSeconds].filter(([turn]) => turn > 0).map(([, seconds]) => seconds));
  return { mean: sum(turns) / Math.max(1, turns.length), longest: turns.reduce((a, b) => Math.max(a, b), 0) };
}

export function summarise(simulatedGames: readonly SimulatedGame[], seconds: number): SimulationSummary {
  const finished = simulatedGames.filter(({ outcome }) => outcome);
  const decided = finished.filter((simulatedGame) => !isDraw(simulatedGame));
  const contested = decided.filter(({ isCoOp }) => !isCoOp);
  const players = [...(simulatedGames[0]?.seatResults.keys() ?? [])];
  const seatOf = (simulatedGame: SimulatedGame, player: number): number =>
    simulatedGame.seatResults.findIndex(({ index }) => index === player);
  const total = (figure: (simulatedGame: SimulatedGame) => number): number => sum(simulatedGames.map(figure));
  const actions = total((simulatedGame) => simulatedGame.actions);
  return {
    games: simulatedGames.length,
    finished: finished.length,
    wins: players.map(
      (player) => decided.filter((simulatedGame) => hasWon(simulatedGame, seatOf(simulatedGame, player))).length,
    ),
    draws: finished.length - decided.length,
    defeats: finished.filter(({ outcome }) => outcome?.isDefeat).length,
    earlyLosses: simulatedGames.filter(({ hasEarlyLoss }) => hasEarlyLoss).length,
    firstPlayer: ratesBy(contested, (seatResult, { seatResults, first = 0 }) =>
      seatResults[first] === seatResult ? "First player" : undefined,
    )[0],
    roles: ratesBy(contested, ({ role }) => role),
    forces: ratesBy(decided, ({ force }) => force),
    pairings: ratesBy(contested, pairingOf),
    handOversPerGame: total(({ handOvers }) => handOvers) / simulatedGames.length,
    actions,
    actionsPerSecond: Math.round(actions / seconds),
    midTurnWaitsPerGame: total(({ waits }) => waits) / simulatedGames.length,
    secondsPerTurn: players.map((player) => timingOf(simulatedGames, player)),
  };
}
