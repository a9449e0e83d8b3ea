import { isAccepted, orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import type { AttackKind } from "../../../engine/core/ruleset.js";
import type { Source } from "../../../engine/forms/filling.js";
import type { Choice } from "../../../engine/forms/form.js";
import { UnclearName } from "../../../engine/text/unclear-name.js";
import { ownPieces } from "../../../games/play/standing-orders.js";
import { isSeated, type PlayerSitting } from "../../../games/sitting.js";
import type { Call } from "../../interaction/call.js";
import { command, type Runnable } from "../../interaction/command.js";
import { type Subject, subjectOf } from "../../interaction/subject.js";
import type { Reply } from "../../messages/post.js";
import { attackControl, quickRoll } from "../quick-rolls.js";
import { ATTACK_OPTIONS, type AttackOptions, combatantsIn, isFigure, piecesMeant } from "./combatants.js";
import { suggestionsFor } from "./form-suggestions.js";
import { askingIfUnclear, type Offer } from "./meanings.js";
import { inOtherGames } from "./other-games.js";
import { attemptTyped, formFor, offersOf, type TypedPlay } from "./play.js";
import { type AttackCommand, type Focus, suggestAttackOption, suggestSystemsFor } from "./quick-suggestions.js";

const SOURCES: Readonly<Partial<Record<Focus, Source>>> = {
  attacker: "unit",
  target: "target",
  weapon: "weapon",
  part: "part",
  with: "list",
};

function asPlay(sitting: PlayerSitting, kind: AttackKind, options: AttackOptions): TypedPlay {
  const { attacker: unit, target, weapon, part } = options;
  return { form: formFor(sitting, kind), named: { unit, target, weapon, part }, list: options.with };
}

/** Somebody who types just one name may mean the target, or have mistyped their own tag. Dice are not rolled on a guess. */
function checkNotTarget(sitting: PlayerSitting, typed: string): void {
  const [enemy] = piecesMeant(sitting, typed, "attacker").filter(({ seat }) => seat !== sitting.seat);
  if (!enemy) return;
  const problem = `${enemy.tag} is not your unit.`;
  const word = (): string => `${problem} To attack it, give yours as the attacker, and ${enemy.tag} as the target.`;
  const meanings = ownPieces(sitting).map(({ tag }) => `${tag}, ${enemy.tag}`);
  throw new UnclearName({ doubt: "joined", text: typed, meanings, problem, word });
}

/** `tags` are the combatants as the board knows them. */
function readAction(sitting: PlayerSitting, kind: AttackKind, options: AttackOptions, tags: AttackOptions): TypedPlay {
  const play = asPlay(sitting, kind, { ...options, attacker: tags.attacker, target: tags.target });
  if (options.attacker !== undefined && options.target === undefined) checkNotTarget(sitting, options.attacker);
  return play;
}

function plan(subject: Subject, kind: AttackKind, options: AttackOptions): Offer[] {
  const combatants = combatantsIn(subject, kind, options);
  if (combatants.type === "quick roll") {
    combatants.ruleset.attacks.check(combatants.attack);
    return [{ control: attackControl("again", combatants.ruleset, combatants.attack) }];
  }
  const { sitting } = combatants;
  if (!isSeated(sitting)) throw new Refusal("You are not playing in this game.");
  if (sitting.forms.length === 0) throw new Refusal("It isn't your turn.");
  return offersOf("do", sitting, readAction(sitting, kind, options, combatants));
}

async function carryOut(call: Call, subject: Subject, kind: AttackKind, options: AttackOptions): Promise<Reply> {
  const combatants = combatantsIn(subject, kind, options);
  if (combatants.type === "quick roll") return quickRoll(call, combatants.ruleset, combatants.attack);
  return attemptTyped(call, options, (sitting) => readAction(sitting, kind, options, combatants));
}

/** Whether what is typed so far could still be this player's attack in the game. */
function couldBeAction(subject: Subject, kind: AttackKind, options: AttackOptions, focused: Focus): boolean {
  const isOnBoard = (typed: AttackOptions): boolean => {
    const combatants = orRefusal(() => combatantsIn(subject, kind, typed));
    return combatants instanceof UnclearName || (!(combatants instanceof Refusal) && combatants.type === "board");
  };
  const isTypingFigure = (focused === "attacker" || focused === "target") && isFigure(options[focused]);
  return !isTypingFigure && isOnBoard({ ...options, [focused]: undefined });
}

async function suggest(call: Call, kind: AttackKind, options: AttackOptions, focused: Focus): Promise<Choice[]> {
  const attack: AttackCommand = {
    kind,
    usesBoard: false,
    works: (subject, typed) => isAccepted(() => plan(subject, kind, typed)),
  };
  if (focused === "system") return suggestSystemsFor(call, attack, options);
  const subject = await subjectOf(call, options.system);
  const { sitting } = subject;
  const source = SOURCES[focused];
  const canAct = sitting && isSeated(sitting) && sitting.forms.some(({ verb }) => verb === kind);
  if (source && canAct && couldBeAction(subject, kind, options, focused))
    return suggestionsFor(asPlay(sitting, kind, options), source);
  return suggestAttackOption(subject, attack, options, focused);
}

/** Board units make a game action, and anything else a quick roll. */
export function attackCommand(kind: AttackKind, description: string): Runnable {
  return command({
    name: kind,
    description,
    options: ATTACK_OPTIONS,
    async run(call, options) {
      const subject = await subjectOf(call, options.system);
      const planner = (meant: AttackOptions): Offer[] => plan(subject, kind, meant);
      return askingIfUnclear<AttackOptions>(
        call,
        options,
        () => carryOut(call, subject, kind, options),
        () => planner,
        () =>
          inOtherGames(subject, options.system, [options.attacker, options.target], (other) =>
            plan(other, kind, options),
          ),
      );
    },
    suggest: (call, options, focused) => suggest(call, kind, options, focused),
  });
}
