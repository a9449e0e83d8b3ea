import { range } from "../../../basics/lists.js";
import type { AttackKind, Role } from "../../../core/attacks.js";
import { modelReader, type Sides } from "../../../skirmish/attacks/combatants.js";
import type { Statement } from "../../../skirmish/attacks/definition.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { refuseIf } from "../../../skirmish/attacks/refusals.js";
import { theOneNamed } from "../../../text/names.js";
import { checkUnitNameLength } from "../../../text/own-names.js";
import { count, quoted } from "../../../text/words.js";
import { ARMORED_SHIELD, type CarriedCard } from "../data/cards.js";
import { type Design, has } from "../data/design.js";
import { ROSTER } from "../data/roster.js";
import { parseForce } from "../forces/notation.js";
import { type Cover, STICK } from "../movement/terrain.js";
import { hasShield } from "../unit.js";
import { type Conditions, checkPools, plainContest, type QuickFighter } from "./conditions.js";
import type { ModifierName } from "./modifiers.js";
import { canFight, plainFighter } from "./pools.js";

/** Reads the combatants and conditions that a player types. */

type Stated = Statement<ModifierName>;

function bareFighter(dice: number, role: Role, kind: AttackKind): QuickFighter {
  refuseIf(dice > MAX_POOL, `A pool can have at most ${MAX_POOL} dice.`);
  // Only a shot's target rolls its Defence. Any other figure gets so many hits that it is never desperate by accident.
  const defence = role === "target" && kind === "attack" ? dice : 2 * MAX_POOL;
  const name = count(dice, "die", "dice");
  return { ...plainFighter({ tag: "", name, ranged: dice, melee: dice, defence }), figure: dice };
}

function fighterOf(design: Design, cards: readonly CarriedCard[] = []): QuickFighter {
  return plainFighter({ ...design, tag: "", cards: has(design, "Armored") ? [ARMORED_SHIELD, ...cards] : [...cards] });
}

function rosterFighter(text: string): QuickFighter {
  checkUnitNameLength(text.trim());
  const isOtherDice = /^\s*(-|\d*d\d|\d+[.,]\d)/i.test(text);
  refuseIf(isOtherDice, `${quoted(text)}: MS ERA rolls a whole number of six-sided dice, such as 3 or 3d6.`);
  return fighterOf(theOneNamed(text, ROSTER, ({ name }) => [name], "a roster unit or a number of dice"));
}

const readModel = modelReader((draft) => parseForce(draft, ROSTER).units);

function fighterNamed(text: string, role: Role, { kind, drafts }: Stated): QuickFighter {
  const model = drafts?.[role] && readModel(drafts[role]);
  if (model) return fighterOf({ ...model.design, name: text }, model.cards);
  const [, digits] = /^\s*(\d+)\s*(?:d6?|dice|die)?\s*$/i.exec(text) ?? [];
  return digits === undefined ? rosterFighter(text) : bareFighter(Number(digits), role, kind);
}

export function combatant(text: string, role: Role, statement: Stated): QuickFighter {
  const fighter = fighterNamed(text, role, statement);
  const given = statement.modifiers[role];
  const { damage = 0 } = given;
  refuseIf(damage > 0 && damage >= fighter.defence, `With ${damage} damage, the ${role} would already be destroyed.`);
  // A model may carry a card already, and saying so gives it no second one.
  const copies = (card: CarriedCard, amount = 0): CarriedCard[] =>
    range(1, amount - fighter.cards.filter((each) => each === card).length).map(() => card);
  const shields = given.shield ?? (hasShield(fighter) ? 0 : (given.shieldDie ?? given.noShieldDie));
  return {
    ...fighter,
    customisations: [...fighter.customisations, ...(given.artillery ? [{ name: "Artillery" } as const] : [])],
    cards: [
      ...fighter.cards,
      ...copies("Ace", given.ace),
      ...copies("Shield", shields),
      ...copies("Arsenal", given.arsenal),
      ...copies("Assault", given.assault),
    ],
    damage,
    revengeMarkers: given.revenge ?? 0,
    tragedies: given.tragedy ?? 0,
    inArmourForm: Boolean(given.armourForm),
  };
}

function statedShot({ range: sticks = 1, cover: isInCover, modifiers }: Stated): Conditions {
  const { attacker: own, target: theirs } = modifiers;
  refuseIf(sticks < 0, "Range is in sticks, from 0 up.");
  refuseIf(own.funnels && own.barrage, "An attack is Funnels or a Barrage, not both.");
  if (own.funnels) return { style: "funnels" };
  if (own.barrage) return { style: "barrage" };
  refuseIf(own.pointBlank && sticks > 1, "Point blank is base contact, so leave the range out.");
  const isPointBlank = own.pointBlank || sticks === 0;
  const screen: Cover | undefined = theirs.screen ? "Minoffski Screen" : undefined;
  const cover: Cover | undefined = isInCover || theirs.cover || theirs.water ? "cover" : screen;
  return {
    style: "shot",
    distance: sticks * STICK,
    cover: isPointBlank ? undefined : cover,
    isAmbush: Boolean(own.ambush),
  };
}

function statedMelee({ attacker, target }: Sides<QuickFighter>, { modifiers }: Stated): Conditions {
  const { attacker: own, target: theirs } = modifiers;
  refuseIf(theirs.shieldDie && theirs.noShieldDie, "The target takes the Shield die or doesn't, not both.");
  refuseIf(!canFight(attacker), "With Melee 0, the attacker can't start a melee.");
  const isChoiceOpen = hasShield(target) && !theirs.shieldDie && !theirs.noShieldDie;
  return {
    style: "melee",
    isAttackerWading: Boolean(own.water) && !has(attacker, "Marine"),
    isTargetWading: Boolean(theirs.water) && !has(target, "Marine"),
    isAmbush: Boolean(own.ambush),
    isDesperate: Boolean(own.desperation),
    takesShieldDie: isChoiceOpen ? undefined : Boolean(theirs.shieldDie),
  };
}

export function stated(sides: Sides<QuickFighter>, statement: Stated): Conditions {
  const conditions = statement.kind === "melee" ? statedMelee(sides, statement) : statedShot(statement);
  checkPools(plainContest(sides.attacker, sides.target, conditions));
  return conditions;
}
