import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { orRefusal, Refusal } from "../../../src/engine/basics/refusal.js";
import { formatMap, readMap } from "../../../src/engine/board/map-text.js";
import { mistakesOf } from "../../../src/engine/text/pasted.js";

/** One more row than a map needs, so that losing one is no mistake in itself. */
const ROWS = Array<string>(9).fill("........");

const read = (lines: readonly string[], name?: string) => readMap(lines.join("\n"), name);
const mistakes = (lines: readonly string[]) => mistakesOf(orRefusal(() => read(lines)));

describe("a mistyped row", () => {
  const rows = ["wwww=www", "w w w w r w w w", "oooxxooo", "--------", "————", "________", ",,,,,,,,", ">>>>>>>>"];

  it.each([...rows, "````````", "//......", "=======", "🌊🌊🌊🌊🌉🌊🌊🌊"])(
    "such as %j is named wherever it is",
    (row) => {
      for (const index of [0, 4, 8])
        expect(mistakes(["Map: S", ...ROWS.with(index, row)])).toEqual([
          expect.stringMatching(`^Line ${index + 2}\\b`),
        ]);
      expect(mistakes(ROWS.with(0, row))).toEqual([expect.stringMatching(/^Line 1\b/)]);
    },
  );

  it("can be a rule of any length, if it is between rows", () => {
    expect(mistakes(ROWS.with(4, "---"))).toEqual([expect.stringMatching(/^Line 5, “---”, is not a row/)]);
  });
});

describe("what surrounds a map's rows", () => {
  it("is listed as passed over", () => {
    const lines = ["Map: Ford", "---", "by Ann, for Friday", "// wet", ...ROWS, "+--------------+", "Key: . open"];
    const { map, warnings, passedOver } = read(lines);
    expect(map).toMatchObject({ name: "Ford", symbols: ROWS });
    expect(warnings).toEqual([]);
    expect(passedOver.map(({ number }) => number)).toEqual([2, 3, 4, 14, 15]);
  });

  it.each(["Crossing", "Mississippi", "The ford"])("may be an unmarked title such as %j, which is said", (title) => {
    expect(read([title, ...ROWS])).toMatchObject({
      map: { name: title, rows: 9 },
      warnings: [expect.stringContaining("I took it for the map's name")],
    });
    expect(read([title, ...ROWS], "Other").passedOver).toEqual([{ number: 1, text: title }]);
  });

  it.each(["1 2 3 4 5 6 7 8", "01234567", "Row,A,B,C,D,E,F,G,H", "|A|B|C|D|E|F|G|H|\n|-|-|-|-|-|-|-|-|"])(
    "may label the columns as %j",
    (header) => {
      expect(read([header, ...ROWS])).toMatchObject({ map: { name: undefined, symbols: ROWS }, warnings: [] });
    },
  );

  it.each([
    [["A B C D E F G H I", ...ROWS], "Line 1 labels 9 columns, but the rows have 8."],
    [[1, 2, 3, 5, 6, 7, 8, 9].map((label) => `${label} ........`), "Line 4 is numbered 5, and the row above it 3."],
    [ROWS.with(2, "-........"), "Line 3 starts with “-”"],
  ])("is remarked on where it disagrees with the rows, in case %#", (lines, warning) => {
    expect(read(lines).warnings).toEqual([expect.stringContaining(warning)]);
  });
});

describe("any map's text", () => {
  const grid = fc.integer({ min: 8, max: 12 }).chain((columns) => {
    const row = fc.string({ unit: fc.constantFrom(..."...=~*%^"), minLength: columns, maxLength: columns });
    const end = ".".repeat(columns);
    return fc.array(row, { minLength: 7, maxLength: 10 }).map((rows) => [end, ...rows, end]);
  });
  const drawings = fc
    .tuple(grid, fc.constantFrom("", " ", ",", "\t"), fc.constantFrom([], ["Map: Ford"]))
    .map(([rows, gap, title]) => ({ rows, gap, title, lines: [...title, ...rows.map((row) => [...row].join(gap))] }));
  const check = (property) => fc.assert(property, { seed: 14, numRuns: 300 });

  it("is read as drawn, and reads back the same", () => {
    check(
      fc.property(drawings, ({ rows, lines }) => {
        const { map, passedOver } = read(lines, "Ford");
        expect(map.symbols).toEqual(rows);
        expect(passedOver.length).toBe(lines.length - rows.length);
        expect(readMap(formatMap({ ...map, name: "Ford" }))).toEqual({ map, warnings: [], passedOver: [] });
      }),
    );
  });

  it("has a row with any squares mistyped refused, by its line", () => {
    const wrong = fc.constantFrom(..."wxo_?!'");
    check(
      fc.property(drawings, fc.nat(), wrong, fc.integer({ min: 1, max: 255 }), (drawing, place, symbol, mask) => {
        const { rows, gap, title, lines } = drawing;
        const index = place % 2 === 0 ? 0 : place % rows.length;
        const row = [...rows[index]].map((square, column) => (mask & (1 << column) ? symbol : square)).join(gap);
        const number = title.length + index + 1;
        expect(mistakes(lines.with(number - 1, row))).toEqual([expect.stringMatching(`^Line ${number}\\b`)]);
      }),
    );
  });

  it("has any inserted line refused, counted or shown", () => {
    const unit = fc.constantFrom(..."-_=.#*/,|+:1w ", "----", "....", "Key:", "Map:", "ford", "—");
    const extras = fc.string({ unit, minLength: 1, maxLength: 9 }).filter((text) => text.trim() !== "");
    check(
      fc.property(drawings, extras, fc.nat(), ({ rows, lines }, extra, place) => {
        const number = (place % (lines.length + 1)) + 1;
        const result = orRefusal(() => read(lines.toSpliced(number - 1, 0, extra), "Ford"));
        if (result instanceof Refusal) expect(result.message).toMatch(/^Lines? \d/);
        else if (result.map.rows === rows.length)
          expect(result.passedOver.map((line) => line.number)).toContain(number);
        else expect(result.map.rows).toBe(rows.length + 1);
      }),
    );
  });
});
