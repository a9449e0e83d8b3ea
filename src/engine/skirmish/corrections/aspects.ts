import { range } from "../../basics/lists.js";
import { Refusal } from "../../basics/refusal.js";
import type { Seat } from "../../basics/seat.js";
import { isBlocking } from "../../board/blocking.js";
import type { Facing } from "../../board/facing.js";
import { type BoardMap, groundAt } from "../../board/map.js";
import { allSquares, distance, formatSquare, readSquare, type Square } from "../../board/square.js";
import { choose, type Field, type Filling } from "../../forms/form.js";
import type { Named } from "../../text/piece-names.js";
import { formatHalves, quoted } from "../../text/words.js";
import { facingField } from "../actions/fields.js";
import type { BattleTable } from "../battle.js";
import { addScore, type Scored, totalScore } from "../score.js";
import { unitTagged } from "../units.js";

/** The kinds of thing that can be corrected about a unit or a side. `T` is the ruleset's table. */

export type Edit<T> = (table: T) => void;

export interface Aspect<T> {
  /** "hits left" */
  readonly name: string;
  /** Its value, in words. */
  readonly now: string;
  readonly field: Field;
  fill(): Filling<{ readonly to: string; readonly edit: Edit<T> }>;
}

interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly hasHalves?: boolean;
}

/** A number that is part of the game. */
export interface Figure<T> extends Bounds {
  readonly name: string;
  readonly now: number;
  set(value: number): Edit<T>;
}

const NEARBY_STEPS = 12;

/** Replaces some properties of a unit on the board. */
export function patch<Unit extends Named>(
  { tag }: Unit,
  change: Partial<Unit>,
): Edit<{ readonly state: { readonly units: readonly Unit[] } }> {
  return ({ state }) => Object.assign(unitTagged(state, tag), structuredClone(change));
}

/** The list with exactly so many copies of the item. */
export function withCopies<Item>(items: readonly Item[], item: Item, copies: number): Item[] {
  return [...items.filter((each) => each !== item), ...range(1, copies).map(() => item)];
}

/** Lists the values near `near`, and reads any other within the bounds. */
export function numberField(name: string, near: number, { least, most, hasHalves }: Bounds): Field<number> {
  const step = hasHalves ? 0.5 : 1;
  const isAllowed = (value: number): boolean => value >= least && value <= most && value % step === 0;
  const kind = hasHalves ? "a whole or half" : "a whole";
  const allowed = `${kind} number from ${formatHalves(least)} to ${formatHalves(most)}`;
  return {
    kind: "number",
    prompt: `Set ${name} to what?`,
    candidates: range(-NEARBY_STEPS, NEARBY_STEPS)
      .map((steps) => (Math.round(near / step) + steps) * step)
      .filter(isAllowed),
    value: String,
    describe: (value) => ({ label: String(value) }),
    read(text) {
      const value = Number(text.replace("−", "-").replace("½", ".5"));
      if (isAllowed(value)) return value;
      throw new Refusal(`${quoted(text)} won't do for ${name}. Give ${least === most ? least : allowed}.`);
    },
  };
}

function aspect<T, Value>(name: string, now: Value, choices: Field<Value>, set: (value: Value) => Edit<T>): Aspect<T> {
  const words = (value: Value): string => choices.describe(value).label;
  const field: Field<Value> = {
    ...choices,
    none: `Its ${name} can only be ${words(now)}.`,
    whyNot: (value) =>
      value === now ? `That would change nothing: it is ${words(now)} now.` : choices.whyNot?.(value),
  };
  return {
    name,
    now: words(now),
    field,
    *fill() {
      const value = yield* choose(field);
      // A number that is typed in another way, as "2.0", gets past `whyNot`.
      if (value === now) throw new Refusal(field.whyNot?.(value));
      return { to: words(value), edit: set(value) };
    },
  };
}

export function figure<T>({ name, now, set, ...bounds }: Figure<T>): Aspect<T> {
  return aspect(name, now, numberField(name, now, bounds), set);
}

/** A whole number. */
export function amount<T>(
  name: string,
  now: number,
  [least, most]: readonly [number, number],
  set: (value: number) => Edit<T>,
): Aspect<T> {
  return figure({ name, now, least, most, set });
}

export function oneOf<T, Value extends string>(
  name: string,
  now: Value,
  values: readonly Value[],
  set: (value: Value) => Edit<T>,
): Aspect<T> {
  const describe = (value: Value): { label: string } => ({ label: value });
  const prompt = `Set ${name} to what?`;
  return aspect(name, now, { kind: "choice", prompt, candidates: values, value: String, describe }, set);
}

export function marker<T>(name: string, isOn: boolean, set: (isOn: boolean) => Edit<T>): Aspect<T> {
  return oneOf(name, isOn ? "yes" : "no", ["yes", "no"], (value) => set(value === "yes"));
}

export function facing<T>(now: Facing, set: (facing: Facing) => Edit<T>): Aspect<T> {
  return aspect("facing", now, facingField({ prompt: "Facing which way?" }), set);
}

type Placed = Named & { readonly at: Square };

/** Any free square on which the unit can stand, however far away. */
export function position<T>(
  { scenario: { map }, units }: { readonly scenario: { readonly map: BoardMap }; readonly units: readonly Placed[] },
  unit: Placed,
  canStand: (at: Square) => boolean,
  set: (at: Square) => Edit<T>,
): Aspect<T> {
  const squares: Field<Square> = {
    kind: "square",
    prompt: "On which square?",
    candidates: allSquares(map),
    whyNot(at) {
      const occupant = units.find((each) => each.at === at);
      if (occupant) return `${occupant.tag} is standing on ${formatSquare(at)}.`;
      return canStand(at) ? undefined : `${unit.tag} can't stand on ${formatSquare(at)} (${groundAt(map, at)}).`;
    },
    value: formatSquare,
    describe: (at) => ({ label: formatSquare(at), merit: -distance(unit.at, at) }),
    read: (text) => readSquare(map, text),
  };
  return aspect("position", unit.at, squares, set);
}

/** `position`, in a game where a unit can stand anywhere but on blocking terrain, and nothing else changes as it is moved. */
export function openPosition(
  board: { readonly scenario: { readonly map: BoardMap }; readonly units: readonly Placed[] },
  unit: Placed,
): Aspect<{ readonly state: { readonly units: readonly Placed[] } }> {
  const canStand = (at: Square): boolean => !isBlocking(board.scenario.map, at);
  return position(board, unit, canStand, (at) => patch(unit, { at }));
}

export const HIGHEST_SCORE = 9999;

/** A side's score, which a referee changes by adding an entry to it. */
export function correctableScore(name: string, battle: Scored, seat: Seat): Figure<BattleTable> {
  const now = totalScore(battle, seat);
  return {
    name,
    now,
    least: 0,
    most: HIGHEST_SCORE,
    set: (score) => (table) => addScore(table, seat, { kind: "referee", amount: score - now, reason: "Referee" }),
  };
}
