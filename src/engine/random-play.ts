import { type Form, isOpen, optionsOf } from "./form.js";
import { present, remove } from "./lists.js";

/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

export function pickAtRandom<T>(items: readonly T[], random: Random): T {
  return present(items[Math.floor(random() * items.length)], "something to pick");
}

export interface RandomFilling<Result> {
  readonly form: Form<Result>;
  readonly values: readonly string[];
  readonly result: Result;
}

export function fillAtRandom<Result>(form: Form<Result>, random: Random): RandomFilling<Result> {
  const values: string[] = [];
  const filling = form.fill();
  let step = filling.next();
  while (!step.done) {
    const option = pickAtRandom(optionsOf(step.value), random);
    values.push(step.value.value(option));
    step = filling.next(option);
  }
  return { form, values, result: step.value };
}

/** Any open form, filled in any legal way. */
export function playAtRandom<Result>(forms: readonly Form<Result>[], random: Random): RandomFilling<Result> {
  // Finding out whether a form is open can take a search, so only those that come up are tried.
  const untried = [...forms];
  for (;;) {
    const form = pickAtRandom(untried, random);
    if (isOpen(form)) return fillAtRandom(form, random);
    remove(untried, form);
  }
}
