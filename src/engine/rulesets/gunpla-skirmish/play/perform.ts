import type { Seat } from "../../../basics/seat.js";
import { tagged } from "../../../skirmish/pieces.js";
import { isSetUp } from "../../../skirmish/set-up/force-selection.js";
import { hasChoiceLeft, rollsDice } from "../../../skirmish/turn-ends.js";
import type { Action, UnitAction } from "../actions.js";
import { assault, shoot } from "../combat/attacks.js";
import { leaveLock } from "../combat/deadlock.js";
import type { BattleTable } from "../events.js";
import { formsOf } from "../forms/all.js";
import type { Unit } from "../state.js";
import { weaponOf } from "../unit.js";
import { viewOf } from "../view.js";
import { advanceAll, move } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { kneel, reload, stand } from "./support.js";
import { checkForWipeOut, endTurn } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  if (isSetUp(action)) {
    performSetUp(table, seat, action);
    return;
  }
  const { state } = table;
  switch (action.type) {
    case "advance all":
      advanceAll(table, seat);
      break;
    case "end turn":
      endTurn(table);
      break;
    default: {
      const hasRolled = rollsDice(table, (each) => act(each, tagged(state.units, action.unit), action));
      checkForWipeOut(state);
      if (hasRolled && !state.ending) passIfSpent(table, seat);
    }
  }
}

/** GS-G9. */
function passIfSpent(table: BattleTable, seat: Seat): void {
  if (!hasChoiceLeft(formsOf(viewOf(table.state, seat)))) endTurn(table);
}

function act(table: BattleTable, unit: Unit, action: UnitAction): void {
  const { units } = table.state;
  switch (action.type) {
    case "move":
      move(table, unit, action.path, action.isBurn);
      break;
    case "kneel":
      kneel(table, unit);
      break;
    case "stand":
      stand(table, unit);
      break;
    case "reload":
      reload(table, unit, weaponOf(unit, action.weapon));
      break;
    case "leave lock":
      leaveLock(table, unit);
      break;
    case "shoot":
      shoot(table, unit, tagged(units, action.target), action.call, action.stance);
      break;
    case "melee":
      assault(table, unit, tagged(units, action.target), action.call);
      break;
    case "charge short":
      assault(table, unit, tagged(units, action.target));
      break;
    default:
      action satisfies never;
  }
}
