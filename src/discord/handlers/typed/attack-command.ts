import type { Source } from "../../../engine/filling.js";
import type { Choice } from "../../../engine/form.js";
import { Refusal } from "../../../engine/refusal.js";
import type { AttackKind, Ruleset } from "../../../engine/ruleset.js";
import { isSeated, type PlayerSitting } from "../../../games/sitting.js";
import type { Call } from "../../interaction/call.js";
import { command, type Runnable } from "../../interaction/command.js";
import { pieceChoices, type Subject, subjectOf } from "../../interaction/subject.js";
import { completeList, matching, suggestSystems } from "../../interaction/suggestions.js";
import { quickRoll } from "../quick-rolls.js";
import { ATTACK_OPTIONS, type AttackOptions, combatantsOf, isFigure, piecesMeant } from "./combatants.js";
import { formFor, playTyped, suggestionsFor, type TypedPlay } from "./play.js";

type Focus = keyof typeof ATTACK_OPTIONS;

const SOURCES: Readonly<Partial<Record<Focus, Source>>> = {
  attacker: "unit",
  target: "target",
  weapon: "weapon",
  part: "part",
  with: "list",
};

function suggestForQuickRoll({ attacks }: Ruleset, kind: AttackKind, options: AttackOptions, focused: Focus): Choice[] {
  switch (focused) {
    case "with":
      return completeList(options.with, (earlier) =>
        attacks.modifiers(kind).filter(({ value }) => !earlier.includes(value)),
      );
    case "weapon":
      return matching(attacks.weapons?.(kind, options.attacker) ?? [], options.weapon);
    case "part":
      return matching(attacks.parts ?? [], options.part);
    case "attacker":
    case "target": {
      const typed = options[focused];
      const figure =
        typed !== undefined && isFigure(typed) ? [{ value: typed, label: typed, note: "a quick roll" }] : [];
      return [...figure, ...matching(attacks.roster, typed)];
    }
    default:
      return suggestSystems(options.system);
  }
}

/** A board unit goes only with another. `isBoardFirst` leads with the board while neither combatant is named. */
export function suggestOutOfPlay(
  { ruleset, sitting }: Subject,
  kind: AttackKind,
  options: AttackOptions,
  focused: Focus,
  isBoardFirst = false,
): Choice[] {
  const quick = suggestForQuickRoll(ruleset, kind, options, focused);
  if (!sitting || (focused !== "attacker" && focused !== "target")) return quick;
  const pieces = matching(pieceChoices(sitting, focused === "attacker"), options[focused]);
  const other = focused === "attacker" ? options.target : options.attacker;
  if (other !== undefined) return piecesMeant(sitting, other).length > 0 ? pieces : quick;
  return isBoardFirst && !isFigure(options[focused]) ? [...pieces, ...quick] : quick;
}

function asPlay(sitting: PlayerSitting, kind: AttackKind, options: AttackOptions): TypedPlay {
  const { attacker: unit, target, weapon, part } = options;
  return { form: formFor(sitting, kind), named: { unit, target, weapon, part }, list: options.with };
}

/** Whether what is typed so far could still be this player's attack in the game. */
function couldBeAction(sitting: PlayerSitting, kind: AttackKind, { attacker }: AttackOptions, focused: Focus): boolean {
  if (!sitting.forms.some(({ verb }) => verb === kind) || isFigure(attacker)) return false;
  return focused === "attacker" || attacker === undefined || piecesMeant(sitting, attacker).length > 0;
}

async function suggest(call: Call, kind: AttackKind, options: AttackOptions, focused: Focus): Promise<Choice[]> {
  if (focused === "system") return suggestSystems(options.system);
  const subject = await subjectOf(call, options.system);
  const { sitting } = subject;
  const source = SOURCES[focused];
  if (source && sitting && isSeated(sitting) && couldBeAction(sitting, kind, options, focused))
    return suggestionsFor(asPlay(sitting, kind, options), source);
  return suggestOutOfPlay(subject, kind, options, focused);
}

/** Somebody who types just one name may mean the target, or have mistyped their own tag. Dice are not rolled on a guess. */
function checkNotTarget(sitting: PlayerSitting, tag: string): void {
  if (piecesMeant(sitting, tag).some(({ seat }) => seat !== sitting.seat))
    throw new Refusal(`${tag} is not your unit. To attack it, give yours as the attacker, and ${tag} as the target.`);
}

/** Board units make a game action, and anything else a quick roll. */
export function attackCommand(kind: AttackKind, description: string): Runnable {
  return command({
    name: kind,
    description,
    options: ATTACK_OPTIONS,
    async run(call, options) {
      const combatants = await combatantsOf(call, kind, options);
      if (combatants.type === "quick roll") return quickRoll(call, combatants.ruleset, combatants.attack);
      const { attacker, target } = combatants;
      return playTyped(call, (sitting) => {
        const play = asPlay(sitting, kind, { ...options, attacker, target });
        if (attacker !== undefined && target === undefined) checkNotTarget(sitting, attacker);
        return play;
      });
    },
    suggest: (call, options, focused) => suggest(call, kind, options, focused),
  });
}
