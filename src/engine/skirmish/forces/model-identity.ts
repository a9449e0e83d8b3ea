import { Refusal } from "../../basics/refusal.js";
import type { Draft, OwnModel } from "../../core/force-builder.js";
import { allNamedInPart, HANGAR_MARK, isSameName, namedExactly } from "../../text/own-names.js";
import { quoted } from "../../text/words.js";
import type { ForceRules } from "./force-rules.js";
import { linesOf } from "./notation.js";
import { namesIn, rosterNamesOf, unitOfModel, writeUnit } from "./own-units.js";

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

function itemsOf(draft: Draft): string[] {
  const text = typeof draft === "string" ? draft : draft.map((line) => line.text).join("\n");
  return linesOf(text);
}

/** A first line that is only part of a model's name could as well have been meant for a title. */
function titleWarnings([line, next]: readonly string[], first: OwnModel | undefined): string[] {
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
  const items = itemsOf(draft);
  const names = [...namesIn(rules, force), ...items.filter(rules.isDetail)];
  const namesakes = new Set(names.flatMap((name) => namedExactly(name, models) ?? []));
  const passedOver = [...namesakes].filter((model) => model.draft !== undefined && !found.includes(model));
  const isOneLine = typeof draft === "string" && !draft.trim().includes("\n");
  return [
    ...(isOneLine ? [] : titleWarnings(items, found[0])),
    ...passedOver.map(({ name }) => `${name} here is the game's own. For your model, write “${name}${HANGAR_MARK}”.`),
  ];
}
