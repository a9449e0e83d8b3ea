import { Refusal } from "../../engine/basics/refusal.js";
import { checkOptionsTaken } from "../../engine/core/options/taken-options.js";
import type { GameOptions, Ruleset } from "../../engine/core/ruleset.js";
import { count } from "../../engine/text/words.js";
import type { PlayerKind } from "../player.js";
import { type SimulatedGame, simulateGame } from "./simulated-game.js";

export interface Series {
  readonly ruleset: Ruleset;
  readonly options: GameOptions;
  readonly players: readonly PlayerKind[];
  /** Each player's force. A player who has none takes a ready-made force at random. */
  readonly forces: readonly string[];
  readonly games: number;
  readonly seed: string;
  /** The time limit. No further rotation of seats is begun if it would be likely to end after this. */
  readonly mostSeconds?: number;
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
    const seating = [...simulatedPlayers.slice(shift), ...simulatedPlayers.slice(0, shift)];
    yield simulateGame(
      ruleset,
      options,
      seating,
      { play: `${seed} ${game}`, forces: `${seed} round ${round}` },
      seconds,
    );
  }
}
