import { present, remove } from "../../../basics/lists.js";
import { leaveLoss } from "../../../board/trails.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import { byMerit, type Choice } from "../../../forms/form.js";
import { fullName, named } from "../../../skirmish/pieces.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { INJURED_PART } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import { PARTS, type Part, partNamed } from "../forces/design.js";
import type { Unit } from "../state.js";
import { describeDebuff, fullHp, hpLeft, huskLimit, husksOf, isBroken } from "../unit.js";
import type { Position } from "../view.js";

/** Whether the mecha's resistance is any use against this enemy. */
function isResisting({ resists }: Unit, { weapons, grenades }: Unit): boolean {
  return weapons.some(({ type, isHeavy }) => type === resists && !isHeavy) || (grenades > 0 && resists === "Kinetic");
}

/** How much a broken part would cost the target, for ranking alone. */
export function harmOf(position: Position, part: Part, target: Unit): number {
  const enemies = enemiesOf(position, target.seat).filter(({ kind }) => kind !== "roy roy");
  const resisted = enemies.filter((enemy) => isResisting(target, enemy)).length / Math.max(1, enemies.length);
  const hasLongGun = target.weapons.some(({ reach }) => reach === "ranged");
  const isArmed = target.weapons.length > 0 || target.grenades > 0;
  return { arm: isArmed ? 5 : 0, torso: 4.5 * resisted, head: hasLongGun ? 2 : 0, legs: hasLongGun ? 1 : 3.5 }[part];
}

/** The unbroken parts, best for the attacker first. On its own side, that is the least harm. */
function partChoices(position: Position, attacker: Unit, target: Unit): Choice[] {
  const { measure } = position.scenario;
  const sign = attacker.seat === target.seat ? -1 : 1;
  const choices = PARTS.filter((part) => !isBroken(target, part)).map((part) => {
    const left = target.hp[part] - target.injuries[part];
    const note = left === 1 ? `breaks: ${describeDebuff(part, measure)}` : `${left} HP left`;
    return { value: part, label: part, note, merit: (sign * harmOf(position, part, target)) / left };
  });
  return byMerit(choices);
}

/** TMM-A3, TMM-N3. */
function choosePart(table: BattleTable, attacker: Unit, target: Unit): Part {
  const choices = partChoices(table.state, attacker, target);
  const usual = present(choices[0], "an unbroken part").value;
  if (choices.length === 1) return partNamed(usual);
  const answer = table.ask({
    seat: attacker.seat,
    topic: INJURED_PART,
    subject: target.tag,
    prompt: `Which part of ${attacker.seat === target.seat ? "your own " : ""}${fullName(target)} is injured?`,
    choices,
    byOrders(settingFor) {
      const setting = settingFor(attacker.tag);
      if (setting === ASK_ME) return undefined;
      return attacker.seat !== target.seat && choices.some(({ value }) => value === setting) ? setting : usual;
    },
  });
  return partNamed(answer);
}

/** One injury, on the part that was named in advance if that is still unbroken (TMM-A3, TMM-A7). */
export function injure(table: BattleTable, attacker: Unit, target: Unit, wanted?: Part): void {
  if (!table.state.units.includes(target)) return;
  if (target.kind !== "mecha") {
    destroy(table, target);
    return;
  }
  const part = wanted && !isBroken(target, wanted) ? wanted : choosePart(table, attacker, target);
  target.injuries[part] += 1;
  if (hpLeft(target) === 0) {
    wreck(table, target);
    return;
  }
  const debuff = isBroken(target, part) ? describeDebuff(part, table.state.scenario.measure) : undefined;
  table.announce({ type: "injured", unit: named(target), part, debuff, left: hpLeft(target), full: fullHp(target) });
}

export function shutDown(table: BattleTable, units: readonly Unit[]): void {
  for (const unit of units) {
    remove(table.state.units, unit);
    table.announce({ type: "shut down", unit: named(unit) });
  }
}

/** TMM-A11, TMM-Y1, TMM-Y2. */
function wreck(table: BattleTable, mecha: Unit): void {
  const { units, wrecks } = table.state;
  remove(units, mecha);
  wrecks.push({ ...named(mecha), at: mecha.at, weapons: mecha.weapons });
  leaveLoss(table.state, mecha);
  table.announce({ type: "wrecked", unit: named(mecha) });
  const dependants = units.filter(({ owner }) => owner === mecha.tag);
  shutDown(table, dependants);
}

/** TMM-X6, TMM-Y2. */
function destroy(table: BattleTable, unit: Unit): void {
  const { state } = table;
  remove(state.units, unit);
  leaveLoss(state, unit);
  table.announce({ type: "destroyed", unit: named(unit) });
  const owner = state.units.find(({ tag }) => tag === unit.owner);
  if (unit.kind !== "roy roy" || !owner) return;
  owner.royRoy = "destroyed";
  shutDown(table, husksOf(state, owner).slice(huskLimit(owner)).reverse());
}
