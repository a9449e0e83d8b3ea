import { present } from "../engine/basics/lists.js";
import { memoisedWeakly } from "../engine/basics/memo.js";
import { type Seat, sideName } from "../engine/basics/seat.js";
import { hashOfSecret } from "../engine/core/dice.js";
import type { Review } from "../engine/core/force-builder.js";
import { narratePrivate, withoutOutdated } from "../engine/core/narration.js";
import { type Perspective, perspectiveOf, sceneOf } from "../engine/core/perspective.js";
import type { Scene } from "../engine/core/scene.js";
import type { StandingOrder } from "../engine/core/standing-orders.js";
import { type Line, text } from "../engine/text/lines.js";
import { listOf } from "../engine/text/words.js";
import type { AppContext } from "./app-context.js";
import { type Timing, timingOf } from "./clock/timing.js";
import { type Game, type GameRef, requireSeat, type SeatRecord, seatRecordOf } from "./game.js";
import type { FieldedModel } from "./hangar/model.js";
import type { Person } from "./people/players.js";
import type { PhotoSource } from "./photos/photo-source.js";
import type { Proposal } from "./proposals/proposal.js";
import type { Queue } from "./queue/queue.js";
import { findGame, loadGame } from "./storage/loading.js";

/** A game as one player or spectator may know it. The layers above `games` see nothing else of a game. */
export interface PlayerView extends Perspective {
  readonly gameId: string;
  readonly fixture?: string;
  readonly status: Game["status"];
  readonly location: Game["location"];
  readonly players: readonly Pick<SeatRecord, "seat" | "person" | "computer" | "isInvited">[];
  /** The units that are players' own models, lost ones included. Another side's are left out until they are seen. */
  readonly models: readonly FieldedModel[];
  readonly photoSource: PhotoSource;
  readonly diceHash: string;
  /** The hash of the dice secret that each restore from a backup added, oldest first. */
  readonly restoreHashes: readonly string[];
  readonly timing: Timing;
  readonly proposals: readonly Proposal[];
  /** Absent for a spectator. */
  readonly own?: OwnSeat;
}

interface OwnSeat {
  readonly step: number;
  /** The seat's latest action can be taken back without consent. */
  readonly canUndo: boolean;
  /** A typed command is waiting to be sent again. */
  readonly isCautioned: boolean;
  readonly draft?: string;
  readonly savedForces: SeatRecord["savedForces"];
  readonly hangar: SeatRecord["hangar"];
  readonly metTerms?: SeatRecord["metTerms"];
  readonly orders: readonly StandingOrder[];
  readonly queue: Queue;
  /** What the player has been told privately since they last acted. */
  readonly news: readonly Line[];
  /** The latest things that the player was told privately, new or not. */
  readonly notices: readonly Line[];
}

/** The view of somebody who has a seat in the game. */
export type SeatedView = PlayerView & { readonly seat: Seat; readonly own: OwnSeat };

export function isSeatedView(playerView: PlayerView): playerView is SeatedView {
  return playerView.own !== undefined;
}

/** Several parts of one screen read the scene, so it is made once for each view. */
export const sceneIn = memoisedWeakly<PlayerView, Scene>(sceneOf);

export function spectatorView(game: Game): PlayerView {
  return viewForSeat(game, undefined);
}

/** Every force has been shown by the time that the battle begins. */
function modelsSeen({ models }: Game, { ruleset, view, turn }: Perspective): readonly FieldedModel[] {
  if (turn > 0 || models.length === 0) return models;
  const pieces = ruleset.rules.pieces(view);
  return models.filter((model) => pieces.some(({ tag }) => tag === model.tag));
}

/** Returns a seat's view without its draft, orders and notices, so that it also serves for an earlier position. */
export function viewForSeat(game: Game, seat: Seat | undefined): PlayerView {
  const cancelled = game.status === "cancelled" && { headline: "Game cancelled", awaited: [], forms: [] };
  const perspective = perspectiveOf(game.match, seat);
  return {
    ...perspective,
    models: modelsSeen(game, perspective),
    photoSource: game.photoSource,
    ...cancelled,
    gameId: game.id,
    fixture: game.fixture,
    status: game.status,
    location: game.location,
    diceHash: hashOfSecret(game.diceSecret),
    restoreHashes: game.restores.map(({ secret }) => hashOfSecret(secret)),
    timing: timingOf(game),
    proposals: game.proposals.open,
    players: game.seatRecords.map(({ seat, person, computer, isInvited }) => ({ seat, person, computer, isInvited })),
  };
}

export function seatedView(
  game: Game,
  { seat, step, draft, savedForces, hangar, metTerms, orders, queue, notices, actedAt, cautioned }: SeatRecord,
): SeatedView {
  const playerView = viewForSeat(game, seat);
  const { ruleset, view } = playerView;
  const told = (since: number): Line[] =>
    notices
      .filter(({ revision }) => revision > since)
      .flatMap(({ gameEvents }) => narratePrivate(ruleset, withoutOutdated(ruleset, gameEvents, view), seat));
  const stopped = queue.stopped === undefined ? [] : [text(`Your queue has stopped. ${queue.stopped}`)];
  return {
    ...playerView,
    seat,
    own: {
      step,
      canUndo: game.status === "live" && game.freeFor === seat,
      isCautioned: cautioned !== undefined,
      draft,
      savedForces,
      hangar,
      metTerms,
      orders,
      queue,
      news: [...told(actedAt), ...stopped],
      notices: told(0),
    },
  };
}

function viewForPerson(game: Game, person: Person): PlayerView {
  const seatRecord = seatRecordOf(game, person);
  return seatRecord ? seatedView(game, seatRecord) : spectatorView(game);
}

/** For autocomplete, lists and commands that only consult a game. The view has none of the seat's notices. */
export async function findLiveView(app: AppContext, gameRef: GameRef, person: Person): Promise<PlayerView | undefined> {
  const game = await findGame(app, gameRef, { skipsNotices: true });
  return game?.status === "live" ? viewForPerson(game, person) : undefined;
}

export async function loadPlayerView(app: AppContext, gameRef: GameRef, person: Person): Promise<PlayerView> {
  return viewForPerson(await loadGame(app, gameRef), person);
}

export async function loadSeatedView(app: AppContext, gameRef: GameRef, person: Person): Promise<SeatedView> {
  const game = await loadGame(app, gameRef);
  return seatedView(game, requireSeat(game, person));
}

/** The force that the player would field if they were ready now. */
export function draftOf({ own, ruleset, view }: SeatedView): string {
  return own.draft ?? ruleset.forces.readyMade(view)[0]?.draft ?? "";
}

/** A typed draft may name the player's own models. */
export function reviewOfDraft(playerView: SeatedView): Review {
  return playerView.ruleset.forces.review(playerView.view, draftOf(playerView), playerView.own.hangar);
}

/** "Blue (Bo)" */
export function seatName({ players, status }: PlayerView, seat: Seat): string {
  const { person, computer, isInvited } = present(players[seat], `seat ${seat}`);
  if (computer) return `${sideName(seat)} (${computer} computer)`;
  if (!person) return status === "live" ? `${sideName(seat)} (an open seat)` : sideName(seat);
  return `${sideName(seat)} (${person.name}${isInvited ? ", who has not joined yet" : ""})`;
}

/** "Waiting for Blue (Bo) to answer: Sacrifice." */
export function waitingFor(playerView: PlayerView): string {
  const who = listOf(playerView.awaited.map((seat) => seatName(playerView, seat)));
  return playerView.pausedFor === undefined
    ? `Waiting for ${who}.`
    : `Waiting for ${who} to answer: ${playerView.pausedFor}.`;
}
