import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { orRefusal } from "../../src/engine/basics/refusal.js";
import { isOpen } from "../../src/engine/forms/form.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";
import { formatForceFile, readForceFile } from "../../src/engine/rulesets/force-file.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { reviewStandalone } from "../../src/engine/skirmish/forces/standalone-review.js";
import { mistakesOf } from "../../src/engine/text/pasted.js";

function read(text: string, system = "ms-era", given = {}) {
  return readForceFile(text, { usualSystem: rulesetNamed(system), ...given });
}

function summary(text: string, system?: string) {
  return read(text, system).map(({ name, ruleset, draft }) => [name, ruleset.id, draft]);
}

function mistakes(text: string, system?: string, given = {}) {
  return mistakesOf(orRefusal(() => read(text, system, given)));
}

const SAMPLES = {
  "ms-era": ["2x Zaku", "Gundam with Shield, Ace"],
  mechastellar: ["2x GM Cold District", "Zaku II (Ace) with Giant bazooka"],
  mechattack: ["2x Raptor", "Strider (Veteran)"],
  "thirty-minute-missions": ["2x Breacher", "Marksman"],
  "gunpla-skirmish": ["2x GiNN (Rookie)", "Gelgoog (Ace) with Psychoframe"],
};

const WRITING_STYLES: Record<string, (lines: string[]) => string> = {
  capitals: (lines) => lines.join("\n").toUpperCase(),
  "lower case": (lines) => lines.join("\n").toLowerCase(),
  "blank lines": (lines) => `\n \n${lines.join("\n\n\t\n")}\n\n`,
  "Windows line ends and a byte-order mark": (lines) => `\ufeff${lines.join("\r\n")}\r\n`,
  dashes: (lines) => lines.map((line) => `- ${line}`).join("\n"),
  stars: (lines) => lines.map((line) => `  * ${line}`).join("\n"),
  bullets: (lines) => lines.map((line) => `•\t${line}`).join("\n"),
  "list numbers": (lines) => lines.map((line, index) => `${index + 1}. ${line}`).join("\n"),
  semicolons: (lines) => lines.join("; "),
  "a plain title": (lines) => ["My tournament list", ...lines].join("\n"),
  "an underlined title": (lines) => ["08th MS Team", "============", ...lines].join("\n"),
  "a heading": (lines) => ["## Fun with friends", ...lines].join("\n"),
  "a code fence": (lines) => ["```text", ...lines, "```"].join("\n"),
  "costs and a total": (lines) => [...lines.map((line) => `${line} - 2 pts`), "Total: 4"].join("\n"),
  "a spreadsheet's quotes and empty cells": (lines) =>
    ["sep=,", '"",""', ...lines.map((line) => `"${line}",,`)].join("\n"),
  "no-break spaces": (lines) => lines.join("\n").replaceAll(" ", "\u00a0"),
};

describe.each(Object.entries(SAMPLES))("a force for %s", (system, lines) => {
  it.each(Object.entries(WRITING_STYLES))("is the same with %s", (_, write) => {
    expect(read(write(lines), system).map(({ draft }) => draft)).toEqual([lines.join("\n")]);
  });

  it("has a misspelt unit reported with its line, blank ones counted, and the name that was meant", () => {
    const [, unit] = /^2x (.+?)(?: \(|$)/.exec(lines[0]);
    const text = `# Raiders\r\n\r\n${lines[1]}\r\n- 2x ${unit}q`;
    expect(mistakes(text, system)).toEqual([expect.stringMatching(`^Line 4: .*Did you mean ${unit}\\?$`)]);
  });

  it("reads back the same, whatever the menus have made of it", () => {
    const ruleset = rulesetNamed(system);
    const view = ruleset.rules.view(ruleset.setUp.create({}), 0);
    const random = seedrandom(system);
    const seen = new Set();
    for (const readyMade of ruleset.forces.readyMade(view)) {
      let { draft } = readyMade;
      for (let edit = 0; edit < 12; edit++) {
        const built = ruleset.forces.review(view, draft);
        if (built.problems.length === 0) {
          const written = formatForceFile([{ name: "Mine", ruleset, draft: built.read.draft }]);
          const forces = read(written);
          expect(formatForceFile(forces)).toBe(written);
          expect(ruleset.forces.review(view, forces[0].draft).lines).toEqual(built.lines);
          seen.add(written);
        }
        const edits = ruleset.forces.edits(view, draft).filter((form) => form.id !== "clear" && isOpen(form));
        const { result } = playAtRandom(edits, random);
        if (!ruleset.forces.review(view, result).read.whatToDrop) draft = result;
      }
    }
    expect(seen.size).toBeGreaterThan(4);
  });
});

describe("a text of forces", () => {
  it("reads the example in the docs, for every game, and writes it again unchanged", () => {
    const [, example] = /```\n(Force: [^`]+)```/.exec(readFileSync("docs/forces-and-maps.md", "utf8"));
    const forces = read(example);
    expect(forces.map(({ ruleset }) => ruleset)).toEqual(RULESETS);
    expect(formatForceFile(forces)).toBe(example);
  });

  it.each([
    ["ms-era", "Gundam w/ Shield & Ace", "Gundam with Shield, Ace"],
    ["ms-era", "Gundam\n  - Shield\n  - Ace", "Gundam with Shield, Ace"],
    ["ms-era", "- Zaku\r\n* GM\n\n• Ball", "Zaku\nGM\nBall"],
    ["ms-era", "Zaku x2\n1 Zaku (1 point)", "3x Zaku"],
    ["mechastellar", "Zaku II with Ace and Giant bazooka", "Zaku II (Ace) with Giant bazooka"],
    ["mechattack", "2 raptors with veteran crew", "2x Raptor (Veteran)"],
    ["thirty-minute-missions", "3 Breachers", "3x Breacher"],
    ["gunpla-skirmish", "Gelgoog with Ace, and Psychoframe", "Gelgoog (Ace) with Psychoframe"],
  ])("in %s reads %j", (system, text, draft) => {
    expect(read(text, system)[0].draft).toBe(draft);
  });

  it.each([
    "Force: Raiders\nSystem: MechAttack\nRaptor",
    "GAME: mechattack\nNAME: Raiders\nRaptor",
    "Force: Raiders; System: MechAttack; Raptor",
    "Raiders (MechAttack)\nRaptor",
    "# MechAttack: Raiders\nRaptor",
    "All my lists\n\n**Force:** Raiders\nSystem: MechAttack\nRaptor",
  ])("finds the name and the game in %j", (text) => {
    expect(summary(text)).toEqual([["Raiders", "mechattack", "Raptor"]]);
  });

  it("carries a game on to the forces below it", () => {
    expect(summary("# One\nZaku\n# MechAttack\n## Two\nRaptor\n## Three\nStrider")).toEqual([
      ["One", "ms-era", "Zaku"],
      ["Two", "mechattack", "Raptor"],
      ["Three", "mechattack", "Strider"],
    ]);
  });

  it.each(["MechAttack", "Zaku", "2x Zaku; Dom", "ザク隊 🔥", "Force: A", "50% | <@1>", "// x", '"Red"'])(
    "keeps the name %j through export and import",
    (name) => {
      expect(summary(formatForceFile(read("Zaku", "ms-era", { name })))).toEqual([[name, "ms-era", "Zaku"]]);
    },
  );

  it("says when it takes an unmarked line for the title", () => {
    expect(read("Sazabi\nZaku")[0]).toMatchObject({
      name: "Sazabi",
      warnings: [expect.stringContaining("for a title")],
    });
  });

  it.each(["Gundm", "2x Sazabi", "- Sazabi", "Sazabi with Shield", "Zaku, Sazabi", "Gundam - Sheild"])(
    "never passes over %j as a title",
    (line) => {
      expect(mistakes(`${line}\nZaku`)).toEqual([expect.stringMatching(/^Line 1: /)]);
    },
  );

  it("gives every force's mistakes at once", () => {
    expect(mistakes("# A\nZaku\n# B\nGundm\nZaku with Shield, Sheild\n# C\nZaku\nGM with Shield, Shield")).toEqual([
      "Line 4: “Gundm” is not a roster unit or a card. Did you mean Gundam?",
      expect.stringMatching(/^Line 5: “Sheild”.* Did you mean Shield\?/),
      "Line 8: GM can carry only one Shield.",
    ]);
  });

  it.each([
    ["Gundm", /^Line 1: .*Did you mean Gundam/],
    ["Zaku; Gundm", /^Line 1, item 2: /],
    ["Zaku\nGundam (Shield)", /^Line 2: Shield is a card. Put it outside the brackets/],
    ["Fun with Zakus\nZaku", /If that line is a title, put # before it/],
    ["2x Raptor", /put “System: MechAttack” above it/],
    ["\nSystem: mechatack\nRaptor", /^Line 2: .*Did you mean MechAttack/],
    ["5x Gundam\n5x Dom", /^Lines 1 to 2: That comes to \d+ points, and the limit is/],
    ["Force: A\nForce: B\nZaku", /^Line 1: this force has no units/],
    ["# A\nZaku\n# a\nDom", /^Line 3: an earlier force is also called “a”/],
    ["# Only a title", /no units in that/],
    ["Zaku\n".repeat(5000), /far more than a force can hold/],
  ])("explains mistake %#", (text, message) => {
    expect(mistakes(text).join("\n")).toMatch(message);
  });

  it("refuses options that the text contradicts", () => {
    const system = rulesetNamed("ms-era");
    expect(mistakes("System: MechAttack\nRaptor", "ms-era", { system })[0]).toContain("the system option says MS ERA");
    expect(mistakes("# A\nZaku\n# B\nDom", "ms-era", { name: "C" })[0]).toContain("Leave the name out");
  });

  it("finds the smallest game that a large force fits", () => {
    // A Gundam costs 3 points, and a Zaku 1.
    expect(reviewStandalone(rulesetNamed("ms-era"), "Gundam; 2x Zaku")).toMatchObject({
      pointsNeeded: 5,
      problems: [],
    });
  });
});
