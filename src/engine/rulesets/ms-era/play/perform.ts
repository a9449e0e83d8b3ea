import type { Seat } from "../../../basics/seat.js";
import { type Action, isSetUp, type UnitAction } from "../actions.js";
import { callBarrage, fireFunnels, melee, shoot, splitShot } from "../combat/attacks.js";
import { targetTagged } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import { unitTagged } from "../unit.js";
import { collectIntel, openCache, scan, workResources } from "./blips.js";
import { blipNumbered } from "./bookkeeping.js";
import { advanceAll, changeForm, closeLastMove, move, withdraw } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { callBackup, load, pickUpArsenal, repair, scanCost, transfer, unload } from "./support.js";
import { endTurn } from "./turns.js";
import { checkEnding } from "./winning.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  if (isSetUp(action)) {
    performSetUp(table, seat, action);
    return;
  }
  const { state } = table;
  const justMoved = state.turn.arrival?.tag;
  closeLastMove(state, action);
  // The chance to call Backup lasts only until the first action (ME-EQ-16).
  state.turn.backupBelow = 0;

  if (action.type === "end turn") {
    endTurn(table);
    return;
  }
  if (action.type === "backup") callBackup(table, seat, action.design, action.at);
  else if (action.type === "advance all") advanceAll(table, seat, action.moves);
  else act(table, unitTagged(state, action.unit), action, action.unit === justMoved);
  checkEnding(state, false);
}

/** What an action costs, apart from Moves, which pay as they go (ME-ACT-1 to ME-ACT-10). */
function costOf(table: BattleTable, unit: Unit, action: UnitAction, hasJustMoved: boolean): number {
  if (action.type === "scan") return scanCost(unit.at, blipNumbered(table.state, action.blip).at);
  if (action.type === "melee") return hasJustMoved ? 0 : 1;
  return ["move", "withdraw", "change form", "funnels"].includes(action.type) ? 0 : 1;
}

function act(table: BattleTable, unit: Unit, action: UnitAction, hasJustMoved: boolean): void {
  const { state } = table;
  unit.actionsLeft -= costOf(table, unit, action, hasJustMoved);
  switch (action.type) {
    case "move":
      move(table, unit, action);
      break;
    case "withdraw":
      withdraw(table, unit);
      break;
    case "change form":
      changeForm(table, unit);
      break;
    case "shoot":
      shoot(table, unit, targetTagged(state, action.target));
      break;
    case "melee":
      melee(table, unit, targetTagged(state, action.target), hasJustMoved ? "charge" : "melee");
      break;
    case "funnels":
      fireFunnels(table, unit, targetTagged(state, action.target));
      break;
    case "split shot":
      splitShot(table, unit, action.shares);
      break;
    case "barrage":
      callBarrage(
        table,
        unit,
        action.victims.map((tag) => targetTagged(state, tag)),
      );
      break;
    case "repair":
      repair(table, unit, unitTagged(state, action.target));
      break;
    case "scan":
      scan(table, unit, blipNumbered(state, action.blip));
      break;
    case "collect intel":
      collectIntel(table, unit, blipNumbered(state, action.blip));
      break;
    case "open cache":
      openCache(table, unit, blipNumbered(state, action.blip), action.reward);
      break;
    case "work resources":
      workResources(table, unit, blipNumbered(state, action.blip));
      break;
    case "pick up arsenal":
      pickUpArsenal(table, unit, action.at);
      break;
    case "transfer":
      transfer(table, unit, unitTagged(state, action.target), action.card);
      break;
    case "load":
      load(table, unit, unitTagged(state, action.target));
      break;
    case "unload":
      unload(table, action.passenger, action.at);
      break;
    default:
      action satisfies never;
  }
}
