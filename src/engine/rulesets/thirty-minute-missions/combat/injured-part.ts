import { present } from "../../../basics/lists.js";
import { byMerit } from "../../../forms/form.js";
import { type AnswerChoice, askAbout } from "../../../skirmish/questions.js";
import { enemiesOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { PARTS, type Part } from "../data/design.js";
import { INJURED_PART } from "../data/orders.js";
import type { GameTable, Position, Unit } from "../state.js";
import { describeDebuff, isBroken, partHpLeft } from "../unit.js";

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

/** The unbroken parts, best for the attacker first. If the target is a friend, the least harmful comes first. */
function partChoices(position: Position, attacker: Unit, target: Unit): AnswerChoice<Part>[] {
  const { measure } = position.scenario;
  const sign = attacker.seat === target.seat ? -1 : 1;
  const choices = PARTS.filter((part) => !isBroken(target, part)).map((part) => {
    const left = partHpLeft(target, part);
    const note = left === 1 ? `breaks: ${describeDebuff(part, measure)}` : `${left} HP left`;
    return { value: part, label: part, note, merit: (sign * harmOf(position, part, target)) / left, answer: part };
  });
  return byMerit(choices);
}

/** TMM-A3, TMM-N3. */
export function choosePart(table: GameTable, attacker: Unit, target: Unit): Part {
  const choices = partChoices(table.state, attacker, target);
  const usual = present(choices[0], "an unbroken part").answer;
  if (choices.length === 1) return usual;
  return askAbout(table, attacker, {
    topic: INJURED_PART,
    subject: target.tag,
    prompt: `Which part of ${attacker.seat === target.seat ? "your own " : ""}${fullName(target)} is injured?`,
    choices,
    byOrder(setting) {
      const named = choices.find(({ value }) => value === setting);
      return named && attacker.seat !== target.seat ? named.answer : usual;
    },
  });
}
