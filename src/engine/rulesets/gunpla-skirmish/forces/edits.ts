import { present } from "../../../basics/lists.js";
import type { Refit, UnitChoice, UnitRules } from "../../../skirmish/forces/unit-rules.js";
import { dotted, signed } from "../../../text/words.js";
import type { Weapon } from "../data/armoury.js";
import type { Pilot, Suit } from "../data/roster.js";
import type { Scenario } from "../state.js";
import { costOf, type Design, withName } from "./design.js";
import { type Force, problemsAtAnySize } from "./force.js";

export function describeSuit({ points, mobility, armour, mounts }: Suit, armoury: readonly Weapon[]): string {
  const weapons = armoury.filter(({ id }) => Object.values(mounts).includes(id)).map(({ name }) => name);
  return dotted(`${points} points`, `Mobility ${mobility}, armour ${armour}`, weapons.join(", "));
}

export function describePilot({ accuracy, reaction, trait }: Pilot): string {
  return dotted(`Accuracy ${signed(accuracy)}, Reaction ${reaction}`, trait === "Nerves of Steel" && trait);
}

function withEachPilot(design: Design, { pilots }: Scenario): UnitChoice<Design>[] {
  return pilots
    .filter(({ name }) => name !== design.pilot.name)
    .map((pilot) => ({
      value: pilot.name,
      label: pilot.name,
      note: dotted(`${pilot.points} points`, describePilot(pilot)),
      unit: { ...design, pilot },
    }));
}

function withEachItem(design: Design, { equipment }: Scenario): UnitChoice<Design>[] {
  return equipment.map((item) => {
    const others = design.equipment.filter(({ name }) => name !== item.name);
    const isFitted = others.length < design.equipment.length;
    return {
      value: item.name,
      label: `${isFitted ? "Remove" : "Add"} ${item.name}`,
      note: dotted(`${item.points} points`, item.effect),
      unit: { ...design, equipment: isFitted ? others : [...others, item] },
    };
  });
}

function refitsIn(scenario: Scenario): Refit<Design>[] {
  return [
    {
      id: "pilot",
      label: "Change a pilot",
      unitLabel: "Pilot",
      summary: "Rookie, Veteran or Ace",
      prompt: "Which pilot?",
      options: (design) => withEachPilot(design, scenario),
    },
    {
      id: "equip",
      label: "Change equipment",
      unitLabel: "Equipment",
      summary: "At most one of each on a suit",
      prompt: "Which equipment?",
      options: (design) => withEachItem(design, scenario),
    },
  ];
}

export function unitRules(scenario: Scenario): UnitRules<Force, Design> {
  const { hangar, pilots, armoury } = scenario;
  const rookie = present(pilots[0], "a pilot");
  return {
    noun: "suit",
    mostInDraft: 16,
    unitsOf: (force) => force,
    withUnits: (_, units) => units,
    problemsAtAnySize: (force) => problemsAtAnySize(force, scenario),
    nameOf: ({ suit, givenName }) => givenName ?? suit.name,
    withName,
    summarise(design) {
      const { suit, givenName, pilot, equipment } = design;
      const title =
        givenName === undefined ? `${suit.name} (${pilot.name})` : `${givenName} (${suit.name}, ${pilot.name})`;
      const profile = dotted(`${costOf(design)} points`, equipment.map(({ name }) => name).join(", "));
      const notes = [
        `${suit.name}: ${describeSuit(suit, armoury)}`,
        `${pilot.name}: ${describePilot(pilot)}`,
        ...equipment.map(({ name, effect }) => `${name}: ${effect}`),
      ];
      return { title, profile, brief: profile, notes };
    },
    roster: () =>
      hangar.map((suit) => ({
        value: suit.name,
        label: suit.name,
        note: describeSuit(suit, armoury),
        unit: { suit, pilot: rookie, equipment: [] },
      })),
    design: "This game has no rules for designing a suit: you give one from the hangar its pilot and equipment.",
    inherit: (design, { pilot }) => ({ ...design, pilot }),
    refits: refitsIn(scenario),
  };
}
