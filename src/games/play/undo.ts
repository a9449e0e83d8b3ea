import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { HOUR } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import { type Clock, timeAllowed } from "../clock/clock.js";
import { type Caller, checkStep, type Game, type GameRef, requireSeat } from "../game.js";
import type { Person } from "../people/players.js";
import { everyPlayer, type ProposalResult, propose } from "../proposals/consent.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { type PastAction, pastActions, undoChange } from "./past-actions.js";

export interface UndoRequest {
  /** The number of the earliest action to take back. By default, that is the player's last action. */
  readonly number?: number;
  /** The seat's step, if the request comes from a button. A button works only at the step that it was made for. */
  readonly step?: number;
}

async function ownActions(app: AppContext, game: Game, seat: Seat): Promise<PastAction[]> {
  return (await pastActions(app, game)).filter((action) => action.seat === seat);
}

/** Returns the person's own actions, latest first. */
export async function undoableActions(app: AppContext, gameRef: GameRef, person: Person): Promise<PastAction[]> {
  const game = await loadLiveGame(app, gameRef);
  return ownActions(app, game, requireSeat(game, person).seat);
}

async function actionMeant(
  app: AppContext,
  game: Game,
  person: Person,
  { number, step }: UndoRequest,
): Promise<PastAction> {
  const seatRecord = requireSeat(game, person);
  checkStep(game, seatRecord, step);
  const actions = await ownActions(app, game, seatRecord.seat);
  const action = actions.find((each) => (number ?? each.number) === each.number);
  if (action) return action;
  if (actions.length > 0) throw new Refusal("That isn't one of your latest actions. Choose one from /undo's list.");
  throw new Refusal("You have nothing to undo. Forces and deployment can't be undone.");
}

/** Refuses an undo that would forfeit the game. That can happen because an undone hand-over brings no free time. */
function checkTimeIsLeft(clock: Clock): void {
  if (clock.forfeits && clock.waits.some((wait) => timeAllowed(clock, wait) - wait.used < HOUR))
    throw new Refusal("Taking back the end of that turn would leave you out of time, which loses this game.");
}

/** Takes the action back if that needs no consent. Otherwise nothing changes, and `isDone` is false. */
export function undoFreely(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  request: UndoRequest,
): Promise<{ readonly gameId: string; readonly action: PastAction; readonly isDone: boolean }> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const action = await actionMeant(app, game, caller.person, request);
    const { seat } = requireSeat(game, caller.person);
    if (action.freeFor !== seat) return { gameId: game.id, action, isDone: false };
    const change = await undoChange(app, game, action.rewind, { seat, isFree: true });
    if (change.clock) checkTimeIsLeft(change.clock);
    await commit(app, game, { ...change, snapshot: { ...change.snapshot, interactionId: caller.interactionId } });
    return { gameId: game.id, action, isDone: true };
  });
}

/** Asks every other person in the game to allow an undo. The computer always agrees. */
export function proposeUndo(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  request: UndoRequest,
): Promise<ProposalResult> {
  return propose(app, gameRef, caller, async (game) => {
    const { rewind } = await actionMeant(app, game, caller.person, request);
    return {
      terms: { kind: "undo", seat: requireSeat(game, caller.person).seat, rewind },
      parties: everyPlayer(game),
    };
  });
}
