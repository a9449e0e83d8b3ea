import { ok } from "node:assert";
import { expect } from "vitest";
import { inWords, orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import { fill, fillWithFirstOffered } from "../../../src/engine/forms/filling.js";
import { type Field, type Form, firstField, isOpen, offered, optionsOf } from "../../../src/engine/forms/form.js";
import { checkAction, legalActions } from "../../../src/engine/forms/legal-actions.js";
import { pickAtRandom, type Random } from "../../../src/engine/forms/random-play.js";
import { at } from "./games.js";
import { finishAtRandom, shuffled } from "./player.js";
import { GARBLE, textOf } from "./shown.js";

export interface Probe<Result> {
  readonly random: Random;
  /** How many options of each field are followed up. */
  readonly breadth: number;
  /** Carries out a completed form, and fails if that does not work. */
  carryOut(result: Result): void;
}

// biome-ignore format: a list of odd texts reads best packed.
const JUNK = [
  "", " ", "nonsense", "0", "-1", "1e9", "99999999999999999999", "A1", "Z99", "A0", "A1 B2 C3", "a1,,b2", "blip 99",
  "toward", "toward nowhere", "charge", "into cover", "__proto__", "constructor", "@everyone", "(", "*_`\\", " · ", "🤖",
  "x".repeat(500),
];

/** Sends a form the options at these places in its fields, with no text in between, as random play does. */
function walk<Result>(form: Form<Result>, places: readonly number[], random: Random) {
  const stops: { field: Field; options: unknown[]; place: number; before: string[] }[] = [];
  const values: string[] = [];
  const filling = form.fill();
  let step = filling.next();
  while (!step.done) {
    const field = step.value;
    const options = optionsOf(field);
    ok(options.length > 0, `No options after ${values.join(" / ")}`);
    const place = places[stops.length] ?? pickAtRandom([...options.keys()], random);
    stops.push({ field, options, place, before: [...values] });
    values.push(field.value(options[place]));
    step = filling.next(options[place]);
  }
  return { stops, values, result: step.value };
}

function checkField(field: Field): void {
  const choices = offered(field);
  const values = choices.map(({ value }) => value);
  expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([]);
  expect([field.prompt, ...values, ...choices.map(({ label }) => label)]).not.toContain("");
  expect(textOf([field.prompt, choices])).not.toMatch(GARBLE);
  if (field.usual !== undefined) expect(values).toContain(field.value(field.usual));
}

/** An earlier option's note describes what a typed command would go on to take, so that must be offered first. */
function checkUsualIsFirst(form: Form, field: Field, before: readonly string[]): void {
  if (field.usual === undefined) return;
  const resultOf = (value: string) => fillWithFirstOffered(form, [...before, value]).result;
  expect(resultOf(offered(field)[0].value)).toEqual(resultOf(field.value(field.usual)));
}

/** Takes one way through a form, and at each field turns off it by the other options. */
export function checkOptions<Result>(form: Form<Result>, { random, breadth, carryOut }: Probe<Result>): void {
  if (!isOpen(form)) return;
  const { stops } = walk(form, [], random);
  for (const { field, before } of stops) {
    at(`${form.id}, ${field.prompt}`, () => checkField(field));
    at(`${form.id}, ${field.prompt}`, () => checkUsualIsFirst(form, field, before));
  }
  const turnings = stops.flatMap(({ options }, depth) =>
    shuffled([...options.keys()], random)
      .slice(0, breadth)
      .map((place) => [...stops.slice(0, depth).map((stop) => stop.place), place]),
  );
  for (const places of stops.length > 0 ? turnings : [[]]) {
    const { values, result } = at(form.id, () => walk(form, places, random));
    at(`${form.id} ${values.join(" / ")}`, () => {
      expect(fill(form, { values, typed: false })).toEqual({ done: true, values, result });
      carryOut(result);
    });
  }
}

const MOST_LISTED = 40;

/** The typed layer and the form agree: on the first actions that are listed, on a random one, and on each illegal first choice. */
export function checkLegalActions<Result>(form: Form<Result>, random: Random): void {
  const listed = [];
  for (const legal of legalActions([form])) if (listed.push(legal) === MOST_LISTED) break;
  expect(listed.length > 0, form.id).toBe(isOpen(form));
  for (const { values, action } of listed)
    expect(fill(form, { values, typed: false })).toEqual({ done: true, values, result: action });
  if (isOpen(form)) {
    const { values, result } = walk(form, [], random);
    expect(checkAction([form], { form: form.id, values })).toEqual({ form: form.id, values, action: result });
    if (listed.length < MOST_LISTED) expect(listed.map((each) => each.values)).toContainEqual(values);
    expect(checkAction([form], { form: form.id, values: [...values, "more"] })).toHaveProperty("reason");
  }
  const first = firstField(form);
  for (const candidate of first?.candidates.filter((each) => first.whyNot?.(each)) ?? []) {
    const { reason } = checkAction([form], { form: form.id, values: [first.value(candidate)] });
    expect(inWords(reason)).toBe(inWords(first.whyNot(candidate)));
  }
}

function checkRefusal(outcome: unknown): void {
  expect(outcome).toBeInstanceOf(Refusal);
  expect(outcome).toMatchObject({ message: expect.stringMatching(/\w/) });
  expect(String(outcome)).not.toMatch(GARBLE);
}

function fieldsOf(form: Form, random: Random): { field: Field; before: string[] }[] {
  if (isOpen(form)) return walk(form, [], random).stops;
  const first = form.fill().next();
  return first.done ? [] : [{ field: first.value, before: [] }];
}

/** Types illegal candidates and junk into each field. Junk that happens to mean something has to work. */
export function checkRefusals<Result>(form: Form<Result>, { random, breadth, carryOut }: Probe<Result>): void {
  const attempt = (values: readonly string[]) => orRefusal(() => fill(form, { values, typed: true }));
  if (!isOpen(form)) at(form.id, () => checkRefusal(attempt([])));
  for (const { field, before } of fieldsOf(form, random)) {
    const legal = optionsOf(field).map((option) => field.value(option));
    const illegal = field.candidates.map((each) => field.value(each)).filter((value) => !legal.includes(value));
    for (const value of shuffled(illegal, random).slice(0, breadth)) {
      at(`${form.id} ${[...before, value].join(" / ")}`, () => checkRefusal(attempt([...before, value])));
    }
    for (const junk of shuffled(JUNK, random).slice(0, breadth)) {
      at(`${form.id} ${JSON.stringify([...before, junk])}`, () => {
        const outcome = attempt([...before, junk]);
        if (outcome instanceof Refusal) checkRefusal(outcome);
        else carryOut(finishAtRandom(form, [...before, junk], random).result);
      });
    }
  }
}
