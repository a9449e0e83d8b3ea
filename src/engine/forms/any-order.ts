import { best, present } from "../basics/lists.js";
import { orRefusal, Refusal } from "../basics/refusal.js";
import { isUnclear } from "../text/unclear-name.js";
import { listOf } from "../text/words.js";
import { type FillResult, type FormInput, fill, noUseFor, optionLeftOut, readOption, ValueLeftOut } from "./filling.js";
import { type Field, type Form, optionsOf } from "./form.js";

/** Reads a typed command whose list is out of order, or that leaves out a value which the others may settle. */

/** These limits keep a search to a few tens of milliseconds. A longer list is read only in order. */
const MOST_ITEMS = 8;
const MOST_LIST_CHARACTERS = 200;
const MOST_WORK = 160;
/** Reading an item as one of hundreds of squares is one unit of work, as is filling the form up to a field. */
const WORK_OF_OTHER_READING = 0.15;
const MOST_NAMED = 8;

export interface FormReading {
  /** The text that tells this reading from the others. */
  readonly label: string;
  /** The values that fill the form, in order. */
  readonly values: readonly string[];
}

/**
 * A question for the player. It offers a single reading when that is the only one that works, but is too far from what
 * they typed to act on.
 */
export class SeveralReadings extends Refusal {
  constructor(
    question: string,
    readonly readings: readonly FormReading[],
  ) {
    super(question);
  }
}

/** A choice that the search made for the player. */
interface Guess {
  readonly prompt: string;
  readonly value: string;
}

/** Why an item of the list did not fit a field that then went without one. */
interface Miss {
  readonly item: string;
  readonly refusal: Refusal;
  /** The field has no usual option, or no command option of its own, so the item was probably meant for it. */
  readonly isLikely: boolean;
}

/** One way of reading the input, as far as it has got. */
interface Path {
  readonly values: readonly string[];
  /** `named` and `items` are the input that the path has yet to use. */
  readonly named: Readonly<Record<string, string | undefined>>;
  readonly items: readonly string[];
  /** The values that the player's own input gave. */
  readonly given: readonly string[];
  readonly guesses: readonly Guess[];
  /**
   * The number of the path's guesses, and of items that it put in place of a command's own option. Paths with fewer are
   * tried first.
   */
  readonly liberties: number;
  /** The path has taken an item out of order or for one of the command's own options, or has guessed an item. */
  readonly isRearranged: boolean;
  readonly misses: readonly Miss[];
}

type SearchNode<Result> =
  | { readonly type: "read"; readonly path: Path; readonly filled: FillResult<Result> }
  | { readonly type: "stuck"; readonly path: Path; readonly refusal: Refusal }
  | { readonly type: "onward"; readonly paths: readonly Path[] };

/** The field knew the text, or nearly, so its refusal says more than "I don't know". */
function isTelling(refusal: Refusal): boolean {
  return !isUnclear(refusal, "unknown");
}

/** An item may start with its field's kind, as in "weapon: rifle". */
function readItem(field: Field, text: string): unknown {
  const option = orRefusal(() => readOption(field, text));
  if (!(option instanceof Refusal)) return option;
  const bare = text.replace(new RegExp(`^${field.kind}[\\s:=]+`, "i"), "");
  if (bare === text) throw option;
  return readOption(field, bare);
}

function guessing(path: Path, { prompt }: Field, value: string): Path {
  const guesses = [...path.guesses, { prompt, value }];
  return { ...path, values: [...path.values, value], guesses, liberties: path.liberties + 1 };
}

/** The paths on which the text fills the field: several for a name that fits several options. */
function taking(path: Path, field: Field, text: string): Path[] | Refusal {
  const option = orRefusal(() => readItem(field, text));
  if (!(option instanceof Refusal)) {
    const value = field.value(option);
    return [{ ...path, values: [...path.values, value], given: [...path.given, value] }];
  }
  if (!isUnclear(option, "shared")) return option;
  const { text: name, meanings } = option.details;
  const paths = meanings.flatMap((meaning) => {
    const meant = orRefusal(() => readItem(field, text.replace(name, meaning)));
    return meant instanceof Refusal ? [] : [guessing(path, field, field.value(meant))];
  });
  return paths.length > 0 ? paths : option;
}

function whyMissed({ misses }: Path, item: string): Refusal | undefined {
  const own = misses.filter((miss) => miss.item === item);
  return (own.findLast(({ refusal }) => isTelling(refusal)) ?? own.find(({ isLikely }) => isLikely))?.refusal;
}

function namedLeft({ named }: Path): string | undefined {
  return Object.values(named).find((text) => text !== undefined);
}

function finishing<Result>(form: Form<Result>, path: Path, filled: FillResult<Result>): SearchNode<Result> {
  const [unused, [item]] = [namedLeft(path), path.items];
  if (unused !== undefined) return { type: "stuck", path, refusal: noUseFor(form, unused, false) };
  if (item !== undefined) return { type: "stuck", path, refusal: whyMissed(path, item) ?? noUseFor(form, item, true) };
  return { type: "read", path, filled };
}

/** Expands a path at a field that no option of the command fills. Any item of the list could fill it, or none. */
function fromList<Result>(
  path: Path,
  filled: FillResult<Result> & { done: false },
  hasOption: boolean,
): SearchNode<Result> {
  const { field } = filled;
  const options = optionsOf(field);
  const usual = orRefusal(() => optionLeftOut(field, true, path.named.target, options));
  const paths: Path[] = [];
  const misses = [...path.misses];
  for (const item of new Set(path.items)) {
    const items = path.items.toSpliced(path.items.indexOf(item), 1);
    const isRearranged = path.isRearranged || hasOption || item !== path.items[0];
    const taken = taking({ ...path, items, isRearranged, liberties: path.liberties + Number(hasOption) }, field, item);
    if (taken instanceof Refusal) misses.push({ item, refusal: taken, isLikely: !hasOption || usual === undefined });
    else paths.push(...taken);
  }
  const without = { ...path, misses };
  if (usual instanceof Refusal)
    return paths.length > 0 ? { type: "onward", paths } : { type: "stuck", path, refusal: usual };
  if (usual !== undefined)
    return { type: "onward", paths: [...paths, { ...without, values: [...path.values, field.value(usual)] }] };
  if (path.items.length === 0 && namedLeft(path) === undefined) return { type: "read", path, filled };
  const guessed = { ...without, isRearranged: path.isRearranged || !hasOption };
  // There are too many squares to try, and nobody wants one picked for them.
  if (field.kind !== "square") paths.push(...options.map((each) => guessing(guessed, field, field.value(each))));
  if (paths.length > 0) return { type: "onward", paths };
  const reasons = path.items.flatMap((item) => whyMissed(without, item) ?? []);
  const reason = reasons.find(isTelling) ?? (hasOption ? undefined : reasons[0]);
  return { type: "stuck", path, refusal: reason ?? new ValueLeftOut(field) };
}

function workAt(path: Path, filled: FillResult<unknown> | Refusal): number {
  const isSquare = !(filled instanceof Refusal) && !filled.done && filled.field.kind === "square";
  return 1 + path.items.length * (isSquare ? 1 : WORK_OF_OTHER_READING);
}

function expand<Result>(form: Form<Result>, path: Path, filled: FillResult<Result> | Refusal): SearchNode<Result> {
  if (filled instanceof Refusal) return { type: "stuck", path, refusal: filled };
  if (filled.done) return finishing(form, path, filled);
  const { [filled.field.kind]: text, ...named } = path.named;
  if (text === undefined) return fromList({ ...path, named }, filled, filled.field.kind in path.named);
  const taken = taking({ ...path, named }, filled.field, text);
  if (!(taken instanceof Refusal)) return { type: "onward", paths: taken };
  // The squares of a unit that the player did not name are no help.
  const isMisleading = filled.field.kind === "square" && path.guesses.length > 0 && isUnclear(taken, "unknown");
  const refusal = isMisleading ? new Refusal(`${taken.details.problem} Name the unit to see where it can go.`) : taken;
  return { type: "stuck", path, refusal };
}

function severalReadings(paths: readonly Path[]): SeveralReadings {
  const guessed = paths.map(({ guesses }) => guesses.map(({ value }) => value).join(", "));
  const isByGuess = paths.length > 1 && new Set(guessed).size === paths.length && !guessed.includes("");
  const readings = paths.map(({ values }, index) => ({
    label: isByGuess ? present(guessed[index], "a guess") : values.join(", "),
    values,
  }));
  if (paths.length === 1) return new SeveralReadings("I am not sure how to read that. Do you mean this?", readings);
  if (!isByGuess) return new SeveralReadings("That can be read in more than one order. Which do you mean?", readings);
  const first = paths.flatMap(({ guesses }) => guesses.slice(0, 1));
  const options = [...new Set(first.map(({ value }) => value))];
  const listed = options.length > 1 ? ` It could be ${listOf(options.slice(0, MOST_NAMED), "or")}.` : " Say which.";
  return new SeveralReadings(`${first[0]?.prompt}${listed}`, readings);
}

interface Search<Result> {
  readonly found: readonly Extract<SearchNode<Result>, { type: "read" }>[];
  readonly stuck: readonly Extract<SearchNode<Result>, { type: "stuck" }>[];
  /** Every path was followed to its end. */
  readonly isComplete: boolean;
}

/** Follows paths until it has found `most` readings, or has done as much work as it may. */
function search<Result>(form: Form<Result>, { named = {}, values: items }: FormInput, most: number): Search<Result> {
  const waiting: Path[] = [
    { values: [], named, items, given: [], guesses: [], liberties: 0, isRearranged: false, misses: [] },
  ];
  const found = new Map<string, Extract<SearchNode<Result>, { type: "read" }>>();
  const stuck: Extract<SearchNode<Result>, { type: "stuck" }>[] = [];
  let work = 0;
  while (waiting.length > 0 && found.size < most && work <= MOST_WORK) {
    const path = present(waiting.shift(), "a path");
    // A generator can't be copied, so the form is filled again up to this point.
    const filled = orRefusal(() => fill(form, { values: path.values, typed: false }, () => true));
    work += workAt(path, filled);
    const node = expand(form, path, filled);
    const key = path.values.join("\n");
    if (node.type === "stuck") stuck.push(node);
    if (node.type === "onward") waiting.push(...node.paths);
    if (node.type === "read" && !found.has(key)) found.set(key, node);
    waiting.sort((a, b) => a.liberties - b.liberties);
  }
  return { found: [...found.values()], stuck, isComplete: waiting.length === 0 };
}

function isWorthSearching({ values, typed }: FormInput, inOrder: Refusal): boolean {
  const couldHelp = values.length > 0 || inOrder instanceof ValueLeftOut || isUnclear(inOrder, "shared");
  return typed && couldHelp && values.length <= MOST_ITEMS && values.join("").length <= MOST_LIST_CHARACTERS;
}

/**
 * As `fill`, for what a person has sent. The order given stands if it works, because in some forms it says which gun
 * fires at what. Otherwise every other is tried. Several that work are thrown as `SeveralReadings`, and so is one that
 * takes both a guess and another order. If none works, it refuses as the one that got furthest does.
 */
export function fillInAnyOrder<Result>(form: Form<Result>, input: FormInput): FillResult<Result> {
  const inOrder = orRefusal(() => fill(form, input));
  if (!(inOrder instanceof Refusal)) return inOrder;
  if (!isWorthSearching(input, inOrder)) throw inOrder;
  const { found, stuck, isComplete } = search(form, input, Number.POSITIVE_INFINITY);
  const [first] = found;
  if (first) {
    const isFarFetched = first.path.isRearranged && first.path.guesses.length > 0;
    if (found.length === 1 && isComplete && !isFarFetched) return first.filled;
    throw severalReadings(found.map(({ path }) => path));
  }
  if (!isComplete) throw inOrder;
  const furthest = best(stuck, ({ path, refusal }) => 2 * path.given.length + Number(isTelling(refusal)));
  throw present(furthest, "a path that ended").refusal;
}

/** Whether `fillInAnyOrder` would fill the form or offer readings. It stops at the first, and so is quicker. */
export function hasReading(form: Form, input: FormInput): boolean {
  const inOrder = orRefusal(() => fill(form, input));
  if (!(inOrder instanceof Refusal)) return true;
  return isWorthSearching(input, inOrder) && search(form, input, 1).found.length > 0;
}
