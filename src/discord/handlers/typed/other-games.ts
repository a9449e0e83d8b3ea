import { orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import { RULESETS } from "../../../engine/rulesets/registry.js";
import { listOf, quoted } from "../../../engine/text/words.js";
import type { CommandScope } from "../../interaction/scope.js";
import { isFigure } from "./combatants.js";
import type { Disambiguation, Interpretation } from "./disambiguation.js";
import { fitsModel, isOnBoard, isOnRoster } from "./own-models.js";

function hasUnit(scope: CommandScope, name: string): boolean {
  return isOnRoster(scope.ruleset, name) || (!isFigure(name) && fitsModel(scope, name));
}

/**
 * When a command names no system, and a unit that this game lacks, offers to run it in each game that has the unit. If
 * it would work in none, the text says what is wrong in the first, unless the command also names a piece on the board.
 */
export function inOtherGames(
  scope: CommandScope,
  system: string | undefined,
  names: readonly (string | undefined)[],
  plan: (scope: CommandScope) => readonly Interpretation[],
): Disambiguation | undefined {
  if (system !== undefined) return undefined;
  const { hangar } = scope;
  for (const name of names) {
    if (name === undefined || isOnBoard(scope, name) || hasUnit(scope, name)) continue;
    const rulesets = RULESETS.filter((ruleset) => hasUnit({ ruleset, hangar }, name));
    if (rulesets.length === 0) continue;
    const trials = rulesets.map((ruleset) => ({ ruleset, planned: orRefusal(() => plan({ ruleset, hangar })) }));
    const interpretations = trials.flatMap(({ ruleset, planned }) =>
      planned instanceof Refusal ? [] : planned.map((interpretation) => ({ ...interpretation, label: ruleset.name })),
    );
    const games = listOf(rulesets.map((ruleset) => ruleset.name));
    const fact = `${quoted(name)} is a unit in ${games}, but not in ${scope.ruleset.name}.`;
    const [first] = trials;
    const isAboutBoard = names.some((each) => isOnBoard(scope, each));
    if (interpretations.length > 0 || isAboutBoard || !(first?.planned instanceof Refusal))
      return { text: fact, interpretations };
    return { text: `${fact} With system:${first.ruleset.id}: ${first.planned.message}`, interpretations };
  }
  return undefined;
}
