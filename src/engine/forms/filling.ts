import { present } from "../basics/lists.js";
import { inWords, orRefusal, Refusal } from "../basics/refusal.js";
import { allNamed, firstWordsOf, nearMisses } from "../text/names.js";
import { allNamedInPart, couldBePartOfName } from "../text/own-names.js";
import { looksLikeTag, notOnBoard } from "../text/tags.js";
import { nearName, sharedName, UnclearName, unknownName } from "../text/unclear-name.js";
import { quoted, sentences } from "../text/words.js";
import { type Description, type Field, type FieldKind, type Form, isOption, offered, optionsOf } from "./form.js";

/** What a player has given for a form's fields. */
export interface FormInput {
  /** A command's own options. Each fills the first field of its kind, and is `undefined` if it was left out. */
  readonly named?: Partial<Record<FieldKind, string | undefined>>;
  /** These fill the remaining fields, in order. */
  readonly values: readonly string[];
  /** A typed command takes a field's usual or only option. A panel shows the choice instead. */
  readonly typed: boolean;
}

/** Where a field's value comes from: the command's option of its kind, or the list of values. */
export type InputSource = FieldKind | "list";

/** `values` names everything chosen so far, in order, and fills the form to the same point again. */
export type FillResult<Result> =
  | { readonly done: true; readonly result: Result; readonly values: readonly string[] }
  | { readonly done: false; readonly field: Field; readonly source: InputSource; readonly values: readonly string[] };

const MAX_LISTED = 8;
/** The number of words in the longest name of an option. */
const MOST_WORDS = 5;

/** Thrown when a field has no value and no usual option, though values were given for later fields. */
export class ValueLeftOut extends Refusal {
  constructor(field: Field) {
    super(`${field.prompt} Add that to the command.`);
  }
}

function namesOf<T>(field: Field<T>, option: T): string[] {
  return [field.value(option), ...(field.aliases?.(option) ?? [])];
}

/** A unit also answers to the first words of its name, or failing that to any other part. */
function candidatesNamed<T>(field: Field<T>, text: string): T[] {
  const inFull = allNamed(text, field.candidates, (each) => namesOf(field, each));
  if (inFull.length > 0 || !field.hasEveryUnit) return inFull;
  const byStart = allNamed(text, field.candidates, (each) => namesOf(field, each).flatMap(firstWordsOf));
  if (byStart.length > 0 || !couldBePartOfName(text)) return byStart;
  const named = field.candidates.map((candidate) => ({ candidate, name: field.aliases?.(candidate)[0] ?? "" }));
  return allNamedInPart(text, named).map(({ candidate }) => candidate);
}

/** The option that the text names. Refuses with the reason if it is illegal, ambiguous or unknown. */
export function readOption<T>(field: Field<T>, text: string): T {
  const exact = field.candidates.filter((candidate) => field.value(candidate) === text);
  // Names compare without punctuation, which would take "-1" for 1 and "1.5" for 15.
  const isFigure = field.kind === "number" && field.read !== undefined;
  const named = exact.length > 0 || isFigure ? exact : candidatesNamed(field, text);
  const [legal, ...others] = named.filter((candidate) => isOption(field, candidate));
  if (legal !== undefined && others.length === 0) return legal;
  if (legal !== undefined) {
    const values = [legal, ...others].map((option) => field.value(option));
    throw sharedName(text, values);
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
  throw notUnderstood(field, text);
}

/** Says why a field has no options. A target whose name is near the text serves as the example, if there is one. */
function whyNoneLike(field: Field, text: string): string | undefined {
  const isNear = (target: unknown): boolean => nearMisses(text, namesOf(field, target)).length > 0;
  const meant = field.kind === "target" ? field.candidates.find(isNear) : undefined;
  if (meant === undefined) return whyEmpty(field, undefined);
  return sentences(inWords(field.none), inWords(field.whyNot?.(meant)));
}

/** Returns the refusal of text that names no candidate. It offers only legal options instead. */
function notUnderstood<T>(field: Field<T>, text: string): Refusal {
  const problem = field.hasEveryUnit && looksLikeTag(text) ? notOnBoard(text) : `I don't know ${quoted(text)} here.`;
  const options = optionsOf(field);
  if (options.length === 0) return new Refusal(`${problem} ${whyNoneLike(field, text) ?? ""}`.trimEnd());
  const words = text.trim().split(/\s+/);
  for (let length = Math.min(words.length - 1, MOST_WORDS); length > 0; length--) {
    const [first, rest] = [words.slice(0, length).join(" "), words.slice(length).join(" ")];
    if (allNamed(first, options, (option) => namesOf(field, option)).length === 0) continue;
    const word = (): string => `${problem} Give ${quoted(first)} and ${quoted(rest)} separately.`;
    return new UnclearName({ kind: "joined", text, meanings: [`${first}, ${rest}`], problem, word });
  }
  const near = nearMisses(
    text,
    options.flatMap((option) => namesOf(field, option)),
  );
  // Of an option's several names, one is enough.
  const meant = options.flatMap((option) => namesOf(field, option).find((name) => near.includes(name)) ?? []);
  if (meant.length > 0) return nearName(text, problem, [...new Set(meant)]);
  const values = options.slice(0, MAX_LISTED).map((option) => field.value(option));
  const otherwise = `${problem} Nothing that I tried in its place works with the rest. /play shows what you can do.`;
  return new UnclearName({ ...unknownName(text, problem, `${field.prompt} Try`, values).details, otherwise });
}

/** The first target is the likeliest to have been meant, so what is wrong with it is given. */
function whyNotFirstTarget({ kind, candidates: [first], whyNot }: Field): string | undefined {
  return kind === "target" && first !== undefined ? inWords(whyNot?.(first)) : undefined;
}

/** Says what is wrong with the target that the player named, in a field that has no options. */
function whyNotNamed(targets: Field, text: string): string | undefined {
  const outcome = orRefusal(() => readOption(targets, text));
  return outcome instanceof Refusal ? outcome.message : undefined;
}

/** If there are units that could act but have no target, the first of them serves as the example. */
function whyEmpty(field: Field, target: string | undefined): string | undefined {
  const none = inWords(field.none) ?? "That can't be done now.";
  const [unit, other] = field.kind === "unit" ? field.candidates.filter((each) => !field.whyNot?.(each)) : [];
  const targets = unit === undefined ? undefined : field.leadsTo?.(unit);
  const named = targets?.kind === "target" && target !== undefined ? whyNotNamed(targets, target) : undefined;
  // Where only one unit may act, a game's own reason can be about a target that the player did not name.
  if (named !== undefined && other === undefined) return named;
  const reason = named ?? whyNotFirstTarget(targets ?? field);
  return sentences(none, reason !== none && reason);
}

/**
 * Returns the option to use when no value was given, if there is one. Refuses if the field has no options. `target` is
 * what the command gives as its target, which the refusal is then about.
 */
export function optionLeftOut(field: Field, typed: boolean, target?: string, options = optionsOf(field)): unknown {
  if (options.length === 0) throw new Refusal(present(whyEmpty(field, target), "a reason"));
  if (options.length === 1 && (typed || field.usual !== undefined)) return options[0];
  return typed ? field.usual : undefined;
}

/** Fills a form as far as the input goes. `stopAt` stops it at a field whose value is still being typed. */
export function fill<Result>(
  form: Form<Result>,
  input: FormInput,
  stopAt?: (source: InputSource) => boolean,
): FillResult<Result> {
  const named = new Map(Object.entries(input.named ?? {}));
  const queue = [...input.values];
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
    const option =
      text === undefined ? optionLeftOut(field, input.typed, named.get("target")) : readOption(field, text);
    if (option === undefined) {
      const hasLaterValues = [...named.values(), ...queue].some((each) => each !== undefined);
      if (hasLaterValues && !stopAt) throw new ValueLeftOut(field);
      return { done: false, field, source, values };
    }
    values.push(field.value(option));
    step = filling.next(option);
  }
  const unused = [...named.values(), ...queue].find((text) => text !== undefined);
  if (unused === undefined) return { done: true, result: step.value, values };
  throw noUseFor(form, unused, unused === queue[0]);
}

export function noUseFor({ label }: Form, text: string, isListed: boolean): Refusal {
  const otherWay = isListed ? " If it is an action of its own, take it with /use." : "";
  return new Refusal(`${label} has no use for ${quoted(text)} here. Leave it out.${otherWay}`);
}

/** Fills a form as a typed command would, and answers whatever it still asks with the option that is offered first. */
export function fillWithFirstOffered<Result>(
  form: Form<Result>,
  values: readonly string[] = [],
): Extract<FillResult<Result>, { done: true }> {
  const filled = fill(form, { values, typed: true });
  if (filled.done) return filled;
  return fillWithFirstOffered(form, [...filled.values, present(offered(filled.field)[0], "an option").value]);
}

/**
 * Describes the last chosen value that has a merit and a note, such as a target with its odds. Units and facings are
 * skipped, as a unit's note is only its condition.
 */
export function describeLastChoice(form: Form, values: readonly string[]): Description | undefined {
  let weighed: Description | undefined;
  const filling = form.fill();
  let step = filling.next();
  for (const value of values) {
    if (step.done) break;
    const field = step.value;
    const option = readOption(field, value);
    const description = field.kind === "unit" || field.kind === "facing" ? undefined : field.describe(option);
    if (description?.note && description.merit !== undefined) weighed = description;
    step = filling.next(option);
  }
  return weighed;
}
