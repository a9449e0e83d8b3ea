import { planOdds, showOdds } from "../discord/handlers/odds.js";
import { ATTACK_OPTIONS } from "../discord/handlers/typed/combatants.js";
import {
  type AttackCheck,
  autocompleteAttackOption,
  autocompleteSystemsFor,
} from "../discord/handlers/typed/quick-autocomplete.js";
import { command } from "../discord/interaction/command.js";
import { unitScopeOf } from "../discord/interaction/scope.js";
import { isAccepted } from "../engine/basics/refusal.js";

const { attacker, target, ...details } = ATTACK_OPTIONS;

export const oddsCommand = command({
  name: "odds",
  description: "The exact chances of an attack, without rolling it",
  options: {
    attacker,
    target,
    kind: { type: "text", description: "A shot unless you say", choices: ["attack", "melee"] },
    ...details,
  },
  run: (context, { kind = "attack", ...options }) => showOdds(context, kind, options),
  async autocomplete(context, { kind = "attack", ...options }, focused) {
    const odds: AttackCheck = {
      kind,
      usesBoard: true,
      works: (scope, typed) => isAccepted(() => planOdds(scope, kind, typed)),
    };
    if (focused === "kind") return [];
    if (focused === "system") return autocompleteSystemsFor(context, odds, options);
    return autocompleteAttackOption(await unitScopeOf(context, options.system), odds, options, focused);
  },
});
