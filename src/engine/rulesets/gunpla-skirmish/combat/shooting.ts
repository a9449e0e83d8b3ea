import { leaveTrail } from "../../../board/trails.js";
import { FREE_SHOT } from "../data/orders.js";
import type { AttackStyle, BattleTable } from "../events.js";
import type { Stance, Unit } from "../state.js";
import { isHandHeld } from "../unit.js";
import type { Position } from "../view.js";
import { declare, resolveBlow } from "./blows.js";
import { askForAttack, type Option, optionsAgainst } from "./calls.js";
import { gunsFor, shotAt } from "./targets.js";

function shotsAt(position: Position, unit: Unit, target: Unit, stance: Stance): Option[] {
  return optionsAgainst(target, gunsFor(unit, target, stance), (weapon, aim) =>
    shotAt(position, unit, target, weapon, aim, stance),
  );
}

/** GS-R4, GS-S7. */
export function fire(table: BattleTable, style: AttackStyle, unit: Unit, target: Unit, { weapon, blow }: Option): void {
  if (weapon.charges !== undefined) weapon.charges--;
  declare(table, style, unit, target, weapon.name, blow);
  const hits = resolveBlow(table, target, blow);
  leaveTrail(table.state, {
    kind: "shot",
    seat: unit.seat,
    tag: unit.tag,
    path: [unit.at, target.at],
    target: target.tag,
    hits,
  });
}

/** GS-R3, GS-R5. */
export function offerAssaultFire(table: BattleTable, unit: Unit, target: Unit): void {
  const options = shotsAt(table.state, unit, target, "committed").filter(({ weapon }) => weapon.trait === "assault");
  const prompt = `${unit.tag} can fire as it charges ${target.tag}. At what?`;
  const option = askForAttack(table, unit, target, options, { topic: FREE_SHOT, prompt, decline: "Hold fire" });
  if (option) fire(table, "assault", unit, target, option);
}

/** GS-C10, GS-C12. */
export function offerOpportunityAttack(table: BattleTable, unit: Unit, target: Unit): void {
  const options = shotsAt(table.state, unit, target, "snap").filter(({ weapon }) => !isHandHeld(weapon));
  const prompt = `${unit.tag} has ${target.tag} deadlocked. Fire a body-mounted weapon?`;
  const option = askForAttack(table, unit, target, options, { topic: FREE_SHOT, prompt, decline: "Hold fire" });
  if (option) fire(table, "opportunity", unit, target, option);
}
