import type { AttackKind, Ruleset } from "../../../engine/core/ruleset.js";
import type { Choice } from "../../../engine/forms/form.js";
import { phrasesFor } from "../../../engine/skirmish/attacks/details.js";
import type { Call } from "../../interaction/call.js";
import { pieceChoices, type Subject, systemsThatWork } from "../../interaction/subject.js";
import { completeList, matching, thoseThatWork } from "../../interaction/suggestions.js";
import { type ATTACK_OPTIONS, type AttackOptions, piecesMeant, weaponsOf } from "./combatants.js";

/** Autocomplete for quick rolls and odds. Each suggestion is tried with the options typed so far. */

export type Focus = keyof typeof ATTACK_OPTIONS;
type Role = "attacker" | "target";

export interface AttackCommand {
  readonly kind: AttackKind;
  /** It can be about units on the board. */
  readonly usesBoard: boolean;
  /** Whether the command would take these options. */
  works(subject: Subject, options: AttackOptions): boolean;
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

function piecesFor({ sitting }: Subject, { usesBoard }: AttackCommand, role: Role): Choice[] {
  return sitting && usesBoard ? pieceChoices(sitting, role === "attacker") : [];
}

function combatantChoices(subject: Subject, command: AttackCommand, role: Role): Choice[] {
  const { ruleset, sitting } = subject;
  // To a player, the name of a unit on the board means that unit.
  const roster = ruleset.attacks.roster.filter(({ value }) => !sitting || piecesMeant(sitting, value).length === 0);
  return [...piecesFor(subject, command, role), ...roster, ...exampleFigure(ruleset, command.kind, role)];
}

/** Of the combatants that could stand in for a missing one. */
const MOST_STAND_INS = { attacker: 30, target: 8 } as const;

/** Whether the options work as they are, or would once a missing combatant is picked from its own suggestions. */
function canWork(subject: Subject, command: AttackCommand, options: AttackOptions): boolean {
  const { ruleset } = subject;
  function standIns(role: Role, most: number): (string | undefined)[] {
    if (options[role] !== undefined) return [options[role]];
    const pieces = piecesFor(subject, command, role);
    // A quick roll that needs no target is sent without one, so nothing may be suggested that depends on it.
    if (role === "target" && ruleset.attacks.isTargetOptional)
      return [undefined, ...pieces.slice(0, most).map(({ value }) => value)];
    const others = [...pieces, ...ruleset.attacks.roster].slice(0, most);
    return [...exampleFigure(ruleset, command.kind, role), ...others].map(({ value }) => value);
  }
  const targets = standIns("target", options.attacker === undefined ? 1 : MOST_STAND_INS.target);
  return standIns("attacker", MOST_STAND_INS.attacker).some((attacker) =>
    targets.some((target) => command.works(subject, { ...options, attacker, target })),
  );
}

/** Text that matches no suggestion, such as a figure, is offered back if it works. */
function orAsTyped(choices: readonly Choice[], typed: string | undefined): Choice[] {
  const found = matching(choices, typed);
  const isFigure = typed !== undefined && /\d/.test(typed) && !found.some(({ value }) => value === typed);
  return typed !== undefined && (isFigure || found.length === 0) ? [{ value: typed, label: typed }, ...found] : found;
}

/** Where nothing works, every pair of stand-ins would be tried for every suggestion. A long list costs more each time. */
const MOST_CHECKS = 250;
const CHARACTERS_PER_CHECK = 50;

function withinBudget(command: AttackCommand, list = ""): AttackCommand {
  let checksLeft = MOST_CHECKS;
  return {
    ...command,
    works(subject, options) {
      if (checksLeft <= 0) return false;
      checksLeft -= 1 + list.length / CHARACTERS_PER_CHECK;
      return command.works(subject, options);
    },
  };
}

export function suggestAttackOption(
  subject: Subject,
  unlimited: AttackCommand,
  options: AttackOptions,
  focused: Focus,
): Choice[] {
  const { attacks } = subject.ruleset;
  const command = withinBudget(unlimited, options.with);
  const works = (value: string): boolean => canWork(subject, command, { ...options, [focused]: value });
  switch (focused) {
    case "with":
      return completeList(options.with, (earlier, typing) => {
        const unused = phrasesFor(attacks, command.kind).filter(({ value }) => !earlier.includes(value));
        return thoseThatWork(orAsTyped(unused, typing), (value) => works([...earlier, value].join(", ")));
      });
    case "weapon": {
      const weapons = weaponsOf(subject, command.kind, options.attacker);
      return thoseThatWork(matching(weapons, options.weapon), works);
    }
    case "part":
      return thoseThatWork(matching(attacks.parts ?? [], options.part), works);
    case "attacker":
    case "target":
      return thoseThatWork(orAsTyped(combatantChoices(subject, command, focused), options[focused]), works);
    default:
      return [];
  }
}

export function suggestSystemsFor(call: Call, command: AttackCommand, options: AttackOptions): Promise<Choice[]> {
  return systemsThatWork(call, options, (subject) => canWork(subject, withinBudget(command, options.with), options));
}
