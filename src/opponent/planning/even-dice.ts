import { range } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Dice } from "../../engine/core/dice.js";
import type { Random } from "../../engine/forms/random-play.js";

/**
 * Returns dice for so many tries of one action. Over all the tries, each die shows its faces equally often, so their
 * average is much nearer the truth than that of as many random ones.
 */
export function evenDice(tries: number, random: Random): Dice[] {
  const quantilesOf = memoised((_die: string) =>
    range(0, tries - 1)
      .map((index) => ({ quantile: (index + random()) / tries, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ quantile }) => quantile),
  );
  return range(0, tries - 1).map(
    (index): Dice =>
      ({ counter, count, sides }) =>
        range(1, count).map((die) => 1 + Math.floor((quantilesOf(`${counter} ${die}`)[index] ?? 0) * sides)),
  );
}
