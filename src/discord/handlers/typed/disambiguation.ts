import { chunks } from "../../../engine/basics/lists.js";
import { orRefusal, Refusal } from "../../../engine/basics/refusal.js";
import { SeveralReadings } from "../../../engine/forms/any-order.js";
import { UnclearName } from "../../../engine/text/unclear-name.js";
import { dotted, listOf, quoted } from "../../../engine/text/words.js";
import { splitListOption } from "../../interaction/autocomplete-choices.js";
import type { InteractionContext } from "../../interaction/context.js";
import { commandScopeOf } from "../../interaction/scope.js";
import { button, buttonRows, MAX_MENU_ENTRIES, type MenuEntry, menuRows, section } from "../../messages/components.js";
import { type Control, formatControl } from "../../messages/controls.js";
import { escapeMarkdown, subtext } from "../../messages/markdown.js";
import type { Reply } from "../../messages/post.js";
import { heldLineParts } from "../../messages/spoken-lines.js";
import { fittingControl } from "../long-controls.js";
import { couldBeLetters, withTagForLetters } from "./text-board-letters.js";

/** Turns a command that could mean several things into buttons, each of which carries out the whole command. */

/** A command's options, in its own order. `with` is a list. */
export type TypedOptions = Readonly<Record<string, unknown>>;

/** One thing that an ambiguous command could mean, with the control that does it. */
export interface Interpretation {
  readonly control: Control;
  /** Tells this interpretation from the others. */
  readonly label?: string;
  /** A function, so that the note is worked out only for an interpretation that is shown. */
  note?(): string | undefined;
}

/**
 * Works out what a command would do with these options, without doing it. It throws the refusal that the command would.
 */
export type DryRun<Options> = (options: Options) => readonly Interpretation[];

/** A question about an ambiguous command, and the interpretations that get buttons. */
export interface Disambiguation {
  readonly text: string;
  readonly interpretations: readonly Interpretation[];
}

/** As many buttons as fit a phone's screen with their notes. */
const MOST_BUTTONS = 8;
/**
 * With more interpretations than `MOST_BUTTONS`, this many are buttons and the rest fill menus, which can hold every
 * unit on a board.
 */
const BUTTONS_ABOVE_MENUS = 4;
const MOST_INTERPRETATIONS = BUTTONS_ABOVE_MENUS + 3 * MAX_MENU_ENTRIES;
/** Limits on the unclear names that are resolved in one command, and on the dry runs spent on those after the first. */
const MOST_DOUBTS = 3;
const MOST_DRY_RUNS = 30;
/** How many reasons are given when no meaning works. */
const MOST_REASONS = 3;

/**
 * Returns copies of the options with `meaning` in place of `text`, one for each place that holds it. Places that hold
 * nothing but the text are preferred.
 */
function corrections<Options extends TypedOptions>(
  options: Options,
  { text, kind }: UnclearName["details"],
  meaning: string,
): Options[] {
  const items = splitListOption(typeof options.with === "string" ? options.with : undefined);
  // In any other kind of meaning, a comma is part of a name.
  const [own, ...rest] = kind === "joined" ? splitListOption(meaning) : [meaning];
  const inOption = (name: string, value: string): Options =>
    rest.length > 0
      ? { ...options, [name]: own, with: [...rest, ...items].join(", ") }
      : { ...options, [name]: value.replace(text, () => meaning) };
  const inList = (index: number, item: string): Options => {
    const corrected = item.replace(text, () => meaning);
    return { ...options, with: items.with(index, corrected).join(", ") };
  };
  const others = Object.entries(options).filter(([name]) => name !== "with" && name !== "system");
  if (text === "")
    return others.flatMap(([name, value]) => (value === undefined ? [inOption(name, "")] : [])).slice(0, 1);
  const places = [
    ...others.flatMap(([name, value]) =>
      typeof value === "string" ? { value, fixed: () => inOption(name, value) } : [],
    ),
    ...items.map((value, index) => ({ value, fixed: () => inList(index, value) })),
  ];
  const whole = places.filter(({ value }) => value === text);
  return (whole.length > 0 ? whole : places.filter(({ value }) => value.includes(text))).map(({ fixed }) => fixed());
}

interface Trial {
  readonly meaning: string;
  readonly outcome: readonly Interpretation[] | Refusal;
}

/**
 * Whether a second unclear name can be resolved by the same buttons. One that the first correction may have caused
 * cannot.
 */
function canFollow({ details: first }: UnclearName, { details: next }: UnclearName): boolean {
  if (next.kind === "shared" || next.text === "") return true;
  return next.kind === "near" ? first.kind !== "unknown" : next.kind === "joined" && first.kind === "joined";
}

/** Dry-runs the command once for each meaning of the unclear name. */
function trialsOf<Options extends TypedOptions>(
  unclearName: UnclearName,
  typed: Options,
  plan: DryRun<Options>,
): Trial[] {
  let plansLeft = MOST_DRY_RUNS;
  function interpretationsOf(options: Options, depth: number): readonly Interpretation[] | Refusal {
    if (depth > 1 && plansLeft-- <= 0) return [];
    const outcome = orRefusal(() => plan(options));
    if (!(outcome instanceof UnclearName) || depth === MOST_DOUBTS) return outcome;
    if (!canFollow(unclearName, outcome)) return outcome;
    const trials = tryEach(outcome, options, depth + 1);
    const interpretations = interpretationsIn(trials);
    return interpretations.length > 0 ? interpretations : (noneWorks(outcome, trials) ?? []);
  }
  function tryEach({ details }: UnclearName, options: Options, depth: number): Trial[] {
    return details.meanings.map((meaning) => {
      let outcome: Trial["outcome"] | undefined;
      for (const corrected of corrections(options, details, meaning)) {
        const interpretations = interpretationsOf(corrected, depth);
        if (!(interpretations instanceof Refusal)) return { meaning, outcome: interpretations };
        outcome ??= interpretations;
      }
      return { meaning, outcome: outcome ?? [] };
    });
  }
  return tryEach(unclearName, typed, 1);
}

function interpretationsIn(trials: readonly Trial[]): Interpretation[] {
  return trials.flatMap(({ meaning, outcome }) =>
    outcome instanceof Refusal
      ? []
      : outcome.map((interpretation) => ({ ...interpretation, label: dotted(meaning, interpretation.label) })),
  );
}

/**
 * Combines the failed trials into one refusal. The meanings of an unknown name are only examples, so their failures are
 * not reported. But if they come to a second unclear name, the player is told how to correct both.
 */
function noneWorks({ details }: UnclearName, trials: readonly Trial[]): Refusal | undefined {
  const [first, second] = trials;
  if (!(first?.outcome instanceof Refusal)) return undefined;
  if (details.kind === "unknown" && first.outcome instanceof UnclearName) {
    const isSameList = first.outcome.details.meanings.join() === details.meanings.join();
    return new Refusal(`${isSameList ? details.problem : details.word(details.meanings)} ${first.outcome.message}`);
  }
  if (details.otherwise !== undefined) return new Refusal(details.otherwise);
  if (details.kind === "unknown") return new Refusal(details.problem);
  if (second && details.kind !== "joined") {
    const meanings = trials.map(({ meaning }) => meaning);
    const reasons = new Set(trials.flatMap(({ outcome }) => (outcome instanceof Refusal ? outcome.message : [])));
    const opening = `I read ${quoted(details.text)} as ${listOf(meanings.slice(0, MOST_BUTTONS), "or")}, and none works.`;
    return new Refusal([opening, ...[...reasons].slice(0, MOST_REASONS)].join(" "));
  }
  // Nobody needs to be told that "GM1 F9" was read as "GM1, F9".
  if (first.meaning.replaceAll(", ", " ") === details.text) return new Refusal(first.outcome.message);
  return new Refusal(`I read ${quoted(details.text)} as ${first.meaning}. ${first.outcome.message}`);
}

async function choiceScreen(
  context: InteractionContext,
  question: string,
  interpretations: readonly Interpretation[],
): Promise<Reply> {
  const ids = interpretations.map(({ control }) => formatControl(control));
  const distinct = interpretations.filter((_, index) => ids.indexOf(ids[index] ?? "") === index);
  const entries: MenuEntry[] = [];
  for (const { label = "Go ahead", control, note } of distinct.slice(0, MOST_INTERPRETATIONS))
    entries.push({ label, control: await fittingControl(context, control), note: note?.() });
  const buttons = entries.length > MOST_BUTTONS ? entries.slice(0, BUTTONS_ABOVE_MENUS) : entries;
  const noted = buttons.flatMap(({ label, control, note }) =>
    note ? section(subtext(`${label}: ${note}`), button(label, control, "main")) : [],
  );
  const bare = buttonRows(buttons.flatMap(({ label, control, note }) => (note ? [] : button(label, control, "main"))));
  const menus = chunks(entries.slice(buttons.length), MAX_MENU_ENTRIES).flatMap((group, index) =>
    menuRows(`meanings ${index}`, `More, from ${group[0]?.label}…`, group),
  );
  const more = distinct.length > entries.length ? [subtext("For any other, send the command again and name it.")] : [];
  const rows = [...heldLineParts(context.say), ...noted, ...bare, ...menus];
  return { as: "private", blocks: [escapeMarkdown(question), ...more], rows };
}

/** Returns a question that offers the meanings that work, or a refusal that says why none does. */
async function questionAbout<Options extends TypedOptions>(
  context: InteractionContext,
  unclear: UnclearName,
  options: Options,
  plan: DryRun<Options>,
): Promise<Disambiguation | Refusal> {
  const system = typeof options.system === "string" ? options.system : undefined;
  const playerView = couldBeLetters(unclear) ? (await commandScopeOf(context, system)).playerView : undefined;
  const unclearName = withTagForLetters(playerView, unclear);
  const trials = trialsOf(unclearName, options, (meant) => {
    try {
      return plan(meant);
    } catch (error) {
      throw error instanceof UnclearName ? withTagForLetters(playerView, error) : error;
    }
  });
  const working = trials.filter((trial) => interpretationsIn([trial]).length > 0);
  if (working.length === 0) return noneWorks(unclearName, trials) ?? unclearName;
  const { problem, word } = unclearName.details;
  const meanings = working.map(({ meaning }) => meaning);
  const text = meanings.length > MOST_BUTTONS ? `${problem} Which do you mean?` : word(meanings);
  return { text, interpretations: interpretationsIn(working) };
}

/**
 * Runs a command. If it is ambiguous, nothing is done, and the reply offers the interpretations that would work.
 * `dryRun` and `otherGames` are called only when the command is refused.
 */
export async function runOrDisambiguate<Options extends TypedOptions>(
  context: InteractionContext,
  options: Options,
  run: () => Promise<Reply>,
  dryRun: () => DryRun<Options> | Promise<DryRun<Options>>,
  otherGames?: () => Disambiguation | undefined,
): Promise<Reply> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof SeveralReadings) return choiceScreen(context, error.message, (await dryRun())(options));
    if (!(error instanceof Refusal)) throw error;
    const here = error instanceof UnclearName ? await questionAbout(context, error, options, await dryRun()) : error;
    const elsewhere = otherGames?.();
    if (here instanceof Refusal && !elsewhere) throw here;
    const questions = [elsewhere ?? [], here instanceof Refusal ? [] : here].flat();
    const text = questions.map((question) => question.text).join(" ");
    const interpretations = questions.flatMap((question) => question.interpretations);
    if (interpretations.length === 0) throw new Refusal(text);
    return choiceScreen(context, text, interpretations);
  }
}
