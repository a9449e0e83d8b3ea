import { present } from "../../basics/lists.js";
import { Refusal } from "../../basics/refusal.js";
import { theOneNamed } from "../../text/names.js";
import { count, dotted, quoted } from "../../text/words.js";
import { type BuilderWithReadyForm, type ScenarioView, scenarioBuilder } from "./builder.js";
import type { ForceRules, ReadyMadeForce } from "./force-rules.js";
import { parseUnitLines, type UnitLine } from "./notation.js";
import { withPlurals } from "./slots.js";
import { NAME_PROPERTY, pointsBuy, whyOverPoints } from "./tables.js";
import { nameGiven } from "./unit-names.js";
import type { FindModel } from "./unit-rules.js";

/** The whole force builder of a game whose units come from a roster as they are, with no options. */

/** Plain JSON, with whatever figures the game needs besides these. */
interface RosterUnit {
  readonly name: string;
  readonly cost: number;
}

export interface RosterTables<Unit> {
  readonly roster: readonly Unit[];
  /** What one side may spend. */
  readonly points: number;
  /** Ready-made forces that cost too much are left out. The first is Red's default, and the second Blue's. */
  readonly readyMade: readonly ReadyMadeForce[];
  /** A unit's figures in a few words, without its cost: "Move 4 · 3 dice". */
  describe(unit: Unit): string;
}

const MOST_IN_DRAFT = 16;

function namesOf({ name }: RosterUnit): [string, ...string[]] {
  return withPlurals(name);
}

function readUnit<Unit extends RosterUnit>(line: UnitLine, roster: readonly Unit[], findModel?: FindModel<Unit>): Unit {
  const listed = findModel?.(line.name) ?? theOneNamed(line.name, roster, namesOf, "a unit on the roster");
  const [option] = [...line.traits, ...line.extras];
  if (option !== undefined) throw new Refusal(`${listed.name} can't have ${quoted(option)}. Write just its name.`);
  return { ...listed, name: nameGiven(line, listed.name, roster) };
}

/** A unit that its player has renamed is found on the roster by its figures. */
function lineOf<Unit extends RosterUnit>(unit: Unit, roster: readonly Unit[]): UnitLine {
  const alike = roster.filter((listed) => JSON.stringify({ ...listed, name: unit.name }) === JSON.stringify(unit));
  if (alike.some(({ name }) => name === unit.name)) return { name: unit.name, traits: [], extras: [] };
  return { name: present(alike[0], `${unit.name} on the roster`).name, givenName: unit.name, traits: [], extras: [] };
}

function rosterRules<Unit extends RosterUnit>(tables: RosterTables<Unit>): ForceRules<readonly Unit[], Unit> {
  const { roster, points } = tables;
  const example = `2x ${present(roster[0], "a unit on the roster").name}`;
  const describe = (unit: Unit): string => dotted(count(unit.cost, "point"), tables.describe(unit));
  return pointsBuy<Unit>({
    ...NAME_PROPERTY,
    noun: "unit",
    mostInDraft: MOST_IN_DRAFT,
    points,
    roster,
    readyMade: tables.readyMade.map((force) => ({ ...force, points })),
    namesOf,
    costOf: ({ cost }) => cost,
    slots: [],
    parse: (draft, findModel) => parseUnitLines(draft, { example }).map((line) => readUnit(line, roster, findModel)),
    lineOf: (unit) => lineOf(unit, roster),
    checkUnits: () => [],
    checkLimits: (_, spent) => [whyOverPoints(spent, points)],
    describe,
    summarise: (unit) => ({ title: unit.name, profile: describe(unit), brief: describe(unit), notes: [] }),
    design: "This game has no rules for designing a unit: you take one from the roster.",
    edits: [],
  });
}

/** The force in the `ready` action is a list of the roster's units, each under the name that its player gave it. */
export function rosterBuilder<Scenario extends object, Unit extends RosterUnit>(
  tablesIn: (scenario: Scenario) => RosterTables<Unit>,
): BuilderWithReadyForm<ScenarioView<Scenario>, readonly Unit[]> {
  const notation = "One unit a line, by its name on the roster. Put a count such as “2x” first for several.";
  return scenarioBuilder(notation, (scenario: Scenario) => rosterRules(tablesIn(scenario)));
}
