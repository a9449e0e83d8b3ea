import type { Choice } from "../../forms/form.js";
import { allNamed } from "../../text/names.js";
import type { UnitChoice } from "./unit-rules.js";

/**
 * A slot is one property of a unit that its player chooses: a pilot, a list of items, a size. A game declares each
 * once, from its data. The words of the notation, their prices and the options in the menus all follow from that.
 */

/** The words that name a slot's options. */
export interface OptionWords {
  accepts(word: string): boolean;
  /** What a player's list would write beside a word that the slot accepts. */
  priceOf?(word: string): number | undefined;
}

export interface Slot<Unit> extends OptionWords {
  /** The unit's property that it fills. */
  readonly key: string;
  /** The slot holds any number of options, and not just one. */
  readonly isList?: true;
  /** Its options' names, to suggest for a mistyped word. */
  readonly names: readonly string[];
  /** Returns the slot's property after this word, given what was chosen before. Another slot's word adds nothing. */
  read(word: string, chosen: Partial<Unit>): Partial<Unit>;
  /** The words for what the unit has in this slot. */
  write(unit: Partial<Unit>): string[];
}

/** The columns of a table of options. */
export interface OptionColumns<Value> {
  /** The name that is written, and then any aliases. An option that is a string is its own name by default. */
  namesOf?(value: Value): readonly [string, ...string[]];
  priceOf?(value: Value): number;
}

/** The note beside an option in a menu. `changed` is the unit as it would be after that choice. */
type Note<Value, Unit> = (value: Value, changed: Unit) => string;

export interface ChoiceSlot<Key extends string, Value> extends Slot<Record<Key, Value>> {
  /** A menu of every option. */
  choices<Unit extends Partial<Record<Key, Value>>>(unit: Unit, note?: Note<Value, Unit>): UnitChoice<Unit>[];
  /** A menu of every option but the one that the unit has. */
  alternatives<Unit extends Record<Key, Value>>(unit: Unit, note: Note<Value, Unit>): UnitChoice<Unit>[];
}

type Holder<Key extends string, Value> = Record<Key, readonly Value[]>;

export interface ListSlot<Key extends string, Value> extends Slot<Record<Key, Value[]>> {
  /** A menu that adds one more of any option. */
  additions<Unit extends Holder<Key, Value>>(unit: Unit, note: Note<Value, Unit>): UnitChoice<Unit>[];
  /** A menu that takes away one of any option that the unit has. */
  removals<Unit extends Holder<Key, Value>>(unit: Unit, note?: Note<Value, Unit>): UnitChoice<Unit>[];
  /** A menu that adds each option that the unit lacks, and takes away each that it has. */
  toggles<Unit extends Holder<Key, Value>>(
    unit: Unit,
    describe: (value: Value, isHeld: boolean, changed: Unit) => Choice,
  ): UnitChoice<Unit>[];
  /** A problem for each option that `isSingle`, and that the unit called `owner` has more than once. */
  repeats(unit: Holder<Key, Value>, owner: string): string[];
}

/** The names and every one's plural. */
export function withPlurals(name: string, ...aliases: readonly string[]): [string, ...string[]] {
  return [name, ...aliases, ...[name, ...aliases].map((each) => `${each}s`)];
}

function property<Key extends string, Value>(key: Key, value: Value | undefined): Partial<Record<Key, Value>> {
  const properties: Partial<Record<Key, Value>> = {};
  properties[key] = value;
  return properties;
}

interface OptionTable<Value> {
  readonly words: OptionWords & { readonly names: readonly string[] };
  /** The option that a word names, as a list of one or none. */
  find(word: string): Value[];
  nameOf(value: Value): string;
  choice<Unit>(value: Value, unit: Unit, note?: Note<Value, Unit>): UnitChoice<Unit>;
}

function optionTable<Value>(values: readonly Value[], columns: OptionColumns<Value>): OptionTable<Value> {
  const { namesOf = (value): [string] => [String(value)], priceOf } = columns;
  const rows = values.map((value) => ({ value, names: namesOf(value) }));
  const ownNames = new Map(rows.map(({ value, names }) => [value, names[0]]));
  // A roster unit's own weapon is an equal copy of the table's, so it is not in the map.
  const nameOf = (value: Value): string => ownNames.get(value) ?? namesOf(value)[0];
  function find(word: string): Value[] {
    const [row] = allNamed(word, rows, ({ names }) => names);
    return row ? [row.value] : [];
  }
  return {
    words: {
      names: values.map(nameOf),
      accepts: (word) => find(word).length > 0,
      priceOf: priceOf && ((word) => find(word).map(priceOf)[0]),
    },
    find,
    nameOf,
    choice: (value, unit, note) => ({ value: nameOf(value), label: nameOf(value), note: note?.(value, unit), unit }),
  };
}

/** A slot that holds one of the values, such as a pilot. */
export function choiceSlot<Key extends string, Value>(
  key: Key,
  values: readonly Value[],
  columns: OptionColumns<NoInfer<Value>> = {},
): ChoiceSlot<Key, Value> {
  const { words, find, nameOf, choice } = optionTable(values, columns);
  const choices: ChoiceSlot<Key, Value>["choices"] = (unit, note) =>
    values.map((value) => choice(value, { ...unit, [key]: value }, note));
  return {
    ...words,
    key,
    read: (word) => property(key, find(word)[0]),
    write(unit) {
      const held = unit[key];
      return held === undefined ? [] : [nameOf(held)];
    },
    choices,
    alternatives: (unit, note) => choices(unit, note).filter(({ value }) => value !== nameOf(unit[key])),
  };
}

/** A slot that holds any number of the values, such as items. */
export function listSlot<Key extends string, Value>(
  key: Key,
  values: readonly Value[],
  columns: OptionColumns<NoInfer<Value>> & { isSingle?(value: NoInfer<Value>): boolean } = {},
): ListSlot<Key, Value> {
  const { words, find, nameOf, choice } = optionTable(values, columns);
  const without = (held: readonly Value[], value: Value): Value[] =>
    held.filter((each) => nameOf(each) !== nameOf(value));
  const copiesIn = (held: readonly Value[], value: Value): number => held.length - without(held, value).length;
  return {
    ...words,
    key,
    isList: true,
    read: (word, chosen) => property(key, [...(chosen[key] ?? []), ...find(word)]),
    write: (unit) => unit[key]?.map(nameOf) ?? [],
    additions: (unit, note) => values.map((value) => choice(value, { ...unit, [key]: [...unit[key], value] }, note)),
    removals(unit, note) {
      const held = unit[key];
      const names = held.map(nameOf);
      const distinct = held.filter((value, index) => names.indexOf(nameOf(value)) === index);
      return distinct.map((value) =>
        choice(value, { ...unit, [key]: held.toSpliced(names.lastIndexOf(nameOf(value)), 1) }, note),
      );
    },
    toggles: (unit, describe) =>
      values.map((value) => {
        const isHeld = copiesIn(unit[key], value) > 0;
        const changed = { ...unit, [key]: isHeld ? without(unit[key], value) : [...unit[key], value] };
        return { ...describe(value, isHeld, changed), unit: changed };
      }),
    repeats(unit, owner) {
      const held = unit[key];
      if (new Set(held.map(nameOf)).size === held.length) return [];
      const repeated = values.filter((value) => columns.isSingle?.(value) && copiesIn(held, value) > 1);
      return repeated.map((value) => `${owner} can have only one ${nameOf(value)}.`);
    },
  };
}

/** A slot that is true if its name is written, such as "Heavy". */
export function flag<Key extends string>(key: Key, name: string): Slot<Record<Key, boolean>> {
  const { words } = optionTable([true], { namesOf: () => [name] });
  return { ...words, key, read: () => property(key, true), write: (unit) => (unit[key] ? [name] : []) };
}

/** How a figure is written: as a label and a number, or in a way of its own. */
type FigureWords =
  | {
      /** Matches the whole word. Its first group is the number. */
      readonly pattern: RegExp;
      /** What is written before the number, if not the slot's key. */
      readonly label?: string;
    }
  | {
      /** Returns the figure that a word gives, if the word is for this slot. */
      parse(word: string): number | undefined;
      format(value: number): string;
    };

/** A slot that holds a number, such as "size 3". The game's rules check its range. */
export function numberSlot<Key extends string>(
  key: Key,
  columns: FigureWords & { priceOf?(value: number): number },
): Slot<Record<Key, number>> {
  const { priceOf } = columns;
  function parse(word: string): number | undefined {
    if ("parse" in columns) return columns.parse(word);
    const [, digits] = columns.pattern.exec(word) ?? [];
    return digits === undefined ? undefined : Number(digits);
  }
  function format(value: number): string {
    return "format" in columns ? columns.format(value) : `${columns.label ?? key} ${value}`;
  }
  return {
    key,
    names: [],
    accepts: (word) => parse(word) !== undefined,
    priceOf: priceOf && ((word) => priceOf(parse(word) ?? 0)),
    read: (word) => property(key, parse(word)),
    write(unit) {
      const held = unit[key];
      return held === undefined ? [] : [format(held)];
    },
  };
}
