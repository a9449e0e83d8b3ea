import { z } from "zod";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { choose, type Description, type Field, type Filling } from "../../../forms/form.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted, percent } from "../../../text/words.js";
import { PARTS } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import type { Position, Stance, Unit } from "../state.js";
import { isGun, isHandHeld, isPart, weaponOf } from "../unit.js";
import { chanceOfDamage, deadliest, deadliness } from "./odds.js";
import { type AttackOption, type BlowMaker, bestOption, describeBlow, optionsAgainst } from "./options.js";
import { aimName, aimsAt, type Blow, meleeName, strikeBlow, withoutSide } from "./pools.js";
import { shotAt, strikingSquare, whyNotFire, whyOutOfReach } from "./targets.js";

/** What one suit can do to one target, in one kind of attack. */
export interface AttackChoices {
  readonly unit: Unit;
  readonly target: Unit;
  readonly blowOf: BlowMaker;
  whyNotUse(weapon: Armament): Reason | undefined;
  nameOf(weapon: Armament): string;
}

export function shooting(position: Position, unit: Unit, target: Unit, stance: Stance): AttackChoices {
  return {
    unit,
    target,
    blowOf: (weapon, aim) => shotAt(position, unit, target, weapon, aim, stance),
    whyNotUse: (weapon) => whyNotFire(unit, target, weapon, stance),
    nameOf: ({ name }) => name,
  };
}

/** `isInContact` treats the two suits as side by side, wherever they are. */
export function striking(position: Position, unit: Unit, target: Unit, isInContact = false): AttackChoices {
  return {
    unit,
    target,
    blowOf: (weapon, aim) => strikeBlow(unit, target, weapon, aim),
    whyNotUse(weapon) {
      if (!isHandHeld(weapon)) return () => `${unit.tag}'s ${weapon.name} is body-mounted, so it can't be swung.`;
      const canReach = isInContact || strikingSquare(position, unit, target, weapon) !== undefined;
      return reasonIf(!canReach, () => `For the ${weapon.name}, ${whyOutOfReach(position, unit, target)}`);
    },
    nameOf: meleeName,
  };
}

function bestWith(
  { unit, target, blowOf, whyNotUse }: AttackChoices,
  weapons: readonly Armament[] = unit.weapons,
): AttackOption {
  const usable = weapons.filter((weapon) => !whyNotUse(weapon));
  return bestOption(optionsAgainst(target, usable, blowOf));
}

/** `withPart` names the weapon's best part in the label, as part of what is chosen. */
function describeWeapon(
  attack: AttackChoices,
  weapon: Armament,
  withPart = false,
): Description & { readonly merit: number } {
  const { blow } = bestWith(attack, [weapon]);
  const chance = chanceOfDamage(blow);
  const name = attack.nameOf(weapon);
  const part = `the ${aimName(attack.target, blow.aim)}`;
  const odds = `${percent(chance)} to damage${withPart ? "" : ` ${part}`}`;
  const energy = weapon.charges !== undefined && name === weapon.name && `energy ${weapon.charges}`;
  return {
    label: withPart ? `${name} at ${part}` : name,
    note: dotted(odds, `${blow.shots} × AP ${blow.ap}`, energy),
    merit: deadliness(blow),
  };
}

/** A weapon's own name is too long for a button. */
function shortAimName(target: Unit, aim: string): string | undefined {
  if (isPart(aim)) return aim === "torso" ? undefined : aim;
  return isGun(weaponOf(target, aim)) ? "gun" : "weapon";
}

function describeAim(target: Unit, blow: Blow): Description {
  const { note, merit } = describeBlow(target, blow);
  const aimedAt = shortAimName(target, blow.aim);
  return { label: aimName(target, blow.aim), note, merit, chance: chanceOfDamage(blow), aimedAt };
}

export function partField(
  { target, blowOf }: Pick<AttackChoices, "target" | "blowOf">,
  weapon: Armament,
): Field<string> {
  const aims = aimsAt(target);
  const gone = (aim: string): string =>
    target.wreck
      ? `${target.tag} is a wreck, so only its torso can be attacked.`
      : `${target.tag} has lost its ${aim}.`;
  return {
    kind: "part",
    prompt: `Which part of ${target.tag}?`,
    candidates: [...new Set([...PARTS, ...aims])],
    whyNot: (aim) => reasonIf(!aims.includes(aim), () => gone(aim)),
    usual: deadliest(aims, (aim) => blowOf(weapon, aim)),
    value: String,
    aliases: (aim) => [aimName(target, aim), withoutSide(aim)],
    describe: (aim) => describeAim(target, blowOf(weapon, aim)),
  };
}

/** A weapon, with or without the part that it is aimed at. */
interface Arming {
  readonly weapon: Armament;
  readonly aim?: string;
}

function nameOfArming({ weapon, aim }: Arming): string {
  return aim === undefined ? weapon.id : `${weapon.id} ${aim}`;
}

/** Where there is a choice of weapon, each is also offered at its best part, which saves a press. */
export function armingField(attack: AttackChoices): Field<Arming> {
  const { unit, target, whyNotUse } = attack;
  const usual = bestWith(attack).weapon;
  const usable = unit.weapons.filter((weapon) => !whyNotUse(weapon));
  const shortcuts =
    usable.length > 1 ? usable.map((weapon) => ({ weapon, aim: bestWith(attack, [weapon]).blow.aim })) : [];
  const weapons = unit.weapons.map((weapon) => ({ weapon }));
  return {
    kind: "weapon",
    prompt: "With which weapon?",
    candidates: [...shortcuts, ...weapons],
    whyNot: ({ weapon }) => whyNotUse(weapon),
    usual: weapons.find(({ weapon }) => weapon === usual),
    value: nameOfArming,
    aliases: ({ weapon, aim }) => (aim === undefined ? [weapon.name] : []),
    describe({ weapon, aim }) {
      const description = describeWeapon(attack, weapon, aim !== undefined);
      if (aim !== undefined || shortcuts.length === 0) return description;
      return { label: description.label, note: "then choose the part", merit: description.merit - 2 };
    },
    // A queued shortcut still stands when another part has become the best.
    read: (text) =>
      usable
        .flatMap((weapon) => aimsAt(target).map((aim) => ({ weapon, aim })))
        .find((each) => nameOfArming(each) === text),
  };
}

/** A weapon's id, and what it is aimed at: a part, or the id of a weapon in the target's hand. */
export const calledShotSchema = z.object({ weapon: z.string(), aim: z.string() });
export type CalledShot = z.infer<typeof calledShotSchema>;

export function* chooseCalledShot(attack: AttackChoices): Filling<CalledShot> {
  const { weapon, aim } = yield* choose(armingField(attack));
  return { weapon: weapon.id, aim: aim ?? (yield* choose(partField(attack, weapon))) };
}

export function describeTarget(attack: AttackChoices, details: (weapon: Armament) => string): Description {
  const { target } = attack;
  const { weapon, blow } = bestWith(attack);
  const chance = chanceOfDamage(blow);
  return {
    label: `${fullName(target)}${target.wreck ? " (wreck)" : ""}`,
    note: dotted(`${percent(chance)} to damage the ${aimName(target, blow.aim)}`, details(weapon)),
    at: target.at,
    chance,
    aimedAt: shortAimName(target, blow.aim),
    merit: target.wreck ? chance - 1 : chance,
  };
}
