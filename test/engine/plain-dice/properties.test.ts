import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range, sum } from "../../../src/engine/basics/lists.js";
import { orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import { secretDice } from "../../../src/engine/core/dice.js";
import { rollPlainDice, UnclearRoll } from "../../../src/engine/plain-dice/index.js";
import { tokenize } from "../../../src/engine/plain-dice/tokens.js";

const SEEDED = { seed: 14, numRuns: 1000 };

/** The game's own generator, with a record of every face that it gave. */
function recordingTable(counter: number) {
  const dice = secretDice("d1".repeat(32));
  const faces: number[] = [];
  function roll(_, count: number, sides: number) {
    const rolled = dice({ counter, key: String(faces.length), count, sides });
    faces.push(...rolled);
    return rolled;
  }
  return { faces, roll };
}

const numberOf = (result: string) => Number(result.replace(/^\w+: /, "").replace("−", "-"));

describe("any text", () => {
  const pieces = fc.constantFrom(
    ..."2d6 d20 4d8 d% 4dF 3 17 0.5 kh1 kl dl1 d1 ! !! e6 ro1 rr2 r1 t4 f1 mi2 x x2 3x adv vs dc >= < = 4+".split(" "),
    ..."+ + - – * / // % ( ) ( ) [ ] { } [[ ]] , ; : # . ^ ² 🔥 max( floor( and then plus times twice".split(" "),
    ...["laser", "Zaku", "drop lowest", "reroll 1s", "round up", "[heat]", "(cover)", "\n"],
  );
  const soup = fc
    .array(
      fc.tuple(fc.oneof({ weight: 20, arbitrary: pieces }, fc.string({ unit: "binary", maxLength: 2 })), fc.boolean()),
      { maxLength: 5 },
    )
    .map((parts) => parts.map(([piece, isSpaced]) => (isSpaced ? ` ${piece}` : piece)).join(""));
  const texts = fc.oneof(
    soup.map((rest) => `4d6${rest}`),
    fc.tuple(soup, soup).map(([a, b]) => `${a} 1d20${b}`),
  );

  it("has each of its characters in exactly one token", () => {
    const property = fc.property(texts, (typed) => {
      const joined = tokenize(typed).map(({ start, end }) => typed.slice(start, end));
      expect(joined.join("").replace(/[\s`]/g, "")).toBe(typed.replace(/[\s`]/g, ""));
    });
    fc.assert(property, SEEDED);
  });

  it("is refused, or rolled with every figure and word accounted for in the reply", () => {
    let rolled = 0;
    const property = fc.property(texts, (typed) => {
      const reports = orRefusal(() => rollPlainDice(recordingTable(1), typed));
      if (reports instanceof Refusal) return;
      rolled++;
      const counted = reports.map(({ reading, uncounted }) => `${reading} ${uncounted}`).join(" ");
      // A count of 1 goes without saying, as in "keep the highest".
      const beforeComment = typed.slice(0, tokenize(typed).find(({ text }) => /^(?:#|\/\/.)/.test(text))?.start);
      const figures = (beforeComment.match(/\d+/g) ?? [])
        .map((figure) => String(Number(figure)))
        .filter((each) => each !== "1");
      for (const figure of figures) expect(counted).toContain(figure);
      const titles = reports.map(({ title }) => title).join(" ");
      for (const word of typed.match(/laser|Zaku|heat|cover|🔥|\^|²/gu) ?? []) expect(titles).toContain(word);
    });
    fc.assert(property, { ...SEEDED, numRuns: 4000 });
    expect(rolled).toBeGreaterThan(500);
  });

  it("is never asked a question whose answer is the same text", () => {
    const property = fc.property(texts, (typed) => {
      const refusal = orRefusal(() => rollPlainDice(recordingTable(1), typed));
      if (refusal instanceof UnclearRoll) expect(refusal.readings.map((each) => each.typed)).not.toContain(typed);
    });
    fc.assert(property, SEEDED);
  });
});

/** A roll's text, and a separate calculation of its value from the faces in the order that they were thrown. */
interface Model {
  readonly text: string;
  value(next: () => number): number;
}

describe("a well-formed roll", () => {
  const pool = fc
    .record({
      count: fc.integer({ min: 2, max: 6 }),
      sides: fc.constantFrom(4, 6, 10, 20),
      reroll: fc.constantFrom("", "ro1", "rr1"),
      explode: fc.constantFrom("", "!", "!!"),
      select: fc.constantFrom("", "kh2", "kl1", "dl1", "dh1"),
      target: fc.constantFrom("", "t3"),
    })
    .map(({ count, sides, reroll, explode, select, target }): Model => {
      function chainFrom(first: number, next: () => number): number[] {
        let face = reroll && first === 1 ? next() : first;
        while (reroll === "rr1" && face === 1) face = next();
        return explode && face === sides ? [face, ...chainFrom(next(), next)] : [face];
      }
      function value(next: () => number): number {
        const chains = Array.from({ length: count }, next).map((face) => chainFrom(face, next));
        const all = (explode === "!!" ? chains.map(sum) : chains.flat()).sort((a, b) => a - b);
        const kept =
          { kh2: all.slice(-2), kl1: all.slice(0, 1), dl1: all.slice(1), dh1: all.slice(0, -1) }[select] ?? all;
        return target ? kept.filter((face) => face >= 3).length : sum(kept);
      }
      return { text: `${count}d${sides}${reroll}${explode}${select}${target}`, value };
    });
  const constant = fc.integer({ min: 0, max: 30 }).map((number): Model => ({ text: `${number}`, value: () => number }));
  const label = fc.constantFrom("", "", " [heat]", " gunnery ", " (long range)");
  const labelled = (models: fc.Arbitrary<Model>) =>
    fc.tuple(models, label).map(([model, words]) => ({ ...model, text: model.text + words }));

  function productOf(factors: fc.Arbitrary<Model>): fc.Arbitrary<Model> {
    const scale = fc.constantFrom(["", 1], ["", 1], ["*3", 3], [" × 2", 2], ["/2", 0.5], [" ÷ 4", 0.25]);
    return fc.tuple(labelled(factors), scale).map(([{ text, value }, [typed, factor]]) => ({
      text: text + typed,
      value: (next) => value(next) * factor,
    }));
  }

  function sumOf(terms: fc.Arbitrary<Model>): fc.Arbitrary<Model> {
    const sign = fc.constantFrom(["+", 1], [" plus ", 1], [" ＋ ", 1], ["-", -1], [" – ", -1], [" minus ", -1]);
    return fc.tuple(productOf(pool), fc.array(fc.tuple(sign, terms), { maxLength: 2 })).map(([first, rest]) => ({
      text: first.text + rest.map(([[typed], { text }]) => typed + text).join(""),
      value: (next) => first.value(next) + sum(rest.map(([[, factor], { value }]) => factor * value(next))),
    }));
  }

  const simple = fc.oneof(pool, constant);
  const bracketed = sumOf(productOf(simple)).map((model) => ({ ...model, text: `(${model.text})` }));
  const rolls = fc
    .array(sumOf(productOf(fc.oneof(simple, bracketed))), { minLength: 1, maxLength: 2 })
    .filter((models) => sum(models.map(({ text }) => text.length)) < 290);

  it("has the value that a separate calculation gives, and shows every face that was thrown", () => {
    const property = fc.property(rolls, fc.nat(), (models, counter) => {
      const table = recordingTable(counter);
      const reports = rollPlainDice(table, models.map(({ text }) => text).join("; "));
      const faces = [...table.faces];
      const expected = models.map(({ value }) => Math.floor(value(() => faces.shift())) + 0);
      expect(reports.map(({ results }) => numberOf(results[0]))).toEqual(expected);
      expect(faces).toEqual([]);
      const shown = reports.flatMap(({ rows }) =>
        rows
          .join(" ")
          .replace(/\d+d\d+/g, "")
          .match(/\d+/g)
          .map(Number),
      );
      expect(shown.toSorted()).toEqual(table.faces.toSorted());
    });
    fc.assert(property, SEEDED);
  });
});

describe("the dice", () => {
  const totalsOf = (typed: string) =>
    range(1, 300).flatMap((counter) => {
      const [{ results }] = rollPlainDice(recordingTable(counter), `20x ${typed}`);
      return results[0].split(", ").map(numberOf);
    });

  // Each limit is the chi-squared value that fair dice exceed once in a thousand.
  it.each<[string, number[], (total: number) => number, number]>([
    ["1d6", range(1, 6), () => 1 / 6, 20.5],
    ["d%", range(1, 100), () => 1 / 100, 148.2],
    ["1dF", [-1, 0, 1], () => 1 / 3, 13.8],
    ["1d6rr1", range(2, 6), () => 1 / 5, 18.5],
    ["1d6ro1", range(1, 6), (total) => (total === 1 ? 1 / 36 : 7 / 36), 20.5],
    ["d20 adv", range(1, 20), (total) => (2 * total - 1) / 400, 43.8],
    ["1d4!o", [1, 2, 3, 5, 6, 7, 8], (total) => (total < 4 ? 1 / 4 : 1 / 16), 22.5],
  ])("of %s fall as chance says", (typed, possible, chance, limit) => {
    const totals = totalsOf(typed);
    expect(new Set(totals)).toEqual(new Set(possible));
    const deviations = possible.map((value) => {
      const expected = chance(value) * totals.length;
      return (totals.filter((total) => total === value).length - expected) ** 2 / expected;
    });
    expect(sum(deviations)).toBeLessThan(limit);
  });
});
