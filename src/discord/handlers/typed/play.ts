import { type Entries, type Filled, fill, readOption, type Source } from "../../../engine/filling.js";
import { type Choice, type Field, type Form, offered, type Verb } from "../../../engine/form.js";
import { ANSWER_FORM } from "../../../engine/perspective.js";
import type { Play } from "../../../engine/referee.js";
import { Refusal } from "../../../engine/refusal.js";
import type { ActionRequest } from "../../../games/play/actions.js";
import { attempt } from "../../../games/play/actions.js";
import { isChoosing } from "../../../games/play/drafts.js";
import type { PlayerSitting, Sitting } from "../../../games/sitting.js";
import { type Call, checkCanPost } from "../../interaction/call.js";
import { findSeat } from "../../interaction/subject.js";
import { completeList, itemsOf, matching } from "../../interaction/suggestions.js";
import type { Reply } from "../../messages/post.js";
import { replyToAttempt } from "../../screens/attempt.js";

/** A slash command read as a form: options that stand for a kind of field, and a list for whatever else it asks. */
export interface TypedPlay {
  readonly form: Form<Play>;
  readonly named?: Entries["named"];
  readonly list?: string;
}

export type Reading = (sitting: PlayerSitting) => TypedPlay;

/** The form behind a command, or the reason why there is none now. */
export function formFor({ forms, pausedFor, turn, ruleset }: Sitting, verb: Verb): Form<Play> {
  const form = forms.find((each) => each.verb === verb && each.id !== ANSWER_FORM);
  if (form) return form;
  if (pausedFor) throw new Refusal(`The game is waiting for your answer: ${pausedFor}. Give it with /play or /use.`);
  if (isChoosing({ forms })) throw new Refusal("Choose your force first, with /play or /force ready.");
  if (turn === 0) throw new Refusal("You are still deploying. Place units with /deploy, and finish with /end.");
  if (verb === "deploy") throw new Refusal("Deployment is over. Move with /move.");
  throw new Refusal(`${ruleset.name} has no /${verb} to use now. /play shows what you can do.`);
}

/** What a command asks for, in the game or in the queue. */
export function typedRequest(read: Reading): ActionRequest {
  return {
    choose(sitting) {
      const { form, named, list } = read(sitting);
      return { form, entries: { named, values: itemsOf(list), typed: true } };
    },
  };
}

export async function playTyped(call: Call, read: Reading): Promise<Reply> {
  checkCanPost(call);
  return replyToAttempt(await attempt(call.games, call, call, typedRequest(read)), 0, true);
}

/** Text that is no option's name may still be legal, as a route is. If it isn't, the player sees why before sending. */
function readAloud(field: Field, typed: string): Choice[] {
  try {
    const option = readOption(field, typed);
    return [{ ...field.describe(option), value: field.value(option) }];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [{ value: typed, label: typed, note: error.message }];
  }
}

/** What is legal for one option of a command, given the others. `list` stands for the `with` option. */
export function suggestionsFor(
  { form, named, list }: Omit<TypedPlay, "form"> & { readonly form: Form },
  focused: Source,
): Choice[] {
  const fillUpTo = (values: readonly string[]): Filled<unknown> =>
    fill(form, { named, values, typed: true }, (source) => source === focused);
  if (focused === "list") {
    return completeList(list, (earlier) => {
      const filled = fillUpTo(earlier);
      return !filled.done && filled.source === "list" ? offered(filled.field) : [];
    });
  }
  const typed = named?.[focused];
  const filled = fillUpTo([]);
  if (filled.done || filled.source === "list") return [];
  const { field, source } = filled;
  if (source !== focused) return [{ value: typed ?? "?", label: `${field.prompt} Fill that in first` }];
  const found = matching(offered(field), typed);
  return found.length === 0 && typed !== undefined ? readAloud(field, typed) : found;
}

export async function suggestTyped(call: Call, read: Reading, focused: Source): Promise<Choice[]> {
  const sitting = await findSeat(call);
  return sitting ? suggestionsFor(read(sitting), focused) : [];
}

export function formChoice({ id, label, summary }: Form): Choice {
  return { value: id, label, note: summary };
}
