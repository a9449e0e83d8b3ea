import { isAccepted, orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import type { AttackKind } from "../../../engine/core/attacks.js";
import type { InputSource } from "../../../engine/forms/filling.js";
import type { Choice } from "../../../engine/forms/form.js";
import { UnclearName } from "../../../engine/text/unclear-name.js";
import { ownPieces } from "../../../games/play/standing-orders.js";
import { isSeatedView, type SeatedView } from "../../../games/player-view.js";
import { command, type LeafCommand } from "../../interaction/command.js";
import type { InteractionContext } from "../../interaction/context.js";
import { type CommandScope, unitScopeOf } from "../../interaction/scope.js";
import type { Reply } from "../../messages/post.js";
import { attackControl, quickRoll } from "../quick-rolls.js";
import {
  ATTACK_OPTIONS,
  type AttackOptions,
  attackScopeOf,
  combatantsIn,
  isFigure,
  piecesMeant,
} from "./combatants.js";
import { type Interpretation, runOrDisambiguate } from "./disambiguation.js";
import { autocompleteForm } from "./form-autocomplete.js";
import { inOtherGames } from "./other-games.js";
import { attemptTyped, formFor, interpretationsOf, type TypedPlay } from "./play.js";
import {
  type AttackCheck,
  type AttackOptionName,
  autocompleteAttackOption,
  autocompleteSystemsFor,
} from "./quick-autocomplete.js";

const SOURCES: Readonly<Partial<Record<AttackOptionName, InputSource>>> = {
  attacker: "unit",
  target: "target",
  weapon: "weapon",
  part: "part",
  with: "list",
};

function asPlay(playerView: SeatedView, kind: AttackKind, options: AttackOptions): TypedPlay {
  const { attacker: unit, target, weapon, part } = options;
  return { form: formFor(playerView, kind), named: { unit, target, weapon, part }, list: options.with };
}

/**
 * Refuses a lone name that is an enemy's. The player may mean it as the target, or have mistyped their own tag, and
 * dice are not rolled on a guess.
 */
function checkNotTarget(playerView: SeatedView, typed: string): void {
  const [enemy] = piecesMeant(playerView, typed, "attacker").filter(({ seat }) => seat !== playerView.seat);
  if (!enemy) return;
  const problem = `${enemy.tag} is not your unit.`;
  const word = (): string => `${problem} To attack it, give yours as the attacker, and ${enemy.tag} as the target.`;
  const meanings = ownPieces(playerView).map(({ tag }) => `${tag}, ${enemy.tag}`);
  throw new UnclearName({ kind: "joined", text: typed, meanings, problem, word });
}

/** `tags` holds the attacker and target, resolved to their tags on the board. */
function readAction(playerView: SeatedView, kind: AttackKind, options: AttackOptions, tags: AttackOptions): TypedPlay {
  const play = asPlay(playerView, kind, { ...options, attacker: tags.attacker, target: tags.target });
  if (options.attacker !== undefined && options.target === undefined) checkNotTarget(playerView, options.attacker);
  return play;
}

function plan(scope: CommandScope, kind: AttackKind, options: AttackOptions): Interpretation[] {
  const combatants = combatantsIn(scope, kind, options);
  if (combatants.type === "quick roll") {
    combatants.ruleset.attacks.check(combatants.attack);
    return [{ control: attackControl("again", combatants.ruleset, combatants.attack) }];
  }
  const { playerView } = combatants;
  if (!isSeatedView(playerView)) throw new Refusal("You are not playing in this game.");
  if (playerView.forms.length === 0) throw new Refusal("It isn't your turn.");
  return interpretationsOf("do", playerView, readAction(playerView, kind, options, combatants));
}

async function carryOut(
  context: InteractionContext,
  scope: CommandScope,
  kind: AttackKind,
  options: AttackOptions,
): Promise<Reply> {
  const combatants = combatantsIn(scope, kind, options);
  if (combatants.type === "quick roll")
    return quickRoll(context, combatants.ruleset, combatants.attack, combatants.pilot);
  return attemptTyped(context, options, (playerView) => readAction(playerView, kind, options, combatants));
}

/** Whether what is typed so far could still be this player's attack in the game. */
function couldBeAction(
  scope: CommandScope,
  kind: AttackKind,
  options: AttackOptions,
  focused: AttackOptionName,
): boolean {
  const isOnBoard = (typed: AttackOptions): boolean => {
    const combatants = orRefusal(() => combatantsIn(scope, kind, typed));
    return combatants instanceof UnclearName || (!(combatants instanceof Refusal) && combatants.type === "board");
  };
  const isTypingFigure = (focused === "attacker" || focused === "target") && isFigure(options[focused]);
  return !isTypingFigure && isOnBoard({ ...options, [focused]: undefined });
}

async function autocomplete(
  context: InteractionContext,
  kind: AttackKind,
  options: AttackOptions,
  focused: AttackOptionName,
): Promise<Choice[]> {
  const attack: AttackCheck = {
    kind,
    usesBoard: false,
    works: (scope, typed) => isAccepted(() => plan(scope, kind, typed)),
  };
  if (focused === "system") return autocompleteSystemsFor(context, attack, options);
  const scope = await unitScopeOf(context, options.system);
  const { playerView } = scope;
  const source = SOURCES[focused];
  const canAct = playerView && isSeatedView(playerView) && playerView.forms.some(({ verb }) => verb === kind);
  if (source && canAct && couldBeAction(scope, kind, options, focused))
    return autocompleteForm(asPlay(playerView, kind, options), source);
  return autocompleteAttackOption(scope, attack, options, focused);
}

/** Defines /attack or /melee. Naming units on the board makes it a game action, and anything else a quick roll. */
export function defineAttackCommand(kind: AttackKind, description: string): LeafCommand {
  return command({
    name: kind,
    description,
    options: ATTACK_OPTIONS,
    async run(context, options) {
      const scope = await attackScopeOf(context, options);
      const dryRun = (meant: AttackOptions): Interpretation[] => plan(scope, kind, meant);
      return runOrDisambiguate<AttackOptions>(
        context,
        options,
        () => carryOut(context, scope, kind, options),
        () => dryRun,
        () =>
          inOtherGames(scope, options.system, [options.attacker, options.target], (other) =>
            plan(other, kind, options),
          ),
      );
    },
    autocomplete: (context, options, focused) => autocomplete(context, kind, options, focused),
  });
}
