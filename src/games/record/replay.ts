import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, seatRecordOf } from "../game.js";
import type { Person } from "../people/players.js";
import { type PlayerView, viewForSeat } from "../player-view.js";
import { loadGame } from "../storage/loading.js";
import { positionReader } from "../storage/past.js";
import {
  eventsVisibleTo,
  keptActions,
  linesVisibleTo,
  type RecordedAction,
  seatsOpenTo,
  type VisibleLine,
  withHistory,
} from "./history.js";

/** One turn of a game, as far as one person may know it. Set-up is turn 0. */
export interface ReplayFrame {
  readonly turn: number;
  /** Every turn that has something to show. */
  readonly turns: readonly number[];
  /** The headline at the start of the turn. */
  readonly headline: string;
  readonly told: readonly VisibleLine[];
  /** The view at the end of the turn. */
  readonly playerView: PlayerView;
}

/**
 * A typed turn must exist. A button's turn may have been undone since it was shown, so a button takes the nearest one.
 */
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
  app: AppContext,
  game: Game,
  kept: readonly RecordedAction[],
  person: Person,
  wanted: TurnWanted,
): Promise<ReplayFrame> {
  const seats = seatsOpenTo(game, person);
  const heard = kept.filter((recordedAction) => eventsVisibleTo(recordedAction, seats).length > 0);
  const turns = [...new Set([0, ...heard.map(({ turn }) => turn)])];
  const turn = turnMeant(turns, wanted);
  const recordedActions = kept.filter((recordedAction) => recordedAction.turn === turn);
  const matchAt = positionReader(app.db, game);
  const start = await matchAt(present(recordedActions[0], "an action in the turn").from);
  // A concession or a draw has no events to show, so it is shown with the last turn that has some.
  const end = turn === turns.at(-1) ? game.match : await matchAt(recordedActions.at(-1)?.to ?? 0);
  return {
    turn,
    turns,
    headline: perspectiveOf(start, undefined).headline,
    told: (
      await mapInChunks(recordedActions, (recordedAction) => linesVisibleTo(game.match.ruleset, recordedAction, seats))
    ).flat(),
    playerView: viewForSeat({ ...game, match: end }, seatRecordOf(game, person)?.seat),
  };
}

export async function loadReplayFrame(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  wanted: TurnWanted,
): Promise<ReplayFrame> {
  const game = await loadGame(app, gameRef);
  return withHistory(app, game, person.discordId, (history) =>
    frameOf(app, game, keptActions(history), person, wanted),
  );
}
