import type { Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { present } from "../../../lists.js";
import { named, tagged } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import type { Action, Call, SuitAction } from "../actions.js";
import { isInAction } from "../combat/damage.js";
import { leaveLock } from "../combat/deadlock.js";
import { exchange } from "../combat/exchange.js";
import { spendThrust } from "../combat/parry.js";
import { fire, offerAssaultFire } from "../combat/shooting.js";
import { shotAt, strikingSquare } from "../combat/targets.js";
import type { BattleTable } from "../events.js";
import { advanceOf, chargeLine } from "../movement/routes.js";
import type { Stance, Unit } from "../state.js";
import { suitsOf, weaponOf } from "../unit.js";
import { performSetUp } from "./set-up.js";
import { checkForWipeOut, endTurn } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  const { state } = table;
  switch (action.type) {
    case "ready":
    case "place":
    case "finish placing":
      performSetUp(table, seat, action);
      break;
    case "advance all":
      for (const unit of suitsOf(state, seat)) {
        const walk = advanceOf(state, unit);
        if (walk) move(table, unit, walk.path, false);
      }
      break;
    case "end turn":
      endTurn(table);
      break;
    default:
      act(table, tagged(state.units, action.unit), action);
      checkForWipeOut(state);
  }
}

function act(table: BattleTable, unit: Unit, action: SuitAction): void {
  const { units } = table.state;
  switch (action.type) {
    case "move":
      move(table, unit, action.path, action.isBurn);
      break;
    case "kneel":
      unit.posture = "kneeling";
      unit.activity.step = "ranged";
      table.announce({ type: "knelt", unit: named(unit) });
      break;
    case "stand":
      unit.posture = "standing";
      unit.activity.tookMinorAction = true;
      table.announce({ type: "stood", unit: named(unit) });
      break;
    case "reload": {
      const weapon = weaponOf(unit, action.weapon);
      weapon.charges = weapon.energy;
      unit.activity.tookMinorAction = true;
      table.announce({ type: "reloaded", unit: named(unit), weapon: weapon.name });
      break;
    }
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
  }
}

/** GS-M1, GS-M2. */
function move(table: BattleTable, unit: Unit, path: readonly Square[], isBurn: boolean): void {
  const from = unit.at;
  unit.at = present(path.at(-1), "a destination");
  unit.activity.step = "ranged";
  unit.activity.moved = isBurn ? "burn" : "basic";
  spendThrust(table, unit, unit.activity.moved);
  leaveTrail(table.state, { kind: "move", seat: unit.seat, path });
  table.announce({
    type: "moved",
    unit: named(unit),
    from,
    to: unit.at,
    burnsFrom: isBurn ? unit.burnsFrom : undefined,
  });
}

function shoot(table: BattleTable, unit: Unit, target: Unit, call: Call, stance: Stance): void {
  const weapon = weaponOf(unit, call.weapon);
  const blow = shotAt(table.state, unit, target, weapon, call.aim, stance);
  unit.activity.step = "assault";
  unit.activity.shot = stance;
  fire(table, stance === "aimed" ? "aimed" : "snap", unit, target, { weapon, blow });
}

/** GS-C1, GS-C2, GS-R5. Without a call, it is a charge that falls short. */
function assault(table: BattleTable, unit: Unit, target: Unit, call?: Call): void {
  const { state } = table;
  const end = call
    ? strikingSquare(state, unit, target, weaponOf(unit, call.weapon))
    : chargeLine(state, unit, target).at(-1);
  const to = present(end, "a square to assault from");
  unit.activity.step = "done";
  if (to !== unit.at) {
    const wasWreck = target.wreck !== undefined;
    offerAssaultFire(table, unit, target);
    const isTargetLeft = wasWreck ? state.units.includes(target) : isInAction(table, target);
    if (!isTargetLeft || !isInAction(table, unit)) return;
    leaveTrail(table.state, { kind: "move", seat: unit.seat, path: [unit.at, to] });
    unit.at = to;
    table.announce({ type: "charged", unit: named(unit), target: named(target), to, isShort: !call });
  }
  if (call) exchange(table, unit, target, call);
}
