import type { Seat } from "../../../basics/seat.js";
import { tagged } from "../../../skirmish/pieces.js";
import { isSetUp } from "../../../skirmish/set-up/force-selection.js";
import { hasChoiceLeft, rollsDice } from "../../../skirmish/turn-ends.js";
import type { Action, UnitAction } from "../actions.js";
import { attack, throwGrenade } from "../combat/attacks.js";
import type { BattleTable } from "../events.js";
import { formsOf } from "../forms/all.js";
import type { Unit } from "../state.js";
import { viewOf } from "../view.js";
import { advanceAll, move } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { payForShield, placeRoyRoy, repair, salvage } from "./support.js";
import { checkForWipeOut, endTurn } from "./turns.js";
import { buySp } from "./unit-turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  if (isSetUp(action)) {
    performSetUp(table, seat, action);
    return;
  }
  switch (action.type) {
    case "advance all":
      advanceAll(table, action.pace === "flat out");
      break;
    case "end turn":
      endTurn(table);
      break;
    default: {
      const hasRolled = rollsDice(table, (each) => act(each, tagged(each.state.units, action.unit), action));
      checkForWipeOut(table.state);
      if (hasRolled && !table.state.ending) passIfSpent(table, seat);
    }
  }
}

/** TMM-T13. */
function passIfSpent(table: BattleTable, seat: Seat): void {
  if (!hasChoiceLeft(formsOf(viewOf(table.state, seat)))) endTurn(table);
}

function act(table: BattleTable, unit: Unit, action: UnitAction): void {
  const { units, wrecks } = table.state;
  switch (action.type) {
    case "move":
      move(table, unit, action.path);
      break;
    case "attack":
      attack(table, unit, action);
      break;
    case "buy sp":
      buySp(table, unit);
      break;
    case "phalanx":
      payForShield(table, unit);
      break;
    case "grenade":
      throwGrenade(table, unit, action.at);
      break;
    case "roy roy":
      placeRoyRoy(table, unit, action.at);
      break;
    case "repair":
      repair(table, unit, tagged(units, action.target), action.part);
      break;
    case "raise husk":
      salvage(table, unit, tagged(wrecks, action.wreck));
      break;
    default:
      action satisfies never;
  }
}
