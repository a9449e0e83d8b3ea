import { Refusal } from "../../basics/refusal.js";
import type { Draft, OwnModel } from "../../core/force-builder.js";
import { allNamedInPart, HANGAR_MARK, isSameName, namedExactly } from "../../text/own-names.js";
import { quoted } from "../../text/words.js";
import type { ForceRules } from "./force-rules.js";
import { rosterNamesOf, unitOfModel, writeUnit } from "./own-units.js";

/** Tells which of a force's units are the player's own models. */

/** Whether the unit has the model's figures, apart from whatever passes from one unit to its replacement. */
export function hasFiguresOf<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit, model: OwnModel): boolean {
  const original = unitOfModel(rules, model);
  if (original instanceof Refusal) return false;
  return writeUnit(rules, rules.units.inherit?.(original, unit) ?? original) === writeUnit(rules, unit);
}

/** A unit is the model of its name, however it is fitted out. Under a roster unit's name, it needs the figures too. */
export function isModel<Force, Unit>(rules: ForceRules<Force, Unit>, unit: Unit, model: OwnModel): boolean {
  const name = rules.units.nameOf(unit);
  return isSameName(name, model.name) && (!rosterNamesOf(rules).includes(name) || hasFiguresOf(rules, unit, model));
}

/** Returns the model that each unit is, if any, in the force's order. */
export function modelsIn<Force, Unit, Model extends OwnModel>(
  rules: ForceRules<Force, Unit>,
  force: Force,
  models: readonly Model[],
): (Model | undefined)[] {
  return rules.units.unitsOf(force).map((unit) => models.find((model) => isModel(rules, unit, model)));
}

/** A first line that is only part of a model's name could as well have been meant for a title. */
function titleWarnings(draft: Draft, first: OwnModel | undefined): string[] {
  const [line, next] = typeof draft === "string" ? draft.trim().split(/\s*\n/) : draft.map(({ text }) => text);
  if (!first || !line || !next || isSameName(line, first.name) || allNamedInPart(line, [first]).length === 0) return [];
  return [`I took ${quoted(line)} for your ${first.name}. If it is a title, put # before it.`];
}

/** Says where the text could have meant something else, given the player's models. */
export function modelWarnings<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  draft: Draft,
  force: Force,
  models: readonly OwnModel[],
): string[] {
  if (models.length === 0) return [];
  const found = modelsIn(rules, force, models);
  const namesakes = rules.units.unitsOf(force).flatMap((unit) => namedExactly(rules.units.nameOf(unit), models) ?? []);
  const passedOver = new Set(namesakes.filter((model) => !found.includes(model)));
  return [
    ...titleWarnings(draft, found[0]),
    ...[...passedOver].map(
      ({ name }) => `${name} here is the roster's. For your own model, write “${name}${HANGAR_MARK}”.`,
    ),
  ];
}
