import { choose, type Field } from "../../../form.js";
import { range } from "../../../lists.js";
import { type Change, type Edit, legalChanges } from "../../../setup/drafts.js";
import { count, dotted, signed } from "../../../words.js";
import { CREW_MODIFIERS, CREWS, ITEM_RULES, ITEMS } from "../data/items.js";
import type { Scenario } from "../state.js";
import { buildPointsLeft, costOf, type Design, describeDesign, isInfantry, kindOf, MAX_SIZE } from "./design.js";
import { type Force, problemsWith } from "./force.js";

type Heading = Pick<Edit<Force>, "id" | "label" | "summary">;

/** One way to change a unit. */
interface Refit {
  readonly value: string;
  readonly note: string;
  readonly design: Design;
}

function blankDesigns(): Design[] {
  return range(1, MAX_SIZE).flatMap((size): Design[] => [
    { name: "Mecha", body: "mecha", size, crew: "Trained", items: [] },
    { name: "Vehicle", body: "vehicle", size, crew: "Trained", items: [] },
  ]);
}

function withEachCrew(design: Design): Refit[] {
  return CREWS.map((crew) => ({
    value: crew,
    note: dotted(`${signed(CREW_MODIFIERS[crew])} on every die`, count(costOf({ ...design, crew }), "point")),
    design: { ...design, crew },
  }));
}

function withEachItem(design: Design): Refit[] {
  return ITEMS.map((item) => ({
    value: item,
    note: dotted(
      `${ITEM_RULES[item].cost} of ${count(buildPointsLeft(design), "build point")}`,
      ITEM_RULES[item].effect,
    ),
    design: { ...design, items: [...design.items, item] },
  }));
}

function withoutEachItem(design: Design): Refit[] {
  return [...new Set(design.items)].map((item) => ({
    value: item,
    note: `frees ${count(ITEM_RULES[item].cost, "build point")}`,
    design: { ...design, items: design.items.toSpliced(design.items.lastIndexOf(item), 1) },
  }));
}

function unitField(force: Force): Field<[number, Design]> {
  return {
    kind: "choice",
    prompt: "Which unit?",
    none: "No unit of yours can be changed that way.",
    candidates: [...force.entries()],
    value: ([index]) => String(index + 1),
    aliases: ([, { name }]) => [name],
    describe: ([index, design]) => ({ label: `${index + 1}. ${design.name}`, note: describeDesign(design) }),
  };
}

export function forceEdits(force: Force, { points, roster }: Scenario): Edit<Force>[] {
  const problems = (changed: Force): string[] => problemsWith(changed, points);

  /** The crew is chosen at once, because a Novice can be afforded where a Trained crew cannot. */
  function adding(heading: Heading, designs: readonly Design[], nameOf: (design: Design) => string): Edit<Force> {
    const crewField = (design: Design): Field<Change<Force>> => {
      const changes = withEachCrew(design).map((each) => ({
        ...each,
        label: each.value,
        force: [...force, each.design],
      }));
      const usual = changes.find((each) => each.value === "Trained" && problems(each.force).length === 0);
      return { ...legalChanges("With which crew?", problems, changes), usual, none: problems([...force, design])[0] };
    };
    return {
      ...heading,
      *fill() {
        const design = yield* choose<Design>({
          kind: "choice",
          prompt: "Add what?",
          none: "Nothing more fits in this force.",
          candidates: designs,
          leadsTo: crewField,
          value: nameOf,
          describe: (each) => ({ label: nameOf(each), note: describeDesign(each) }),
        });
        return (yield* choose(crewField(design))).force;
      },
    };
  }

  function refitting(heading: Heading, prompt: string, refits: (design: Design) => Refit[]): Edit<Force> {
    const leadsTo = ([index, design]: [number, Design]): Field<Change<Force>> => {
      const changes = refits(design).map((each) => ({
        ...each,
        label: each.value,
        force: force.with(index, each.design),
      }));
      // A typed force may already break a rule, and must still be open to the edits that mend it.
      const fresh = (changed: Force): string[] => (problems(force).length > 0 ? [] : problems(changed));
      return legalChanges(prompt, fresh, changes);
    };
    const whyNot = ([, design]: [number, Design]): string | undefined =>
      isInfantry(design) ? "Infantry can't be changed." : undefined;
    return {
      ...heading,
      *fill() {
        const unit = yield* choose({ ...unitField(force), whyNot, leadsTo });
        return (yield* choose(leadsTo(unit))).force;
      },
    };
  }

  return [
    adding({ id: "add", label: "Add a unit", summary: "From the roster" }, roster, ({ name }) => name),
    adding({ id: "design", label: "Design a unit", summary: "Pick a size, then fit items" }, blankDesigns(), kindOf),
    refitting({ id: "fit", label: "Fit an item", summary: "Spend build points" }, "Fit what?", withEachItem),
    refitting({ id: "strip", label: "Remove an item", summary: "Free build points" }, "Remove what?", withoutEachItem),
    refitting({ id: "crew", label: "Change a crew", summary: "Novice to Elite" }, "Which crew?", withEachCrew),
    {
      id: "remove",
      label: "Remove a unit",
      summary: "Free its points",
      *fill() {
        const [index] = yield* choose(unitField(force));
        return force.toSpliced(index, 1);
      },
    },
  ];
}
