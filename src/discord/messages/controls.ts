import { z } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";
import { TIME_OUT_CHOICES } from "../../games/clock/time-outs.js";
import type { SuggestionPress } from "../../games/play/suggested-actions.js";
import { LEVELS } from "../../opponent/player.js";
import { leagueControlSchema } from "./league-controls.js";

/**
 * A control is what a button or a menu entry does. Its id is a list of values, joined in the order of these schemas.
 * Posted buttons live for ever, so a released kind keeps its name and its order. "Arguments" below are the values after
 * the kind, and after the game and the step if it has them.
 */

const word = z.string();
const number = z.coerce.number<string | number>().int().nonnegative();
const game = word;
/** The seat's step counter when the control was shown, by which a stale press is recognised. */
const step = number;

/**
 * Arguments: a page of the open field's options, a form, and its values so far. `sure` confirms a caution, and `plan`
 * adds to the queue. `refit` is for a model: its id and system stand for the game, and a hash of its figures for the step.
 */
const formControlSchema = z.tuple([z.literal(["do", "sure", "edit", "plan", "refit"]), game, step, number, word], word);
export type FormControl = z.infer<typeof formControlSchema>;

/**
 * Arguments: 1 if the first action's caution was shown, a unit, a target to keep attacking or nothing, and each
 * action's form and values, with an empty word between actions.
 */
const suggestionControlSchema = z.tuple([z.literal("go"), game, step, number, word, word], word);
export type SuggestionControl = z.infer<typeof suggestionControlSchema>;

export function suggestionControl({
  gameId,
  step,
  isConfirmed,
  unit,
  sustainOn = "",
  actions,
}: SuggestionPress): SuggestionControl {
  const words = actions.flatMap(({ form, values }) => ["", form, ...values]).slice(1);
  return ["go", gameId, step, isConfirmed ? 1 : 0, unit, sustainOn, ...words];
}

export function suggestionPressOf([
  ,
  gameId,
  step,
  confirmed,
  unit,
  sustainOn,
  ...words
]: SuggestionControl): SuggestionPress {
  const lists: string[][] = [[]];
  for (const word of words) {
    if (word === "") lists.push([]);
    else lists.at(-1)?.push(word);
  }
  const actions = lists.map(([form = "", ...values]) => ({ form, values }));
  return { gameId, step, isConfirmed: confirmed === 1, unit, sustainOn: sustainOn || undefined, actions };
}

/**
 * Arguments: an operation and a paste's id. `edit` opens the paste in a modal, which sends `submit`. `add` and
 * `replace` confirm it.
 */
const pasteControlSchema = z.tuple([
  z.literal(["forces", "map"]),
  z.literal(["edit", "submit", "add", "replace"]),
  number,
]);
export type PasteControl = z.infer<typeof pasteControlSchema>;

/**
 * Argument: the index of a unit in the draft. `recruit` shows the unit, and `rename` opens a modal that sends
 * `renamed`.
 */
const draftUnitControlSchema = z.tuple([z.literal(["recruit", "rename", "renamed"]), game, step, number]);
export type DraftUnitControl = z.infer<typeof draftUnitControlSchema>;

/** Arguments: whose games, and a page. */
const gameListControlSchema = z.tuple([z.literal("games"), z.enum(["own", "server"]), number]);
export type GameListControl = z.infer<typeof gameListControlSchema>;

const savedForceControlSchema = z.tuple([
  z.literal("my force"),
  z.literal(["show", "edit", "export", "delete"]),
  number,
]);
export type SavedForceControl = z.infer<typeof savedForceControlSchema>;

/** Arguments: an operation, a model's id, and a system or nothing. `type` opens a modal, which sends `typed`. */
const modelControlSchema = z.tuple([
  z.literal("model"),
  z.literal(["show", "design", "type", "typed", "delete?", "delete"]),
  number,
  word,
]);
export type ModelControl = z.infer<typeof modelControlSchema>;

const serverMapControlSchema = z.tuple([
  z.literal("our map"),
  z.literal(["show", "edit", "delete?", "delete"]),
  number,
]);
export type ServerMapControl = z.infer<typeof serverMapControlSchema>;

/** `erase` is followed by how many live games and leagues its owner was warned of. */
const ownDataControlSchema = z.tuple(
  [z.literal("my data"), z.literal(["privacy", "export", "erase?", "erase"])],
  number,
);
export type OwnDataControl = z.infer<typeof ownDataControlSchema>;

/** Arguments: the direction, and the turn and page that were on show. */
const replayControlSchema = z.tuple([
  z.literal("replay"),
  game,
  z.enum(["first", "previous", "next", "last"]),
  number,
  number,
]);
export type ReplayControl = z.infer<typeof replayControlSchema>;

/** Arguments: the tag of the panel's chosen unit or nothing, a tab and one of its pages. */
const explainControlSchema = z.tuple([
  z.literal("explain"),
  game,
  word,
  z.enum(["terms", "unit", "picture", "mission"]),
  number,
]);
export type ExplainControl = z.infer<typeof explainControlSchema>;

/** Arguments: the game whose panel it leads back to or nothing, a system, a tab and one of its pages. */
const helpControlSchema = z.tuple([
  z.literal("help"),
  word,
  word,
  z.enum(["start", "rules", "terms", "commands"]),
  number,
]);
export type HelpControl = z.infer<typeof helpControlSchema>;

export const controlSchema = z.union([
  z.tuple([z.literal("join"), game]),
  /** Argument: the seat to take. */
  z.tuple([z.literal("seat"), game, number]),
  z.tuple([z.literal("computer"), game, z.enum(LEVELS)]),
  /** Argument: a unit's tag, if one is chosen. */
  z.tuple([z.literal(["panel", "queue", "hand", "recap"]), game], word),
  /** Argument: who speaks, if that is chosen. `narrate` opens a modal, which sends `narrated`. */
  z.tuple([z.literal(["narrate", "narrated"]), game], word),
  z.tuple([z.literal(["text", "concede?", "concede", "type"]), game]),
  z.tuple([z.literal(["undo?", "keep", "rematch"]), game]),
  z.tuple([z.literal("move"), game, z.enum(["here", "thread"])]),
  z.tuple([z.literal("undo"), game, step]),
  z.tuple([z.literal("unqueue"), game, step, z.enum(["last", "all"])]),
  /** Argument: the number of the earliest action to take back. */
  z.tuple([z.literal("rewind"), game, step, number]),
  z.tuple([z.literal("ask"), game, z.enum(["pause", "resume", "draw"])]),
  /** Argument: a proposal's number. */
  z.tuple([z.literal(["request", "agree", "decline"]), game, number]),
  /** Arguments: the seat that is out of time, and what to do about it. */
  z.tuple([z.literal("late"), game, number, z.enum(TIME_OUT_CHOICES)]),
  explainControlSchema,
  helpControlSchema,
  replayControlSchema,
  z.tuple([z.literal("log"), game]),
  formControlSchema,
  suggestionControlSchema,
  leagueControlSchema,
  /** Arguments: the values that follow the draft in the ready form. */
  z.tuple([z.literal("ready"), game, step], word),
  /** Argument: a ready-made force. */
  z.tuple([z.literal("force"), game, step, word]),
  /** Argument: a saved force's id. */
  z.tuple([z.literal("own force"), game, step, number]),
  /** `name` opens a modal for saving the draft, which sends `named`. */
  z.tuple([z.literal(["name", "named"]), game]),
  draftUnitControlSchema,
  gameListControlSchema,
  pasteControlSchema,
  savedForceControlSchema,
  modelControlSchema,
  /** Arguments: a system or nothing, and a page. */
  z.tuple([z.literal("hangar"), word, number]),
  serverMapControlSchema,
  ownDataControlSchema,
  /** Sent by the modal that `type` opens. */
  z.tuple([z.literal("typed"), game]),
  /** Arguments: a topic, a unit or nothing, and a setting, as far as they have been chosen. */
  z.tuple([z.literal("orders"), game], word),
  /** Argument: a preset for all standing orders. */
  z.tuple([z.literal("preset"), game, word]),
  /** Argument: the id of an offered crop of a photo. */
  z.tuple([z.literal("crop"), word]),
  /** Argument: a rule's id. */
  z.tuple([z.literal("rule"), word]),
  /** Arguments: a system, a question to ask of its rules, and a page. */
  z.tuple([z.literal("rules"), word, word, number]),
  /** Arguments: a system, and a quick attack's options. */
  z.tuple([z.literal(["again", "odds"]), word], word),
  /** Arguments: the attacker's and the target's drafts, either of which may be empty, and then those of `again`. */
  z.tuple([z.literal("model roll"), word, word, word], word),
  /** Arguments: a system, and a unit's tag or roster name. */
  z.tuple([z.literal("unit card"), word, word]),
  /** Argument: plain dice as they were typed, or the key of a stored control that was too long for its button. */
  z.tuple([z.literal(["roll", "saved"]), word]),
]);

export type Control = z.infer<typeof controlSchema>;

export const MAX_ID_LENGTH = 100;

export function formatControl(control: Control): string {
  return control.map((part) => String(part).replace(/[%|]/g, encodeURIComponent)).join("|");
}

export function parseControl(id: string): Control {
  const { data } = controlSchema.safeParse(id.split("|").map((part) => part.replace(/%25|%7C/g, decodeURIComponent)));
  if (!data) throw new Refusal("I don't know that button. Open a fresh panel with /play.");
  return data;
}
