import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { mapInSlices } from "../../workers/time-slices.js";
import { chairOf, type Game, type Games, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { type Sitting, sittingAt } from "../sitting.js";
import { loadGame } from "../storage/loading.js";
import { positionReader } from "../storage/past.js";
import { heardBy, keptOf, type Passage, seatsOpenTo, type Told, toldTo, withHistory } from "./history.js";

/** One turn of a game, as far as one person may know it. Set-up is turn 0. */
export interface Frame {
  readonly turn: number;
  /** Every turn that has something to show. */
  readonly turns: readonly number[];
  /** As the turn began. */
  readonly headline: string;
  readonly told: readonly Told[];
  /** As the turn left it. */
  readonly sitting: Sitting;
}

/** A typed turn must exist. A button's may have been undone since it was shown, so it settles for the nearest. */
export type TurnWanted = { readonly exactly: number } | { readonly from: number } | { readonly upTo: number };

function turnMeant(turns: readonly number[], wanted: TurnWanted): number {
  const last = turns.at(-1) ?? 0;
  if ("upTo" in wanted) return turns.findLast((turn) => turn <= wanted.upTo) ?? 0;
  if ("from" in wanted) return turns.find((turn) => turn >= wanted.from) ?? last;
  if (wanted.exactly <= last) return turnMeant(turns, { from: wanted.exactly });
  const range = last === 0 ? "Only set-up, which is turn 0, has been played" : `Choose from 0 (set-up) to ${last}`;
  throw new Refusal(`There is no turn ${wanted.exactly} to replay. ${range}.`);
}

async function frameOf(
  games: Games,
  game: Game,
  kept: readonly Passage[],
  person: Person,
  wanted: TurnWanted,
): Promise<Frame> {
  const seats = seatsOpenTo(game, person);
  const heard = kept.filter((passage) => heardBy(passage, seats).length > 0);
  const turns = [...new Set([0, ...heard.map(({ turn }) => turn)])];
  const turn = turnMeant(turns, wanted);
  const passages = kept.filter((passage) => passage.turn === turn);
  const matchAt = positionReader(games.db, game);
  const start = await matchAt(present(passages[0], "an action in the turn").from);
  // A concession or a draw tells nothing, and belongs with the last turn that does.
  const end = turn === turns.at(-1) ? game.match : await matchAt(passages.at(-1)?.to ?? 0);
  return {
    turn,
    turns,
    headline: perspectiveOf(start, undefined).headline,
    told: (await mapInSlices(passages, (passage) => toldTo(game.match.ruleset, passage, seats))).flat(),
    sitting: sittingAt({ ...game, match: end }, chairOf(game, person)?.seat),
  };
}

export async function loadFrame(games: Games, where: Where, person: Person, wanted: TurnWanted): Promise<Frame> {
  const game = await loadGame(games, where);
  return withHistory(games, game, person.discordId, (history) => frameOf(games, game, keptOf(history), person, wanted));
}
