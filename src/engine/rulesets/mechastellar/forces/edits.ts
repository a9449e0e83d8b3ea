import { type Choice, choiceOf, choose, type Field } from "../../../form.js";
import { range } from "../../../lists.js";
import { type Change, type Edit, legalChanges } from "../../../setup/drafts.js";
import { dotted } from "../../../words.js";
import { ARMY } from "../data/figures.js";
import { PILOTS, ROLES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import { describeBlade, describeDesign, describeGun } from "../story/profiles.js";
import { designOf, profileOf, type Recruit, recruitOf } from "./design.js";
import { type Force, type Limits, problemsWith } from "./force.js";
import { formatRecruit } from "./notation.js";

interface Refit extends Choice {
  readonly recruit: Recruit;
}

interface Member extends Refit {
  readonly index: number;
}

function refit(value: string, recruit: Recruit, effect?: string): Refit {
  const design = designOf(recruit);
  const note = dotted(`${design.points} points in all`, effect ?? `${profileOf(design)} · Move ${design.move}"`);
  return { value, label: value, note, recruit };
}

function pilotRefits(recruit: Recruit): Refit[] {
  return PILOTS.flatMap((name, pilot) =>
    pilot === recruit.pilot ? [] : [refit(name, { ...recruit, pilot }, `+${pilot} starting Momentum`)],
  );
}

function traitRefits(recruit: Recruit): Refit[] {
  const { bought } = recruit;
  return TRAITS.map((trait) =>
    bought.includes(trait)
      ? refit(`Remove ${trait}`, { ...recruit, bought: bought.filter((each) => each !== trait) })
      : refit(trait, { ...recruit, bought: [...bought, trait] }, TRAIT_RULES[trait].text),
  );
}

function weaponRefits(recruit: Recruit, limits: Limits): Refit[] {
  const guns = recruit.guns.flatMap((old, slot) =>
    limits.guns
      .filter(({ name }) => name !== old.name)
      .map((gun) => ({
        ...refit(`${gun.name} for ${old.name}`, { ...recruit, guns: recruit.guns.with(slot, gun) }),
        value: `${slot + 1} ${gun.name}`,
        note: describeGun(gun),
      })),
  );
  const blades = limits.blades
    .filter(({ name }) => name !== recruit.blade.name)
    .map((blade) => ({ ...refit(blade.name, { ...recruit, blade }), note: describeBlade(blade) }));
  return [...guns, ...blades];
}

function suitRefits(recruit: Recruit): Refit[] {
  const roles = ROLES.filter((role) => role !== recruit.role);
  const levels = range(recruit.stock.performance, ARMY.bestPerformance).filter((each) => each !== recruit.performance);
  return [
    ...roles.map((role) => refit(role, { ...recruit, role })),
    ...levels.map((performance) => refit(`Performance ${performance}`, { ...recruit, performance })),
  ];
}

export function forceEdits(force: Force, limits: Limits): Edit<Force>[] {
  const changeField = (prompt: string, changes: readonly Change<Force>[]): Field<Change<Force>> => ({
    ...legalChanges(prompt, (changed: Force) => problemsWith(changed, limits), changes),
    none: "No such change is legal within the points that are left.",
  });
  const members = force.map(
    (recruit, index): Member => ({ value: String(index + 1), label: formatRecruit(recruit), recruit, index }),
  );
  const memberField = choiceOf("Which unit?", members, {
    none: "No unit can take that change. Add a unit, or free some points.",
  });

  function refitting(id: string, label: string, summary: string, refitsOf: (recruit: Recruit) => Refit[]): Edit<Force> {
    const leadsTo = ({ recruit, index }: Member): Field<Change<Force>> =>
      changeField(
        `Change ${recruit.stock.name} how?`,
        refitsOf(recruit).map((each) => ({ ...each, force: force.with(index, each.recruit) })),
      );
    return {
      id,
      label,
      summary,
      *fill() {
        const member = yield* choose({ ...memberField, leadsTo });
        return (yield* choose(leadsTo(member))).force;
      },
    };
  }

  return [
    {
      id: "add",
      label: "Add a unit",
      summary: "From the roster",
      *fill() {
        const additions = limits.roster.map((suit) => ({
          ...describeDesign(suit),
          force: [...force, recruitOf(suit)],
        }));
        return (yield* choose(changeField("Add which unit?", additions))).force;
      },
    },
    refitting("pilot", "Change a pilot", `${ARMY.pilotLevelCost} points a level`, pilotRefits),
    refitting("weapon", "Swap a weapon", "Free", (recruit) => weaponRefits(recruit, limits)),
    refitting("trait", "Add or remove a trait", "Pilot traits, shields and equipment", traitRefits),
    refitting(
      "suit",
      "Change role or Performance",
      `A role is free, and a level costs ${ARMY.performanceCost}`,
      suitRefits,
    ),
    {
      id: "remove",
      label: "Remove a unit",
      summary: "Get its points back",
      *fill() {
        const { index } = yield* choose({ ...memberField, none: "There is no unit to remove." });
        return force.toSpliced(index, 1);
      },
    },
  ];
}
