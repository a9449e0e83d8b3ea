import { Refusal } from "../../engine/basics/refusal.js";
import { checkOptionsTaken } from "../../engine/core/options/taken-options.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { count } from "../../engine/text/words.js";
import { ForceRefused, type WantedForce } from "../force-choice.js";
import type { PlayerKind } from "../player.js";
import { type SimulatedGame, type SimulatedPlayer, simulateGame } from "./simulated-game.js";

export interface Series {
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  readonly players: readonly PlayerKind[];
  /** Each player's force. A player who has none takes a ready-made force at random. */
  readonly forces: readonly WantedForce[];
  readonly games: number;
  readonly seed: string;
  /** The time limit. No further rotation of seats is begun if it would be likely to end after this. */
  readonly mostSeconds?: number;
}

function rotated<T>(items: readonly T[], shift: number): T[] {
  return [...items.slice(shift), ...items.slice(0, shift)];
}

/** A mission may bar a typed force to one role. The players then move on until every seat accepts its force. */
function playWhereAllowed(
  seating: readonly SimulatedPlayer[],
  play: (seating: readonly SimulatedPlayer[]) => SimulatedGame,
): SimulatedGame {
  let firstRefusal: ForceRefused | undefined;
  for (const shift of seating.keys()) {
    try {
      return play(rotated(seating, shift));
    } catch (error) {
      if (!(error instanceof ForceRefused)) throw error;
      firstRefusal ??= error;
    }
  }
  throw firstRefusal;
}

/** Players move on one seat each game, and the seats keep their forces until everybody has had each of them. */
export function* playSeries(series: Series, seconds: () => number): Generator<SimulatedGame> {
  const { ruleset, players, forces, games, seed, mostSeconds = Number.POSITIVE_INFINITY } = series;
  if (forces.length > players.length)
    throw new Refusal(`That is ${forces.length} forces for ${count(players.length, "player")}.`);
  const options = { ...series.options, players: players.length };
  checkOptionsTaken(ruleset, options);
  const simulatedPlayers = players.map((kind, index) => ({ index, kind, force: forces[index] }));
  const began = seconds();
  for (let game = 0; game < games; game++) {
    const shift = game % players.length;
    const round = Math.floor(game / players.length);
    if (shift === 0 && round > 0 && ((seconds() - began) * (round + 1)) / round > mostSeconds) return;
    const seeds = { play: `${seed} ${game}`, forces: `${seed} round ${round}` };
    yield playWhereAllowed(rotated(simulatedPlayers, shift), (seating) =>
      simulateGame(ruleset, options, seating, seeds, seconds),
    );
  }
}
