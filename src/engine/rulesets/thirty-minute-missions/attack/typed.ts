import { best } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { AttackKind, QuickAttack } from "../../../core/attacks.js";
import { type Modifiers, parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { theOneNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import { costInContact, weaponsFor, yieldOf } from "../combat/targets.js";
import { GRENADES, SHORT_RANGE } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { formatDistance, type Measure, toInches } from "../distances.js";
import {
  costOf,
  type DamageType,
  type Design,
  describeWeapon,
  isGrenade,
  type Part,
  partNamed,
  type Weapon,
} from "../forces/design.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { type Strike, strikeWith } from "./pools.js";

/** A quick roll, read and checked. */
export interface Setting {
  readonly title: string;
  readonly attackerName: string;
  readonly notes: readonly string[];
  readonly strike: Strike;
  /** A grenade, which has to leave the hand before it strikes (TMM-Y3). */
  readonly isThrown: boolean;
  readonly rerolls: number;
  readonly measure: Measure;
  readonly target?: Design;
  readonly part?: Part;
}

interface Given {
  readonly kind: AttackKind;
  readonly words: Modifiers<ModifierName>;
  readonly measure: Measure;
  /** In inches. */
  readonly range?: number;
  readonly target?: Design;
}

/** What attacks: a roster mecha's weapon, a grenade, or a bare die with traits. */
interface Armament {
  readonly name: string;
  readonly notes: readonly string[];
  readonly strike: Strike;
  /** Whether the range could change anything. */
  readonly mindsRange: boolean;
  readonly isThrown?: true;
}

const LARGEST_DIE = 20;
const DIE_TRAITS = ["heavy", "finesse", "sharpshooter", "kinetic", "energy"] as const;

function mechaNamed(name: string, what: string): Design {
  return theOneNamed(name, ROSTER, (design) => [design.name], what);
}

function refuseIdleBecause(isIdle: unknown, name: string, reason: string): void {
  if (isIdle) throw new Refusal(`${quoted(name)} has no effect here: ${reason}.`);
}

function isResistant({ words, target }: Given, type: DamageType | undefined): boolean {
  if (!target) return Boolean(words.resists);
  return target.resists === type && !words.torso;
}

/** TMM-X3. A die of no stated type is taken to be one that the shield stops. */
function isShielded({ words }: Given, type: DamageType | undefined): boolean {
  return Boolean(words.shield) && type !== "Energy";
}

function bareDie(text: string, weaponName: string | undefined, given: Given): Armament {
  const { words, range, target } = given;
  const die = Number(/^\s*1?\s*d\s*(\d+)\s*$/i.exec(text)?.[1] ?? 0);
  if (die < 2 || die > LARGEST_DIE)
    throw new Refusal(
      `${quoted(text)} is not an injury die. An attack rolls one, d2 to d${LARGEST_DIE}: try attacker:d4.`,
    );
  refuseIdleBecause(weaponName, "weapon", "the die is the weapon. Leave it out, or name a roster mecha");
  refuseIdleBecause(words.finesse && !words.flanking, "finesse", "it needs “flanking” too");
  refuseIdleBecause(words.sharpshooter && range === undefined, "sharpshooter", "it needs the range too");
  if (words.kinetic && words.energy) throw new Refusal("A weapon is “kinetic” or “energy”. Keep one.");
  const type = (["Kinetic", "Energy"] as const).find((each) => (each === "Kinetic" ? words.kinetic : words.energy));
  if (type && !words.shield) {
    refuseIdleBecause(words.heavy, type.toLowerCase(), "a Heavy weapon ignores resistance");
    refuseIdleBecause(!target && !words.resists, type.toLowerCase(), "name a roster target, or add “resists”");
  }
  refuseIdleBecause(words.cm && range === undefined && !target, "cm", "there is no range to measure");
  const strike = strikeWith(
    { die, isFinesse: Boolean(words.finesse), isHeavy: Boolean(words.heavy) },
    {
      isFlanking: Boolean(words.flanking),
      sharpshooterRange: words.sharpshooter ? range : undefined,
      isResistant: isResistant(given, type),
      isShielded: isShielded(given, type),
    },
  );
  const isUntyped = target && !type && !words.heavy && !words.shield;
  const notes = isUntyped ? [`Taken as unresisted. Add “${target.resists?.toLowerCase()}” if it is that type.`] : [];
  return { name: `d${die}`, notes, strike, mindsRange: Boolean(words.sharpshooter) };
}

function isInContact({ kind, words, range }: Given): boolean {
  return kind === "melee" || Boolean(words.flanking) || (range !== undefined && range <= INCHES_PER_SQUARE);
}

function strikeBy(mecha: Design, weapon: Weapon, given: Given): Strike {
  return strikeWith(weapon, {
    isFlanking: Boolean(given.words.flanking),
    sharpshooterRange: mecha.ability === "Sharpshooter" ? given.range : undefined,
    isResistant: isResistant(given, weapon.type),
    isShielded: isShielded(given, weapon.type),
    cost: isInContact(given) ? costInContact(mecha, weapon) : costOf(weapon),
  });
}

function rosterWeapon(name: string, weaponName: string | undefined, given: Given): Armament {
  const { kind, words, range = 0, measure } = given;
  const mecha = mechaNamed(name, "a roster mecha or an injury die, such as d4");
  for (const trait of DIE_TRAITS)
    refuseIdleBecause(words[trait], trait, `${mecha.name} has its own traits. Use a die, such as d4`);
  const what = `${kind === "melee" ? "melee" : "ranged"} weapon`;
  const weapons = weaponsFor(mecha, kind);
  const isTooFar = ({ reach }: Weapon): boolean => reach === "short" && range > SHORT_RANGE;
  const usual = best(weapons, (each) => {
    const isMeant = (each.isFinesse && Boolean(words.flanking)) || isShielded(given, each.type);
    return isTooFar(each) ? -1 : yieldOf(strikeBy(mecha, each, given)) + Number(isMeant);
  });
  if (!usual) throw new Refusal(`${mecha.name} has no ${what}. Use /${kind === "melee" ? "attack" : "melee"}.`);
  const weapon =
    weaponName === undefined
      ? usual
      : theOneNamed(weaponName, weapons, (each) => [each.name], `a ${what} of ${mecha.name}`);
  if (isTooFar(weapon))
    throw new Refusal(`The ${weapon.name} reaches only ${formatDistance(SHORT_RANGE, measure)}. Give a shorter range.`);
  const strike = strikeBy(mecha, weapon, given);
  const discount = strike.cost === costOf(weapon) ? [] : [`${mecha.ability}: it fires for ${strike.cost} SP.`];
  return {
    name: mecha.name,
    notes: [describeWeapon(weapon, measure), ...discount],
    strike,
    mindsRange:
      weapon.reach === "short" || mecha.ability === "Sharpshooter" || costInContact(mecha, weapon) < costOf(weapon),
  };
}

/** TMM-X7, TMM-Y3. */
function grenade(name: string, given: Given): Armament {
  const { kind, words, range = 0, measure } = given;
  if (kind === "melee") throw new Refusal("A grenade is thrown. Use /attack.");
  if (range > GRENADES.range)
    throw new Refusal(`A grenade reaches only ${formatDistance(GRENADES.range, measure)}. Give a shorter range.`);
  for (const trait of DIE_TRAITS) refuseIdleBecause(words[trait], trait, "a grenade has its own traits");
  const strike = strikeWith(
    { die: GRENADES.die, isFinesse: false, isHeavy: false },
    { isFlanking: false, isResistant: isResistant(given, "Kinetic"), isShielded: isShielded(given, "Kinetic") },
  );
  const notes = [`Thrown cleanly on ${GRENADES.thrownOn}+, it makes a Kinetic attack on each model in the blast.`];
  return { name, notes, strike, mindsRange: true, isThrown: true };
}

function armamentOf({ attacker, weapon }: QuickAttack, given: Given): Armament {
  if (isGrenade(attacker)) {
    refuseIdleBecause(weapon && !isGrenade(weapon), "weapon", "the grenade is the weapon. Leave it out");
    return grenade("Grenade", given);
  }
  if (weapon !== undefined && isGrenade(weapon)) {
    const { name, ability } = mechaNamed(attacker, "a roster mecha");
    if (ability !== "Bombardier") throw new Refusal(`${name} has no grenades. Try attacker:grenade.`);
    return grenade(`${name}'s grenade`, given);
  }
  return /^\s*(\d|d\s*\d)/i.test(attacker) ? bareDie(attacker, weapon, given) : rosterWeapon(attacker, weapon, given);
}

/** Refuses whatever was given and changes nothing. */
function checkEffects(attack: QuickAttack, given: Given, { strike, mindsRange }: Armament): void {
  const { words, range, target } = given;
  refuseIdleBecause(range !== undefined && !mindsRange, "range", "this weapon is the same at any range. Leave it out");
  refuseIdleBecause(words.flanking && strike.onOnes !== "Finesse", "flanking", "it helps only a Finesse weapon");
  refuseIdleBecause(words.flanking && (range ?? 0) > INCHES_PER_SQUARE, "flanking", "it works only in melee range");
  refuseIdleBecause(words.resists && target, "resists", "a roster mecha has its own resistance");
  refuseIdleBecause(words.resists && strike.isHeavy, "resists", "a Heavy weapon ignores resistance");
  refuseIdleBecause(words.shield && !strike.isShielded, "shield", "it stops only Kinetic weapons");
  refuseIdleBecause(words.shield && words.resists, "resists", "the shield absorbs the hit first");
  refuseIdleBecause(
    words.shield && (words.torso || attack.part),
    words.torso ? "broken torso" : "part",
    "no hit gets through",
  );
  if (!words.torso) return;
  const intact = armamentOf(attack, { ...given, words: { ...words, torso: 0 } });
  refuseIdleBecause(
    !target || !intact.strike.isResisted,
    "broken torso",
    "it needs a roster target that resists the weapon",
  );
}

export function settingOf(attack: QuickAttack): Setting {
  const parsed = parseModifiers(MODIFIERS, attack.kind, attack.modifiers);
  const words = { ...parsed.attacker, ...parsed.target };
  const measure = words.cm ? "centimetres" : "inches";
  const range = attack.range === undefined ? undefined : toInches(attack.range, measure);
  const target = attack.target
    ? mechaNamed(attack.target, "a roster mecha, and the target can be left out")
    : undefined;
  const given: Given = { kind: attack.kind, words, measure, range, target };
  const armament = armamentOf(attack, given);
  checkEffects(attack, given, armament);
  const part = attack.part === undefined ? undefined : partNamed(attack.part);
  refuseIdleBecause(words.torso && part === "torso", "part", "a broken torso takes no more injuries");
  const against = target ? ` against ${target.name}` : "";
  const distance = range === undefined ? "" : ` at ${formatDistance(range, measure)}`;
  return {
    title: `${attack.kind === "melee" ? "Melee" : "Shot"}: ${armament.name}${against}${distance}`,
    attackerName: armament.name,
    notes: armament.notes,
    strike: armament.strike,
    isThrown: armament.isThrown ?? false,
    rerolls: words.rerolls ?? 0,
    measure,
    target,
    part,
  };
}
