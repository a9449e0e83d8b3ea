import { choose, type Field } from "../../../form.js";
import { present } from "../../../lists.js";
import { type Change, type Edit, legalChanges } from "../../../setup/drafts.js";
import { dotted, signed } from "../../../words.js";
import type { Weapon } from "../data/armoury.js";
import type { Pilot, Suit } from "../data/roster.js";
import type { Scenario } from "../state.js";
import type { Design } from "./design.js";
import { type Force, problemsWith } from "./force.js";
import { formatDesign } from "./notation.js";

export function describeSuit({ points, mobility, armour, mounts }: Suit, armoury: readonly Weapon[]): string {
  const weapons = armoury.filter(({ id }) => Object.values(mounts).includes(id)).map(({ name }) => name);
  return dotted(`${points} points`, `Mobility ${mobility}, armour ${armour}`, weapons.join(", "));
}

export function describePilot({ accuracy, reaction, trait }: Pilot): string {
  return dotted(`Accuracy ${signed(accuracy)}, Reaction ${reaction}`, trait === "Nerves of Steel" && trait);
}

function changeField(prompt: string, scenario: Scenario, changes: readonly Change<Force>[]): Field<Change<Force>> {
  return legalChanges(prompt, (force: Force) => problemsWith(force, scenario), changes);
}

/** One suit of the force, by its place in the list. */
function designField(force: Force, leadsTo?: (index: number) => Field): Field<number> {
  const label = (index: number): string => formatDesign(present(force[index], "a suit"));
  return {
    kind: "choice",
    prompt: "Which suit?",
    none: "No suit in the force can be changed that way.",
    candidates: [...force.keys()],
    leadsTo,
    value: (index) => String(index + 1),
    describe: (index) => ({ label: `${index + 1}. ${label(index)}` }),
  };
}

type Refit = Omit<Change<Force>, "force"> & { readonly design: Design };

function refitting(
  force: Force,
  scenario: Scenario,
  prompt: string,
  refits: (design: Design) => Refit[],
): Edit<Force>["fill"] {
  const refitField = (index: number): Field<Change<Force>> =>
    changeField(
      prompt,
      scenario,
      refits(present(force[index], "a suit")).map(({ design, ...choice }) => ({
        ...choice,
        force: force.with(index, design),
      })),
    );
  return function* () {
    const index = yield* choose(designField(force, refitField));
    return (yield* choose(refitField(index))).force;
  };
}

export function forceEdits(force: Force, scenario: Scenario): Edit<Force>[] {
  const { hangar, pilots, equipment, armoury } = scenario;
  const additions = hangar.map((suit) => ({
    value: suit.name,
    label: suit.name,
    note: describeSuit(suit, armoury),
    force: [...force, { suit, pilot: present(pilots[0], "a pilot"), equipment: [] }],
  }));
  const pilotsFor = (design: Design): Refit[] =>
    pilots
      .filter(({ name }) => name !== design.pilot.name)
      .map((pilot) => ({
        value: pilot.name,
        label: pilot.name,
        note: dotted(`${pilot.points} points`, describePilot(pilot)),
        design: { ...design, pilot },
      }));
  const equipmentFor = (design: Design): Refit[] =>
    equipment.map((item) => {
      const others = design.equipment.filter(({ name }) => name !== item.name);
      const isFitted = others.length < design.equipment.length;
      return {
        value: item.name,
        label: `${isFitted ? "Remove" : "Add"} ${item.name}`,
        note: dotted(`${item.points} points`, item.effect),
        design: { ...design, equipment: isFitted ? others : [...others, item] },
      };
    });
  return [
    {
      id: "add",
      label: "Add a suit",
      summary: "It comes with its weapons, and a Rookie for 10 points more",
      *fill() {
        const field = changeField("Add which suit?", scenario, additions);
        return (yield* choose({ ...field, none: "No suit fits in the points that are left." })).force;
      },
    },
    {
      id: "pilot",
      label: "Change a pilot",
      summary: "Rookie, Veteran or Ace",
      fill: refitting(force, scenario, "Which pilot?", pilotsFor),
    },
    {
      id: "equip",
      label: "Change equipment",
      summary: "At most one of each on a suit",
      fill: refitting(force, scenario, "Which equipment?", equipmentFor),
    },
    {
      id: "remove",
      label: "Remove a suit",
      summary: "With its pilot and equipment",
      *fill() {
        return force.toSpliced(yield* choose(designField(force)), 1);
      },
    },
  ];
}
