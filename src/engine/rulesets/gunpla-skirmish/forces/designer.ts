import type { Filling } from "../../../forms/form.js";
import { asRemoval, chooseUnit, refit } from "../../../skirmish/forces/edits.js";
import type { MenuEdit, UnitChoice } from "../../../skirmish/forces/unit-rules.js";
import { dotted } from "../../../text/words.js";
import { BODIES, MOBILITIES } from "../data/design-prices.js";
import { TO_DODGE, TO_PENETRATE } from "../data/figures.js";
import { type Blueprint, blueprintOf, suitFrom, whyNotBuild } from "./blueprint.js";
import { type Design, describeWeapon, type Force, type Limits, stockDesign } from "./design.js";
import { slotsIn } from "./notation.js";

/** The menus that design a suit, and that change one afterwards (GS-B1). */

function pricedChoice(label: string, effect: string, unit: Blueprint): UnitChoice<Blueprint> {
  return { value: label, label, note: dotted(`the suit costs ${suitFrom(unit).points}`, effect), unit };
}

function armourChoices(blueprint: Blueprint): UnitChoice<Blueprint>[] {
  return BODIES.map(({ armour }) =>
    pricedChoice(`Armour ${armour}`, `a die plus AP must make ${TO_PENETRATE[armour]}`, { ...blueprint, armour }),
  );
}

function mobilityChoices(blueprint: Blueprint): UnitChoice<Blueprint>[] {
  return MOBILITIES.map(({ mobility }) =>
    pricedChoice(`Mobility ${mobility}`, `dodges on ${TO_DODGE - mobility}+`, { ...blueprint, mobility }),
  );
}

function figureChanges(blueprint: Blueprint): UnitChoice<Blueprint>[] {
  return [...mobilityChoices(blueprint), ...armourChoices(blueprint)].filter(
    ({ unit }) => unit.mobility !== blueprint.mobility || unit.armour !== blueprint.armour,
  );
}

function weaponChanges(blueprint: Blueprint, limits: Limits): UnitChoice<Blueprint>[] {
  const { weapons } = slotsIn(limits);
  const additions = weapons.additions(blueprint, (weapon) =>
    dotted(`${weapon.points} points`, weapon.place, describeWeapon(weapon)),
  );
  const removals = weapons.removals(blueprint, ({ points }) => `saves ${points} points`);
  return [...additions.filter(({ unit }) => whyNotBuild(unit) === undefined), ...removals.map(asRemoval)];
}

export function* designSuit(name: string, limits: Limits): Filling<Design> {
  const blank: Blueprint = { name, mobility: 1, armour: "D", weapons: [] };
  const prompt = "Which armour? The rules and prices for a design are Sortie's, not the author's.";
  const armoured = yield* chooseUnit(prompt, armourChoices(blank));
  return stockDesign(suitFrom(yield* chooseUnit("Which Mobility?", mobilityChoices(armoured))), limits);
}

export function designEdits(limits: Limits): MenuEdit<Force, Design>[] {
  function ifDesigned(changes: (blueprint: Blueprint, limits: Limits) => UnitChoice<Blueprint>[]) {
    return (design: Design): UnitChoice<Design>[] => {
      const choices = design.suit.isDesigned ? changes(blueprintOf(design.suit, limits.armoury), limits) : [];
      return choices.map((choice) => ({ ...choice, unit: { ...design, suit: suitFrom(choice.unit) } }));
    };
  }
  return [
    refit({
      id: "arm",
      label: "Change a design's weapons",
      unitLabel: "Weapons",
      summary: "Two in its hands, one on its head and one on its torso",
      prompt: "Which weapon?",
      options: ifDesigned(weaponChanges),
    }),
    refit({
      id: "body",
      label: "Change a design's figures",
      unitLabel: "Figures",
      summary: "Mobility and armour",
      prompt: "Which Mobility or armour?",
      options: ifDesigned(figureChanges),
    }),
  ];
}
