import type { AttackKind, Role } from "../../../core/attacks.js";
import { modelReader, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { Statement } from "../../../skirmish/attacks/definition.js";
import type { Modifiers } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL, type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { refuseIdle, refuseIf } from "../../../skirmish/attacks/refusals.js";
import { allNamed, theOnlyNamed } from "../../../text/names.js";
import { count, quoted } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { ARMOR_SAVE, SHOOTING } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { BLADES, type Blade, GUNS, type Gun, weaponNames } from "../data/weapons.js";
import { designOf, suitNamed } from "../forces/design.js";
import { parseForce } from "../forces/notation.js";
import { type MeleeConditions, type QuickFighter, type ShotConditions, shotPools } from "./conditions.js";
import type { ModifierName } from "./modifiers.js";
import { type Circumstances, clashOf, reachOf } from "./pools.js";
import { type Harm, meleeHarm } from "./rolls.js";
import { stanceAgainst } from "./stance.js";

/** Reads the combatants and conditions that a player types. */

type Stated = Statement<ModifierName>;
type Given = Modifiers<ModifierName>;

function bareName(figure: number, role: Role, kind: AttackKind): string {
  if (kind === "melee") return count(figure, "die", "dice");
  return role === "attacker" ? count(figure, "Shot") : `a target that evades on ${figure}+`;
}

const TABLES = { points: 0, roster: ROSTER, guns: Object.values(GUNS), blades: Object.values(BLADES) };
const readModel = modelReader((draft) => parseForce(draft, TABLES).map(designOf));

function fighterOf(suit: Design): QuickFighter {
  return { ...suit, tag: "", hpLeft: suit.hp, timed: [] };
}

function fighterNamed(text: string, role: Role, kind: AttackKind): QuickFighter {
  const [, digits] = /^\s*(\d+)\s*(?:d\s*10|d|\+)?\s*$/i.exec(text) ?? [];
  if (digits === undefined) {
    refuseIf(/^\s*\d*\s*d\s*\d+\s*$/i.test(text), `${quoted(text)}: MechaStellar rolls d10s. Give just the number.`);
    return fighterOf(suitNamed(text, ROSTER, "a roster unit or a number"));
  }
  const figure = Number(digits);
  const profile = {
    shooting: 0,
    evade: 0,
    melee: figure,
    pilot: 0,
    frame: 1,
    save: 0,
    hpLeft: Number.POSITIVE_INFINITY,
  };
  const kit = { guns: [], blade: BLADES.unarmed, traits: [], timed: [] };
  return { ...profile, ...kit, tag: "", name: bareName(figure, role, kind), figure };
}

export function combatant(text: string, role: Role, { kind, modifiers, drafts }: Stated): QuickFighter {
  const draft = drafts?.[role];
  const fighter = draft ? fighterOf({ ...readModel(draft), name: text }) : fighterNamed(text, role, kind);
  const given = modifiers[role];
  const penName = role === "target" ? "target pen" : "pen";
  const hasShield = given.superShield || fighter.traits.includes("Shield");
  refuseIdle(fighter.figure !== undefined && given.pen === 1, penName, `below ${ARMOR_SAVE.leastPen}`);
  refuseIdle(given.shield && hasShield, "shield", "on a target that already has one");
  refuseIdle(given.save && fighter.save, "save", "on a unit that already has +1");
  refuseIf(given.hp === 0, "A unit with 0 HP is already destroyed. Give the HP that it has left.");
  const traits = [...fighter.traits];
  const timed = [...fighter.timed];
  if (given.shield) traits.push("Shield");
  if (given.superShield) traits.push("Super Shield");
  if (given.throttle || given.highSpeed) timed.push("Full Throttle");
  if (given.flight) timed.push("Flight Mode");
  if (given.gambit) timed.push("Gunner's Gambit");
  return {
    ...fighter,
    traits,
    timed,
    shooting: given.shooting ?? fighter.shooting,
    hpLeft: given.hp ?? fighter.hpLeft,
    save: given.save ?? fighter.save,
    blade: { ...fighter.blade, pen: given.pen ?? fighter.blade.pen },
    negates: given.negate,
  };
}

function circumstancesOf({ attacker: own, target: theirs }: Sides<Given>): Circumstances {
  refuseIdle(own.blindside && own.highGround, "high ground", "on top of a Blindside");
  refuseIdle(own.blindside && (theirs.shield || theirs.superShield), "shield", "against a Blindside");
  return {
    aim: own.aim ?? 0,
    focus: own.focus ?? 0,
    strike: own.strike ?? 0,
    hasGambitShot: Boolean(own.gambit),
    focusesUsed: [],
    isBlindside: Boolean(own.blindside),
    hasHighGround: Boolean(own.highGround),
  };
}

function checkPool({ figure }: QuickFighter, dice: Pool): void {
  refuseIf(figure === 0, "It takes at least 1 die.");
  refuseIf(poolSize(dice) > MAX_POOL, `That is too many dice: a pool can have at most ${MAX_POOL}.`);
}

/** Refuses defences that nothing would test. `harm` is absent for a unit that cannot be hit. */
function checkDefences({ hp, negate, save }: Given, harm: Harm | undefined): void {
  refuseIdle(hp && !harm, "hp", "on an attacker whose target Guards");
  refuseIdle(negate && !harm, "negate", "on an attacker whose target Guards");
  refuseIdle(hp && harm?.damage === 0, "hp", "without the weapon's damage");
  refuseIdle(save && (harm?.pen ?? 0) < ARMOR_SAVE.leastPen, "save", "unless a weapon with PEN 2 or more can hit it");
}

function gunFor(attacker: QuickFighter, name: string | undefined): Gun {
  const { guns, figure = 0 } = attacker;
  const hasNoGun = attacker.figure === undefined && guns.length === 0;
  refuseIf(hasNoGun && name === undefined, `${attacker.name} has nothing to shoot with. Name a weapon.`);
  if (name === undefined) return guns[0] ?? { name: "given", range: 1, shots: figure, rapidFire: 0, damage: 0, pen: 0 };
  const carried = allNamed(name, guns, weaponNames);
  return theOnlyNamed<Gun>(name, carried.length > 0 ? carried : Object.values(GUNS), weaponNames, "a ranged weapon");
}

/** A bare figure stands for some of a shot's details, and needs others. */
function checkBareShot({ attacker, target }: Sides<QuickFighter>, { weapon, range, modifiers }: Stated): void {
  const hasShooting = modifiers.attacker.shooting !== undefined;
  if (attacker.figure !== undefined) {
    refuseIdle(weapon !== undefined, "weapon", "on a bare number of Shots, for which “with” takes damage and pen");
    refuseIdle(range !== undefined, "range", "on a bare number of Shots");
    const lacksShooting = target.figure === undefined && !hasShooting;
    refuseIf(lacksShooting, `Against ${target.name} I need the attacker's Shooting. Add it, as in with:shooting 8.`);
  }
  if (target.figure !== undefined) {
    const { easiest, hardest } = SHOOTING;
    refuseIdle(hasShooting, "shooting", "when the number needed to evade is given");
    const isOutside = target.figure < easiest || target.figure > hardest;
    refuseIf(isOutside, `The target is the number needed to evade, from ${easiest} to ${hardest}.`);
  }
}

export function statedShot(sides: Sides<QuickFighter>, statement: Stated): ShotConditions {
  const { weapon, range, cover, modifiers } = statement;
  const { indirect, blindside, highGround, damage, pen } = modifiers.attacker;
  const { flight, throttle } = modifiers.target;
  const circumstances = circumstancesOf(modifiers);
  checkBareShot(sides, statement);
  const gun = gunFor(sides.attacker, weapon);
  const canLob = sides.attacker.figure !== undefined || gun.tag === "Indirect";
  refuseIdle(indirect && (blindside || highGround), blindside ? "blindside" : "high ground", "on indirect fire");
  refuseIdle(indirect && (cover || flight), "indirect", "on a target that is in cover or flying");
  refuseIdle(flight && (cover || throttle), cover ? "cover" : "full throttle", "in Flight Mode");
  refuseIf(indirect && !canLob, `The ${gun.name} can't fire indirectly.`);
  refuseIf(range !== undefined && range > reachOf(gun), `The ${gun.name} reaches only ${reachOf(gun)}".`);
  const conditions = {
    ...circumstances,
    gun: { ...gun, damage: damage ?? gun.damage, pen: pen ?? gun.pen },
    inches: range ?? gun.range,
    isInCover: Boolean(cover),
    isIndirect: Boolean(indirect),
  };
  checkPool(sides.attacker, shotPools(sides.attacker, sides.target, conditions).shots);
  checkDefences(modifiers.target, conditions.gun);
  return conditions;
}

function bladeFor(attacker: QuickFighter, { highSpeed, pen }: Given, name: string | undefined): Blade {
  const usual = highSpeed ? BLADES.unarmed : attacker.blade;
  const blade = name === undefined ? usual : theOnlyNamed(name, Object.values(BLADES), weaponNames, "a melee weapon");
  refuseIdle(highSpeed && blade !== BLADES.unarmed, "high speed", "unless the attack is unarmed");
  return { ...blade, pen: pen ?? blade.pen };
}

export function statedMelee({ attacker, target }: Sides<QuickFighter>, { weapon, modifiers }: Stated): MeleeConditions {
  const { guard, counter, shield, superShield, pen } = modifiers.target;
  const circumstances = circumstancesOf(modifiers);
  const blade = bladeFor(attacker, modifiers.attacker, weapon);
  const clash = clashOf(attacker, target, blade, circumstances);
  refuseIf(guard && counter, "The target can Guard or Counterattack, but not both.");
  refuseIdle(counter && (shield || superShield), "shield", "on a Counterattack");
  checkPool(attacker, clash.attack);
  checkPool(target, clash.defence);
  const usual = guard || shield || superShield ? "Guard" : stanceAgainst(clash, attacker, blade, target);
  const stance = counter ? "Counterattack" : usual;
  refuseIdle(pen !== undefined && stance === "Guard", "target pen", "on Guard");
  checkDefences(modifiers.target, meleeHarm(blade));
  checkDefences(modifiers.attacker, stance === "Guard" ? undefined : meleeHarm(target.blade));
  return { ...circumstances, blade, stance, isBladeUnknown: attacker.figure !== undefined && !weapon };
}
