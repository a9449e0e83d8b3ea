import { Refusal } from "../../../basics/refusal.js";
import type { QuickAttack } from "../../../core/attacks.js";
import { type Modifiers, parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL, type Pool, poolSize } from "../../../skirmish/attacks/pool.js";
import { refuseIdle } from "../../../skirmish/attacks/refusals.js";
import type { Named } from "../../../skirmish/pieces.js";
import { allNamed, theOnlyNamed } from "../../../text/names.js";
import { count, quoted } from "../../../text/words.js";
import { ARMOR_SAVE, SHOOTING } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { BLADES, type Blade, GUNS, type Gun, weaponNames } from "../data/weapons.js";
import { type Design, suitNamed } from "../forces/design.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import {
  type Circumstances,
  type Clash,
  clashOf,
  type Fighter,
  reachOf,
  type Shot,
  type Stance,
  shotOf,
} from "./pools.js";
import { type Harm, meleeHarm } from "./rolls.js";
import { type Duellist, usualStance } from "./stance.js";

/** One party to an attack. A bare figure has no HP and does no damage unless the player gives them. */
export interface Party extends Named {
  readonly isBare?: boolean;
  readonly hpLeft?: number;
  readonly save: number;
  readonly harm: Harm;
  /** The most Momentum that it spends on Negate, if the player has said. */
  readonly negates?: number;
}

/** An attack that is ready to roll, or to give odds for. */
export type Setting = { readonly attacker: Party; readonly target: Party; readonly weapon?: string } & (
  | { readonly shot: Shot }
  | { readonly clash: Clash; readonly stance: Stance }
);

/** A roster unit or a bare figure, with what the player says of it. */
interface Entrant {
  readonly suit?: Design;
  readonly figure: number;
  readonly has: Modifiers<ModifierName>;
}

function entrantOf(text: string, has: Modifiers<ModifierName>): Entrant {
  const [, figure] = /^\s*(\d+)\s*(?:d\s*10|d|\+)?\s*$/i.exec(text) ?? [];
  if (figure !== undefined) return { figure: Number(figure), has };
  if (/^\s*\d*\s*d\s*\d+\s*$/i.test(text))
    throw new Refusal(`${quoted(text)}: MechaStellar rolls d10s. Give just the number.`);
  return { suit: suitNamed(text, ROSTER, "a roster unit or a number"), figure: 0, has };
}

function fighterOf({ suit, figure, has }: Entrant): Fighter {
  const base = suit ?? { shooting: 0, evade: 0, melee: figure, pilot: 0, traits: [] };
  const traits: Fighter["traits"] = [...base.traits];
  const timed: Fighter["timed"] = [];
  if (has.shield) traits.push("Shield");
  if (has.superShield) traits.push("Super Shield");
  if (has.throttle || has.highSpeed) timed.push("Full Throttle");
  if (has.flight) timed.push("Flight Mode");
  if (has.gambit) timed.push("Gunner's Gambit");
  return { ...base, shooting: has.shooting ?? base.shooting, traits, timed };
}

function partyOf({ suit, has }: Entrant, bareName: string, harm: Harm): Party {
  return {
    tag: "",
    name: suit?.name ?? bareName,
    isBare: !suit,
    hpLeft: has.hp ?? suit?.hp,
    negates: has.negate,
    save: has.save ?? suit?.save ?? 0,
    harm: { damage: has.damage ?? harm.damage, pen: has.pen ?? harm.pen },
  };
}

function circumstancesOf({ has }: Entrant): Circumstances {
  return {
    aim: has.aim ?? 0,
    focus: has.focus ?? 0,
    strike: has.strike ?? 0,
    hasGambitShot: Boolean(has.gambit),
    focusesUsed: [],
    isBlindside: Boolean(has.blindside),
    hasHighGround: Boolean(has.highGround),
  };
}

function checkPool(figure: Entrant, dice: Pool): void {
  if (!figure.suit && figure.figure < 1) throw new Refusal("It takes at least 1 die.");
  if (poolSize(dice) > MAX_POOL) throw new Refusal(`That is too many dice: a pool can have at most ${MAX_POOL}.`);
}

function checkHull({ suit, has }: Entrant, harm: Harm, canBeHit: boolean): void {
  if (has.hp === 0) throw new Refusal("A unit with 0 HP is already destroyed. Give the HP that it has left.");
  refuseIdle(has.hp && !canBeHit, "hp", "on an attacker whose target Guards");
  refuseIdle(has.negate && !canBeHit, "negate", "on an attacker whose target Guards");
  refuseIdle(has.hp && harm.damage === 0, "hp", "without the weapon's damage");
  refuseIdle(
    has.save && (harm.pen < ARMOR_SAVE.leastPen || !canBeHit),
    "save",
    "unless a weapon with PEN 2 or more can hit it",
  );
  refuseIdle(has.save && suit?.save, "save", "on a unit that already has +1");
}

function gunFor({ suit, figure }: Entrant, name: string | undefined): Gun {
  if (name !== undefined) {
    refuseIdle(!suit, "weapon", "on a bare number of Shots, for which “with” takes damage and pen");
    const carried = allNamed(name, suit?.guns ?? [], weaponNames);
    return theOnlyNamed<Gun>(name, carried.length > 0 ? carried : Object.values(GUNS), weaponNames, "a ranged weapon");
  }
  return suit?.guns[0] ?? { name: "given", range: 1, shots: figure, rapidFire: 0, damage: 0, pen: 0 };
}

function shotSetting(attacker: Entrant, target: Entrant, { weapon, range, cover }: QuickAttack): Setting {
  const gun = gunFor(attacker, weapon);
  const { indirect, blindside, highGround, shooting } = attacker.has;
  refuseIdle(range !== undefined && !attacker.suit, "range", "on a bare number of Shots");
  refuseIdle(shooting !== undefined && !target.suit, "shooting", "when the number needed to evade is given");
  refuseIdle(indirect && (blindside || highGround), blindside ? "blindside" : "high ground", "on indirect fire");
  refuseIdle(indirect && (cover || target.has.flight), "indirect", "on a target that is in cover or flying");
  refuseIdle(target.has.flight && (cover || target.has.throttle), cover ? "cover" : "full throttle", "in Flight Mode");
  if (indirect && attacker.suit && gun.tag !== "Indirect") throw new Refusal(`The ${gun.name} can't fire indirectly.`);
  if (range !== undefined && range > reachOf(gun)) throw new Refusal(`The ${gun.name} reaches only ${reachOf(gun)}".`);
  if (target.suit && !attacker.suit && shooting === undefined)
    throw new Refusal(`Against ${target.suit.name} I need the attacker's Shooting. Add it, as in with:shooting 8.`);
  if (!target.suit && (target.figure < SHOOTING.easiest || target.figure > SHOOTING.hardest))
    throw new Refusal(`The target is the number needed to evade, from ${SHOOTING.easiest} to ${SHOOTING.hardest}.`);

  const shot = shotOf(fighterOf(attacker), fighterOf(target), gun, {
    ...circumstancesOf(attacker),
    inches: range ?? gun.range,
    isInCover: Boolean(cover),
    isIndirect: Boolean(indirect),
  });
  const shooter = partyOf(attacker, count(attacker.figure, "Shot"), gun);
  checkPool(attacker, shot.shots);
  checkHull(target, shooter.harm, true);
  return {
    attacker: shooter,
    target: partyOf(target, `a target that evades on ${target.figure}+`, { damage: 0, pen: 0 }),
    weapon: attacker.suit && gun.name,
    shot: target.suit ? shot : { ...shot, needs: shot.needs.with(0, { reason: "given", dice: target.figure }) },
  };
}

function bladeFor({ suit, has }: Entrant, name: string | undefined): Blade {
  const usual = suit && !has.highSpeed ? suit.blade : BLADES.unarmed;
  const blade = name === undefined ? usual : theOnlyNamed(name, Object.values(BLADES), weaponNames, "a melee weapon");
  refuseIdle(has.highSpeed && blade !== BLADES.unarmed, "high speed", "unless the attack is unarmed");
  return blade;
}

/** A bare figure has no Frame, and no HP unless it is given some. */
function duellistOf({ suit }: Entrant, { hpLeft = Number.POSITIVE_INFINITY, save, harm }: Party): Duellist {
  return { hpLeft, save, harm, frame: suit?.frame ?? 1 };
}

function meleeSetting(attacker: Entrant, target: Entrant, { weapon }: QuickAttack): Setting {
  const blade = bladeFor(attacker, weapon);
  const clash = clashOf(fighterOf(attacker), fighterOf(target), blade, circumstancesOf(attacker));
  const { guard, counter, shield, superShield, pen } = target.has;
  if (guard && counter) throw new Refusal("The target can Guard or Counterattack, but not both.");
  const striker = partyOf(attacker, count(attacker.figure, "die", "dice"), meleeHarm(blade));
  const defender = partyOf(
    target,
    count(target.figure, "die", "dice"),
    meleeHarm(target.suit?.blade ?? BLADES.unarmed),
  );
  const usual = usualStance(clash, duellistOf(attacker, striker), duellistOf(target, defender));
  const chosen = guard || shield || superShield ? "Guard" : usual;
  const stance = counter ? "Counterattack" : chosen;
  refuseIdle(counter && (shield || superShield), "shield", "on a Counterattack");
  refuseIdle(pen !== undefined && stance === "Guard", "target pen", "on Guard");
  checkPool(attacker, clash.attack);
  checkPool(target, clash.defence);
  checkHull(target, striker.harm, true);
  checkHull(attacker, defender.harm, stance === "Counterattack");
  return {
    attacker: striker,
    target: defender,
    weapon: attacker.suit || weapon ? blade.name : undefined,
    clash,
    stance,
  };
}

export function settingOf(attack: QuickAttack): Setting {
  if (attack.target === undefined) throw new Refusal("A quick roll needs a target: a roster unit or a number.");
  const modifiers = parseModifiers(MODIFIERS, attack.kind, attack.modifiers);
  const attacker = entrantOf(attack.attacker, modifiers.attacker);
  const target = entrantOf(attack.target, modifiers.target);
  const { blindside, highGround } = attacker.has;
  const { shield, superShield } = target.has;
  refuseIdle(!attacker.suit && attacker.has.pen === 1, "pen", `below ${ARMOR_SAVE.leastPen}`);
  refuseIdle(!target.suit && target.has.pen === 1, "target pen", `below ${ARMOR_SAVE.leastPen}`);
  refuseIdle(blindside && highGround, "high ground", "on top of a Blindside");
  refuseIdle(blindside && (shield || superShield), "shield", "against a Blindside");
  refuseIdle(
    shield && (superShield || target.suit?.traits.includes("Shield")),
    "shield",
    "on a target that already has one",
  );
  return attack.kind === "melee" ? meleeSetting(attacker, target, attack) : shotSetting(attacker, target, attack);
}
