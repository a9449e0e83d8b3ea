import type { Seat } from "../../../basics/seat.js";
import { tagged } from "../../../skirmish/pieces.js";
import { isSetUp } from "../../../skirmish/set-up/force-selection.js";
import { rollsDice } from "../../../skirmish/turn-ends.js";
import { activeUnit } from "../../../skirmish/views.js";
import type { Action, UnitAction } from "../actions.js";
import { assault, fire } from "../combat/attacks.js";
import { launch } from "../combat/missiles.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import { move } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { readySwarms, rollRepair } from "./support.js";
import { endActivation, isDecided } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  if (isSetUp(action)) {
    performSetUp(table, seat, action);
    return;
  }
  if (action.type === "end activation") {
    endActivation(table, action.unit);
    return;
  }
  const hasRolled = rollsDice(table, (each) => act(each, tagged(each.state.units, action.unit), action));
  if (hasRolled) passIfSpent(table);
}

/** MA-T11. */
function passIfSpent(table: BattleTable): void {
  const { state } = table;
  const unit = activeUnit(state);
  if (!unit || unit.actionsLeft === 0 || isDecided(state)) endActivation(table, unit?.tag);
}

/** MA-T4. A unit's first action activates it. */
function act(table: BattleTable, unit: Unit, action: UnitAction): void {
  table.state.turn.active = unit.tag;
  unit.actionsLeft -= action.type === "move" ? action.way.actions : 1;
  switch (action.type) {
    case "move":
      move(table, unit, action.way);
      break;
    case "fire":
      fire(table, unit, action.shots);
      break;
    case "launch":
      launch(table, unit, action);
      break;
    case "ready swarms":
      readySwarms(table, unit);
      break;
    case "assault":
      assault(table, unit, action.charges, tagged(table.state.units, action.target));
      break;
    case "repair":
      rollRepair(table, unit, false);
      break;
    default:
      action satisfies never;
  }
}
