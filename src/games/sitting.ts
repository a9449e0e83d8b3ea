import { present } from "../engine/basics/lists.js";
import { type Seat, sideName } from "../engine/basics/seat.js";
import { hashOfSecret } from "../engine/core/dice.js";
import { privateNews, stillTrue } from "../engine/core/narration.js";
import { type Perspective, perspectiveOf } from "../engine/core/perspective.js";
import type { StandingOrder } from "../engine/core/standing-orders.js";
import { type Line, text } from "../engine/text/lines.js";
import { listOf } from "../engine/text/words.js";
import { type Timing, timingOf } from "./clock/timing.js";
import { type Chair, chairOf, type Game, type Games, requireChair, type Where } from "./game.js";
import type { Person } from "./people/players.js";
import type { Proposal } from "./proposals/proposal.js";
import type { Queue } from "./queue/queue.js";
import { findGame, loadGame } from "./storage/loading.js";

/** A game as one person may know it. It is all that the layers above ever see. */
export interface Sitting extends Perspective {
  readonly gameId: string;
  readonly fixture?: string;
  readonly status: Game["status"];
  readonly venue: Game["venue"];
  readonly players: readonly Pick<Chair, "seat" | "person" | "computer" | "isInvited">[];
  readonly diceHash: string;
  /** Of the dice secret that each restore from a backup brought, oldest first. */
  readonly restoreHashes: readonly string[];
  readonly timing: Timing;
  readonly proposals: readonly Proposal[];
  /** Absent for a spectator. */
  readonly own?: OwnSeat;
}

interface OwnSeat {
  readonly step: number;
  /** Its latest action can be taken back without asking. */
  readonly canUndo: boolean;
  /** A typed command is waiting to be sent again. */
  readonly isCautioned: boolean;
  readonly draft?: string;
  readonly savedForces: Chair["savedForces"];
  readonly metTerms?: Chair["metTerms"];
  readonly orders: readonly StandingOrder[];
  readonly queue: Queue;
  /** What the player has been told privately since they last acted. */
  readonly news: readonly Line[];
  /** The latest things that they were told privately, new or not. */
  readonly notices: readonly Line[];
}

export type PlayerSitting = Sitting & { readonly seat: Seat; readonly own: OwnSeat };

export function isSeated(sitting: Sitting): sitting is PlayerSitting {
  return sitting.own !== undefined;
}

export function spectatorSitting(game: Game): Sitting {
  return sittingAt(game, undefined);
}

/** Without the seat's draft, orders and notices, which belong to the present. */
export function sittingAt(game: Game, seat: Seat | undefined): Sitting {
  const cancelled = game.status === "cancelled" && { headline: "Game cancelled", awaited: [], forms: [] };
  return {
    ...perspectiveOf(game.match, seat),
    ...cancelled,
    gameId: game.id,
    fixture: game.fixture,
    status: game.status,
    venue: game.venue,
    diceHash: hashOfSecret(game.diceSecret),
    restoreHashes: game.restores.map(({ secret }) => hashOfSecret(secret)),
    timing: timingOf(game),
    proposals: game.proposals.open,
    players: game.chairs.map(({ seat, person, computer, isInvited }) => ({ seat, person, computer, isInvited })),
  };
}

export function playerSitting(
  game: Game,
  { seat, step, draft, savedForces, metTerms, orders, queue, notices, actedAt, cautioned }: Chair,
): PlayerSitting {
  const sitting = sittingAt(game, seat);
  const { ruleset, view } = sitting;
  const told = (since: number): Line[] =>
    notices
      .filter(({ revision }) => revision > since)
      .flatMap(({ gameEvents }) => privateNews(ruleset, stillTrue(ruleset, gameEvents, view), seat));
  const stopped = queue.stopped === undefined ? [] : [text(`Your queue has stopped. ${queue.stopped}`)];
  return {
    ...sitting,
    seat,
    own: {
      step,
      canUndo: game.status === "live" && game.freeFor === seat,
      isCautioned: cautioned !== undefined,
      draft,
      savedForces,
      metTerms,
      orders,
      queue,
      news: [...told(actedAt), ...stopped],
      notices: told(0),
    },
  };
}

function sittingFor(game: Game, person: Person): Sitting {
  const chair = chairOf(game, person);
  return chair ? playerSitting(game, chair) : spectatorSitting(game);
}

export async function findLiveSitting(games: Games, where: Where, person: Person): Promise<Sitting | undefined> {
  const game = await findGame(games, where);
  return game?.status === "live" ? sittingFor(game, person) : undefined;
}

export async function loadSitting(games: Games, where: Where, person: Person): Promise<Sitting> {
  return sittingFor(await loadGame(games, where), person);
}

export async function loadPlayerSitting(games: Games, where: Where, person: Person): Promise<PlayerSitting> {
  const game = await loadGame(games, where);
  return playerSitting(game, requireChair(game, person));
}

/** The force that the player would field if they were ready now. */
export function draftOf({ own, ruleset, view }: PlayerSitting): string {
  return own.draft ?? ruleset.forces.readyMade(view)[0]?.draft ?? "";
}

/** "Blue (Bo)" */
export function seatName({ players, status }: Sitting, seat: Seat): string {
  const { person, computer, isInvited } = present(players[seat], `seat ${seat}`);
  if (computer) return `${sideName(seat)} (${computer} computer)`;
  if (!person) return status === "live" ? `${sideName(seat)} (an open seat)` : sideName(seat);
  return `${sideName(seat)} (${person.name}${isInvited ? ", who has not joined yet" : ""})`;
}

/** "Waiting for Blue (Bo) to answer: Sacrifice." */
export function waitingFor(sitting: Sitting): string {
  const who = listOf(sitting.awaited.map((seat) => seatName(sitting, seat)));
  return sitting.pausedFor === undefined
    ? `Waiting for ${who}.`
    : `Waiting for ${who} to answer: ${sitting.pausedFor}.`;
}
