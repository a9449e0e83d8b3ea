import { range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { NamedChoice, QuickAttack } from "../../../core/ruleset.js";
import { type Modifiers, parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL, type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { refuseIf } from "../../../skirmish/attacks/refusals.js";
import { theOneNamed } from "../../../text/names.js";
import { unknownName } from "../../../text/unclear-name.js";
import { count, listOf, quoted } from "../../../text/words.js";
import { type Crew, GUNS, ITEM_RULES, type Item } from "../data/items.js";
import { ROSTER } from "../data/roster.js";
import { type Design, isInfantry, rosterNames } from "../forces/design.js";
import { type Fighter, KNOCKOUTS } from "../state.js";
import { copiesOf, fighterOf, gunsOf, has, isShutDown, packsOf } from "../unit.js";
import { assaultPool, MELEE_WEAPON } from "./assault.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { type Attack, ballistic, type CrewPool, DICE_PER_PACK, guidedDice, missileDefence, missiles } from "./pools.js";

type Given = Modifiers<ModifierName>;

/** A roster unit, or a stand-in for a bare figure. */
export type QuickFighter = Fighter & { readonly figure?: number };

export interface ShotSetting {
  readonly attacker: QuickFighter;
  readonly target: QuickFighter;
  readonly attack: Attack;
}

export interface AssaultSetting {
  readonly attacker: QuickFighter;
  readonly target: QuickFighter;
  /** How many infantry bases go in together, where that is given. */
  readonly bases?: number;
  readonly attacking: CrewPool;
  readonly defending: CrewPool;
}

/** A bare figure is an undamaged mecha that has a weapon to lose. */
const STAND_IN: Design = { name: "", body: "mecha", size: 1, crew: "Trained", items: ["Class 1"] };
const RANGED: readonly Item[] = [...GUNS, "GMS", "Swarm"];

function checked(pool: Pool): Pool {
  refuseIf(poolSize(pool) > MAX_POOL, `That is ${poolSize(pool)} dice, and a pool can have at most ${MAX_POOL}.`);
  return pool;
}

function crewOf(given: Given): Crew {
  const crews = (["Novice", "Veteran", "Elite"] as const).filter((crew) => given[crew]);
  refuseIf(
    crews.length > 1,
    `A crew can't be both ${listOf(crews)}. For the other side's, write “target ${crews[1]}”.`,
  );
  return crews[0] ?? "Trained";
}

function fighterNamed(text: string | undefined, given: Given, nameOf: (figure: number) => string): QuickFighter {
  if (text === undefined) throw new Refusal("Give a target: a roster unit, or a number.");
  const [, digits] = /^\s*(\d+)\s*(?:d6?)?\s*$/i.exec(text) ?? [];
  const crew = crewOf(given);
  if (digits !== undefined) {
    const figure = Number(digits);
    refuseIf(figure < 1 || figure > MAX_POOL, `${quoted(text)}: a figure must be 1 to ${MAX_POOL} dice.`);
    return { ...fighterOf(STAND_IN), name: nameOf(figure), crew, armour: figure, figure };
  }
  const design = theOneNamed(text, ROSTER, rosterNames, "a MechAttack unit or a number of six-sided dice");
  refuseIf(isInfantry(design) && crew !== "Trained", `Infantry are always Trained. Leave out ${quoted(crew)}.`);
  return { ...fighterOf(design), crew };
}

export function weaponChoices(fighter: Fighter | undefined): NamedChoice[] {
  const items: readonly Item[] = fighter ? RANGED.filter((item) => has(fighter, item)) : ["GMS", "Swarm"];
  return items.map((item) => ({
    value: item,
    aliases: ITEM_RULES[item].aliases,
    label: item,
    note: ITEM_RULES[item].effect,
  }));
}

function rangedNamed(text: string): Item {
  return theOneNamed(text, RANGED, (item) => [item, ...ITEM_RULES[item].aliases], "a gun or missile");
}

/** The weapon that was named, or else its heaviest gun, or else its missiles. */
export function weaponOf(fighter: Fighter, text: string | undefined): Item {
  const carried = RANGED.filter((item) => has(fighter, item));
  const item = text === undefined ? (GUNS[(gunsOf(fighter)[0] ?? 0) - 1] ?? carried[0]) : rangedNamed(text);
  if (item === undefined || carried.length === 0) throw new Refusal(`${fighter.name} has no guns or missiles.`);
  if (!carried.includes(item)) throw unknownName(text ?? "", `${fighter.name} has no ${item}.`, "Try", carried);
  return item;
}

/** One gun, every launcher, or so many swarm packs. */
export function attackWith(fighter: Fighter, item: Item, packs: number, defence: Pool): Attack {
  const { crew } = fighter;
  if (item === "GMS")
    return missiles(crew, { kind: "guided", dice: guidedDice(fighter, copiesOf(fighter, item)) }, defence);
  if (item === "Swarm") return missiles(crew, { kind: "swarm", dice: packs * DICE_PER_PACK }, defence);
  return ballistic(crew, ITEM_RULES[item].cost);
}

/** The figure is a gun's Class, or the dice of the missiles that are named. */
function bareAttack(crew: Crew, dice: number, weapon: string | undefined, defence: Pool): Attack {
  if (weapon === undefined) return ballistic(crew, dice);
  const item = rangedNamed(weapon);
  refuseIf(
    item !== "GMS" && item !== "Swarm",
    `The attacker's number is already its Class. Leave out ${quoted(weapon)}.`,
  );
  return missiles(crew, { kind: item === "GMS" ? "guided" : "swarm", dice }, defence);
}

function shotTarget(text: string | undefined, given: Given): QuickFighter {
  const named = fighterNamed(text, given, (figure) => `armour ${figure}`);
  const knockouts = KNOCKOUTS.filter((knockout) => given[knockout]);
  refuseIf(
    given.infantry && named.figure === undefined,
    `“infantry” is for a bare armour class, not for ${named.name}.`,
  );
  const target: QuickFighter = { ...named, body: given.infantry ? "standard" : named.body, knockouts };
  refuseIf(
    isInfantry(target) && target.crew !== "Trained",
    `Infantry are always Trained. Leave out ${quoted(target.crew)}.`,
  );
  refuseIf(isInfantry(target) && knockouts.length > 0, `Infantry never have a ${knockouts[0]}. Leave it out.`);
  refuseIf(given.packs && isShutDown(target), "A target with a Systems KO can't fire packs. Leave them out.");
  checkPacks(target, given);
  return target;
}

function checkPacks(fighter: QuickFighter, { packs = 0 }: Given): void {
  const carried = packsOf(fighter);
  refuseIf(fighter.figure === undefined && packs > carried, `${fighter.name} has ${count(carried, "swarm pack")}.`);
}

export function shotSetting({ weapon, modifiers, ...named }: QuickAttack): ShotSetting {
  const given = parseModifiers(MODIFIERS, "attack", modifiers);
  const { packs } = given.attacker;
  const attacker = fighterNamed(named.attacker, given.attacker, (figure) => (weapon ? "Attacker" : `Class ${figure}`));
  const target = shotTarget(named.target, given.target);
  const extra = given.target.defence ? [{ reason: "defence", dice: given.target.defence }] : [];
  const defence = checked([...missileDefence(target, given.target.packs), ...extra]);
  const attack =
    attacker.figure === undefined
      ? attackWith(attacker, weaponOf(attacker, weapon), packs ?? 1, defence)
      : bareAttack(attacker.crew, attacker.figure, weapon, defence);
  refuseIf(packs === 0, "A swarm needs at least 1 pack.");
  refuseIf(packs && attacker.figure, "The attacker's number is already its dice. Leave out “packs”.");
  refuseIf(
    packs && attack.kind !== "swarm",
    "“packs” needs the weapon Swarm. For defensive packs, write “target 1 pack”.",
  );
  refuseIf(
    !attack.defence && given.target.packs,
    "The target's “packs” stop only missiles. Name GMS or Swarm as the weapon.",
  );
  refuseIf(!attack.defence && extra.length > 0, "“defence” stops only missiles. Name GMS or Swarm as the weapon.");
  checkPacks(attacker, given.attacker);
  return { attacker, target, attack };
}

function assaultDice(fighter: QuickFighter, { blade, bases }: Given): CrewPool {
  const { name, figure, body, crew } = fighter;
  refuseIf(bases !== undefined && !isInfantry(fighter), "“bases” is for Standard or Support infantry. Leave it out.");
  refuseIf(bases === 0, "An assault needs at least 1 base.");
  refuseIf(blade && body !== "mecha", `Only mecha can have a “melee weapon”, and ${name} is not one.`);
  refuseIf(blade && has(fighter, "Melee weapon"), `${name} already has a “melee weapon”. Leave it out.`);
  const companions = range(2, bases ?? 1).map(() => fighter);
  const own = figure === undefined ? assaultPool(fighter, companions).pool : [{ reason: "assault", dice: figure }];
  return { crew, pool: checked(blade ? [...own, MELEE_WEAPON] : own) };
}

export function assaultSetting({ modifiers, ...named }: QuickAttack): AssaultSetting {
  const given = parseModifiers(MODIFIERS, "melee", modifiers);
  const attacker = fighterNamed(named.attacker, given.attacker, (figure) => `${figure}d6`);
  const target = fighterNamed(named.target, given.target, (figure) => `${figure}d6`);
  return {
    attacker,
    target,
    bases: given.attacker.bases,
    attacking: assaultDice(attacker, given.attacker),
    defending: assaultDice(target, given.target),
  };
}
