import { type Field, type FieldKind, type Form, isOption, offered, optionsOf } from "./form.js";
import { present } from "./lists.js";
import { allNamed, didYouMean } from "./names.js";
import { Refusal } from "./refusal.js";
import { looksLikeTag, notOnBoard } from "./tags.js";
import { listOf, quoted } from "./words.js";

/** What a player has given for a form's fields. */
export interface Entries {
  /** A command's own options. Each serves the first field of its kind, and is `undefined` if it was left out. */
  readonly named?: Partial<Record<FieldKind, string | undefined>>;
  /** Serve the remaining fields, in order. */
  readonly values: readonly string[];
  /** A typed command takes a field's usual or only option. A panel shows the choice instead. */
  readonly typed: boolean;
}

/** Where a field's entry comes from: the named entry of its kind, or the list of values. */
export type Source = FieldKind | "list";

/** `values` names everything chosen so far, in order, and fills the form to the same point again. */
export type Filled<Result> =
  | { readonly done: true; readonly result: Result; readonly values: readonly string[] }
  | { readonly done: false; readonly field: Field; readonly source: Source; readonly values: readonly string[] };

const MAX_LISTED = 8;

function namesOf<T>(field: Field<T>, option: T): string[] {
  return [field.value(option), ...(field.aliases?.(option) ?? [])];
}

/** The option that the text names. Refuses with the reason if it is illegal, ambiguous or unknown. */
export function readOption<T>(field: Field<T>, text: string): T {
  const exact = field.candidates.filter((candidate) => field.value(candidate) === text);
  // Names compare without punctuation, which would take "-1" for 1 and "1.5" for 15.
  const isFigure = field.kind === "number" && field.read !== undefined;
  const named = exact.length > 0 || isFigure ? exact : allNamed(text, field.candidates, (each) => namesOf(field, each));
  const [legal, ...others] = named.filter((candidate) => isOption(field, candidate));
  if (legal !== undefined && others.length === 0) return legal;
  if (legal !== undefined) {
    const values = [legal, ...others].map((option) => field.value(option));
    throw new Refusal(`${quoted(text)} could be ${listOf(values, "or")}. Say which.`);
  }
  const [unusable] = named;
  const reason = unusable === undefined ? undefined : field.whyNot?.(unusable);
  if (reason !== undefined) throw new Refusal(reason);
  if (unusable !== undefined) return unusable; // It leads to an empty field, which will refuse whatever comes next.
  const read = field.read?.(text);
  if (read !== undefined) return read;
  // Describing a move weighs every shot from its square, and its label says nothing that `read` does not know.
  const described = field.kind === "square" && field.read ? [] : optionsOf(field);
  const [labelled] = allNamed(text, described, (option) => [field.describe(option).label]);
  if (labelled !== undefined) return labelled;
  const isTag = field.hasEveryUnit && looksLikeTag(text);
  throw new Refusal(`${isTag ? notOnBoard(text) : `I don't know ${quoted(text)} here.`}${wayForward(field, text)}`);
}

function wayForward<T>(field: Field<T>, text: string): string {
  const options = optionsOf(field);
  if (options.length === 0) return ` ${field.none ?? ""}`.trimEnd();
  const [first = "", ...rest] = text.trim().split(/\s+/);
  if (rest.length > 0 && allNamed(first, options, (option) => namesOf(field, option)).length > 0)
    return ` Give just ${quoted(first)}, and the rest in the command's next option.`;
  const nearMiss = didYouMean(
    text,
    field.candidates.flatMap((candidate) => namesOf(field, candidate)),
  );
  const values = options.slice(0, MAX_LISTED).map((option) => field.value(option));
  return nearMiss || ` ${field.prompt} Try ${listOf(values, "or")}.`;
}

/** The first target is the likeliest to have been meant, so what is wrong with it is added. */
function whyEmpty({ kind, none = "That can't be done now.", candidates: [first], whyNot }: Field): string {
  const reason = kind === "target" && first !== undefined ? whyNot?.(first) : undefined;
  return reason === undefined ? none : `${none} ${reason}`;
}

function optionLeftOut(field: Field, typed: boolean): unknown {
  const options = optionsOf(field);
  if (options.length === 0) throw new Refusal(whyEmpty(field));
  if (options.length === 1 && (typed || field.usual !== undefined)) return options[0];
  return typed ? field.usual : undefined;
}

/** Fills a form as far as the entries go. `stopAt` stops it at a field whose entry is still being typed. */
export function fill<Result>(
  form: Form<Result>,
  entries: Entries,
  stopAt?: (source: Source) => boolean,
): Filled<Result> {
  const named = new Map(Object.entries(entries.named ?? {}));
  const queue = [...entries.values];
  const values: string[] = [];
  const filling = form.fill();
  let step = filling.next();
  while (!step.done) {
    const field = step.value;
    const source = named.has(field.kind) ? field.kind : "list";
    const isListed = source === "list" && queue.length > 0;
    if (!isListed && stopAt?.(source)) return { done: false, field, source, values };
    const text = source === "list" ? queue.shift() : named.get(source);
    named.delete(source);
    const option = text === undefined ? optionLeftOut(field, entries.typed) : readOption(field, text);
    if (option === undefined) {
      const hasLaterEntries = [...named.values(), ...queue].some((each) => each !== undefined);
      if (hasLaterEntries && source !== "list" && !stopAt) return fillWithOnlyFit(form, entries, field);
      if (hasLaterEntries && !stopAt) throw new Refusal(`${field.prompt} Add that to the command.`);
      return { done: false, field, source, values };
    }
    values.push(field.value(option));
    step = filling.next(option);
  }
  const unused = [...named.values(), ...queue].find((text) => text !== undefined);
  if (unused === undefined) return { done: true, result: step.value, values };
  const otherWay = unused === queue[0] ? " If it is an action of its own, take it with /use." : "";
  throw new Refusal(`${form.label} has no use for ${quoted(unused)} here. Leave it out.${otherWay}`);
}

/** Fills a form as a typed command would, and answers whatever it still asks with the option that is offered first. */
export function fillWithFirstOffered<Result>(
  form: Form<Result>,
  values: readonly string[] = [],
): Extract<Filled<Result>, { done: true }> {
  const filled = fill(form, { values, typed: true });
  if (filled.done) return filled;
  return fillWithFirstOffered(form, [...filled.values, present(offered(filled.field)[0], "an option").value]);
}

/** A named entry was left out, but those after it may fit only one of its options, as a square fits only one unit. */
function fillWithOnlyFit<Result>(form: Form<Result>, entries: Entries, field: Field): Filled<Result> {
  const fits = new Map<string, Filled<Result>>();
  const refusals: Refusal[] = [];
  for (const value of optionsOf(field).map((option) => field.value(option))) {
    try {
      fits.set(value, fill(form, { ...entries, named: { ...entries.named, [field.kind]: value } }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  const [only, another] = fits.values();
  if (!only) throw refusals[0];
  if (!another) return only;
  throw new Refusal(
    `${field.prompt} It could be ${listOf([...fits.keys()].slice(0, MAX_LISTED), "or")}: add that to the command.`,
  );
}
