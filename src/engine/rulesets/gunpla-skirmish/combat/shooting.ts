import { markAttack } from "../../../skirmish/effects.js";
import { type AttackOption, optionsAgainst } from "../attack/options.js";
import { gunsFor, shotAt } from "../attack/targets.js";
import { FREE_SHOT } from "../data/orders.js";
import type { GameTable, Position, Stance, Unit } from "../state.js";
import { isHandHeld } from "../unit.js";
import { askForAttack } from "./asking.js";
import { type AttackStyle, declare, resolveBlow } from "./blows.js";

function shotsAt(position: Position, unit: Unit, target: Unit, stance: Stance): AttackOption[] {
  return optionsAgainst(target, gunsFor(unit, target, stance), (weapon, aim) =>
    shotAt(position, unit, target, weapon, aim, stance),
  );
}

/** GS-R4, GS-S7. */
export function fire(
  table: GameTable,
  style: AttackStyle,
  unit: Unit,
  target: Unit,
  { weapon, blow }: AttackOption,
): void {
  if (weapon.charges !== undefined) weapon.charges--;
  declare(table, style, unit, target, weapon.name, blow);
  markAttack(table.state, "shot", unit, target, resolveBlow(table, target, blow));
}

/** GS-R3, GS-R5. */
export function offerAssaultFire(table: GameTable, unit: Unit, target: Unit): void {
  const options = shotsAt(table.state, unit, target, "committed").filter(({ weapon }) => weapon.trait === "assault");
  const prompt = `${unit.tag} can fire as it charges ${target.tag}. At what?`;
  const option = askForAttack(table, unit, target, options, { topic: FREE_SHOT, prompt, decline: "Hold fire" });
  if (option) fire(table, "assault", unit, target, option);
}

/** GS-C10, GS-C12. */
export function offerOpportunityAttack(table: GameTable, unit: Unit, target: Unit): void {
  const options = shotsAt(table.state, unit, target, "snap").filter(({ weapon }) => !isHandHeld(weapon));
  const prompt = `${unit.tag} has ${target.tag} deadlocked. Fire a body-mounted weapon?`;
  const option = askForAttack(table, unit, target, options, { topic: FREE_SHOT, prompt, decline: "Hold fire" });
  if (option) fire(table, "opportunity", unit, target, option);
}
