import { present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { square } from "../../../board/square.js";
import type { Role } from "../../../core/attacks.js";
import { modelReader, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { Statement } from "../../../skirmish/attacks/definition.js";
import type { Modifiers } from "../../../skirmish/attacks/modifiers.js";
import { refuseIdle, refuseIf } from "../../../skirmish/attacks/refusals.js";
import { theOneNamed, theOnlyNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import { ARMOURY, EDGES } from "../data/armoury.js";
import { AP, ARMOURS } from "../data/figures.js";
import { EQUIPMENT, HANGAR, PILOTS, type Pilot, type Suit } from "../data/roster.js";
import { type Armament, type Design, mounted } from "../forces/design.js";
import { parseForce, suitNamed } from "../forces/notation.js";
import type { Unit } from "../state.js";
import { isGun, isPart, newUnit, weaponsInHand } from "../unit.js";
import { blowBetween, type Conditions, type QuickFighter } from "./conditions.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { aimName, aimsAt, withoutSide } from "./pools.js";

/** Reads the combatants and conditions that a player types. */

type Stated = Statement<ModifierName>;
type Given = Modifiers<ModifierName>;

/** The suit that stands in for a bare AP or armour letter (GS-Q1). */
const BARE: Suit = {
  name: "The attacker",
  points: 0,
  mobility: 2,
  armour: "C",
  blast: 0,
  isAssaulter: false,
  silhouette: "suit",
  mounts: {},
};

function pilotNamed(name: string): Pilot {
  const pilot = PILOTS.find((each) => each.name === name);
  return present(pilot, "a pilot");
}

const TABLES = { points: 0, hangar: HANGAR, pilots: PILOTS, equipment: EQUIPMENT, armoury: ARMOURY };
const readModel = modelReader((draft) => parseForce(draft, TABLES));

function fighterOf(design: Design): Unit {
  return newUnit(design, ARMOURY, { tag: "", seat: 0, at: square(0, 0) });
}

function unitOf(suit: Suit): Unit {
  return fighterOf({ suit, pilot: pilotNamed("Rookie"), equipment: [] });
}

function attackerNamed(text: string): QuickFighter {
  const [, digits] = /^\s*(?:ap\s*)?(\d+)\s*$/i.exec(text) ?? [];
  if (digits === undefined && !/^\s*[-+\d]/.test(text)) return unitOf(suitNamed(HANGAR, text));
  const figure = Number(digits);
  const isAp = figure >= 1 && figure <= AP.most;
  refuseIf(!isAp, `${quoted(text)} is no armour penetration, which runs from 1 to ${AP.most}.`);
  return { ...unitOf(BARE), figure };
}

function targetNamed(text: string): QuickFighter {
  const letter = text.replace(/^\s*armou?r/i, "").trim();
  const armour = ARMOURS.find((each) => each === letter.toUpperCase());
  if (armour) return unitOf({ ...BARE, name: `Armour ${armour}`, armour });
  refuseIf(/^(.?|\d+)$/.test(letter), `The target is a suit, or an armour letter: ${ARMOURS.join(", ")}.`);
  return unitOf(suitNamed(HANGAR, text));
}

function modified(fighter: QuickFighter, given: Given): QuickFighter {
  const unmodified = fighter.unmodified ?? fighter;
  const unit = { ...unmodified, unmodified };
  if (given.veteran) unit.pilot = pilotNamed("Veteran");
  if (given.ace) unit.pilot = pilotNamed("Ace");
  if (given.accuracy) unit.pilot = { ...unit.pilot, accuracy: unit.pilot.accuracy + given.accuracy };
  if (given.headless) unit.lost = [...unit.lost, "head"];
  if (given.revealed) unit.lost = [...unit.lost, "cockpit"];
  if (given.helpless) unit.posture = "prone";
  if (given.kneeling) unit.posture = "kneeling";
  if (given.barrier) unit.equipment = [...unit.equipment, "Barrier"];
  unit.mobility = (given.mobility ?? unit.mobility) + (given.psychoframe ?? 0);
  unit.torsoHits = given.damaged ?? unit.torsoHits;
  return unit;
}

export function combatant(text: string, role: Role, { modifiers, drafts }: Stated): QuickFighter {
  const given = modifiers[role];
  refuseIf(given.ace && given.veteran, "A suit has one pilot: give “ace” or “veteran”.");
  const draft = drafts?.[role];
  if (draft) return modified({ ...fighterOf(readModel(draft)), name: text }, given);
  return modified(role === "attacker" ? attackerNamed(text) : targetNamed(text), given);
}

function bareWeapon(ap: number, { kind, weapon, modifiers }: Stated): Armament {
  refuseIf(weapon !== undefined, "A bare AP stands for the weapon. Leave weapon out, or name a suit as the attacker.");
  const range = kind === "attack" ? 1 : undefined;
  const edge = EDGES.find((each) => modifiers.attacker[each]);
  return { id: "bare", name: `AP ${ap}`, ap, shots: 1, mount: "right arm", range, edge };
}

/** Any weapon of the armoury may be named, since players bring their own suits. */
function suitWeapon(attacker: Unit, { kind, weapon: text }: Stated): Armament {
  const isShot = kind === "attack";
  if (text === undefined) {
    const [usual] = isShot ? attacker.weapons.filter(isGun) : weaponsInHand(attacker);
    if (usual) return usual;
    throw new Refusal(`${attacker.name} has nothing to ${isShot ? "shoot" : "strike"} with. Name a weapon.`);
  }
  const weapon = theOnlyNamed(text, ARMOURY, ({ name, id }) => [name, id], "a weapon in the armoury");
  refuseIf(isShot && !isGun(weapon), `The ${weapon.name} is a melee weapon. Use /melee.`);
  refuseIf(!isShot && weapon.strength === undefined, `The ${weapon.name} is body-mounted, so it can't be swung.`);
  return mounted(weapon, "right arm");
}

function aimFor(target: Unit, part = "torso"): string {
  const namesOf = (aim: string): [string, ...string[]] => [
    aimName(target, aim),
    aim,
    isPart(aim) ? withoutSide(aim) : "weapon",
  ];
  // A bare target holds nothing, so its left and right are alike.
  const partNamed = target.weapons.length === 0 ? theOneNamed : theOnlyNamed;
  return partNamed(part, aimsAt(target), namesOf, "a part of the target");
}

function conditionsOf({ attacker, target }: Sides<QuickFighter>, statement: Stated): Conditions {
  const { shots, aimed, pressure } = statement.modifiers.attacker;
  const weapon =
    attacker.figure === undefined ? suitWeapon(attacker, statement) : bareWeapon(attacker.figure, statement);
  refuseIf(shots === 0, "A weapon fires at least 1 shot.");
  return {
    weapon: { ...weapon, shots: shots ?? weapon.shots },
    aim: aimFor(target, statement.part),
    shot: statement.kind === "attack" ? { isAimed: Boolean(aimed), isPressed: Boolean(pressure) } : undefined,
  };
}

/** A modifier that changes nothing, not even a roll's reasons, was given by mistake. */
function checkEffects(sides: Sides<QuickFighter>, statement: Stated): void {
  function blowWith(given: Sides<Given>): string {
    const attacker = modified(sides.attacker, given.attacker);
    const target = modified(sides.target, given.target);
    const conditions = conditionsOf({ attacker, target }, { ...statement, modifiers: given });
    return JSON.stringify(blowBetween(attacker, target, conditions));
  }
  const { modifiers } = statement;
  const amounts = new Map(Object.entries({ ...modifiers.attacker, ...modifiers.target }));
  if (amounts.size === 0) return;
  const blow = blowWith(modifiers);
  for (const [name, rule] of Object.entries(MODIFIERS)) {
    const amount = amounts.get(name);
    if (amount === undefined) continue;
    const role = name in modifiers.attacker ? "attacker" : "target";
    // A figure is tried at another value, as the one given may happen to be the usual one.
    const other = { ...modifiers[role], [name]: rule.most > 1 ? amount + 1 : undefined };
    refuseIdle(blowWith({ ...modifiers, [role]: other }) === blow, rule.names[0], "on this attack");
  }
}

export function stated(sides: Sides<QuickFighter>, statement: Stated): Conditions {
  const conditions = conditionsOf(sides, statement);
  checkEffects(sides, statement);
  const { weapon, shot } = conditions;
  const lacksAim = weapon.trait === "aimed only" && shot && !shot.isAimed;
  refuseIf(lacksAim, `The ${weapon.name} fires only Aimed Shots. Add “aimed” to with.`);
  return conditions;
}
