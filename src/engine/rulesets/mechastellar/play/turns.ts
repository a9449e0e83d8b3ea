import { present, sum } from "../../../basics/lists.js";
import { type Seat, sideName } from "../../../basics/seat.js";
import type { Facing } from "../../../board/facing.js";
import { trailsOfTurn } from "../../../board/trails.js";
import type { Outcome, Progress } from "../../../core/ruleset.js";
import { rollOff } from "../../../core/table.js";
import { named, unitsOf } from "../../../skirmish/pieces.js";
import { setUpProgress } from "../../../skirmish/set-up/force-selection.js";
import { sideOf, soleLeader } from "../../../skirmish/views.js";
import { dotted } from "../../../text/words.js";
import { offerBreakAway } from "../combat/defending.js";
import { D10 } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { State, Unit } from "../state.js";
import { newActivation, safestFacing, waitingUnits } from "../unit.js";
import { opponentOf, type View, victoryPoints } from "../view.js";
import { deploymentOrder } from "./deployment.js";
import { gainMomentum, tideFor } from "./momentum.js";

function passTo(state: State, seat: Seat): void {
  if (state.turn.number > 0 && state.turn.seat === seat) return;
  state.trails = trailsOfTurn(state.trails, state.turn.number);
  state.turn = { number: state.turn.number + 1, seat };
}

/** MST-RND-1. */
export function beginRound(table: BattleTable): void {
  const { state } = table;
  const roll = rollOff(table, "initiative", state.sides.length, D10);
  state.round++;
  state.isRoundFresh = true;
  delete state.challenge;
  for (const unit of state.units) unit.hasActivated = false;
  table.announce({ type: "round began", round: state.round, roll });
  passTo(state, roll.winner);
}

/** MST-RND-8. */
export function activate(table: BattleTable, unit: Unit): void {
  const { state } = table;
  state.activation = newActivation(unit);
  state.isRoundFresh = false;
  unit.hasActivated = true;
  unit.timed = [];
  gainMomentum(table, unit.seat, tideFor(sideOf(state, unit.seat), unit), "Turn the Tide");
}

/** MST-RND-2 to MST-RND-5, MST-MOV-3. */
export function endTurn(table: BattleTable, facing: Facing | undefined): void {
  const { state } = table;
  const { tag, attacked, drewWith } = present(state.activation, "a unit turn to end");
  const { seat } = state.turn;
  const unit = state.units.find((each) => each.tag === tag);
  for (const defender of state.units.filter((each) => drewWith.includes(each.tag))) offerBreakAway(table, defender);
  if (unit) {
    unit.facing = facing ?? safestFacing(state, unit);
    table.announce({ type: "turn ended", unit: named(unit), facing: unit.facing });
  }
  delete state.activation;
  for (const side of state.sides) side.spent = 0;

  const provoked = attacked.filter((each) => waitingUnits(state, opponentOf(seat)).some((enemy) => enemy.tag === each));
  state.returnFire = provoked.length > 0 ? { units: provoked, attacker: tag } : undefined;
  if (provoked.length > 0) table.announce({ type: "return fire", units: provoked });
  passOn(table);
}

/** MST-RND-2, MST-RND-3. */
export function passOn(table: BattleTable): void {
  const { state } = table;
  const { seat } = state.turn;
  const next = [opponentOf(seat), seat].find((each) => waitingUnits(state, each).length > 0);
  if (next === undefined) endRound(table);
  else passTo(state, next);
}

/** MST-RND-9, MST-MOM-4. The narration of the next round tells of the Momentum. */
function endRound(table: BattleTable): void {
  const { state } = table;
  for (const side of state.sides) side.momentum++;
  if (state.round === state.scenario.mission.lastRound) state.ending = "round limit";
  else beginRound(table);
}

export function progressOf(view: View): Progress {
  const { round, turn, sides, scenario } = view;
  const progress = { seats: sides.length, turn: turn.number, awaited: [turn.seat] };
  if (round > 0)
    return {
      ...progress,
      headline: dotted(`Round ${round} of ${scenario.mission.lastRound}`, `${sideName(turn.seat)} to play`),
    };
  const order = scenario.mission.isScattered ? [turn.seat] : deploymentOrder(view);
  return setUpProgress(sides, order) ?? { ...progress, headline: "Final facings" };
}

/** The HP that the other side's surviving units have lost. */
function damageDealt(view: View, seat: Seat): number {
  return sum(unitsOf(view, opponentOf(seat)).map(({ hp, hpLeft }) => hp - hpLeft));
}

/** MST-VIC-3, MST-VIC-4. */
export function outcomeOf(view: View): Outcome | undefined {
  if (!view.ending) return undefined;
  const leaders = (score: (seat: Seat) => number): Seat[] => soleLeader([...view.sides.keys()].map(score));
  const bySurvivors = leaders((seat) => sum(unitsOf(view, seat).map(({ points }) => points)));
  if (view.ending === "one side left") return { winners: bySurvivors, reason: "Only one side has units left." };
  const last = `Round ${view.round} was the last`;
  const [ahead] = leaders((seat) => victoryPoints(sideOf(view, seat)));
  if (ahead !== undefined) return { winners: [ahead], reason: `${last}, and ${sideName(ahead)} has more VP.` };
  if (view.ending === "last round")
    return { winners: bySurvivors, reason: `${last}. VP are level, so the points of surviving units are compared.` };
  const [harder] = leaders((seat) => damageDealt(view, seat));
  if (harder === undefined) return { winners: [], reason: `${last}, and the sides are level on VP and damage.` };
  const reason = `${last}. VP are level, and ${sideName(harder)} has done more damage to the units that are left.`;
  return { winners: [harder], reason };
}

export function leadersOf(view: View): readonly Seat[] {
  return outcomeOf({ ...view, ending: view.ending ?? "round limit" })?.winners ?? [];
}
