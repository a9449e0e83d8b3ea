import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatForceFile, readForceFile } from "../../src/engine/rulesets/force-file.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { withNamesMarked } from "../../src/engine/skirmish/forces/counts.js";
import { oneSegmentALine } from "../../src/engine/skirmish/forces/notation.js";
import { inQuotes } from "../../src/engine/skirmish/forces/quoted-names.js";
import { designingView } from "../../src/engine/skirmish/forces/standalone-review.js";
import { tidyText } from "../../src/engine/text/pasted.js";

const KA = "RX-78-2 Gundam (Ver.Ka)";
const WING = "XXXG-00W0 Wing Gundam Zero Custom";
const CHAR = "シャア専用ザク";

/** A roster unit and, where it differs, a design, for each game. */
const STATS = {
  "ms-era": ["Gundam", "Ball", "base 4, Melee"],
  mechastellar: ["Zaku II (Ace)", "frame 2, Gunner with Beam rifle"],
  mechattack: ["Standard infantry", "size 2, Veteran with Class 2"],
  "thirty-minute-missions": ["Marksman", "speed 6, arm 2 with Pike (melee, d6)"],
  "gunpla-skirmish": ["Gelgoog (Ace) with Psychoframe", "mobility 2, armour B with Bazooka"],
};

function hangarIn(system, figures) {
  const ruleset = rulesetNamed(system);
  const view = designingView(ruleset);
  const models = Object.entries(figures).map(([name, stats], id) => ({
    id,
    name,
    draft: ruleset.forces.modelDraft(view, name, stats),
  }));
  const review = (text) => ruleset.forces.review(view, text, models);
  return { ruleset, view, models, review, draft: (text) => review(text).read?.draft ?? review(text).problems };
}

describe.each(RULESETS)("a model's name in $name", (ruleset) => {
  const view = designingView(ruleset);

  function expectKept(name, stats) {
    const draft = ruleset.forces.modelDraft(view, name, stats);
    const namesIn = (text) => ruleset.forces.review(view, text).read?.units.map((unit) => unit.name);
    for (const text of [draft, withNamesMarked(draft), oneSegmentALine(draft)]) expect(namesIn(text)).toEqual([name]);
    const file = formatForceFile([{ ruleset, name: "Mine", draft }]);
    expect(readForceFile(file, { usualSystem: ruleset })).toMatchObject([{ name: "Mine", draft }]);
    const typed = ruleset.forces.review(view, `2x ${name.includes(";") ? inQuotes(name) : name} (hangar)`, [
      { id: 1, name, draft },
    ]);
    expect(typed.read?.draft).toBe(`2x ${draft}`);
  }

  it.each([
    KA,
    WING,
    CHAR,
    "Zaku; Dom",
    "Al with Ace",
    'The "Red" Comet',
    "00 Raiser",
    "Hand: Solo",
    "# 1 // best",
    "a, MS ERA, b",
    "Total: 3",
    "Big Zam - 20 pts",
    "Shield",
    "**bold** @everyone",
    "A · B",
    "ꀀꀁ (Yi)",
    "🤖".repeat(80),
  ])("can be %j", (name) => {
    for (const stats of STATS[ruleset.id]) expectKept(name, stats);
  });

  it("can be any text", () => {
    const words = ["with", "and", "named", "x", "2", "pts", "Hand", "Ace", "é", "Force", "total", "a", " ", " ", " "];
    const pieces = fc.constantFrom(...words, ...`+-*:;,.·()[]"'#/~|&×`);
    const names = fc
      .array(pieces, { minLength: 1, maxLength: 6 })
      .map((parts) => tidyText(parts.join("")))
      .filter((name) => name !== "");
    fc.assert(fc.property(names, fc.constantFrom(...STATS[ruleset.id]), expectKept), { seed: 1, numRuns: 300 });
  });
});

describe("a model's stats", () => {
  it.each(RULESETS)("in $name can be the examples that we give", ({ id }) => {
    const page = readFileSync(new URL("../../docs/hangar.md", import.meta.url), "utf8");
    const row = page.split("\n").find((line) => line.includes(`(rules/${id}.md) |`));
    const [design, listed] = [...row.matchAll(/`([^`]+)`/g)].map(([, stats]) => stats);
    const offered = rulesetNamed(id).forces.statsExample(designingView(rulesetNamed(id)));
    const { review } = hangarIn(id, { Exia: design, Kyrios: listed, Virtue: offered });
    expect(review("Exia; Kyrios; Virtue").read.units).toHaveLength(3);
  });

  it.each([
    ["ms-era", "base 4, Melee", "Exia (base 4, Melee)"],
    ["ms-era", "(Base 4, melee) with Shield", "Exia (base 4, Melee) with Shield"],
    ["ms-era", "base 4 Melee", "Exia (base 4, Melee)"],
    ["ms-era", "base2 melee shield", "Exia (base 2, Melee) with Shield"],
    ["mechattack", "size 2 veteran, 2 class 1, pds", "Exia (size 2, mecha, Veteran) with 2x Class 1, PDS"],
    ["mechattack", "size 2 class 2", "Exia (size 2, mecha) with Class 2"],
    ["mechattack", "raptor elite", "Exia (size 2, mecha, Elite) with 2x Class 1, PDS, GMS"],
    ["gunpla-skirmish", "mobility 2 armour B with Beam rifle", "Exia (mobility 2, armour B, Rookie) with Beam rifle"],
    ["gunpla-skirmish", "GiNN Insurgent ace", "GiNN Insurgent (Ace, named Exia)"],
    ["mechastellar", "Zaku II ace", "Zaku II (Ace, named Exia)"],
    [
      "thirty-minute-missions",
      "speed 6 arm 2, Pike (melee)",
      'Exia (speed 6", arm 2, resists Kinetic) with Pike (melee, d4, Kinetic)',
    ],
    ["ms-era", "Melee, base 4", "Exia (base 4, Melee)"],
    ["ms-era", "Lancer (base 2)", "Exia (base 2)"],
    ["ms-era", "counts as a Ball", "Ball (named Exia)"],
    ["mechattack", "Size: 2, Weapons: Class 2, PDS", "Exia (size 2, mecha) with Class 2, PDS"],
    ["mechattack", "size 2\nClass 2", "Exia (size 2, mecha) with Class 2"],
    ["gunpla-skirmish", "gelgoog, ace", "Gelgoog (Ace, named Exia)"],
    ["mechastellar", "Zaku II with Shield", "Zaku II (Shield, named Exia)"],
  ])("in %s can be %j", (system, stats, draft) => {
    expect(hangarIn(system, { Exia: stats }).models[0].draft).toBe(draft);
  });

  it.each([
    ["ms-era", "base 9", "A base value runs from 1 to 5"],
    ["ms-era", "base 3, Melee, Jet, Core", "the limit is two"],
    ["ms-era", "2x Zaku", "those of one unit"],
    ["ms-era", "Zaku; Hand: Ambush", "those of one unit"],
    ["ms-era", "Melle, base 4", "I can't read “Melle, base 4” as stats"],
    ["ms-era", "Melee", "Give its figures, as in “base 4, Melee”, or a roster unit"],
    ["gunpla-skirmish", "R3 M5 D4", "as in “mobility 2, armour B"],
    ["ms-era", "Gundm", "Did you mean Gundam?"],
    ["mechattack", "size 1 with 3x Class 3", "build points"],
  ])("in %s can't be %j", (system, stats, reason) => {
    expect(() => hangarIn(system, { Exia: stats })).toThrow(reason);
  });
});

describe("a typed force", () => {
  const { draft, review } = hangarIn("ms-era", {
    [KA]: "base 4, Melee with Shield",
    [WING]: "base 3",
    [CHAR]: "base 2",
    "Ace Custom": "base 1",
    Dom: "base 1",
  });

  it.each([
    [KA, `"${KA}" (base 4, Melee) with Shield`],
    ["rx-78-2 gundam (ver.ka) with Ace", `"${KA}" (base 4, Melee) with Shield, Ace`],
    ["Gundam (Ver.Ka) with Shield", `"${KA}" (base 4, Melee) with Shield`],
    ["RX78", `"${KA}" (base 4, Melee) with Shield`],
    ["2x wing zero (Jet)", `2x ${WING} (base 3, Jet)`],
    ["Zaku, ザク", `Zaku\n${CHAR} (base 2)`],
    ["Gundam", "Gundam"],
    ["Zaku\n- Ace", "Zaku with Ace"],
    ["Dom (hangar)", "Dom (base 1)"],
    ['"""A, B"" (base 2) with Shield, Ace"', '"A, B" (base 2) with Shield, Ace'],
  ])("reads %j as %j", (text, written) => {
    expect(draft(text)).toBe(written);
  });

  it.each([
    ["Custom", `“Custom” could be ${WING} or Ace Custom. Say which.`],
    ["Ace Custm", "“Ace Custm” is not on the roster or in your hangar. Did you mean Ace Custom?"],
    [`Zaku\n${KA} with Recon -R, Core`, `Line 2: ${KA} has 3 customisations, and the limit is two.`],
    ["Exia (Repair II) (base 3)", "put the name in quotes"],
  ])("does not guess at %j", (text, problem) => {
    expect(review(text).problems).toEqual([expect.stringContaining(problem)]);
  });

  it("says when a model's name is taken as a card", () => {
    const { warnings } = hangarIn("ms-era", { Shield: "base 1" }).review("Gouf; Shield; Ball").read;
    expect(warnings).toEqual([expect.stringContaining("Shield (hangar)")]);
  });

  it("says when a name is taken as the roster's", () => {
    expect(review("Dom").read).toMatchObject({ draft: "Dom", warnings: [expect.stringContaining("Dom (hangar)")] });
  });

  it.each([
    [
      "gunpla-skirmish",
      "GiNN with Barrier",
      "Ver.Ka (Ace) with Psychoframe",
      `GiNN (Ace, named "${KA}") with Barrier, Psychoframe`,
    ],
    [
      "gunpla-skirmish",
      "mobility 2, armour C with Bazooka",
      "Ver.Ka with Mace",
      `"${KA}" (mobility 2, armour C, Rookie) with Bazooka, Mace`,
    ],
    ["mechastellar", "Zaku II (Shield)", "Ver.Ka (Ace)", `Zaku II (Ace, Shield, named "${KA}")`],
    ["mechattack", "size 2, Elite with Class 2", "Ver.Ka", `"${KA}" (size 2, mecha, Elite) with Class 2`],
    [
      "thirty-minute-missions",
      "speed 8 with Pike (melee)",
      "Ver.Ka (arm 2)",
      `"${KA}" (speed 8", arm 2, resists Kinetic) with Pike (melee, d4, Kinetic)`,
    ],
  ])("refits a model in %s", (system, stats, text, written) => {
    expect(hangarIn(system, { [KA]: stats }).draft(text)).toBe(written);
  });
});

describe.each(RULESETS)("a model's whole name in a typed $name force", ({ id }) => {
  it.each(["Crossbone X2", "∀ Gundam", "A Zaku", "Gelgoog 🔥", "İzmir (II)", "2 Xamel"])(
    "is one of it, for %j",
    (name) => {
      const { review } = hangarIn(id, { [name]: STATS[id][0] });
      expect(review(name).read.units.map((unit) => unit.name)).toEqual([name]);
    },
  );
});

describe("a part of a model's name", () => {
  const { draft, review } = hangarIn("ms-era", { "Zaku Bazooka Type": "base 1", "Zeon Sniper Custom": "base 2" });

  it("is not taken from where a card should be", () => {
    expect(review("Dom with Bazooka").problems).toEqual([
      expect.stringContaining("“Bazooka” is not a roster unit or a card"),
    ]);
  });

  it.each(["Zeon:", "**Zeon**"])("is not taken from the heading %j", (heading) => {
    expect(draft(`${heading}\nDom`)).toBe("Dom");
  });

  it("is remarked on where it could be a title", () => {
    expect(review("Zeon\nDom").read.warnings).toEqual([expect.stringContaining("If it is a title, put # before it")]);
  });
});

describe("a name in quotes", () => {
  it.each(['"Gelgoog!"', '"Gelgoog\u2063"'])("can't be another roster unit's, as %j", (name) => {
    expect(hangarIn("gunpla-skirmish", {}).review(`GiNN (named ${name})`).problems[0]).toContain("a different unit");
  });

  it.each([
    ['Zaku, "Big Zam" (base 2)', "Zaku\nBig Zam (base 2)"],
    ['Zaku and 2x "A (b)" (base 1)', 'Zaku\n2x "A (b)" (base 1)'],
    ['1x 5" " (base 2)', '"5"" """ (base 2)'],
  ])("is found only where a unit starts, in %j", (text, written) => {
    expect(hangarIn("ms-era", {}).draft(text)).toBe(written);
  });
});

describe("a change to a model", () => {
  const { ruleset, view, models } = hangarIn("ms-era", { Exia: "base 3", [KA]: "base 4" });
  const changed = (draft) => ruleset.forces.withModelChanged(view, draft, models[0], models[1]);

  it("reaches a force, whose unit keeps its cards", () => {
    expect(changed("Exia (base 3) with Ace\n2x Zaku")).toBe(`"${KA}" (base 4) with Ace\n2x Zaku`);
  });

  it("leaves another whose name differs by an emoji", () => {
    expect(changed('"Exia 🔥" (base 3)')).toBe('"Exia 🔥" (base 3)');
  });

  it("only renames a unit that was refitted for the force", () => {
    expect(changed("Exia (base 3, Jet)")).toBe(`"${KA}" (base 3, Jet)`);
  });
});
