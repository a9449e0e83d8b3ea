import { present, range } from "../../../src/engine/basics/lists.js";
import type { Perspective } from "../../../src/engine/core/perspective.js";
import type { Play } from "../../../src/engine/core/play.js";
import { ASK_ME, type OrderTopic, type StandingOrder } from "../../../src/engine/core/standing-orders.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { type Form, isOpen, optionsOf } from "../../../src/engine/forms/form.js";
import {
  type CompletedForm,
  fillAtRandom,
  pickAtRandom,
  playAtRandom,
  type Random,
} from "../../../src/engine/forms/random-play.js";
import type { CoverageHint } from "./suite-config.js";

export interface Preferences {
  readonly forces: "ready-made" | "built";
  readonly orders: "default" | "ask me" | "random";
  /** A coverage hint overrides the other preferences. */
  readonly coverageHint?: CoverageHint;
}

const FORCE_EDITS = 14;
const RASHNESS = 0.02;

export function shuffled<T>(items: readonly T[], random: Random, weight: (item: T) => number = () => 1): T[] {
  return items
    .map((item) => ({ item, rank: -Math.log(random()) / weight(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** Types the first values, and picks the rest. */
export function finishAtRandom<Result>(
  form: Form<Result>,
  first: readonly string[],
  random: Random,
): CompletedForm<Result> {
  const filled = fill(form, { values: first, typed: false });
  if (filled.done) return { form, values: filled.values, result: filled.result };
  const option = pickAtRandom(optionsOf(filled.field), random);
  return finishAtRandom(form, [...filled.values, filled.field.value(option)], random);
}

/** Edits by menu, within the limit, until the force is legal. An edit that takes something away is seldom kept. */
export function draftAtRandom({ ruleset: { forces }, view }: Perspective, random: Random): string {
  let draft = "";
  for (let edits = 0; edits < FORCE_EDITS || forces.review(view, draft).problems.length > 0; edits++) {
    if (edits > 100 * FORCE_EDITS) throw new Error(`No edits make a legal force of "${draft}"`);
    const { result } = playAtRandom(forces.edits(view, draft), random);
    if (forces.review(view, result).read.whatToDrop) continue;
    if (result.length >= draft.length || random() < RASHNESS) draft = result;
  }
  return draft;
}

/** Returns the draft to field, or undefined for a ready-made force. */
function draftFor(perspective: Perspective, { forces, coverageHint }: Preferences, random: Random): string | undefined {
  return coverageHint?.force ?? (forces === "built" ? draftAtRandom(perspective, random) : undefined);
}

/** Favours forms that it has never played, puts off ending a turn, and seldom does what it is cautioned against. */
export function choosePlay(
  perspective: Perspective,
  preferences: Preferences,
  played: ReadonlySet<string>,
  random: Random,
): CompletedForm<Play> {
  const weight = ({ id, verb }: Form): number => {
    if (verb === "end") return perspective.turn === 0 ? 0.3 : RASHNESS;
    return played.has(id) && !preferences.coverageHint?.forms.includes(id) ? 1 : 20;
  };
  let rash: CompletedForm<Play> | undefined;
  for (const form of shuffled(perspective.forms, random, weight)) {
    if (!isOpen(form)) continue;
    const draft = form.verb === "ready" ? draftFor(perspective, preferences, random) : undefined;
    const filling = draft === undefined ? fillAtRandom(form, random) : finishAtRandom(form, [draft], random);
    if (form.caution?.(filling.result) === undefined || random() < RASHNESS / 4) return filling;
    if (rash === undefined || form.verb === "end") rash = filling;
  }
  return present(rash, `an open form at "${perspective.headline}"`);
}

export function chooseOrders(
  { ruleset, view, seats }: Perspective,
  preferences: Preferences,
  random: Random,
): StandingOrder[] {
  if (preferences.coverageHint) {
    const settings = Object.entries(preferences.coverageHint.orders ?? {});
    return range(0, seats - 1).flatMap((seat) => settings.map(([topic, setting]) => ({ seat, topic, setting })));
  }
  if (preferences.orders === "default") return [];
  const setting = (topic: OrderTopic): string =>
    preferences.orders === "ask me" ? ASK_ME : pickAtRandom(topic.settings, random).id;
  const pieces = ruleset.rules.pieces(view);
  return range(0, seats - 1).flatMap((seat) =>
    ruleset.orders.flatMap((topic) => {
      const singledOut = pieces.filter((piece) => topic.perUnit && piece.seat === seat && random() < 0.3);
      return [undefined, ...singledOut.map(({ tag }) => tag)].map((unit) => ({
        seat,
        topic: topic.id,
        unit,
        setting: setting(topic),
      }));
    }),
  );
}
