import { range } from "../../../basics/lists.js";
import type { Filling } from "../../../forms/form.js";
import { asRemoval, chooseUnit } from "../../../skirmish/forces/edits.js";
import type { UnitChoice } from "../../../skirmish/forces/unit-rules.js";
import { count, dotted } from "../../../text/words.js";
import { ARMY } from "../data/figures.js";
import { DESIGN_COSTS } from "../data/frames.js";
import { type Limits, type Recruit, recruitOf } from "./design.js";
import { BARE_SUITS, mostGunsOn } from "./frames.js";
import { ROLE, weaponSlotsIn } from "./notation.js";
import { describeBlade, describeGun, describeRefitted } from "./profiles.js";

/** The menus that design a suit, and that change its Frame, Performance and guns afterwards (MST-DES-1). */

function frameChoice(unit: Recruit): UnitChoice<Recruit> {
  const { stock } = unit;
  const figures = dotted(`${stock.hp} HP`, `up to ${count(mostGunsOn(stock), "gun")}`, `worth ${stock.frame} VP`);
  return { value: stock.name, label: stock.name, note: describeRefitted(unit, figures), unit };
}

export function frameChanges(recruit: Recruit): UnitChoice<Recruit>[] {
  const others = recruit.stock.isDesigned ? BARE_SUITS.filter(({ frame }) => frame !== recruit.stock.frame) : [];
  return others.map((stock) => frameChoice({ ...recruit, stock }));
}

export function performanceChoices(recruit: Recruit): UnitChoice<Recruit>[] {
  return range(recruit.stock.performance, ARMY.bestPerformance).map((performance) => {
    const unit = { ...recruit, performance };
    const label = `Performance ${performance}`;
    return { value: label, label, note: describeRefitted(unit), unit };
  });
}

export function designWeaponChanges(recruit: Recruit, limits: Limits): UnitChoice<Recruit>[] {
  const { guns, blade } = weaponSlotsIn(limits);
  const price = recruit.guns.length > 0 && `${DESIGN_COSTS.secondGun} points`;
  return [
    ...guns.additions(recruit, (gun) => dotted(price, describeGun(gun))),
    ...blade.alternatives(recruit, describeBlade),
    ...guns.removals(recruit, describeGun).map(asRemoval),
  ];
}

export function* designSuit(name: string): Filling<Recruit> {
  const frames = BARE_SUITS.map((stock) => frameChoice({ ...recruitOf(stock), name }));
  const prompt = "Which Frame? The rules and prices for a design are Sortie's, not the designers'.";
  const framed = yield* chooseUnit(prompt, frames);
  const roles = ROLE.choices(framed, (_, changed) => describeRefitted(changed));
  return yield* chooseUnit("Which Performance?", performanceChoices(yield* chooseUnit("Which role?", roles)));
}
