import { present, range } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { QuickAttack, Role } from "../../../core/attacks.js";
import { parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL, poolReasons, poolSize } from "../../../skirmish/attacks/pool.js";
import { checkNameLength, theOneNamed } from "../../../text/names.js";
import { count, quoted } from "../../../text/words.js";
import { ARMORED_SHIELD, type CarriedCard } from "../data/cards.js";
import { ROSTER } from "../data/roster.js";
import type { AttackStyle } from "../events.js";
import { has } from "../forces/design.js";
import { type Cover, STICK } from "../movement/terrain.js";
import { hasShield } from "../unit.js";
import { type FighterModifiers, MODIFIERS } from "./modifiers.js";
import { isShieldDieBest } from "./odds.js";
import {
  barrageContest,
  type Contest,
  canFight,
  type Fighter,
  funnelsContest,
  meleeContest,
  plainFighter,
  shotContest,
} from "./pools.js";

/** A roster unit, or a bare number of dice, whose hits nobody knows. */
export interface QuickFighter extends Fighter {
  readonly isBare: boolean;
}

/** A quick attack in the terms that a game uses, so that the same rules roll it. */
export interface Setting {
  readonly style: AttackStyle;
  readonly attacker: QuickFighter;
  readonly target: QuickFighter;
  readonly contest: Contest;
  /** The Shield decision, where it was made for the player. */
  readonly tookShieldDie?: boolean;
}

function figuresOf(text: string, role: Role, { kind }: QuickAttack): QuickFighter {
  const [, digits] = /^\s*(\d+)\s*(?:d6?|dice|die)?\s*$/i.exec(text) ?? [];
  if (digits !== undefined) {
    const dice = Number(digits);
    if (dice > MAX_POOL) throw new Refusal(`A pool can have at most ${MAX_POOL} dice.`);
    // Only a shot's target rolls its Defence. Any other has hits enough never to be desperate by accident.
    const defence = role === "target" && kind === "attack" ? dice : 2 * MAX_POOL;
    return {
      ...plainFighter({ tag: "", name: count(dice, "die", "dice"), ranged: dice, melee: dice, defence }),
      isBare: true,
    };
  }
  checkNameLength(text.trim());
  if (/^\s*(-|\d*d\d|\d+[.,]\d)/i.test(text))
    throw new Refusal(`${quoted(text)}: MS ERA rolls a whole number of six-sided dice, such as 3 or 3d6.`);
  const design = theOneNamed(text, ROSTER, ({ name }) => [name], "a roster unit or a number of dice");
  return {
    ...plainFighter({ ...design, tag: "", cards: has(design, "Armored") ? [ARMORED_SHIELD] : [] }),
    isBare: false,
  };
}

function fighterFor(role: Role, attack: QuickAttack, modifiers: FighterModifiers): QuickFighter {
  const fighter = figuresOf(present(attack[role], `the ${role}`), role, attack);
  const damage = modifiers.damage ?? 0;
  if (damage > 0 && damage >= fighter.defence)
    throw new Refusal(`With ${damage} damage, the ${role} would already be destroyed.`);
  const copies = (card: CarriedCard, amount = 0): CarriedCard[] => range(1, amount).map(() => card);
  const shields = modifiers.shield ?? (hasShield(fighter) ? 0 : (modifiers.shieldDie ?? modifiers.noShieldDie));
  return {
    ...fighter,
    customisations: [...fighter.customisations, ...(modifiers.artillery ? [{ name: "Artillery" } as const] : [])],
    cards: [
      ...fighter.cards,
      ...copies("Ace", modifiers.ace),
      ...copies("Shield", shields),
      ...copies("Arsenal", modifiers.arsenal),
      ...copies("Assault", modifiers.assault),
    ],
    damage,
    revengeMarkers: modifiers.revenge ?? 0,
    tragedies: modifiers.tragedy ?? 0,
    inArmourForm: Boolean(modifiers.armourForm),
  };
}

type Sides = Pick<Setting, "attacker" | "target">;

function shotSetting(attack: QuickAttack, sides: Sides, own: FighterModifiers, theirs: FighterModifiers): Setting {
  const { attacker, target } = sides;
  if ((attack.range ?? 0) < 0) throw new Refusal("Range is in sticks, from 0 up.");
  if (own.funnels && own.barrage) throw new Refusal("An attack is Funnels or a Barrage, not both.");
  if (own.funnels) return { ...sides, style: "funnels", contest: funnelsContest(attacker, target) };
  if (own.barrage) return { ...sides, style: "barrage", contest: barrageContest(target) };
  if (own.pointBlank && (attack.range ?? 0) > 1)
    throw new Refusal("Point blank is base contact, so leave the range out.");
  const isPointBlank = own.pointBlank || attack.range === 0;
  const screen: Cover | undefined = theirs.screen ? "Minoffski Screen" : undefined;
  const cover: Cover | undefined = attack.cover || theirs.cover || theirs.water ? "cover" : screen;
  const conditions = {
    distance: (attack.range ?? 1) * STICK,
    cover: isPointBlank ? undefined : cover,
    isAmbush: Boolean(own.ambush),
  };
  return { ...sides, style: "shot", contest: shotContest(attacker, target, conditions) };
}

type ShieldChoice = typeof isShieldDieBest;

function meleeSetting(
  sides: Sides,
  own: FighterModifiers,
  theirs: FighterModifiers,
  takesShieldDie: ShieldChoice,
): Setting {
  const { attacker, target } = sides;
  if (theirs.shieldDie && theirs.noShieldDie)
    throw new Refusal("The target takes the Shield die or doesn't, not both.");
  if (!canFight(attacker)) throw new Refusal("With Melee 0, the attacker can't start a melee.");
  const conditions = {
    isAttackerWading: Boolean(own.water) && !has(attacker, "Marine"),
    isTargetWading: Boolean(theirs.water) && !has(target, "Marine"),
    isAmbush: Boolean(own.ambush),
    isDesperate: Boolean(own.desperation),
  };
  const asChosen = meleeContest(attacker, target, conditions, Boolean(theirs.shieldDie));
  if (!hasShield(target) || theirs.shieldDie || theirs.noShieldDie)
    return { ...sides, style: "melee", contest: asChosen };
  checkPools(asChosen);
  const tookShieldDie = takesShieldDie(attacker, target, conditions);
  return {
    ...sides,
    style: "melee",
    contest: meleeContest(attacker, target, conditions, tookShieldDie),
    tookShieldDie,
  };
}

function checkPools({ attack, defence }: Contest): void {
  if (poolSize(attack) < 1) throw new Refusal(`That leaves no dice to attack with (${poolReasons(attack)}).`);
  if (poolSize(defence) < 1) throw new Refusal("A target always has at least 1 die.");
  if (Math.max(poolSize(attack), poolSize(defence)) > MAX_POOL)
    throw new Refusal(`With its modifiers, a pool can have at most ${MAX_POOL} dice.`);
}

export function settingOf(attack: QuickAttack, takesShieldDie: ShieldChoice = isShieldDieBest): Setting {
  const modifiers = parseModifiers(MODIFIERS, attack.kind, attack.modifiers);
  const sides = {
    attacker: fighterFor("attacker", attack, modifiers.attacker),
    target: fighterFor("target", attack, modifiers.target),
  };
  const { attacker: own, target: theirs } = modifiers;
  const setting =
    attack.kind === "melee"
      ? meleeSetting(sides, own, theirs, takesShieldDie)
      : shotSetting(attack, sides, own, theirs);
  checkPools(setting.contest);
  if (!sides.target.isBare) return setting;
  return { ...setting, contest: { ...setting.contest, lethalHits: Number.POSITIVE_INFINITY } };
}
