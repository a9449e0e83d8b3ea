import { allNamed, withoutNotes } from "../engine/names.js";
import { Refusal } from "../engine/refusal.js";
import type { AttackKind, Piece, QuickAttack, Ruleset } from "../engine/ruleset.js";
import { listOf, quoted } from "../engine/words.js";
import type { Sitting } from "../games/sitting.js";
import type { Call } from "./call.js";
import { type OptionValues, suggested } from "./command.js";
import { itemsOf } from "./suggestions.js";
import { surroundingsOf } from "./surroundings.js";

/** Tells a game action from a quick roll, for /attack, /melee and /odds. */

export const SYSTEM_OPTION = suggested("Which game's rules. MS ERA unless you say");

export const ATTACK_OPTIONS = {
  attacker: suggested("A unit on the board, a roster unit, or a number of dice"),
  target: suggested("A unit on the board, a roster unit, or a number of dice"),
  range: {
    type: "number",
    description: "For a quick roll: the distance, in sticks or inches. 0 is point blank",
    min: 0,
    max: 1000,
  },
  cover: { type: "boolean", description: "For a quick roll: the target is in cover" },
  with: suggested("Anything else, separated by commas: ace, shield, target 1 damage"),
  system: SYSTEM_OPTION,
} as const;

export type AttackOptions = Partial<OptionValues<typeof ATTACK_OPTIONS>>;
type Role = "attacker" | "target";

export type Combatants =
  | { readonly on: "board"; readonly sitting: Sitting; readonly attacker?: string; readonly target?: string }
  | { readonly on: "table"; readonly ruleset: Ruleset; readonly attack: QuickAttack; readonly isPlayer: boolean };

export function isFigure(text: string | undefined): boolean {
  return text !== undefined && /^\s*(\d|d\d)[\dd\s]*$/i.test(text);
}

/** A tag means its piece to anybody. A name means one only to a player, and their own if it is the attacker's. */
export function piecesNamed({ ruleset, view, seat }: Sitting, text: string, role?: Role): readonly Piece[] {
  const pieces = ruleset.rules.pieces(view);
  const tagged = allNamed(withoutNotes(text), pieces, ({ tag, name }) => [tag, `${tag} ${name}`]);
  if (tagged.length > 0 || seat === undefined) return tagged;
  const named = allNamed(withoutNotes(text), pieces, ({ name }) => [name]);
  const onRightSide = named.filter((piece) => role !== undefined && (piece.seat === seat) === (role === "attacker"));
  return onRightSide.length > 0 ? onRightSide : named;
}

function tagOf(sitting: Sitting, role: Role, text: string | undefined): string | undefined {
  const tags = text === undefined ? [] : piecesNamed(sitting, text, role).map(({ tag }) => tag);
  if (tags.length > 1)
    throw new Refusal(`${quoted(text ?? "")} could be ${listOf(tags, "or")}. Say which is the ${role}.`);
  return tags[0];
}

function onBoard(sitting: Sitting, options: AttackOptions): Combatants | undefined {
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
      `${piece} is on this channel's board, but ${quoted(stranger)} is not. Name two board units for the game, or give numbers for both for a quick roll.`,
    );
  }
  const measured = (["range", "cover"] as const).find((name) => options[name] !== undefined);
  if (measured) throw new Refusal(`On the board I work out ${measured} myself. Leave that option out.`);
  // What is neither on the board nor off it is a slip, which the game is best placed to correct.
  return { on: "board", sitting, attacker: tags.attacker ?? options.attacker, target: tags.target ?? options.target };
}

export async function combatantsOf(call: Call, kind: AttackKind, options: AttackOptions): Promise<Combatants> {
  const { attacker, target, range, cover } = options;
  const { ruleset, sitting } = await surroundingsOf(call, options.system);
  const board = sitting && onBoard(sitting, options);
  if (board) return board;
  if (attacker === undefined || target === undefined) {
    throw new Refusal(`A quick roll needs an attacker and a target, as in /${kind} attacker:3 target:2.`);
  }
  const attack = {
    kind,
    attacker: withoutNotes(attacker),
    target: withoutNotes(target),
    range,
    cover,
    modifiers: itemsOf(options.with),
  };
  return { on: "table", ruleset, attack, isPlayer: sitting?.seat !== undefined };
}
