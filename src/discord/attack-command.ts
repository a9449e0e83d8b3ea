import type { Choice } from "../engine/form.js";
import type { AttackKind } from "../engine/ruleset.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import type { Call } from "./call.js";
import { ATTACK_OPTIONS, type AttackOptions, combatantsOf, isFigure, piecesNamed } from "./combatants.js";
import { command, type Runnable } from "./command.js";
import { quickRoll } from "./quick-rolls.js";
import { completeList, matching, suggestSystems } from "./suggestions.js";
import { findSeat } from "./surroundings.js";
import { formFor, playTyped, suggestionsFor } from "./typed-play.js";

type Focus = keyof typeof ATTACK_OPTIONS;

export function suggestForQuickRoll(kind: AttackKind, options: AttackOptions, focused: Focus): Choice[] {
  if (focused === "system") return suggestSystems(options.system);
  const { attacks } = rulesetNamed(options.system);
  if (focused === "with")
    return completeList(options.with, (earlier) =>
      attacks.modifiers(kind).filter(({ value }) => !earlier.includes(value)),
    );
  const typed = focused === "attacker" ? options.attacker : options.target;
  return typed !== undefined && isFigure(typed)
    ? [{ value: typed, label: typed, note: "a quick roll" }]
    : matching(attacks.roster, typed);
}

async function suggest(call: Call, kind: AttackKind, options: AttackOptions, focused: Focus): Promise<Choice[]> {
  const sitting = await findSeat(call);
  const { attacker, target } = options;
  const isOffBoard =
    sitting && focused !== "attacker" && attacker !== undefined && piecesNamed(sitting, attacker).length === 0;
  const canAttack = sitting?.forms.some(({ verb }) => verb === kind);
  if (!sitting || !canAttack || isOffBoard || isFigure(attacker) || focused === "system")
    return suggestForQuickRoll(kind, options, focused);
  const play = { form: formFor(sitting, kind), named: { unit: attacker, target }, list: options.with };
  if (focused === "with") return suggestionsFor(play, "list");
  return suggestionsFor(play, focused === "attacker" ? "unit" : "target");
}

/** Board units make a game action, and anything else a quick roll. */
export function attackCommand(kind: AttackKind, description: string): Runnable {
  return command({
    name: kind,
    description,
    options: ATTACK_OPTIONS,
    async run(call, options) {
      const combatants = await combatantsOf(call, kind, options);
      if (combatants.on === "table") return quickRoll(call, combatants.ruleset, combatants.attack);
      const named = { unit: combatants.attacker, target: combatants.target };
      return playTyped(call, (sitting) => ({ form: formFor(sitting, kind), named, list: options.with }));
    },
    suggest: (call, options, focused) => suggest(call, kind, options, focused),
  });
}
