import { present } from "../../engine/lists.js";
import { perspectiveOf } from "../../engine/perspective.js";
import { Refusal } from "../../engine/refusal.js";
import { chairOf, type Games, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { type Sitting, sittingAt } from "../sitting.js";
import { loadGame } from "../storage/loading.js";
import { heardBy, historyOf, keptOf, matchAt, seatsOpenTo, type Told, toldTo } from "./history.js";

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

export async function loadFrame(games: Games, where: Where, person: Person, wanted: TurnWanted): Promise<Frame> {
  const game = await loadGame(games, where);
  const seats = seatsOpenTo(game, person);
  const kept = keptOf(await historyOf(games, game));
  const heard = kept.filter((passage) => heardBy(passage, seats).length > 0);
  const turns = [...new Set([0, ...heard.map(({ turn }) => turn)])];
  const turn = turnMeant(turns, wanted);
  const passages = kept.filter((passage) => passage.turn === turn);
  const start = await matchAt(games, game, present(passages[0], "an action in the turn").from);
  // A concession or a draw tells nothing, and belongs with the last turn that does.
  const end = turn === turns.at(-1) ? game.match : await matchAt(games, game, passages.at(-1)?.to ?? 0);
  return {
    turn,
    turns,
    headline: perspectiveOf(start, undefined).headline,
    told: passages.flatMap((passage) => toldTo(game.match.ruleset, passage, seats)),
    sitting: sittingAt({ ...game, match: end }, chairOf(game, person)?.seat),
  };
}
