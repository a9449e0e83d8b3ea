import { Refusal } from "../../engine/basics/refusal.js";
import type { Seat } from "../../engine/basics/seat.js";
import { allowed, type Clock } from "../clock/clock.js";
import { HOUR } from "../clock/pace.js";
import { type Caller, checkStep, type Game, type Games, requireChair, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { everyPlayer, propose, type Reception } from "../proposals/consent.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { type PastAction, pastActions, takingBack } from "./past-actions.js";

export interface UndoRequest {
  /** That of the earliest action to take back. By default, the player's last. */
  readonly number?: number;
  /** From a button, which works only at the step that it was made for. */
  readonly step?: number;
}

async function ownActions(games: Games, game: Game, seat: Seat): Promise<PastAction[]> {
  return (await pastActions(games, game)).filter((action) => action.seat === seat);
}

/** The person's own actions, the latest first. */
export async function undoable(games: Games, where: Where, person: Person): Promise<PastAction[]> {
  const game = await loadLiveGame(games, where);
  return ownActions(games, game, requireChair(game, person).seat);
}

async function actionMeant(
  games: Games,
  game: Game,
  person: Person,
  { number, step }: UndoRequest,
): Promise<PastAction> {
  const chair = requireChair(game, person);
  checkStep(game, chair, step);
  const actions = await ownActions(games, game, chair.seat);
  const action = actions.find((each) => (number ?? each.number) === each.number);
  if (action) return action;
  if (actions.length > 0) throw new Refusal("That isn't one of your latest actions. Choose one from /undo's list.");
  throw new Refusal("You have nothing to undo. Forces and deployment can't be undone.");
}

/** A hand-over that is taken back brings no free time, and pressing Undo must never forfeit a game. */
function checkTimeIsLeft(clock: Clock): void {
  if (clock.forfeits && clock.waits.some((wait) => allowed(clock, wait) - wait.used < HOUR))
    throw new Refusal("Taking back the end of that turn would leave you out of time, which loses this game.");
}

/** Takes it back if that is free. Otherwise nothing changes, and the action is given for the player to think again. */
export function undoFreely(
  games: Games,
  where: Where,
  caller: Caller,
  request: UndoRequest,
): Promise<{ readonly gameId: string; readonly action: PastAction; readonly isDone: boolean }> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const action = await actionMeant(games, game, caller.person, request);
    const { seat } = requireChair(game, caller.person);
    if (action.freeFor !== seat) return { gameId: game.id, action, isDone: false };
    const change = await takingBack(games, game, action.rewind, { seat, isFree: true });
    if (change.clock) checkTimeIsLeft(change.clock);
    await commit(games, game, { ...change, entry: { ...change.entry, interactionId: caller.interactionId } });
    return { gameId: game.id, action, isDone: true };
  });
}

/** Every other person in the game is asked. The computer never minds. */
export function proposeUndo(games: Games, where: Where, caller: Caller, request: UndoRequest): Promise<Reception> {
  return propose(games, where, caller, async (game) => {
    const { rewind } = await actionMeant(games, game, caller.person, request);
    return {
      terms: { kind: "undo", seat: requireChair(game, caller.person).seat, rewind },
      parties: everyPlayer(game),
    };
  });
}
