import { orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import type { Role } from "../../../engine/core/attacks.js";
import { ATTACK_DETAILS, type AttackKind, type NamedChoice, type QuickAttack } from "../../../engine/core/attacks.js";
import type { Piece, Ruleset } from "../../../engine/core/ruleset.js";
import {
  type Details,
  LONGEST_RANGE,
  withCommas,
  withDetailsInPlace,
} from "../../../engine/skirmish/attacks/details.js";
import { allNamed, normalise } from "../../../engine/text/names.js";
import { listOfTags, onlyOne, piecesCalled, piecesNamed } from "../../../engine/text/piece-names.js";
import { UnclearName } from "../../../engine/text/unclear-name.js";
import { quoted } from "../../../engine/text/words.js";
import type { ModelInSystem } from "../../../games/hangar/model.js";
import type { PlayerView } from "../../../games/player-view.js";
import { splitListOption } from "../../interaction/autocomplete-choices.js";
import { autocompleteOption, type OptionValues } from "../../interaction/command.js";
import type { InteractionContext } from "../../interaction/context.js";
import { type CommandScope, commandScopeOf, SYSTEM_OPTION, withHangar } from "../../interaction/scope.js";
import { quickExample } from "../../messages/quick-example.js";
import { fitsModel, isMarkedAsModel, isOnBoard, modelMeant } from "./own-models.js";
import { isMarkedAsRoster, markedAsRoster, withoutRosterMark } from "./roster-names.js";

/** Tells a game action from a quick roll, for /attack, /melee and /odds. */

export const ATTACK_OPTIONS = {
  attacker: autocompleteOption("A unit on the board, on the roster or in your hangar, or a bare figure"),
  target: autocompleteOption("A unit on the board, on the roster or in your hangar, or a bare figure"),
  weapon: autocompleteOption("In games where a unit has several"),
  part: autocompleteOption("In games with called shots"),
  range: {
    type: "number",
    description: "For a quick roll: the distance, in the game's own unit",
    min: 0,
    max: LONGEST_RANGE,
  },
  cover: { type: "boolean", description: "For a quick roll: the target is in cover" },
  with: autocompleteOption("Anything else, in any order and separated by commas"),
  system: SYSTEM_OPTION,
} as const;

export type AttackOptions = Partial<OptionValues<typeof ATTACK_OPTIONS>>;

interface OnBoard {
  readonly type: "board";
  readonly playerView: PlayerView;
  readonly attacker?: string;
  readonly target?: string;
}

export type Combatants =
  | (OnBoard & { readonly details: Details })
  | {
      readonly type: "quick roll";
      readonly ruleset: Ruleset;
      readonly attack: QuickAttack;
      /** The pilot of the attacker, if that is a model with one. */
      readonly pilot?: string;
      readonly isPlayer: boolean;
    };

export function isFigure(text: string | undefined): boolean {
  return text !== undefined && /^\s*(\d|d\d)[\dd+\s]*$/i.test(text);
}

/** Bare figures and tags on the board name no model, so the commonest attacks need not read the hangar. */
export async function attackScopeOf(
  context: InteractionContext,
  { system, attacker, target }: AttackOptions,
): Promise<CommandScope> {
  const scope = await commandScopeOf(context, system);
  const { ruleset, playerView } = scope;
  const isTag = (text: string): boolean =>
    playerView !== undefined && ruleset.rules.pieces(playerView.view).some(({ tag }) => tag === text.toUpperCase());
  const couldBeModel = (text?: string): boolean => text !== undefined && !isFigure(text) && !isTag(text);
  return [attacker, target].some(couldBeModel) ? withHangar(context, scope) : scope;
}

/**
 * Among pieces that share a name, a player is taken to mean their own as the attacker, and an enemy's as the target.
 */
function onLikelySide({ seat }: PlayerView, fitting: readonly Piece[], role: Role | undefined): readonly Piece[] {
  if (seat === undefined || role === undefined) return fitting;
  const likely = fitting.filter((piece) => (piece.seat === seat) === (role === "attacker"));
  return likely.length > 0 ? likely : fitting;
}

/**
 * Returns the pieces on the board that the text names. Anybody can name one by its tag, but only a player by its full
 * name.
 */
export function piecesMeant(playerView: PlayerView, text: string, role?: Role): readonly Piece[] {
  // Names compare without their brackets, so "Zaku (roster)" would fit a piece called "Zaku Roster".
  if (isMarkedAsRoster(text) || isMarkedAsModel(text)) return [];
  const fitting = piecesNamed(text, playerView.ruleset.rules.pieces(playerView.view));
  if (playerView.seat === undefined) return fitting.filter(({ name }) => normalise(name) !== normalise(text));
  return onLikelySide(playerView, fitting, role);
}

function isRosterName({ attacks }: Ruleset, text: string): boolean {
  return allNamed(text, attacks.roster, ({ value }) => [value]).length > 0;
}

/** Lists the pieces that could be in the same attack as this one. */
function opponentsSentence({ ruleset, view, teams }: PlayerView, piece: Piece): string | undefined {
  const friends = teams?.find((team) => team.some((seat) => seat === piece.seat)) ?? [piece.seat];
  const opponents = ruleset.rules.pieces(view).filter(({ seat }) => !friends.some((friend) => friend === seat));
  return opponents.length > 0 ? `${piece.tag} faces ${listOfTags(opponents)}.` : undefined;
}

/**
 * Refuses an attack that names one unit on the board and one that is not. If the roster has a unit of the piece's name,
 * the refusal offers that, which makes it a quick roll.
 */
function halfOnBoard(playerView: PlayerView, typed: string, piece: Piece, offBoard: string): Refusal {
  const fact = `${piece.tag} is on this channel's board, but ${quoted(offBoard)} is not.`;
  const problem = `${fact} ${opponentsSentence(playerView, piece) ?? ""}`.trimEnd();
  const otherwise = `${problem} Name two units on the board, or two that are not.`;
  if (!isRosterName(playerView.ruleset, piece.name)) return new Refusal(otherwise);
  const meaning = markedAsRoster(piece.name);
  const word = (): string => `${problem} To leave the game out of it, use ${meaning}.`;
  return new UnclearName({ kind: "near", text: typed, meanings: [meaning], problem, otherwise, word });
}

function onBoard(scope: CommandScope, playerView: PlayerView, options: AttackOptions): OnBoard | undefined {
  const { ruleset, view } = playerView;
  const named = (["attacker", "target"] as const).flatMap((role) => {
    const text = options[role];
    return text === undefined ? [] : { text, pieces: piecesMeant(playerView, text, role) };
  });
  const isModel = (text: string): boolean =>
    isMarkedAsModel(text) || (fitsModel(scope, text) && !isOnBoard(scope, text));
  const isOffBoard = (text: string): boolean =>
    isFigure(text) || isMarkedAsRoster(text) || isRosterName(ruleset, text) || isModel(text);
  const offBoard = named.find(({ text, pieces }) => pieces.length === 0 && isOffBoard(text));
  const known = named.find(({ pieces }) => pieces.length > 0);
  if (!known && (playerView.seat === undefined || offBoard)) return undefined;
  if (known?.pieces[0] && offBoard) throw halfOnBoard(playerView, known.text, known.pieces[0], offBoard.text);

  // The command is about the board, so the first words of a name are enough. Text that fits no piece is passed on, for
  // the form to refuse or correct.
  function tagOf(role: Role): string | undefined {
    const text = options[role];
    if (text === undefined) return undefined;
    const fitting = onLikelySide(playerView, piecesCalled(text, ruleset.rules.pieces(view)), role);
    return onlyOne(text, fitting)?.tag ?? text;
  }
  return { type: "board", playerView, attacker: tagOf("attacker"), target: tagOf("target") };
}

function checkDetails({ name, attacks }: Ruleset, kind: AttackKind, details: Details): void {
  const idle = ATTACK_DETAILS.find(
    (detail) => details[detail] !== undefined && !attacks.details(kind).includes(detail),
  );
  if (idle)
    throw new Refusal(
      `The ${idle} option means nothing to ${kind === "melee" ? "a melee" : "a shot"} in ${name}. Leave it out.`,
    );
}

function modelAs(scope: CommandScope, kind: AttackKind, role: Role, text?: string): ModelInSystem | undefined {
  if (text === undefined || isFigure(text)) return undefined;
  return modelMeant(scope, text, (name) => scope.ruleset.attacks.isCombatant(kind, role, name));
}

/**
 * Returns the weapons of a piece on the board, which may be renamed or its player's own design, or else those of a
 * model or a roster unit.
 */
export function weaponChoices(scope: CommandScope, kind: AttackKind, attacker?: string): readonly NamedChoice[] {
  const { ruleset, playerView } = scope;
  const [piece] = playerView && attacker !== undefined ? piecesMeant(playerView, attacker, "attacker") : [];
  const name = piece?.tag ?? (attacker && withoutRosterMark(attacker));
  if (piece) return ruleset.attacks.weapons?.(kind, name, playerView?.view) ?? [];
  const model = orRefusal(() => modelAs(scope, kind, "attacker", attacker));
  return ruleset.attacks.weapons?.(kind, name, undefined, model instanceof Refusal ? undefined : model?.draft) ?? [];
}

/** `command` is the command that was sent, which refusals use in their examples. */
export function combatantsIn(
  scope: CommandScope,
  kind: AttackKind,
  options: AttackOptions,
  command: AttackKind | "odds" = kind,
): Combatants {
  const { ruleset, playerView } = scope;
  const { attacker, target, weapon, part, range, cover } = options;
  const board = playerView && onBoard(scope, playerView, options);
  const weapons = weaponChoices(scope, kind, board?.attacker ?? attacker);
  const items = splitListOption(options.with);
  const phrases = board ? items : withCommas(ruleset.attacks, weapons, items);
  const details = withDetailsInPlace(ruleset.attacks, weapons, { weapon, part, range, cover, modifiers: phrases });
  checkDetails(ruleset, kind, details);
  if (board) {
    const measured = (["range", "cover"] as const).find((name) => details[name] !== undefined);
    if (measured) throw new Refusal(`On the board I work out ${measured} myself. Leave it out.`);
    return { ...board, details };
  }
  const { isTargetOptional } = ruleset.attacks;
  if (attacker === undefined || (target === undefined && !isTargetOptional)) {
    throw new Refusal(
      `A quick roll needs an attacker${isTargetOptional ? "" : " and a target"}, as in ${quickExample(ruleset, kind, command)}`,
    );
  }
  const [own, other] = [modelAs(scope, kind, "attacker", attacker), modelAs(scope, kind, "target", target)];
  const attack = {
    kind,
    attacker: own?.name ?? withoutRosterMark(attacker),
    target: other?.name ?? (target && withoutRosterMark(target)),
    drafts: (own ?? other) && { attacker: own?.draft, target: other?.draft },
    ...details,
  };
  const inherited = (playerView && ruleset.attacks.inherited?.(playerView.view, attack)) ?? [];
  const modifiers = [...attack.modifiers, ...inherited];
  return {
    type: "quick roll",
    ruleset,
    attack: { ...attack, modifiers },
    pilot: own?.pilot,
    isPlayer: playerView?.seat !== undefined,
  };
}
