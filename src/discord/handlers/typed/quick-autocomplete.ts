import type { AttackKind } from "../../../engine/core/attacks.js";
import type { Ruleset } from "../../../engine/core/ruleset.js";
import type { Choice } from "../../../engine/forms/form.js";
import { phrasesFor } from "../../../engine/skirmish/attacks/details.js";
import { nameKey } from "../../../engine/text/own-names.js";
import { modelsFor } from "../../../games/hangar/model.js";
import { choicesMatching, completeList, workingChoices } from "../../interaction/autocomplete-choices.js";
import type { InteractionContext } from "../../interaction/context.js";
import { type CommandScope, pieceChoices, systemsThatWork } from "../../interaction/scope.js";
import { type ATTACK_OPTIONS, type AttackOptions, piecesMeant, weaponChoices } from "./combatants.js";
import { modelChoices } from "./own-models.js";
import { markedAsRoster } from "./roster-names.js";

/** Autocomplete for quick rolls and odds. Each choice is tried with the options typed so far. */

export type AttackOptionName = keyof typeof ATTACK_OPTIONS;
type Role = "attacker" | "target";

export interface AttackCheck {
  readonly kind: AttackKind;
  /** Whether the command can be about units on the board. */
  readonly usesBoard: boolean;
  /** Whether the command would accept these options. */
  works(scope: CommandScope, options: AttackOptions): boolean;
}

function figureChoice(value: string): Choice {
  return { value, label: value, note: "a bare figure" };
}

function exampleFigure({ attacks }: Ruleset, kind: AttackKind, role: Role): Choice[] {
  const option = attacks
    .example(kind)
    .split(" ")
    .find((each) => each.startsWith(`${role}:`));
  return option === undefined ? [] : [figureChoice(option.slice(role.length + 1))];
}

function piecesFor({ playerView }: CommandScope, { usesBoard }: AttackCheck, role: Role): Choice[] {
  return playerView && usesBoard ? pieceChoices(playerView, role === "attacker") : [];
}

function combatantChoices(scope: CommandScope, command: AttackCheck, role: Role): Choice[] {
  const { ruleset, playerView } = scope;
  // A roster name that a unit on the board shares is left out, as it would mean that unit.
  const offBoard = ruleset.attacks.roster.filter(
    ({ value }) => !playerView || piecesMeant(playerView, value).length === 0,
  );
  const modelNames = new Set(modelsFor(scope.hangar ?? [], ruleset).map(({ name }) => nameKey(name)));
  const roster = offBoard.map((choice) => {
    const value = markedAsRoster(choice.value);
    return modelNames.has(nameKey(choice.value)) ? { ...choice, value, label: value } : choice;
  });
  return [
    ...piecesFor(scope, command, role),
    ...modelChoices(scope),
    ...roster,
    ...exampleFigure(ruleset, command.kind, role),
  ];
}

/** How many combatants are tried in place of one that has not been typed yet. */
const MOST_GUESSES = { attacker: 30, target: 8 } as const;

/** Whether the options work as they are, or would once a missing combatant is picked from its own autocomplete. */
function canWork(scope: CommandScope, command: AttackCheck, options: AttackOptions): boolean {
  const { ruleset } = scope;
  function standIns(role: Role, most: number): (string | undefined)[] {
    if (options[role] !== undefined) return [options[role]];
    const pieces = piecesFor(scope, command, role);
    // A quick roll that needs no target is sent without one, so autocomplete may offer nothing that depends on it.
    if (role === "target" && ruleset.attacks.isTargetOptional)
      return [undefined, ...pieces.slice(0, most).map(({ value }) => value)];
    const others = [...pieces, ...ruleset.attacks.roster].slice(0, most);
    return [...exampleFigure(ruleset, command.kind, role), ...others].map(({ value }) => value);
  }
  const targets = standIns("target", options.attacker === undefined ? 1 : MOST_GUESSES.target);
  return standIns("attacker", MOST_GUESSES.attacker).some((attacker) =>
    targets.some((target) => command.works(scope, { ...options, attacker, target })),
  );
}

/** Returns the matching choices. Text that matches none, such as a bare figure, becomes a choice itself. */
function orAsTyped(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const found = choicesMatching(choices, typed);
  const isFigure = typed !== undefined && /\d/.test(typed) && !found.some(({ value }) => value === typed);
  return typed !== undefined && (isFigure || found.length === 0) ? [{ value: typed, label: typed }, ...found] : found;
}

/**
 * Limits the checks for one autocomplete. Where nothing works, every pair of combatants would otherwise be tried for
 * every choice. A long `with` list makes each check cost more.
 */
const MOST_CHECKS = 250;
const CHARACTERS_PER_CHECK = 50;

function withinBudget(command: AttackCheck, list = ""): AttackCheck {
  let checksLeft = MOST_CHECKS;
  return {
    ...command,
    works(scope, options) {
      if (checksLeft <= 0) return false;
      checksLeft -= 1 + list.length / CHARACTERS_PER_CHECK;
      return command.works(scope, options);
    },
  };
}

export function autocompleteAttackOption(
  scope: CommandScope,
  unlimited: AttackCheck,
  options: AttackOptions,
  focused: AttackOptionName,
): Choice[] {
  const { attacks } = scope.ruleset;
  const command = withinBudget(unlimited, options.with);
  const works = (value: string): boolean => canWork(scope, command, { ...options, [focused]: value });
  switch (focused) {
    case "with":
      return completeList(options.with, (earlier, typing) => {
        const unused = phrasesFor(attacks, command.kind).filter(({ value }) => !earlier.includes(value));
        return workingChoices(orAsTyped(unused, typing), (value) => works([...earlier, value].join(", ")));
      });
    case "weapon": {
      const weapons = weaponChoices(scope, command.kind, options.attacker);
      return workingChoices(choicesMatching(weapons, options.weapon), works);
    }
    case "part":
      return workingChoices(choicesMatching(attacks.parts ?? [], options.part), works);
    case "attacker":
    case "target":
      return workingChoices(orAsTyped(combatantChoices(scope, command, focused), options[focused]), works);
    default:
      return [];
  }
}

export function autocompleteSystemsFor(
  context: InteractionContext,
  command: AttackCheck,
  options: AttackOptions,
): Promise<Choice[]> {
  return systemsThatWork(context, options, (scope) => canWork(scope, withinBudget(command, options.with), options));
}
