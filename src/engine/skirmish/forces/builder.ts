import { present } from "../../basics/lists.js";
import { memoised, memoisedWeakly } from "../../basics/memo.js";
import { Refusal } from "../../basics/refusal.js";
import type { Seat } from "../../basics/seat.js";
import type { Draft, ForceBuilder, ForceEdit, OwnModel, Review, TagStems } from "../../core/force-builder.js";
import { choiceOf, choose, type Filling, type Form, outright } from "../../forms/form.js";
import { text } from "../../text/lines.js";
import { typedName } from "../../text/own-names.js";
import { dotted } from "../../text/words.js";
import { type ForceChoice, isOverLimit, withUnitAt } from "./edits.js";
import type { ForceRules } from "./force-rules.js";
import { forceEdits, whatToDrop } from "./menus.js";
import { modelDraft, withGivenName, withModelChanged } from "./model-figures.js";
import { modelsIn, modelWarnings } from "./model-identity.js";
import { withCounts } from "./notation.js";
import { readForce, unitOfModel, writeForce } from "./own-units.js";
import type { ParsedDraft } from "./parse-draft.js";
import type { MenuEdit, UnitChoice } from "./unit-rules.js";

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

type Models = readonly OwnModel[];

/** As `readForce`, and a force with too few units has that as its last problem. */
function readWholeForce<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  draft: Draft,
  models?: Models,
): ParsedDraft<Force> {
  const result = readForce(rules, draft, models);
  const incomplete = result.read && rules.whyIncomplete(result.read.force);
  return incomplete ? { ...result, problems: [...result.problems, incomplete] } : result;
}

function reviewOf<Force, Unit>(rules: ForceRules<Force, Unit>, draft: Draft, models?: Models): Review {
  const { read, problems } = readWholeForce(rules, draft, models);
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
      warnings: [...remarks.warnings, ...modelWarnings(rules, draft, force, models ?? [])],
      draft: withCounts(writeForce(rules, force)),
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
    const { read, problems } = readWholeForce(rules, draft);
    if (!read || problems.length > 0) return [];
    const { force } = read;
    return [{ value: name, label: name, note: rules.lineUp(force).join(", "), draft: writeForce(rules, force), force }];
  });
}

function modelChoices<Force, Unit>(rules: ForceRules<Force, Unit>, models: Models): UnitChoice<Unit>[] {
  return models.flatMap((model) => {
    const unit = unitOfModel(rules, model);
    if (unit instanceof Refusal) return [];
    const note = dotted("Your model", rules.units.describe(unit));
    return { value: `model ${model.id}`, label: model.name, note, unit };
  });
}

function editForms<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  edits: readonly MenuEdit<Force, Unit>[],
  draft: string,
  models: Models,
): ForceEdit[] {
  const { read } = readWholeForce(rules, draft, models);
  const menuRules = { ...rules, modelChoices: () => modelChoices(rules, models) };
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
    fill: () => formatted(rules, fill(read?.force ?? rules.empty, menuRules)),
  }));
}

function* formatted<Force, Unit>(rules: ForceRules<Force, Unit>, filling: Filling<Force>): Filling<string> {
  return writeForce(rules, yield* filling);
}

function renamed<Force, Unit>(rules: ForceRules<Force, Unit>, force: Force, index: number, typed: string): string {
  const unit = present(rules.units.unitsOf(force)[index], "the unit to name");
  return writeForce(rules, withUnitAt(rules, force, index, withGivenName(rules, unit, typedName(typed))));
}

function* fillReady<Force, Unit>(
  rules: ForceRules<Force, Unit>,
  readyMade: readonly ReadyMade<Force>[],
): Filling<Ready<Force>> {
  const { force } = yield* choose(
    choiceOf("Which force?", readyMade, {
      usual: readyMade[0],
      read(draft) {
        const { read, problems } = readWholeForce(rules, draft);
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
    const { read, problems } = readWholeForce(rules, draft);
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
    review: (view, draft, models) => reviewOf(rulesFor(view), draft, models),
    legalLineUp: (view, draft) => verdicts(rulesFor(view))(draft).lineUp,
    whyIllegal: (view, draft) => verdicts(rulesFor(view))(draft).problem,
    edits(view, draft, models = []) {
      const rules = rulesFor(view);
      return editForms(rules, editsOf(rules.units), draft, models);
    },
    rename(view, draft, index, name, models) {
      const rules = rulesFor(view);
      return renamed(rules, present(readForce(rules, draft, models).read, "a readable draft").force, index, name);
    },
    statsExample: (view) => rulesFor(view).units.statsExample,
    modelDraft: (view, name, stats) => modelDraft(rulesFor(view), name, stats),
    modelsIn(view, draft, models) {
      const rules = rulesFor(view);
      const { read } = readForce(rules, draft, models);
      return read ? modelsIn(rules, read.force, models) : [];
    },
    withModelChanged: (view, draft, before, after) => withModelChanged(rulesFor(view), draft, before, after),
    withTagStems: (ready, tagStems) => (tagStems.some(Boolean) ? { ...ready, tagStems } : ready),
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
  readonly tagStems?: TagStems;
}
