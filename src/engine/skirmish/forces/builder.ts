import { present } from "../../basics/lists.js";
import { memoised, memoisedWeakly } from "../../basics/memo.js";
import { orRefusal, Refusal } from "../../basics/refusal.js";
import type { Seat } from "../../basics/seat.js";
import type { Draft, ForceBuilder, ForceEdit, Review } from "../../core/force-builder.js";
import { choiceOf, choose, type Filling, type Form, outright } from "../../forms/form.js";
import { type Line, text } from "../../text/lines.js";
import { dotted, quoted } from "../../text/words.js";
import { type ForceChoice, isOverLimit, withUnitAt } from "./edits.js";
import { forceEdits, whatToDrop } from "./menus.js";
import { withCounts } from "./notation.js";
import { type DraftRules, type ParsedDraft, parseDraft } from "./parse-draft.js";
import { typedName } from "./unit-names.js";
import type { MenuEdit, UnitRules } from "./unit-rules.js";

export interface ReadyMadeForce {
  readonly name: string;
  readonly draft: string;
}

/** A game's rules for forces, for one seat in one battle. `tables.ts` makes them for a list of units. */
export interface ForceRules<Force, Unit> extends DraftRules<Force> {
  readonly units: UnitRules<Force, Unit>;
  readonly empty: Force;
  /**
   * Ready-made forces that are illegal in this game are left out. The first is Red's default, and the second Blue's.
   */
  readonly readyMade: readonly ReadyMadeForce[];
  /** Text that `parse` reads back as the same force. */
  format(force: Force): string;
  /** What a force that breaks no rule still lacks, such as enough units. */
  whyIncomplete(force: Force): string | undefined;
  /** The lines below the force's units in a review. They end with a note of the points spent and left. */
  footer(force: Force): readonly Line[];
  /** The points or cards that fielding the force now would waste, in a game that warns of that. */
  unspent?(force: Force): string | undefined;
}

interface ReadyMade<Force> extends ForceChoice<Force> {
  readonly draft: string;
}

/** The part of a view that the builder reads. */
interface SeatView {
  readonly own?: { readonly seat: Seat };
}

export interface ScenarioView<Scenario> extends SeatView {
  readonly scenario: Scenario;
}

export interface BuilderWithReadyForm<View, Force> extends ForceBuilder<View> {
  readyForm(view: View): Form<Ready<Force>>;
}

function readDraft<Force, Unit>(rules: ForceRules<Force, Unit>, draft: Draft): ParsedDraft<Force> {
  const result = parseDraft(rules, draft);
  const incomplete = result.read && rules.whyIncomplete(result.read.force);
  return incomplete ? { ...result, problems: [...result.problems, incomplete] } : result;
}

function reviewOf<Force, Unit>(rules: ForceRules<Force, Unit>, draft: Draft): Review {
  const { read, problems } = readDraft(rules, draft);
  if (!read) return { lines: [], problems };
  const { force, ...remarks } = read;
  const incomplete = rules.whyIncomplete(force);
  const units = rules.units
    .unitsOf(force)
    .map((unit) => ({ name: rules.units.nameOf(unit), ...rules.units.summarise(unit) }));
  const isLegal = problems.length === 0;
  return {
    lines: [...units.map(({ title, profile }) => text(dotted(title, profile))), ...rules.footer(force)],
    problems,
    read: {
      ...remarks,
      draft: withCounts(rules.format(force)),
      lineUp: rules.lineUp(force),
      units,
      brokenRules: isLegal ? [] : [...rules.problems(force), ...(incomplete ? [incomplete] : [])],
      whatToDrop: !isLegal && isOverLimit(rules, force) ? whatToDrop(rules, force) : undefined,
      isIncomplete: incomplete !== undefined,
      unspent: rules.unspent?.(force),
    },
  };
}

function legalReadyMade<Force, Unit>(rules: ForceRules<Force, Unit>): readonly ReadyMade<Force>[] {
  return rules.readyMade.flatMap(({ name, draft }) => {
    const { read, problems } = readDraft(rules, draft);
    if (!read || problems.length > 0) return [];
    const { force } = read;
    return [{ value: name, label: name, note: rules.lineUp(force).join(", "), draft: rules.format(force), force }];
  });
}

function editForms<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  edits: readonly MenuEdit<Force, Unit>[],
  draft: string,
): ForceEdit[] {
  const { read } = readDraft(rules, draft);
  const clear: MenuEdit<Force, Unit> = {
    id: "clear",
    label: "Start from nothing",
    summary: "Remove everything",
    fill: () => outright(rules.empty),
  };
  // Editing what could not be read would silently throw it away.
  return [...(read ? edits : []), clear].map(({ id, label, summary, unitLabel, fill }) => ({
    id,
    label,
    summary,
    unitLabel,
    verb: "use",
    fill: () => formatted(rules, fill(read?.force ?? rules.empty, rules)),
  }));
}

function* formatted<Force, Unit>(rules: ForceRules<Force, Unit>, filling: Filling<Force>): Filling<string> {
  return rules.format(yield* filling);
}

function renamed<Force, Unit>(rules: ForceRules<Force, Unit>, draft: string, index: number, typed: string): string {
  const { units } = rules;
  const name = typedName(typed);
  const { force } = present(parseDraft(rules, draft).read, "a readable draft");
  const unit = present(units.unitsOf(force)[index], "the unit to name");
  const changed = rules.format(withUnitAt(rules, force, index, units.withName(unit, name)));
  // The draft is kept as text, so the name must come back from that text as it went in.
  const { read } = parseDraft(rules, changed);
  const kept = read && units.unitsOf(read.force)[index];
  if (kept && units.nameOf(kept) === name && rules.format(read.force) === changed) return changed;
  const refusal = orRefusal(() => rules.parse(changed));
  if (refusal instanceof Refusal && refusal.message.startsWith(`${quoted(name)} can't be a name`)) throw refusal;
  throw new Refusal(
    `${quoted(name)} can't be a name, because a force's text would read part of it as something else. Try it with other signs or words.`,
  );
}

function* fillReady<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  readyMade: readonly ReadyMade<Force>[],
): Filling<Ready<Force>> {
  const { force } = yield* choose(
    choiceOf("Which force?", readyMade, {
      usual: readyMade[0],
      read(draft) {
        const { read, problems } = readDraft(rules, draft);
        if (!read || problems.length > 0) throw new Refusal(problems[0]);
        return { value: draft, label: "Your own force", draft, force: read.force };
      },
    }),
  );
  const automatic = { value: "automatic", label: "Ready", note: "Sortie deploys for you" };
  const byHand = { value: "by hand", label: "Ready, deploy by hand" };
  const deployment = yield* choose(choiceOf("How will you deploy?", [automatic, byHand], { usual: automatic }));
  return { type: "ready", force, byHand: deployment === byHand };
}

/**
 * Each button press during set-up checks all of a player's saved forces. These limits keep that cache under 2 MB a
 * game.
 */
const MOST_SEATS_REMEMBERED = 16;
const MOST_DRAFTS_REMEMBERED = 32;

/** A legal draft's line-up, or else its first problem. */
interface Verdict {
  readonly lineUp?: readonly string[];
  readonly problem?: string;
}

function verdictsUnder<Force, Unit>(rules: ForceRules<Force, Unit>): (draft: string) => Verdict {
  function verdictOn(draft: string): Verdict {
    const { read, problems } = readDraft(rules, draft);
    if (!read) return { problem: problems[0] };
    if (problems.length === 0) return { lineUp: rules.lineUp(read.force) };
    // The game's own wording has no line number, which would mean nothing without the text.
    return { problem: rules.problems(read.force)[0] ?? problems[0] };
  }
  return memoised(verdictOn, (draft) => draft, MOST_DRAFTS_REMEMBERED);
}

/**
 * The force builder and the ready form that follow from a ruleset's rules for forces.
 * As long as `rulesFor` returns the same object, its ready-made forces are not read again.
 */
export function forceBuilder<View extends SeatView, Force, Unit>(
  notation: string,
  rulesFor: (view: View) => ForceRules<Force, Unit>,
): BuilderWithReadyForm<View, Force> {
  const legalUnder = memoisedWeakly(legalReadyMade<Force, Unit>);
  const editsOf = memoisedWeakly(forceEdits<Force, Unit>);
  const verdicts = memoised(verdictsUnder<Force, Unit>, (rules) => rules, MOST_SEATS_REMEMBERED);
  function readyMade(view: View): ReadyMade<Force>[] {
    const legal = legalUnder(rulesFor(view));
    const seat = view.own?.seat ?? 0;
    return [...legal.slice(seat, seat + 1), ...legal.toSpliced(seat, 1)];
  }
  return {
    notation,
    readyMade,
    review: (view, draft) => reviewOf(rulesFor(view), draft),
    legalLineUp: (view, draft) => verdicts(rulesFor(view))(draft).lineUp,
    whyIllegal: (view, draft) => verdicts(rulesFor(view))(draft).problem,
    edits(view, draft) {
      const rules = rulesFor(view);
      return editForms(rules, editsOf(rules.units), draft);
    },
    rename: (view, draft, index, name) => renamed(rulesFor(view), draft, index, name),
    readyForm: (view) => ({
      id: "ready",
      label: "Ready",
      verb: "ready",
      summary: "Lock in your force",
      fill: () => fillReady(rulesFor(view), readyMade(view)),
    }),
  };
}

/** As `forceBuilder`, for a game whose rules for forces depend only on its scenario. They are made once for each. */
export function scenarioBuilder<Scenario extends object, Force, Unit>(
  notation: string,
  rulesIn: (scenario: Scenario) => ForceRules<Force, Unit>,
): BuilderWithReadyForm<ScenarioView<Scenario>, Force> {
  const rulesOf = memoisedWeakly(rulesIn);
  return forceBuilder(notation, ({ scenario }: ScenarioView<Scenario>) => rulesOf(scenario));
}

export interface Ready<Force> {
  readonly type: "ready";
  readonly force: Force;
  readonly byHand: boolean;
}
