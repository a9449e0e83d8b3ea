import { Refusal } from "../../engine/basics/refusal.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { mapInChunks } from "../../workers/chunks.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, seatRecordOf } from "../game.js";
import type { Person } from "../people/players.js";
import { type PlayerView, viewForSeat } from "../player-view.js";
import { loadGame } from "../storage/loading.js";
import { positionReader } from "../storage/past.js";
import type { SpokenLine } from "../story/lines.js";
import {
  eventsVisibleTo,
  keptActions,
  linesVisibleTo,
  type RecordedAction,
  seatsOpenTo,
  type VisibleLine,
  withHistory,
} from "./history.js";
import { isPlacedLine, type PlacedLine, withLinesPlaced } from "./story.js";

/** One turn of a game, as far as one person may know it. Set-up is turn 0. */
export interface ReplayFrame {
  readonly turn: number;
  /** Every turn that has something to show. */
  readonly turns: readonly number[];
  /** The headline at the start of the turn. */
  readonly headline: string;
  readonly told: readonly (VisibleLine | SpokenLine)[];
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

/** Leaves out undone lines. A line from a turn that was itself undone moves back to the turn in which play went on. */
function asItStands(game: Game, story: readonly (RecordedAction | PlacedLine)[]): (RecordedAction | PlacedLine)[] {
  let turnAhead = perspectiveOf(game.match, undefined).turn;
  const latestFirst = story.toReversed().flatMap((part): (RecordedAction | PlacedLine)[] => {
    if (isPlacedLine(part)) return part.isUndone ? [] : [{ ...part, turn: Math.min(part.turn, turnAhead) }];
    turnAhead = part.turn;
    return [part];
  });
  return latestFirst.reverse();
}

async function frameOf(
  app: AppContext,
  game: Game,
  kept: readonly RecordedAction[],
  person: Person,
  wanted: TurnWanted,
): Promise<ReplayFrame> {
  const seats = seatsOpenTo(game, person);
  const story = asItStands(game, await withLinesPlaced(app, game, kept));
  const heard = story.filter((part) => isPlacedLine(part) || eventsVisibleTo(part, seats).length > 0);
  const turns = [...new Set([0, ...heard.map(({ turn }) => turn)])];
  const turn = turnMeant(turns, wanted);
  const matchAt = positionReader(app.db, game);
  // A turn can have a line before it has any action.
  const opening = kept.find((recordedAction) => recordedAction.turn >= turn);
  const start = opening ? await matchAt(opening.from) : game.match;
  const closing = kept.findLast((recordedAction) => recordedAction.turn <= turn);
  // A concession or a draw has no events to show, so it is shown with the last turn that has some.
  const end = turn === turns.at(-1) ? game.match : await matchAt(closing?.to ?? 0);
  const told = await mapInChunks(
    heard.filter((part) => part.turn === turn),
    (part): ReplayFrame["told"] => (isPlacedLine(part) ? [part.line] : linesVisibleTo(game.match.ruleset, part, seats)),
  );
  return {
    turn,
    turns,
    headline: perspectiveOf(start, undefined).headline,
    told: told.flat(),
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
