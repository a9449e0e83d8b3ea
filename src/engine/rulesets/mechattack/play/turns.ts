import { type Seat, sideName } from "../../../basics/seat.js";
import { trailsOfTurn } from "../../../board/trails.js";
import type { Outcome, Progress } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { named, tagged } from "../../../skirmish/pieces.js";
import { seatsFrom, setUpProgress, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { outcomeOnPoints } from "../../../skirmish/turn-ends.js";
import { soleLeader } from "../../../skirmish/views.js";
import { dotted } from "../../../text/words.js";
import { landMissiles } from "../combat/missiles.js";
import type { BattleTable } from "../events.js";
import type { State } from "../state.js";
import { has, REFRESHED, waitingUnits } from "../unit.js";
import { type Position, pointsScored, type View } from "../view.js";
import { rollRepair } from "./support.js";

function giveActivation(state: State, seat: Seat): void {
  const { number } = state.turn;
  const isHandOver = number === 0 || seat !== state.turn.seat;
  state.trails = trailsOfTurn(state.trails, number);
  state.turn = { number: isHandOver ? number + 1 : number, seat };
}

/** MA-T2, MA-T3, MA-D9. */
export function beginRound(table: BattleTable): void {
  const { state } = table;
  state.round++;
  const roll = rollOff(table, "initiative", state.sides.length);
  table.announce({ type: "round began", round: state.round, ...roll });
  for (const unit of state.units) {
    Object.assign(unit, REFRESHED);
    if (unit.knockouts.length > 0 && has(unit, "AutoRepair")) rollRepair(table, unit, true);
  }
  giveActivation(state, roll.winner);
}

function seatsStanding({ units }: Position): Seat[] {
  return [...new Set(units.map(({ seat }) => seat))];
}

/** MA-T10. */
export function isDecided(state: State): boolean {
  return seatsStanding(state).length < 2 && state.strikes.length === 0;
}

/** MA-T5, MA-T10. */
export function endActivation(table: BattleTable, tag: string | undefined): void {
  const { state } = table;
  if (tag !== undefined) {
    const unit = tagged(state.units, tag);
    unit.actionsLeft = 0;
    if (state.turn.active === undefined) table.announce({ type: "held", unit: named(unit) });
  }
  const next = seatsFrom(state.turn.seat + 1, state.sides.length).find((seat) => waitingUnits(state, seat).length > 0);
  if (next === undefined || isDecided(state)) endRound(table);
  else giveActivation(state, next);
}

/** MA-T7, MA-T8. */
function endRound(table: BattleTable): void {
  const { state } = table;
  landMissiles(table);
  if (seatsStanding(state).length < 2) state.ending = "wiped out";
  else if (state.round === state.scenario.mission.lastRound) state.ending = "last round";
  else beginRound(table);
}

export function progressOf(view: View): Progress {
  const { turn, sides, scenario, round, ending } = view;
  const settingUp = setUpProgress(sides, turnOrder(view));
  if (settingUp) return settingUp;
  const headline = dotted(`Round ${round} of ${scenario.mission.lastRound}`, `${sideName(turn.seat)} to play`);
  return { seats: sides.length, turn: turn.number, awaited: ending ? [] : [turn.seat], headline };
}

/** MA-T8. */
export function outcomeOf(view: View): Outcome | undefined {
  if (!view.ending) return undefined;
  if (view.ending === "wiped out") {
    const winners = seatsStanding(view);
    return { winners, reason: winners.length > 0 ? "Only one side has units left." : "No units are left." };
  }
  return outcomeOnPoints(view.round, pointsBySeat(view));
}

function pointsBySeat(view: View): number[] {
  return view.sides.map((_, seat) => pointsScored(view, seat));
}

/** A side with no units left has lost whatever its points, even while its last missiles are in flight (MA-T8). */
export function leadersOf(view: View): Seat[] {
  const standing = seatsStanding(view);
  return standing.length < 2 ? standing : soleLeader(pointsBySeat(view));
}
