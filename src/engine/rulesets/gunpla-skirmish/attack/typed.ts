import { present } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { square } from "../../../board/square.js";
import type { QuickAttack } from "../../../core/attacks.js";
import { type Modifiers, parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { refuseIdle } from "../../../skirmish/attacks/refusals.js";
import { theOneNamed, theOnlyNamed } from "../../../text/names.js";
import { quoted } from "../../../text/words.js";
import type { Option } from "../combat/calls.js";
import { ARMOURY, EDGES } from "../data/armoury.js";
import { AP, ARMOURS } from "../data/figures.js";
import { HANGAR, PILOTS, type Suit } from "../data/roster.js";
import { mounted } from "../forces/design.js";
import { suitNamed } from "../forces/notation.js";
import type { Armament, Unit } from "../state.js";
import { isGun, isPart, newUnit, weaponsInHand } from "../unit.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { aimName, aimsAt, type Blow, shotBlow, strikeBlow } from "./pools.js";

interface Setting extends Option {
  readonly attacker: Unit;
  readonly target: Unit;
  readonly isAimed: boolean;
}

type Given = Modifiers<ModifierName>;

/** What a bare figure leaves unsaid (GS-Q1). */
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

function fighterOf(suit: Suit, pilotName = "Rookie"): Unit {
  const pilot = present(
    PILOTS.find(({ name }) => name === pilotName),
    "a pilot",
  );
  return newUnit({ suit, pilot, equipment: [] }, ARMOURY, { tag: "", seat: 0, at: square(0, 0) });
}

function bareWeapon({ kind, attacker, weapon }: QuickAttack): Armament | undefined {
  const [, digits] = /^\s*(?:ap\s*)?(\d+)\s*$/i.exec(attacker) ?? [];
  if (digits === undefined && !/^\s*[-+\d]/.test(attacker)) return undefined;
  const ap = Number(digits);
  if (!(ap >= 1 && ap <= AP.most))
    throw new Refusal(`${quoted(attacker)} is no armour penetration, which runs from 1 to ${AP.most}.`);
  if (weapon !== undefined)
    throw new Refusal("A bare AP stands for the weapon. Leave weapon out, or name a suit as the attacker.");
  return { id: "bare", name: `AP ${ap}`, ap, shots: 1, mount: "right arm", range: kind === "attack" ? 1 : undefined };
}

/** Any weapon of the armoury may be named, since players bring their own suits. */
function weaponFor(attack: QuickAttack, attacker: Unit): Armament {
  const isShot = attack.kind === "attack";
  if (attack.weapon === undefined)
    return present((isShot ? attacker.weapons.filter(isGun) : weaponsInHand(attacker))[0], "a weapon");
  const weapon = theOnlyNamed(attack.weapon, ARMOURY, ({ name, id }) => [name, id], "a weapon in the armoury");
  if (isShot && !isGun(weapon)) throw new Refusal(`The ${weapon.name} is a melee weapon. Use /melee.`);
  if (!isShot && weapon.strength === undefined)
    throw new Refusal(`The ${weapon.name} is body-mounted, so it can't be swung.`);
  return mounted(weapon, "right arm");
}

function attackerOf(attack: QuickAttack, given: Given): { attacker: Unit; weapon: Armament } {
  const bare = bareWeapon(attack);
  const pilot = given.veteran ? "Veteran" : "Rookie";
  const attacker = fighterOf(bare ? BARE : suitNamed(HANGAR, attack.attacker), given.ace ? "Ace" : pilot);
  const weapon = bare ?? weaponFor(attack, attacker);
  attacker.pilot.accuracy += given.accuracy ?? 0;
  if (given.headless) attacker.lost.push("head");
  if (given.shots === 0) throw new Refusal("A weapon fires at least 1 shot.");
  weapon.shots = given.shots ?? weapon.shots;
  if (bare) weapon.edge = EDGES.find((edge) => given[edge]);
  return { attacker, weapon };
}

function targetOf({ target: text }: QuickAttack, given: Given): Unit {
  const letter = text
    ?.replace(/^\s*armou?r/i, "")
    .trim()
    .toUpperCase();
  const armour = ARMOURS.find((each) => each === letter);
  if (text === undefined || (!armour && /^(.?|\d+)$/.test(letter ?? "")))
    throw new Refusal(`The target is a suit, or an armour letter: ${ARMOURS.join(", ")}.`);
  const target = fighterOf(armour ? { ...BARE, name: `Armour ${armour}`, armour } : suitNamed(HANGAR, text));
  target.mobility = (given.mobility ?? target.mobility) + (given.psychoframe ?? 0);
  if (given.helpless) target.posture = "prone";
  if (given.kneeling) target.posture = "kneeling";
  if (given.barrier) target.equipment.push("Barrier");
  if (given.revealed) target.lost.push("cockpit");
  target.torsoHits = given.damaged ?? 0;
  return target;
}

function aimFor({ part = "torso" }: QuickAttack, target: Unit): string {
  const namesOf = (aim: string): [string, ...string[]] => [
    aimName(target, aim),
    aim,
    isPart(aim) ? aim.replace(/^(left|right) /, "") : "weapon",
  ];
  // A bare target holds nothing, so its left and right are alike.
  const partNamed = target.weapons.length === 0 ? theOneNamed : theOnlyNamed;
  return partNamed(part, aimsAt(target), namesOf, "a part of the target");
}

function settle(attack: QuickAttack, given: Given): Setting {
  const { attacker, weapon } = attackerOf(attack, given);
  const target = targetOf(attack, given);
  if (target.name === attacker.name) target.name = `Enemy ${target.name}`;
  const aim = aimFor(attack, target);
  const isAimed = Boolean(given.aimed);
  const blow =
    attack.kind === "melee"
      ? strikeBlow(attacker, target, weapon, aim)
      : shotBlow(attacker, target, weapon, aim, { isAimed, isPressed: Boolean(given.pressure) });
  return { attacker, target, weapon, blow, isAimed };
}

/** A modifier that changes nothing, not even a roll's reasons, was given by mistake. */
function checkEffects(attack: QuickAttack, given: Given, blow: Blow): void {
  const amounts = new Map(Object.entries(given));
  for (const [name, rule] of Object.entries(MODIFIERS)) {
    const amount = amounts.get(name);
    if (amount === undefined) continue;
    // A figure is tried at another value, as the one given may happen to be the usual one.
    const other = settle(attack, { ...given, [name]: rule.most > 1 ? amount + 1 : undefined });
    refuseIdle(JSON.stringify(other.blow) === JSON.stringify(blow), rule.names[0], "on this attack");
  }
}

export function settingOf(attack: QuickAttack): Setting {
  const parsed = parseModifiers(MODIFIERS, attack.kind, attack.modifiers);
  const given = { ...parsed.attacker, ...parsed.target };
  if (given.ace && given.veteran) throw new Refusal("A suit has one pilot: give “ace” or “veteran”.");
  const setting = settle(attack, given);
  const { weapon, blow, isAimed } = setting;
  checkEffects(attack, given, blow);
  if (attack.kind === "attack" && weapon.trait === "aimed only" && !isAimed)
    throw new Refusal(`The ${weapon.name} fires only Aimed Shots. Add “aimed” to with.`);
  return setting;
}
