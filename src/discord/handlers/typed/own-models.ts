import { isAccepted, orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import type { Ruleset } from "../../../engine/core/ruleset.js";
import type { Choice } from "../../../engine/forms/form.js";
import { designingView } from "../../../engine/skirmish/forces/standalone-review.js";
import { normalise } from "../../../engine/text/names.js";
import {
  allNamedInPart,
  HANGAR_MARK,
  LacksFigures,
  modelCalled,
  namedExactly,
  nameKey,
} from "../../../engine/text/own-names.js";
import { piecesCalled } from "../../../engine/text/piece-names.js";
import { sharedName } from "../../../engine/text/unclear-name.js";
import { dotted, quoted } from "../../../engine/text/words.js";
import { type ModelInSystem, modelsFor } from "../../../games/hangar/model.js";
import type { CommandScope } from "../../interaction/scope.js";
import { isMarkedAsRoster, markedAsRoster } from "./roster-names.js";

/** Finds the sender's own models by name, for /attack, /melee, /odds and /unit. */

export function isOnRoster({ story }: Ruleset, name: string): boolean {
  return isAccepted(() => story.unit(undefined, name));
}

export function isMarkedAsModel(text: string): boolean {
  return text.toLowerCase().endsWith(HANGAR_MARK);
}

function withoutHangarMark(text: string): string {
  return isMarkedAsModel(text) ? text.slice(0, -HANGAR_MARK.length) : text;
}

export function isOnBoard({ ruleset, playerView }: CommandScope, name = ""): boolean {
  return playerView !== undefined && piecesCalled(name, ruleset.rules.pieces(playerView.view)).length > 0;
}

/** The roster's own comparison drops signs, so it would also know "∀ Gundam". */
function isRosterNamesake(ruleset: Ruleset, name: string): boolean {
  return nameKey(name) === normalise(name) && isOnRoster(ruleset, name);
}

/** Whether the model is just the roster unit of its name, so that it makes no difference which is meant. */
function isAsListed(ruleset: Ruleset, { name, draft }: ModelInSystem): boolean {
  return orRefusal(() => ruleset.forces.modelDraft(designingView(ruleset), name, name)) === draft;
}

/**
 * Returns the model that the text means, if any. Text that the game `knows` is taken for a model only if that is its
 * whole name. It refuses to guess between a model and a different roster unit of the same name.
 */
export function modelMeant(
  { ruleset, hangar = [] }: CommandScope,
  text: string,
  knows: (text: string) => boolean,
): ModelInSystem | undefined {
  const models = modelsFor(hangar, ruleset);
  const exact = namedExactly(text, models);
  if (isMarkedAsModel(text) && !exact) {
    const name = withoutHangarMark(text);
    const model = modelCalled(name, models);
    if (model) return model;
    throw new Refusal(`${quoted(name)} is not one of your models for ${ruleset.name}. See them with /hangar list.`);
  }
  if (hangar.length === 0 || (isMarkedAsRoster(text) && !exact)) return undefined;
  if (exact && isRosterNamesake(ruleset, exact.name) && !isAsListed(ruleset, exact))
    throw sharedName(text, [exact.name + HANGAR_MARK, markedAsRoster(text)]);
  if (exact || knows(text)) return exact;
  const rosterNames = ruleset.attacks.roster.map(({ value }) => value);
  const model = modelCalled(text, models, rosterNames);
  if (model) return model;
  const [withoutFigures] = allNamedInPart(text, hangar);
  if (withoutFigures) throw new LacksFigures(withoutFigures.name);
  return undefined;
}

/** Whether the text is the name, or part of the name, of any of the sender's models for this game. */
export function fitsModel(scope: CommandScope, text: string): boolean {
  return allNamedInPart(withoutHangarMark(text), modelsFor(scope.hangar ?? [], scope.ruleset)).length > 0;
}

/** A choice has the mark if its name alone could mean something else here. */
export function modelChoices(scope: CommandScope): Choice[] {
  const { ruleset, hangar = [] } = scope;
  const rosterNames = new Set(ruleset.attacks.roster.map(({ value }) => nameKey(value)));
  return modelsFor(hangar, ruleset).map(({ name, pilot }) => {
    const needsMark = /^[\dd+\s]*$/i.test(name) || isOnBoard(scope, name) || rosterNames.has(nameKey(name));
    const value = needsMark ? name + HANGAR_MARK : name;
    return { value, label: value, note: dotted("Your model", pilot) };
  });
}
