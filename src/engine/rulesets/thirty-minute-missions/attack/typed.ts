import { best } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import type { AttackKind, Role } from "../../../core/attacks.js";
import { modelReader, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { Statement } from "../../../skirmish/attacks/definition.js";
import type { Modifiers } from "../../../skirmish/attacks/modifiers.js";
import { refuseIf } from "../../../skirmish/attacks/refusals.js";
import { heading, note } from "../../../text/lines.js";
import { theOneNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import type { DamageType, Design, Part, Weapon } from "../data/design.js";
import { formatDistance, type Measure, toInches } from "../data/distances.js";
import { GRENADES, SHORT_RANGE } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { costOf, describeWeapon, isGrenade, partNamed } from "../forces/design.js";
import { parseForce } from "../forces/notation.js";
import { type Conditions, isStandIn, type QuickFighter } from "./conditions.js";
import type { ModifierName } from "./modifiers.js";
import { type Circumstances, GRENADE, strikeWith } from "./pools.js";
import { costInContact, WEAPON_NOUNS, weaponsFor, yieldOf } from "./targets.js";

/** Reads the combatants and conditions that a player types. */

type Stated = Statement<ModifierName>;

interface Given {
  readonly kind: AttackKind;
  /** The modifiers of both sides, which never share one. */
  readonly words: Modifiers<ModifierName>;
  readonly measure: Measure;
  /** In inches. */
  readonly range?: number;
  readonly weaponName?: string;
  readonly target?: Design;
}

/** What attacks: a roster mecha's weapon, a grenade, or a bare die with traits. */
interface Armament extends Circumstances, Pick<Conditions, "weapon" | "isThrown"> {
  readonly notes: readonly string[];
  /** Whether the range could change anything. */
  readonly mindsRange: boolean;
}

const LARGEST_DIE = 20;
const DIE_TRAITS = ["heavy", "finesse", "sharpshooter", "kinetic", "energy"] as const;

function isInjuryDie(sides: number): boolean {
  return sides >= 2 && sides <= LARGEST_DIE;
}

export const readModel = modelReader((draft) => parseForce(draft, { roster: ROSTER, measure: "inches" }));

function mechaNamed(name: string, what: string, draft?: string): Design {
  return draft ? { ...readModel(draft), name } : theOneNamed(name, ROSTER, (design) => [design.name], what);
}

function refuseIdleBecause(isIdle: unknown, name: string, reason: string): void {
  if (isIdle) throw new Refusal(`${quoted(name)} has no effect here: ${reason}.`);
}

function attackerNamed(text: string, weapon: string | undefined, draft?: string): QuickFighter {
  const grenade = { figure: GRENADES.die, isGrenade: true } as const;
  if (!draft && isGrenade(text)) {
    refuseIdleBecause(weapon && !isGrenade(weapon), "weapon", "the grenade is the weapon. Leave it out");
    return { ...grenade, name: "Grenade" };
  }
  if (weapon !== undefined && isGrenade(weapon)) {
    const { name, ability } = mechaNamed(text, "a roster mecha", draft);
    refuseIf(ability !== "Bombardier", `${name} has no grenades. Try attacker:grenade.`);
    return { ...grenade, name: `${name}'s grenade` };
  }
  if (draft || !/^\s*(\d|d\s*\d)/i.test(text))
    return mechaNamed(text, "a roster mecha or an injury die, such as d4", draft);
  const figure = Number(/^\s*1?\s*d\s*(\d+)\s*$/i.exec(text)?.[1] ?? 0);
  return { name: isInjuryDie(figure) ? `d${figure}` : text, figure };
}

export function combatant(text: string, role: Role, { weapon, drafts }: Stated): QuickFighter {
  if (role === "attacker") return attackerNamed(text, weapon, drafts?.attacker);
  return text === ""
    ? { name: "", figure: 0 }
    : mechaNamed(text, "a roster mecha, and the target can be left out", drafts?.target);
}

/** A die of no stated type is taken to be one that the shield stops (TMM-X3). */
function circumstancesOf({ words, target }: Given, type: DamageType | undefined): Circumstances {
  return {
    isFlanking: Boolean(words.flanking),
    isResistant: target ? target.resists === type && !words.torso : Boolean(words.resists),
    isShielded: Boolean(words.shield) && type !== "Energy",
  };
}

function bareDie(name: string, die: number, given: Given): Armament {
  const { words, range, target } = given;
  const advice = `An attack rolls one, d2 to d${LARGEST_DIE}: try attacker:d4.`;
  refuseIf(!isInjuryDie(die), `${quoted(name)} is not an injury die. ${advice}`);
  refuseIdleBecause(given.weaponName, "weapon", "the die is the weapon. Leave it out, or name a roster mecha");
  refuseIdleBecause(words.finesse && !words.flanking, "finesse", "it needs “flanking” too");
  refuseIdleBecause(words.sharpshooter && range === undefined, "sharpshooter", "it needs the range too");
  refuseIf(words.kinetic && words.energy, "A weapon is “kinetic” or “energy”. Keep one.");
  const type = (["Kinetic", "Energy"] as const).find((each) => (each === "Kinetic" ? words.kinetic : words.energy));
  if (type && !words.shield) {
    refuseIdleBecause(words.heavy, type.toLowerCase(), "a Heavy weapon ignores resistance");
    refuseIdleBecause(!target && !words.resists, type.toLowerCase(), "name a roster target, or add “resists”");
  }
  refuseIdleBecause(words.cm && range === undefined && !target, "cm", "there is no range to measure");
  const isUntyped = target && !type && !words.heavy && !words.shield;
  return {
    ...circumstancesOf(given, type),
    weapon: { die, isFinesse: Boolean(words.finesse), isHeavy: Boolean(words.heavy) },
    sharpshooterRange: words.sharpshooter ? range : undefined,
    notes: isUntyped ? [`Taken as unresisted. Add “${target.resists?.toLowerCase()}” if it is that type.`] : [],
    mindsRange: Boolean(words.sharpshooter),
  };
}

function circumstancesFor(mecha: Design, weapon: Weapon, given: Given): Circumstances {
  const { kind, words, range } = given;
  const isInContact = kind === "melee" || words.flanking || (range !== undefined && range <= INCHES_PER_SQUARE);
  return {
    sharpshooterRange: mecha.ability === "Sharpshooter" ? range : undefined,
    cost: isInContact ? costInContact(mecha, weapon) : costOf(weapon),
    ...circumstancesOf(given, weapon.type),
  };
}

/** Unless a weapon is named, the mecha uses one that the modifiers are meant for, or else the best for its SP. */
function rosterWeapon(mecha: Design, given: Given): Armament {
  const { kind, words, range = 0, measure, weaponName } = given;
  for (const trait of DIE_TRAITS)
    refuseIdleBecause(words[trait], trait, `${mecha.name} has its own traits. Use a die, such as d4`);
  const what = WEAPON_NOUNS[kind];
  const weapons = weaponsFor(mecha, kind);
  const isTooFar = ({ reach }: Weapon): boolean => reach === "short" && range > SHORT_RANGE;
  const usual = best(weapons, (each) => {
    const strike = strikeWith(each, circumstancesFor(mecha, each, given));
    const isMeant = strike.onOnes === "Finesse" || strike.isShielded;
    return isTooFar(each) ? -1 : yieldOf(strike) + Number(isMeant);
  });
  if (!usual) throw new Refusal(`${mecha.name} has no ${what}. Use /${kind === "melee" ? "attack" : "melee"}.`);
  const weapon =
    weaponName === undefined
      ? usual
      : theOneNamed(weaponName, weapons, (each) => [each.name], `a ${what} of ${mecha.name}`);
  if (isTooFar(weapon))
    throw new Refusal(`The ${weapon.name} reaches only ${formatDistance(SHORT_RANGE, measure)}. Give a shorter range.`);
  const circumstances = circumstancesFor(mecha, weapon, given);
  const { cost } = circumstances;
  const discount = cost === costOf(weapon) ? [] : [`${mecha.ability}: it fires for ${cost} SP.`];
  return {
    weapon,
    notes: [describeWeapon(weapon, measure), ...discount],
    mindsRange:
      weapon.reach === "short" || mecha.ability === "Sharpshooter" || costInContact(mecha, weapon) < costOf(weapon),
    ...circumstances,
  };
}

/** TMM-X7, TMM-Y3. */
function grenade(given: Given): Armament {
  const { kind, words, range = 0, measure } = given;
  const reach = formatDistance(GRENADES.range, measure);
  refuseIf(kind === "melee", "A grenade is thrown. Use /attack.");
  refuseIf(range > GRENADES.range, `A grenade reaches only ${reach}. Give a shorter range.`);
  for (const trait of DIE_TRAITS) refuseIdleBecause(words[trait], trait, "a grenade has its own traits");
  const notes = [`Thrown cleanly on ${GRENADES.thrownOn}+, it makes a Kinetic attack on each model in the blast.`];
  return { ...circumstancesOf(given, "Kinetic"), weapon: GRENADE, notes, mindsRange: true, isThrown: true };
}

function armamentOf(attacker: QuickFighter, given: Given): Armament {
  if (!isStandIn(attacker)) return rosterWeapon(attacker, given);
  return attacker.isGrenade ? grenade(given) : bareDie(attacker.name, attacker.figure, given);
}

/** Refuses whatever was given and changes nothing. */
function checkEffects(attacker: QuickFighter, given: Given, armament: Armament, part: Part | undefined): void {
  const { words, range, target } = given;
  const { weapon, mindsRange, isShielded } = armament;
  refuseIdleBecause(range !== undefined && !mindsRange, "range", "this weapon is the same at any range. Leave it out");
  refuseIdleBecause(words.flanking && !weapon.isFinesse, "flanking", "it helps only a Finesse weapon");
  refuseIdleBecause(words.flanking && (range ?? 0) > INCHES_PER_SQUARE, "flanking", "it works only in melee range");
  refuseIdleBecause(words.resists && target, "resists", "a roster mecha has its own resistance");
  refuseIdleBecause(words.resists && weapon.isHeavy, "resists", "a Heavy weapon ignores resistance");
  refuseIdleBecause(words.shield && !isShielded, "shield", "it stops only Kinetic weapons");
  refuseIdleBecause(words.shield && words.resists, "resists", "the shield absorbs the hit first");
  refuseIdleBecause(words.shield && words.torso, "broken torso", "no hit gets through");
  refuseIdleBecause(words.shield && part, "part", "no hit gets through");
  if (!words.torso) return;
  const intact = armamentOf(attacker, { ...given, words: { ...words, torso: 0 } });
  const wouldResist = target && strikeWith(intact.weapon, intact).isResisted;
  refuseIdleBecause(!wouldResist, "broken torso", "it needs a roster target that resists the weapon");
  refuseIdleBecause(part === "torso", "part", "a broken torso takes no more injuries");
}

export function stated(sides: Sides<QuickFighter>, statement: Stated): Conditions {
  const { kind, modifiers } = statement;
  const words = { ...modifiers.attacker, ...modifiers.target };
  const measure = words.cm ? "centimetres" : "inches";
  const range = statement.range === undefined ? undefined : toInches(statement.range, measure);
  const target = isStandIn(sides.target) ? undefined : sides.target;
  const given: Given = { kind, words, measure, range, target, weaponName: statement.weapon };
  const armament = armamentOf(sides.attacker, given);
  const part = statement.part === undefined ? undefined : partNamed(statement.part);
  checkEffects(sides.attacker, given, armament, part);
  const against = target ? ` against ${target.name}` : "";
  const distance = range === undefined ? "" : ` at ${formatDistance(range, measure)}`;
  const title = heading(`${kind === "melee" ? "Melee" : "Shot"}: ${sides.attacker.name}${against}${distance}`);
  return { rerolls: words.rerolls ?? 0, part, measure, opening: [title, ...armament.notes.map(note)], ...armament };
}
