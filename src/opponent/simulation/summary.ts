import { sum } from "../../engine/basics/lists.js";
import type { Bout, Showing } from "./bout.js";

/** So many out of so many. */
export interface Rate {
  readonly name: string;
  readonly count: number;
  readonly of: number;
}

/** What `sortie simulate --json` prints. Wins are out of decided games. */
export interface Summary {
  readonly games: number;
  readonly finished: number;
  /** By player. */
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
  /** By player. */
  readonly secondsPerTurn: readonly { readonly mean: number; readonly longest: number }[];
}

const Z_95 = 1.96;

/** From the rate to the further end of Wilson's 95% interval, which is lopsided near 0 and 100%. */
export function marginOf({ count, of }: Pick<Rate, "count" | "of">): number {
  const centre = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const halfWidth = (Z_95 / (of + Z_95 ** 2)) * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4);
  return Math.abs(centre - count / of) + halfWidth;
}

function isDraw({ outcome }: Bout): boolean {
  return outcome?.winners.length === 0 && !outcome.isDefeat;
}

function hasWon({ outcome }: Bout, seat: number): boolean {
  return outcome?.winners.includes(seat) ?? false;
}

/** Counts a name once in each game where it is given, unless it was on both the winning and the losing side. */
function ratesBy(bouts: readonly Bout[], nameOf: (showing: Showing, bout: Bout) => string | undefined): Rate[] {
  const results = new Map<string, boolean[]>();
  for (const bout of bouts) {
    const seats = bout.showings.map((showing, seat) => ({ name: nameOf(showing, bout), won: hasWon(bout, seat) }));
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

function pairingOf({ force = "" }: Showing, { showings, isCoOp }: Bout): string | undefined {
  const later = showings.find((other) => (other.force ?? "") > force);
  return later && showings.length === 2 && !isCoOp ? `${force} v ${later.force}` : undefined;
}

function timingOf(bouts: readonly Bout[], player: number): Summary["secondsPerTurn"][number] {
  const turns = bouts
    .flatMap(({ showings }) => showings.filter(({ index }) => index === player))
    .flatMap(({ turnSeconds }) => [...turnSeconds].filter(([turn]) => turn > 0).map(([, seconds]) => seconds));
  return { mean: sum(turns) / Math.max(1, turns.length), longest: turns.reduce((a, b) => Math.max(a, b), 0) };
}

export function summarise(bouts: readonly Bout[], seconds: number): Summary {
  const finished = bouts.filter(({ outcome }) => outcome);
  const decided = finished.filter((bout) => !isDraw(bout));
  const contested = decided.filter(({ isCoOp }) => !isCoOp);
  const players = [...(bouts[0]?.showings.keys() ?? [])];
  const seatOf = (bout: Bout, player: number): number => bout.showings.findIndex(({ index }) => index === player);
  const total = (figure: (bout: Bout) => number): number => sum(bouts.map(figure));
  const actions = total((bout) => bout.actions);
  return {
    games: bouts.length,
    finished: finished.length,
    wins: players.map((player) => decided.filter((bout) => hasWon(bout, seatOf(bout, player))).length),
    draws: finished.length - decided.length,
    defeats: finished.filter(({ outcome }) => outcome?.isDefeat).length,
    earlyLosses: bouts.filter(({ hasEarlyLoss }) => hasEarlyLoss).length,
    firstPlayer: ratesBy(contested, (showing, { showings, first = 0 }) =>
      showings[first] === showing ? "First player" : undefined,
    )[0],
    roles: ratesBy(contested, ({ role }) => role),
    forces: ratesBy(decided, ({ force }) => force),
    pairings: ratesBy(contested, pairingOf),
    handOversPerGame: total(({ handOvers }) => handOvers) / bouts.length,
    actions,
    actionsPerSecond: Math.round(actions / seconds),
    midTurnWaitsPerGame: total(({ waits }) => waits) / bouts.length,
    secondsPerTurn: players.map((player) => timingOf(bouts, player)),
  };
}
