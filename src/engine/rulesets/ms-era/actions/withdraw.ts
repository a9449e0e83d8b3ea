import { memoisedForLatest } from "../../../basics/memo.js";
import { reasonIf } from "../../../basics/refusal.js";
import { exitFor, missionOf } from "../missions/all.js";
import { exitInReach, leaveBoard, unitsAtExit, withdrawalsOf, withdrew } from "../missions/exits.js";
import { canLeaveBoard, whyNotMove } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { teamWith } from "../teams.js";
import { passengersOf } from "../unit.js";
import { howQuit } from "../winning.js";
import { defineUnitAction, whyNotAct } from "./acting.js";

/** ME-WIN-4. */
function wouldQuit(view: SeatView, unit: Unit): boolean {
  if (exitInReach(view, unit)) return false;
  const leavers = withdrawalsOf([unit, ...passengersOf(view, unit)]);
  const sides = view.sides.map(({ withdrawn }, seat) => ({
    withdrawn: seat === unit.seat ? [...withdrawn, ...leavers] : withdrawn,
  }));
  return howQuit({ ...view, sides }, teamWith(view, unit.seat)) !== undefined;
}

/** Every list of forms asks this twice, and it takes a search for each unit near its exit. */
const canScoreByLeaving = memoisedForLatest((view: SeatView) => unitsAtExit(view, view.own.seat).length > 0);

/** ME-MOVE-1. */
export const withdraw = defineUnitAction("withdraw", {
  id: "withdraw",
  label: "Leave the board",
  verb: "use",
  summary: (view) =>
    canScoreByLeaving(view)
      ? "Gone for good, and by the exit it scores"
      : "Gone for good, but the enemy earns nothing for it",
  urgent: canScoreByLeaving,
  prompt: "Which unit leaves?",
  none: (view) => missionOf(view).whyNotLeave?.(view) ?? "None of your units can get over an edge this turn.",
  whyNot: (view, unit) =>
    whyNotAct(unit) ??
    whyNotMove(unit) ??
    missionOf(view).whyNotLeave?.(view) ??
    reasonIf(!canLeaveBoard(view, unit), () => `${unit.tag} can't get over an edge this turn.`),
  caution(view, unit) {
    if (unitsAtExit(view, view.own.seat).includes(unit)) return undefined;
    const forfeit = exitFor(view, unit)?.worth ? ", and score nothing: it can't reach the exit" : "";
    // Between two sides, quitting ends the game, which has a caution of its own.
    const quitting = view.scenario.teams > 2 && wouldQuit(view, unit) ? " Your side could no longer win." : "";
    return `${unit.tag} will leave the game for good${forfeit}.${quitting}`;
  },
  perform: leaveBoard,
  events: [withdrew],
});
