import { range } from "../../../basics/lists.js";
import type { Role } from "../../../core/attacks.js";
import { type Combatant, modelReader, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { Statement } from "../../../skirmish/attacks/definition.js";
import type { Modifiers } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL, type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { refuseIf } from "../../../skirmish/attacks/refusals.js";
import { theOneNamed } from "../../../text/names.js";
import { count, listOf, quoted } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import type { Crew } from "../data/items.js";
import { ROSTER } from "../data/roster.js";
import { isInfantry, rosterNames } from "../forces/design.js";
import { parseForce } from "../forces/notation.js";
import { type Fighter, KNOCKOUTS } from "../state.js";
import { fighterOf, has, isShutDown, newWeapon, packsOf } from "../unit.js";
import { type AssaultConditions, assaultPool } from "./assault.js";
import type { ModifierName } from "./modifiers.js";
import { type ShotConditions, shotPools } from "./pools.js";
import { firing, rangedNamed } from "./weapons.js";

/** Reads the combatants and conditions that a player types. */

export type QuickFighter = Fighter & Combatant;
type Stated = Statement<ModifierName>;

/** A bare figure is an undamaged mecha that has a weapon to lose. */
const STAND_IN: Design = { name: "", body: "mecha", size: 1, crew: "Trained", items: ["Class 1"] };

export const readModel = modelReader((draft) => parseForce(draft, ROSTER));

function crewOf(given: Modifiers<ModifierName>, usual: Crew): Crew {
  const crews = (["Novice", "Veteran", "Elite"] as const).filter((crew) => given[crew]);
  refuseIf(
    crews.length > 1,
    `A crew can't be both ${listOf(crews)}. For the other side's, write “target ${crews[1]}”.`,
  );
  return crews[0] ?? usual;
}

function bareName(figure: number, role: Role, { kind, weapon }: Stated): string {
  if (kind === "melee") return `${figure}d6`;
  if (role === "target") return `armour ${figure}`;
  return weapon ? "Attacker" : `Class ${figure}`;
}

function fighterNamed(text: string, role: Role, statement: Stated): QuickFighter {
  const draft = statement.drafts?.[role];
  if (draft) return fighterOf({ ...readModel(draft), name: text });
  const [, digits] = /^\s*(\d+)\s*(?:d6?)?\s*$/i.exec(text) ?? [];
  if (digits === undefined)
    return fighterOf(theOneNamed(text, ROSTER, rosterNames, "a MechAttack unit or a number of six-sided dice"));
  const figure = Number(digits);
  refuseIf(figure < 1 || figure > MAX_POOL, `${quoted(text)}: a figure must be 1 to ${MAX_POOL} dice.`);
  return { ...fighterOf(STAND_IN), name: bareName(figure, role, statement), armour: figure, figure };
}

export function combatant(text: string, role: Role, statement: Stated): QuickFighter {
  const given = statement.modifiers[role];
  const named = fighterNamed(text, role, statement);
  const crew = crewOf(given, named.crew);
  const { name, figure, size, weapons } = named;
  const knockouts = KNOCKOUTS.filter((knockout) => given[knockout]);
  const fighter: QuickFighter = { ...named, crew, knockouts, body: given.infantry ? "standard" : named.body };
  refuseIf(given.infantry && figure === undefined, `“infantry” is for a bare armour class, not for ${name}.`);
  refuseIf(isInfantry(fighter) && crew !== "Trained", `Infantry are always Trained. Leave out ${quoted(crew)}.`);
  refuseIf(isInfantry(fighter) && knockouts.length > 0, `Infantry never have a ${knockouts[0]}. Leave it out.`);
  if (!given.blade) return fighter;
  refuseIf(fighter.body !== "mecha", `Only mecha can have a “melee weapon”, and ${name} is not one.`);
  refuseIf(has(fighter, "Melee weapon"), `${name} already has a “melee weapon”. Leave it out.`);
  return { ...fighter, weapons: [...weapons, newWeapon("Melee weapon", size)] };
}

function checkPool(pool: Pool): void {
  refuseIf(poolSize(pool) > MAX_POOL, `That is ${poolSize(pool)} dice, and a pool can have at most ${MAX_POOL}.`);
}

function checkPacks(fighter: QuickFighter, packs = 0): void {
  const carried = packsOf(fighter);
  refuseIf(fighter.figure === undefined && packs > carried, `${fighter.name} has ${count(carried, "swarm pack")}.`);
}

/** A bare figure is a gun's Class, or the dice of the missiles that are named. */
function bareShot(dice: number, weapon: string | undefined): ShotConditions {
  if (weapon === undefined) return { kind: "ballistic", dice };
  const item = rangedNamed(weapon);
  const isGun = item !== "GMS" && item !== "Swarm";
  refuseIf(isGun, `The attacker's number is already its Class. Leave out ${quoted(weapon)}.`);
  return { kind: item === "GMS" ? "guided" : "swarm", dice };
}

export function statedShot({ attacker, target }: Sides<QuickFighter>, { weapon, modifiers }: Stated): ShotConditions {
  const { packs } = modifiers.attacker;
  const { packs: defensivePacks, defence: extraDefence } = modifiers.target;
  refuseIf(defensivePacks && isShutDown(target), "A target with a Systems KO can't fire packs. Leave them out.");
  checkPacks(target, defensivePacks);
  const shot = attacker.figure === undefined ? firing(attacker, weapon, packs) : bareShot(attacker.figure, weapon);
  const conditions = { ...shot, defensivePacks, extraDefence };
  checkPool(shotPools(attacker, target, conditions).defence ?? []);
  refuseIf(packs === 0, "A swarm needs at least 1 pack.");
  refuseIf(packs && attacker.figure, "The attacker's number is already its dice. Leave out “packs”.");
  refuseIf(
    packs && shot.kind !== "swarm",
    "“packs” needs the weapon Swarm. For defensive packs, write “target 1 pack”.",
  );
  if (shot.kind === "ballistic") {
    refuseIf(defensivePacks, "The target's “packs” stop only missiles. Name GMS or Swarm as the weapon.");
    refuseIf(extraDefence, "“defence” stops only missiles. Name GMS or Swarm as the weapon.");
  }
  checkPacks(attacker, packs);
  return conditions;
}

/** MA-A1. */
export function checkCanAssault({ name, body }: Fighter): void {
  refuseIf(body === "vehicle", `${name} is a vehicle, and can't start an assault.`);
}

export function statedAssault({ attacker, target }: Sides<QuickFighter>, { modifiers }: Stated): AssaultConditions {
  const { bases } = modifiers.attacker;
  refuseIf(bases !== undefined && !isInfantry(attacker), "“bases” is for Standard or Support infantry. Leave it out.");
  refuseIf(bases === 0, "An assault needs at least 1 base.");
  const companions = range(2, bases ?? 1).map(() => attacker);
  checkPool(assaultPool(attacker, companions).pool);
  checkPool(assaultPool(target).pool);
  checkCanAssault(attacker);
  return { companions };
}
