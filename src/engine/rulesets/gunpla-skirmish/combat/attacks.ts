import { present } from "../../../basics/lists.js";
import { leaveTrail } from "../../../board/trails.js";
import { named } from "../../../skirmish/pieces.js";
import type { Call } from "../actions.js";
import type { BattleTable } from "../events.js";
import { chargeLine } from "../movement/routes.js";
import type { Stance, Unit } from "../state.js";
import { weaponOf } from "../unit.js";
import { isInAction } from "./damage.js";
import { exchange } from "./melee.js";
import { fire, offerAssaultFire } from "./shooting.js";
import { shotAt, strikingSquare } from "./targets.js";

export function shoot(table: BattleTable, unit: Unit, target: Unit, call: Call, stance: Stance): void {
  const weapon = weaponOf(unit, call.weapon);
  const blow = shotAt(table.state, unit, target, weapon, call.aim, stance);
  unit.activity.step = "assault";
  unit.activity.shot = stance;
  fire(table, stance === "aimed" ? "aimed" : "snap", unit, target, { weapon, blow });
}

/** GS-C1, GS-C2, GS-R5. Without a call, it is a charge that falls short. */
export function assault(table: BattleTable, unit: Unit, target: Unit, call?: Call): void {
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
    leaveTrail(table.state, { kind: "move", seat: unit.seat, tag: unit.tag, path: [unit.at, to] });
    unit.at = to;
    table.announce({ type: "charged", unit: named(unit), target: named(target), to, isShort: !call });
  }
  if (call) exchange(table, unit, target, call);
}
