import type { ForceBuilder, Review } from "../force-builder.js";
import { type Choice, choiceOf, choose, type Field, type Filling, type Form, outright } from "../form.js";
import { memoised, memoisedWeakly } from "../memo.js";
import { Refusal } from "../refusal.js";
import type { Line } from "../report.js";
import type { Seat } from "../seat.js";
import { formatHalves } from "../words.js";
import type { Ready } from "./mustering.js";
import { withCounts } from "./notation.js";
import { type Draft, type ForceText, type Reading, readForce } from "./reading.js";

/** A ruleset's forces, for one seat in one game. */
export interface ForceRules<Force> extends ForceText<Force> {
  readonly empty: Force;
  /** Those that are illegal in this game are left out. The first is Red's default, and the second Blue's. */
  readonly readyMade: readonly { readonly name: string; readonly draft: string }[];
  format(force: Force): string;
  whyIncomplete(force: Force): string | undefined;
  /** Ends with a note of the points spent and left. */
  describe(force: Force): readonly Line[];
  /** What is lost if it is fielded as it is, in a game that warns of that. */
  unspent?(force: Force): string | undefined;
  /** The ways to change it by menu, apart from starting again. */
  edits(force: Force): readonly Edit<Force>[];
}

/** Of ready-made forces in several sizes, those of the largest size that a game allows. */
export function largestWithin<T extends { readonly points: number }>(forces: readonly T[], limit: number): T[] {
  const size = Math.max(...forces.map(({ points }) => points).filter((points) => points <= limit));
  return forces.filter(({ points }) => points === size);
}

/** "9 of 12 points spent, 3 left" */
export function describeSpending(spent: number, limit: number): string {
  return `${formatHalves(spent)} of ${limit} points spent, ${formatHalves(Math.abs(limit - spent))} ${spent > limit ? "over" : "left"}`;
}

export interface Edit<Force> extends Pick<Form, "id" | "label" | "summary"> {
  fill(): Filling<Force>;
}

/** An option that is a whole changed force. */
export interface Change<Force> extends Choice {
  readonly force: Force;
}

/** A field that offers only the changes that leave the force legal. */
export function legalChanges<Force, T extends Change<Force>>(
  prompt: string,
  problems: (force: Force) => readonly string[],
  changes: readonly T[],
): Field<T> {
  return choiceOf(prompt, changes, { whyNot: ({ force }) => problems(force)[0] });
}

interface ReadyMade<Force> extends Change<Force> {
  readonly draft: string;
}

interface Drafts<View, Force> extends ForceBuilder<View> {
  readyForm(view: View): Form<Ready<Force>>;
}

function readDraft<Force>(rules: ForceRules<Force>, draft: Draft): Reading<Force> {
  const reading = readForce(rules, draft);
  const incomplete = reading.read && rules.whyIncomplete(reading.read.force);
  return incomplete ? { ...reading, problems: [...reading.problems, incomplete] } : reading;
}

function reviewOf<Force>(rules: ForceRules<Force>, draft: Draft): Review {
  const { read, problems } = readDraft(rules, draft);
  if (!read) return { lines: [], problems };
  const { force, ...remarks } = read;
  const isIncomplete = rules.whyIncomplete(force) !== undefined;
  return {
    lines: rules.describe(force),
    problems,
    read: {
      ...remarks,
      draft: withCounts(rules.format(force)),
      lineUp: rules.lineUp(force),
      isIncomplete,
      unspent: rules.unspent?.(force),
    },
  };
}

function legalReadyMade<Force>(rules: ForceRules<Force>): readonly ReadyMade<Force>[] {
  return rules.readyMade.flatMap(({ name, draft }) => {
    const { read, problems } = readDraft(rules, draft);
    if (!read || problems.length > 0) return [];
    const { force } = read;
    return [{ value: name, label: name, note: rules.lineUp(force).join(", "), draft: rules.format(force), force }];
  });
}

function editForms<Force>(rules: ForceRules<Force>, draft: string): Form<string>[] {
  const { read } = readDraft(rules, draft);
  const clear = {
    id: "clear",
    label: "Start from nothing",
    summary: "Remove everything",
    fill: () => outright(rules.empty),
  };
  // Editing what could not be read would silently throw it away.
  return [...(read ? rules.edits(read.force) : []), clear].map(({ fill, ...edit }) => ({
    ...edit,
    verb: "use",
    *fill() {
      return rules.format(yield* fill());
    },
  }));
}

function* fillReady<Force>(rules: ForceRules<Force>, readyMade: readonly ReadyMade<Force>[]): Filling<Ready<Force>> {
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

/** Each press during set-up asks about all of a player's saved forces. These come to 2 MB a game system at most. */
const MOST_SEATS_REMEMBERED = 16;
const MOST_DRAFTS_REMEMBERED = 32;

function lineUpsUnder<Force>(rules: ForceRules<Force>): (draft: string) => readonly string[] | false {
  function lineUpOf(draft: string): readonly string[] | false {
    const { read, problems } = readDraft(rules, draft);
    return read !== undefined && problems.length === 0 && rules.lineUp(read.force);
  }
  return memoised(lineUpOf, (draft) => draft, MOST_DRAFTS_REMEMBERED);
}

/**
 * The force builder and the ready form that follow from a ruleset's rules for forces.
 * While `rulesFor` gives the same object, its ready-made forces are not read again.
 */
export function drafts<View extends { readonly own?: { readonly seat: Seat } }, Force>(
  notation: string,
  rulesFor: (view: View) => ForceRules<Force>,
): Drafts<View, Force> {
  const legalUnder = memoisedWeakly(legalReadyMade<Force>);
  const lineUps = memoised(lineUpsUnder<Force>, (rules) => rules, MOST_SEATS_REMEMBERED);
  function readyMade(view: View): ReadyMade<Force>[] {
    const legal = legalUnder(rulesFor(view));
    const seat = view.own?.seat ?? 0;
    return [...legal.slice(seat, seat + 1), ...legal.toSpliced(seat, 1)];
  }
  return {
    notation,
    readyMade,
    review: (view, draft) => reviewOf(rulesFor(view), draft),
    legalLineUp: (view, draft) => lineUps(rulesFor(view))(draft) || undefined,
    edits: (view, draft) => editForms(rulesFor(view), draft),
    readyForm: (view) => ({
      id: "ready",
      label: "Ready",
      verb: "ready",
      summary: "Lock in your force",
      fill: () => fillReady(rulesFor(view), readyMade(view)),
    }),
  };
}
