import { piecesCalled } from "../../../engine/pieces.js";
import { isAccepted, orRefusal, Refusal } from "../../../engine/refusal.js";
import type { Ruleset } from "../../../engine/ruleset.js";
import { RULESETS } from "../../../engine/rulesets/registry.js";
import { listOf, quoted } from "../../../engine/words.js";
import type { Subject } from "../../interaction/subject.js";
import type { Offer, Question } from "./meanings.js";

function isOnRoster({ story }: Ruleset, name: string): boolean {
  return isAccepted(() => story.unit(undefined, name));
}

function isKnown({ ruleset, sitting }: Subject, name: string): boolean {
  const pieces = sitting ? ruleset.rules.pieces(sitting.view) : [];
  return piecesCalled(name, pieces).length > 0 || isOnRoster(ruleset, name);
}

/** For a command that names no system: the games that have a unit which this one lacks, and what it would do in each. */
export function inOtherGames(
  subject: Subject,
  system: string | undefined,
  names: readonly (string | undefined)[],
  plan: (subject: Subject) => readonly Offer[],
): Question | undefined {
  if (system !== undefined) return undefined;
  for (const name of names) {
    if (name === undefined || isKnown(subject, name)) continue;
    const rulesets = RULESETS.filter((ruleset) => isOnRoster(ruleset, name));
    if (rulesets.length === 0) continue;
    const offers = rulesets.flatMap((ruleset) => {
      const planned = orRefusal(() => plan({ ruleset }));
      return planned instanceof Refusal ? [] : planned.map((offer) => ({ ...offer, label: ruleset.name }));
    });
    const games = listOf(rulesets.map((ruleset) => ruleset.name));
    const options = listOf(
      rulesets.map(({ id }) => `system:${id}`),
      "or",
    );
    const advice = offers.length > 0 ? "" : ` For that, add ${options} to the command.`;
    return { text: `${quoted(name)} is a unit in ${games}, but not in ${subject.ruleset.name}.${advice}`, offers };
  }
  return undefined;
}
