import type { Reason } from "../basics/refusal.js";
import type { Square } from "../board/square.js";

/** The slash command that reaches a form. */
export type Verb = "ready" | "deploy" | "move" | "attack" | "melee" | "repair" | "recon" | "pickup" | "use" | "end";

export type FieldKind = "unit" | "square" | "target" | "weapon" | "part" | "number" | "facing" | "choice";

export interface Description {
  readonly label: string;
  /** Why the option is interesting: "cover · flips blip 3". */
  readonly note?: string;
  /** What could go wrong that the odds leave out, from public facts: "risks an Ambush". The note says it too. */
  readonly risk?: string;
  /** Options are offered highest first. */
  readonly merit?: number;
  /** Where the private board marks the option, with its cost in actions or its chance to hit. */
  readonly at?: Square;
  readonly cost?: number;
  readonly chance?: number;
  /** The part of the target that takes the hit, where that leaves the attack no chance: "shield". */
  readonly stoppedBy?: string;
  /** The part that the chance is against, in a word or two, where that is not the target's main body: "head". */
  readonly aimedAt?: string;
  /** What the option is for, where the action's name would mislead: "a credit". */
  readonly gain?: string;
}

/** One thing to choose, and which of its candidates are legal. This is all that a program needs to play. */
export interface FieldRules<T = unknown> {
  /** Everything that a player might name here, legal or not. */
  readonly candidates: readonly T[];
  /** Why a candidate is illegal. */
  whyNot?(candidate: T): Reason | undefined;
  /**
   * The field that follows, where that could have no options. Every option must lead to a complete action, so a
   * candidate that leads nowhere is not offered. Typing it is refused by the following field, which knows the reason
   * best.
   */
  leadsTo?(candidate: T): Field;
  /** What to say when nothing is legal. */
  readonly none?: Reason;
  /** The short key that names an option in commands and buttons, unique within the field. */
  value(option: T): string;
}

/** One thing to choose, as it is put to a person. Labels and odds are worked out only when somebody looks at them. */
export interface Field<T = unknown> extends FieldRules<T> {
  readonly kind: FieldKind;
  /** "Move where?" */
  readonly prompt: string;
  /** Every unit on the board is among the candidates, so any other tag is of one that has gone, or never was. */
  readonly hasEveryUnit?: boolean;
  /** Taken when a typed command leaves the field out. */
  readonly usual?: T;
  /** Other names that players use for an option. */
  aliases?(option: T): readonly string[];
  describe(option: T): Description;
  /** Reads text that names no candidate, such as a route. May throw a Refusal. */
  read?(text: string): T | undefined;
}

/**
 * A form being filled. It yields each field in turn and is sent what was chosen, so later fields can depend on earlier
 * ones.
 */
export type Filling<Result> = Generator<Field, Result, unknown>;

/**
 * The one description of something a player may do. Validation, autocomplete, buttons and random play all read it.
 * A form is made from a seat's view, so neither its options nor its refusals can betray a secret.
 */
export interface Form<Result = unknown> {
  readonly id: string;
  readonly label: string;
  readonly verb: Verb;
  /** What the action does and costs, in a few words. */
  readonly summary: string;
  /** The action is lost unless it is taken next, so the panel gives it a button of its own. */
  readonly urgent?: boolean;
  /** Ending the turn without this action would put the player out of the game, so a skipped turn takes it first. */
  readonly isVital?: boolean;
  /**
   * Where speed matters, this calls a generator declared at the top of its file. V8 takes ten times as long to start
   * one that was made for this form, and then keeps the view alive until its next full collection.
   */
  fill(): Filling<Result>;
  /** Returns a warning that the player must confirm, if there is one. */
  caution?(result: Result): string | undefined;
}

/** Asks for one field inside a form's `fill`: `const unit = yield* choose(field)`. */
export function* choose<T>(field: Field<T>): Filling<T> {
  return (yield field) as T; // Whoever fills a form sends back an option of the field just yielded.
}

/** The filling of a form that has nothing to choose. */
export function* outright<Result>(result: Result): Filling<Result> {
  yield* [];
  return result;
}

export interface Choice extends Description {
  readonly value: string;
}

/** A field whose options are a plain list. */
export function choiceOf<T extends Choice>(
  prompt: string,
  choices: readonly T[],
  rules?: Partial<Field<NoInfer<T>>>,
): Field<T> {
  return {
    kind: "choice",
    prompt,
    candidates: choices,
    value: (choice) => choice.value,
    describe: (choice) => choice,
    ...rules,
  };
}

export function isOption<T>(field: FieldRules<T>, candidate: T): boolean {
  return field.whyNot?.(candidate) === undefined && (!field.leadsTo || hasOptions(field.leadsTo(candidate)));
}

export function hasOptions(field: FieldRules): boolean {
  return field.candidates.some((candidate) => isOption(field, candidate));
}

export function optionsOf<T>(field: FieldRules<T>): T[] {
  return field.candidates.filter((candidate) => isOption(field, candidate));
}

export function byMerit<T extends Description>(options: readonly T[]): T[] {
  return options.toSorted((a, b) => (b.merit ?? 0) - (a.merit ?? 0));
}

/** The legal options as players see them, most useful first. The usual one goes before others of equal merit. */
export function offered(field: Field): Choice[] {
  const isUsual = (option: unknown): number => Number(option === field.usual);
  const options = optionsOf(field).sort((a, b) => isUsual(b) - isUsual(a));
  // V8 is many times slower at a literal that starts with a spread and then adds a key.
  return byMerit(options.map((option) => Object.assign({}, field.describe(option), { value: field.value(option) })));
}

export function isAttack({ verb }: Pick<Form, "verb">): boolean {
  return verb === "attack" || verb === "melee";
}

export function endingForm<Result>(forms: readonly Form<Result>[]): Form<Result> | undefined {
  return forms.find(({ verb }) => verb === "end");
}

export function firstField(form: Form): Field | undefined {
  const step = form.fill().next();
  return step.done ? undefined : step.value;
}

/** Whether the form can be completed now. One that cannot is still listed, because it can say why not. */
export function isOpen(form: Form): boolean {
  const field = firstField(form);
  return field === undefined || hasOptions(field);
}

/** Whether the player can do anything other than end the turn. */
export function hasChoiceLeft(forms: readonly Form[]): boolean {
  return forms.some((form) => form.verb !== "end" && isOpen(form));
}
