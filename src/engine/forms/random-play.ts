import { present } from "../basics/lists.js";
import type { Random } from "../basics/seeded-random.js";
import { type Form, isOption } from "./form.js";

export type { Random };

export function pickAtRandom<T>(items: readonly T[], random: Random): T {
  return present(items[Math.floor(random() * items.length)], "something to pick");
}

export interface CompletedForm<Result> {
  readonly form: Form<Result>;
  readonly values: readonly string[];
  readonly result: Result;
}

/**
 * The first result from trying the items in a random order, so each item that has one is equally likely.
 * Finding out whether an item will do can take a search, and this way few are tried.
 */
function firstAtRandom<T, Result>(
  items: readonly T[],
  random: Random,
  attempt: (item: T) => Result | undefined,
): Result | undefined {
  const untried = items.slice();
  for (let left = untried.length; left > 0; left--) {
    const index = Math.floor(random() * left);
    const result = attempt(present(untried[index], "something to try"));
    if (result !== undefined) return result;
    // This takes the item out and keeps the order, as `splice` would at several times the cost.
    for (let later = index + 1; later < left; later++) untried[later - 1] = present(untried[later], "a later item");
  }
  return undefined;
}

/** Fills the form at random, or returns undefined if it is not open. */
function tryAtRandom<Result>(form: Form<Result>, random: Random): CompletedForm<Result> | undefined {
  const values: string[] = [];
  const filling = form.fill();
  let step = filling.next();
  while (!step.done) {
    const field = step.value;
    const option = firstAtRandom(field.candidates, random, (each) => (isOption(field, each) ? each : undefined));
    if (option === undefined && values.length === 0) return undefined;
    values.push(field.value(present(option, "every option to lead to a complete form")));
    step = filling.next(option);
  }
  return { form, values, result: step.value };
}

/** Fills an open form at random. */
export function fillAtRandom<Result>(form: Form<Result>, random: Random): CompletedForm<Result> {
  return present(tryAtRandom(form, random), "an open form");
}

/** Picks an open form at random, and fills it at random. */
export function playAtRandom<Result>(forms: readonly Form<Result>[], random: Random): CompletedForm<Result> {
  return present(
    firstAtRandom(forms, random, (form) => tryAtRandom(form, random)),
    "an open form",
  );
}
