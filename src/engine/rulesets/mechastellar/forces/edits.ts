import { range } from "../../../basics/lists.js";
import type { Refit, UnitChoice, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { dotted } from "../../../text/words.js";
import { ARMY } from "../data/figures.js";
import { PILOTS, ROLES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import { describeBlade, describeDesign, describeGun, summaryOf } from "../story/profiles.js";
import { designOf, pilotName, profileOf, type Recruit, recruitOf } from "./design.js";
import { type Force, type Limits, problemsAtAnySize } from "./force.js";

function refit(value: string, recruit: Recruit, effect?: string): UnitChoice<Recruit> {
  const design = designOf(recruit);
  const note = dotted(`${design.points} points in all`, effect ?? `${profileOf(design)} · Move ${design.move}"`);
  return { value, label: value, note, unit: recruit };
}

function pilotRefits(recruit: Recruit): UnitChoice<Recruit>[] {
  return PILOTS.flatMap((name, pilot) =>
    pilot === recruit.pilot ? [] : [refit(name, { ...recruit, pilot }, `+${pilot} starting Momentum`)],
  );
}

function traitRefits(recruit: Recruit): UnitChoice<Recruit>[] {
  const { bought } = recruit;
  return TRAITS.map((trait) =>
    bought.includes(trait)
      ? refit(`Remove ${trait}`, { ...recruit, bought: bought.filter((each) => each !== trait) })
      : refit(trait, { ...recruit, bought: [...bought, trait] }, TRAIT_RULES[trait].text),
  );
}

function weaponRefits(recruit: Recruit, limits: Limits): UnitChoice<Recruit>[] {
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

function suitRefits(recruit: Recruit): UnitChoice<Recruit>[] {
  const roles = ROLES.filter((role) => role !== recruit.role);
  const levels = range(recruit.stock.performance, ARMY.bestPerformance).filter((each) => each !== recruit.performance);
  return [
    ...roles.map((role) => refit(role, { ...recruit, role })),
    ...levels.map((performance) => refit(`Performance ${performance}`, { ...recruit, performance })),
  ];
}

function refitsIn(limits: Limits): Refit<Recruit>[] {
  return [
    {
      id: "pilot",
      label: "Change a pilot",
      unitLabel: "Pilot",
      summary: `${ARMY.pilotLevelCost} points a level`,
      prompt: "Which pilot?",
      options: pilotRefits,
    },
    {
      id: "weapon",
      label: "Swap a weapon",
      unitLabel: "Weapons",
      summary: "Free",
      prompt: "Which weapon?",
      options: (recruit) => weaponRefits(recruit, limits),
    },
    {
      id: "trait",
      label: "Add or remove a trait",
      unitLabel: "Traits",
      summary: "Pilot traits, shields and equipment",
      prompt: "Which trait?",
      options: traitRefits,
    },
    {
      id: "suit",
      label: "Change role or Performance",
      unitLabel: "Role or Performance",
      summary: `A role is free, and a level costs ${ARMY.performanceCost}`,
      prompt: "Which role or Performance?",
      options: suitRefits,
    },
  ];
}

export function unitRules(limits: Limits): UnitRules<Force, Recruit> {
  return {
    noun: "unit",
    mostInDraft: ARMY.mostUnits,
    unitsOf: (force) => force,
    withUnits: (_, units) => units,
    problemsAtAnySize,
    nameOf: ({ name }) => name,
    withName: (recruit, name) => ({ ...recruit, name }),
    summarise(recruit) {
      const { stock, name, pilot, bought } = recruit;
      const design = designOf(recruit);
      const points = `${design.points} points`;
      return {
        title: name === stock.name ? name : `${name} (${stock.name})`,
        profile: dotted(points, summaryOf(design)),
        brief: dotted(
          points,
          pilot > 0 && pilotName(pilot),
          [...design.guns.map((gun) => gun.name), ...bought].join(", "),
        ),
        notes: [
          ...design.guns.map((gun) => `${gun.name}: ${describeGun(gun)}`),
          ...bought.map((trait) => `${trait}: ${TRAIT_RULES[trait].text}`),
        ],
      };
    },
    roster: () => limits.roster.map((suit) => ({ ...describeDesign(suit), unit: recruitOf(suit) })),
    design: "Sortie lacks this game's rules for designing a suit: you refit one from the roster.",
    refits: refitsIn(limits),
  };
}
