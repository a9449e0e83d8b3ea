import { Refusal } from "../../basics/refusal.js";
import type { OwnModel } from "../../core/force-builder.js";
import { Mistakes } from "../../text/pasted.js";
import { quoted } from "../../text/words.js";
import type { ForceRules } from "./force-rules.js";
import { hasFiguresOf, isModel } from "./model-identity.js";
import { withCounts } from "./notation.js";
import { namesIn, readForce, unitOfModel, writeForce, writeUnit } from "./own-units.js";
import { asUnitText } from "./stats-text.js";

/** The figures of one model: reading them as its owner types them, and carrying a change to them into a force. */

/** Returns the unit under that name. Refuses a name that the game keeps for another unit. */
export function withGivenName<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit, name: string): Unit {
  const named = rules.units.withName(unit, name);
  const { read, problems } = readForce(rules, writeUnit(rules, named));
  if (read && namesIn(rules, read.force)[0] === name) return named;
  throw new Refusal(problems[0] ?? `${quoted(name)} can't be a name, because a different unit on the roster has it.`);
}

/** Whether the game has taken the model's name, or the start of its stats, for a unit that is like none on its roster. */
function isUnknownUnit([problem = ""]: readonly string[], name: string, stats: string): boolean {
  const [, subject] = /^“([^”…]+)…?” is not (?:a|on) .*roster/.exec(problem) ?? [];
  if (subject === undefined) return false;
  return name.includes(subject.replace(/^"|"$/g, "")) || (stats.includes(subject) && !problem.includes("Did you mean"));
}

/** Returns a force of one unit with that name and those figures, or refuses with their mistakes. */
export function modelDraft<Force, Unit>(rules: ForceRules<Force, Unit>, name: string, stats: string): string {
  const { read, problems } = readForce(rules, asUnitText(rules, name, stats));
  if (!read && isUnknownUnit(problems, name, stats)) {
    const { statsExample, roster, nameOf, noun } = rules.units;
    const design = statsExample ? `its figures, as in “${statsExample}”, or ` : "";
    throw new Refusal(
      `I can't read ${quoted(stats)} as stats. Give ${design}a roster ${noun} such as ${roster.map(nameOf)[0]}.`,
    );
  }
  if (!read) throw new Mistakes(problems);
  if (read.title) throw new Refusal(`I can't read ${quoted(read.title.text)}. Give only the model's figures.`);
  const [unit] = rules.units.unitsOf(read.force);
  if (!unit || writeUnit(rules, unit) !== writeForce(rules, read.force))
    throw new Refusal(`A model's stats are those of one ${rules.units.noun}, with nothing else of a force.`);
  const named = withGivenName(rules, unit, name);
  const faults = rules.units.problemsAtAnySize(rules.units.withUnits(rules.empty, [named]));
  if (faults.length > 0) throw new Mistakes(faults);
  return writeUnit(rules, named);
}

/**
 * Returns the draft with a model's new name and figures, or the same draft if the model is not in it. A unit that was
 * refitted for this force keeps its own figures.
 */
export function withModelChanged<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  draft: string,
  before: OwnModel,
  after: OwnModel,
): string {
  const { units } = rules;
  const { read } = readForce(rules, draft);
  const [original, changed] = [unitOfModel(rules, before), unitOfModel(rules, after)];
  if (!read || original instanceof Refusal || changed instanceof Refusal) return draft;
  if (!units.unitsOf(read.force).some((unit) => isModel(rules, unit, before))) return draft;
  const refigured = (unit: Unit): Unit => {
    if (writeUnit(rules, unit) === writeUnit(rules, original)) return changed;
    return hasFiguresOf(rules, unit, before) ? (units.inherit?.(changed, unit) ?? changed) : unit;
  };
  const followed = (unit: Unit): Unit =>
    isModel(rules, unit, before) ? units.withName(refigured(unit), after.name) : unit;
  const written = withCounts(writeForce(rules, units.withUnits(read.force, units.unitsOf(read.force).map(followed))));
  return readForce(rules, written).read ? written : draft;
}
