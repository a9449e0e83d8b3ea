import { planOdds, showOdds } from "../discord/handlers/odds.js";
import { ATTACK_OPTIONS } from "../discord/handlers/typed/combatants.js";
import {
  type AttackCommand,
  suggestAttackOption,
  suggestSystemsFor,
} from "../discord/handlers/typed/quick-suggestions.js";
import { command } from "../discord/interaction/command.js";
import { subjectOf } from "../discord/interaction/subject.js";
import { isAccepted } from "../engine/basics/refusal.js";

const { attacker, target, ...details } = ATTACK_OPTIONS;

export const odds = command({
  name: "odds",
  description: "The exact chances of an attack, without rolling it",
  options: {
    attacker,
    target,
    kind: { type: "text", description: "A shot unless you say", choices: ["attack", "melee"] },
    ...details,
  },
  run: (call, { kind = "attack", ...options }) => showOdds(call, kind, options),
  async suggest(call, { kind = "attack", ...options }, focused) {
    const odds: AttackCommand = {
      kind,
      usesBoard: true,
      works: (subject, typed) => isAccepted(() => planOdds(subject, kind, typed)),
    };
    if (focused === "kind") return [];
    if (focused === "system") return suggestSystemsFor(call, odds, options);
    return suggestAttackOption(await subjectOf(call, options.system), odds, options, focused);
  },
});
