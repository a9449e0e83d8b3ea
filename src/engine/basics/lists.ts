export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** The item with the highest score; the earliest wins a tie. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let leader: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (leader === undefined || value > highest) {
      leader = item;
      highest = value;
    }
  }
  return leader;
}

/**
 * An empty array of the kind that holds anything. `mapped` copies it, because V8 would notice that some arrays from a
 * literal there live long, and then make all of them where they are slow to collect.
 */
const NO_ITEMS = [undefined].slice(1) as never[]; // It is empty.

/**
 * As `items.map(change)`, for a list that a busy rule hands to others. Once V8 has compiled a call to `map`, it gives another
 * kind of array, and then every rule that reads the list has to be compiled again. This always gives the same kind.
 */
export function mapped<T, Result>(items: readonly T[], change: (item: T, index: number) => Result): Result[] {
  const results: Result[] = NO_ITEMS.slice();
  for (let index = 0; index < items.length; index++) results.push(change(items[index] as T, index)); // It is in range.
  return results;
}

/** Takes the first occurrence out of the list, and says whether there was one. */
export function remove<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(0, Math.ceil(items.length / size) - 1).map((index) => items.slice(index * size, (index + 1) * size));
}

/** Returns a value that the rules guarantee to exist. A missing one is a bug, not a player's mistake. */
export function present<T>(value: T | undefined, what: string, name?: string | number): T {
  // A name is passed apart, so that a busy rule composes no text unless it fails.
  if (value === undefined) throw new Error(name === undefined ? `Expected ${what}` : `Expected ${what}: ${name}`);
  return value;
}

export function highToLow(numbers: readonly number[]): number[] {
  // A minus sign alone would make −0, which is not a small integer to V8.
  return sortedBy(numbers, (number) => 0 - number);
}

/** Beyond this many items, an insertion sort can be much the slower. */
const MOST_INSERTED = 200;

/**
 * A copy with the lowest key first, in which equals keep their order. A short list is sorted by insertion, because rules
 * sort many of them, and `toSorted` takes longer to start than this takes to finish.
 */
export function sortedBy<T>(items: readonly T[], keyOf: (item: T) => number): T[] {
  if (items.length > MOST_INSERTED) return items.toSorted((a, b) => keyOf(a) - keyOf(b));
  const sorted = items.slice();
  const keys: number[] = [];
  for (const item of items) {
    const key = keyOf(item);
    let place = keys.length;
    // The casts hold because `place - 1` is among the places that have been filled.
    for (; place > 0 && (keys[place - 1] as number) > key; place--) {
      keys[place] = keys[place - 1] as number;
      sorted[place] = sorted[place - 1] as T;
    }
    keys[place] = key;
    sorted[place] = item;
  }
  return sorted;
}

/** The first item with each key, in their order. */
export function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => string | number): T[] {
  const keys = new Set<string | number>();
  return items.filter((item) => {
    const key = keyOf(item);
    const isFirst = !keys.has(key);
    keys.add(key);
    return isFirst;
  });
}
