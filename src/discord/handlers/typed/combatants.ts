import type { Role } from "../../../engine/modifiers.js";
import { allNamed, normalise } from "../../../engine/names.js";
import { onlyOne, piecesNamed } from "../../../engine/pieces.js";
import { type Details, LONGEST_RANGE, withDetailsInPlace } from "../../../engine/quick-details.js";
import { Refusal } from "../../../engine/refusal.js";
import {
  ATTACK_DETAILS,
  type AttackKind,
  type NamedChoice,
  type Piece,
  type QuickAttack,
  type Ruleset,
} from "../../../engine/ruleset.js";
import { quoted } from "../../../engine/words.js";
import type { Sitting } from "../../../games/sitting.js";
import { type OptionValues, suggested } from "../../interaction/command.js";
import { type Subject, SYSTEM_OPTION } from "../../interaction/subject.js";
import { itemsOf } from "../../interaction/suggestions.js";
import { quickExample } from "../../messages/quick-example.js";

/** Tells a game action from a quick roll, for /attack, /melee and /odds. */

export const ATTACK_OPTIONS = {
  attacker: suggested("A unit on the board or the roster, or a bare figure. The list has this game's"),
  target: suggested("A unit on the board or the roster, or a bare figure. The list has this game's"),
  weapon: suggested("In games where a unit has several"),
  part: suggested("In games with called shots"),
  range: {
    type: "number",
    description: "For a quick roll: the distance, in the game's own unit",
    min: 0,
    max: LONGEST_RANGE,
  },
  cover: { type: "boolean", description: "For a quick roll: the target is in cover" },
  with: suggested("Anything else, in any order and separated by commas"),
  system: SYSTEM_OPTION,
} as const;

export type AttackOptions = Partial<OptionValues<typeof ATTACK_OPTIONS>>;

interface OnBoard {
  readonly type: "board";
  readonly sitting: Sitting;
  readonly attacker?: string;
  readonly target?: string;
}

export type Combatants =
  | (OnBoard & { readonly details: Details })
  | {
      readonly type: "quick roll";
      readonly ruleset: Ruleset;
      readonly attack: QuickAttack;
      readonly isPlayer: boolean;
    };

export function isFigure(text: string | undefined): boolean {
  return text !== undefined && /^\s*(\d|d\d)[\dd+\s]*$/i.test(text);
}

/** A tag means its piece to anybody. A name means one only to a player, and their own if it is the attacker's. */
export function piecesMeant({ ruleset, view, seat }: Sitting, text: string, role?: Role): readonly Piece[] {
  const fitting = piecesNamed(text, ruleset.rules.pieces(view));
  if (seat === undefined) return fitting.filter(({ name }) => normalise(name) !== normalise(text));
  const onRightSide = fitting.filter((piece) => role !== undefined && (piece.seat === seat) === (role === "attacker"));
  return onRightSide.length > 0 ? onRightSide : fitting;
}

function tagOf(sitting: Sitting, role: Role, text: string | undefined): string | undefined {
  return text === undefined ? undefined : onlyOne(text, piecesMeant(sitting, text, role))?.tag;
}

function onBoard(sitting: Sitting, kind: AttackKind, options: AttackOptions): OnBoard | undefined {
  const tags = {
    attacker: tagOf(sitting, "attacker", options.attacker),
    target: tagOf(sitting, "target", options.target),
  };
  const strangers = (["attacker", "target"] as const).flatMap((role) =>
    tags[role] === undefined ? (options[role] ?? []) : [],
  );
  const isOffBoard = (text: string): boolean =>
    isFigure(text) || allNamed(text, sitting.ruleset.attacks.roster, ({ value }) => [value]).length > 0;
  const piece = tags.attacker ?? tags.target;
  if (piece === undefined && (sitting.seat === undefined || strangers.some(isOffBoard))) return undefined;

  const stranger = strangers.find(isOffBoard);
  if (stranger !== undefined) {
    throw new Refusal(
      `${piece} is on this channel's board, but ${quoted(stranger)} is not. Name two board units for the game, or neither for a quick roll: ${quickExample(sitting.ruleset, kind)}`,
    );
  }
  // What is neither on the board nor off it is a slip, which the game is best placed to correct.
  return { type: "board", sitting, attacker: tags.attacker ?? options.attacker, target: tags.target ?? options.target };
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

/** Those of a piece on the board, which may be renamed or its player's own design, or else of a roster unit. */
export function weaponsOf({ ruleset, sitting }: Subject, kind: AttackKind, attacker?: string): readonly NamedChoice[] {
  const [piece] = sitting && attacker !== undefined ? piecesMeant(sitting, attacker, "attacker") : [];
  return ruleset.attacks.weapons?.(kind, piece?.tag ?? attacker, piece && sitting?.view) ?? [];
}

export function combatantsIn(subject: Subject, kind: AttackKind, options: AttackOptions): Combatants {
  const { ruleset, sitting } = subject;
  const { attacker, target, weapon, part, range, cover } = options;
  const given = { weapon, part, range, cover, modifiers: itemsOf(options.with) };
  const details = withDetailsInPlace(ruleset.attacks, weaponsOf(subject, kind, attacker), given);
  checkDetails(ruleset, kind, details);
  const board = sitting && onBoard(sitting, kind, options);
  if (board) {
    const measured = (["range", "cover"] as const).find((name) => details[name] !== undefined);
    if (measured) throw new Refusal(`On the board I work out ${measured} myself. Leave it out.`);
    return { ...board, details };
  }
  const { isTargetOptional } = ruleset.attacks;
  if (attacker === undefined || (target === undefined && !isTargetOptional)) {
    throw new Refusal(
      `A quick roll needs an attacker${isTargetOptional ? "" : " and a target"}, as in ${quickExample(ruleset, kind)}`,
    );
  }
  const attack = { kind, attacker, target, ...details };
  const inherited = (sitting && ruleset.attacks.inherited?.(sitting.view, attack)) ?? [];
  const modifiers = [...attack.modifiers, ...inherited];
  return { type: "quick roll", ruleset, attack: { ...attack, modifiers }, isPlayer: sitting?.seat !== undefined };
}
