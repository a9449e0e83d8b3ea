import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { orRefusal, Refusal } from "../../src/engine/basics/refusal.js";
import { formatForceFile, readForceFile } from "../../src/engine/rulesets/force-file.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { withNamesMarked } from "../../src/engine/skirmish/forces/counts.js";

interface Sample {
  readonly name: string;
  readonly details: readonly string[];
  readonly tidy: string;
  /** From the game's rules page. */
  readonly points?: number;
}

/** Two different units of each game, which are legal together in any number up to two of the first. */
const SAMPLES: Record<string, readonly Sample[]> = {
  "ms-era": [
    { name: "Zaku", details: ["Shield"], tidy: "Zaku with Shield", points: 1 },
    { name: "Lancer", details: ["base 3", "Jet", "Ace"], tidy: "Lancer (base 3, Jet) with Ace", points: 2 },
  ],
  mechastellar: [
    { name: "Zaku II", details: ["Skilled", "Beam rifle"], tidy: "Zaku II (Skilled) with Beam rifle", points: 30 },
    { name: "Dom", details: ["Performance 4"], tidy: "Dom (Performance 4)", points: 45 },
  ],
  mechattack: [
    { name: "Raptor", details: ["Veteran"], tidy: "Raptor (Veteran)", points: 6 },
    { name: "Imp", details: ["size 2", "2x GMS", "PDS"], tidy: "Imp (size 2, mecha) with 2x GMS, PDS", points: 4 },
  ],
  "thirty-minute-missions": [
    { name: "Breacher", details: [], tidy: "Breacher" },
    {
      name: "Lancer",
      details: ["speed 6", "arm 2", "Pike (melee, d6)"],
      tidy: 'Lancer (speed 6", arm 2, resists Kinetic) with Pike (melee, d6, Kinetic)',
    },
  ],
  "gunpla-skirmish": [
    { name: "GiNN", details: ["Veteran"], tidy: "GiNN (Veteran)", points: 130 },
    { name: "Gelgoog", details: ["Ace", "Psychoframe"], tidy: "Gelgoog (Ace) with Psychoframe", points: 230 },
  ],
};

const OWN_DESIGNS: Record<string, readonly string[]> = {
  "ms-era": ["NAME (base 2) with Ace"],
  mechattack: ["NAME (size 1) with Class 2"],
  mechastellar: ["NAME (frame 2) with Beam rifle"],
  "gunpla-skirmish": ["NAME (mobility 2, armour C) with Bazooka"],
  "thirty-minute-missions": ["NAME (speed 8)", "Marksman with NAME (d6)"],
};

const COUNTS = [(name) => `2x ${name}`, (name) => `2 × ${name}`, (name) => `${name} x2`];
const COSTS = [
  () => "",
  (points) => ` ${points}pts`,
  (points) => ` - ${points} points`,
  (points) => ` (${points} Pts)`,
];
const LAYOUTS = [
  (head, details, cost) => [`${details.length > 0 ? `${head} with ${details.join(", ")}` : head}${cost}`],
  (head, details, cost) => [head + cost, ...details.map((detail) => `  - ${detail}`)],
  (head, details, cost) => [`• ${head}${cost}`, details.join(", ")],
  (head, details, cost) => [head + cost, ...details.map((detail) => detail.replace(/^(\w+) (\d)$/, "$1: $2"))],
];

/** A force's lines in any mixture of layouts. `error` is added to the first unit's cost. */
function written([first, second]: readonly Sample[], error = 0) {
  const unit = (sample: Sample, head: fc.Arbitrary<string>, points: number, costs: typeof COSTS) =>
    fc
      .tuple(head, fc.constantFrom(...LAYOUTS), fc.constantFrom(...costs))
      .map(([name, layout, cost]) => layout(name, sample.details, points ? cost(points) : "").filter(Boolean));
  const counted = fc.constantFrom(...COUNTS).map((write) => write(first.name));
  return fc
    .tuple(
      unit(first, counted, 2 * (first.points ?? 0) + error, error ? COSTS.slice(1) : COSTS),
      unit(second, fc.constant(second.name), second.points ?? 0, COSTS),
    )
    .map((units) => units.flat());
}

// biome-ignore format: a list of fragments reads best packed.
const FRAGMENTS = [
  "Total", "Total:", "Cost", "Points", "997", "997 pts", "8", "00", "2x", "x2", "#", "##", "//", "---", "===", "-", "*",
  "Force:", "Name:", "Units:", "Hand:", "Weapons:", "Size:", "with", "and", "(", ")", ",", ":", "~~", "Ball", "Ace",
  "Shield", "Strider", "Dom", "GiNN", "Marksman", "(base 1)", "(size 1)", "(speed 8)", "(d6)", "Squad", "隊", "🔥",
];
const fragments = (most: number) =>
  fc.array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: most }).map((parts) => parts.join(" "));

describe.each(RULESETS)("a typed force for $name", (ruleset) => {
  const samples = SAMPLES[ruleset.id];
  const tidy = `2x ${samples[0].tidy}\n${samples[1].tidy}`;
  const read = (lines: readonly string[]) => readForceFile(lines.join("\n"), { usualSystem: ruleset });
  const view = ruleset.rules.view(ruleset.setUp.create({}), 0);
  const check = (property, numRuns = 60) => fc.assert(property, { seed: 14, numRuns });

  it("is the same in every layout, with nothing to remark on", () => {
    check(
      fc.property(written(samples), (lines) => {
        expect(read(lines)).toMatchObject([{ draft: tidy, isUnnamed: true, warnings: [], passedOver: [] }]);
      }),
      40,
    );
  });

  it("has a wrong cost reported in every layout, and is otherwise the same", () => {
    check(
      fc.property(written(samples, 7), (lines) => {
        expect(read(lines)).toMatchObject([{ draft: tidy, warnings: [expect.stringMatching(/^Line 1 /)] }]);
      }),
      20,
    );
  });

  it("has any inserted line refused, counted or shown, in a file and in a game", () => {
    check(
      fc.property(written(samples), fragments(3), fc.nat(), (lines, extra, place) => {
        const index = place % (lines.length + 1);
        const changed = lines.toSpliced(index, 0, extra);
        const accountsForIt = ({ draft, warnings, passedOver }) =>
          draft !== tidy ||
          warnings.some((warning) => new RegExp(`^Line ${index + 1}\\b`).test(warning)) ||
          passedOver.some(({ number }) => number === index + 1);

        const inGame = ruleset.forces.review(view, changed.join("\n")).read;
        if (inGame) expect(accountsForIt(inGame)).toBe(true);
        const forces = orRefusal(() => read(changed));
        if (forces instanceof Refusal) expect(forces.message).toMatch(/^Lines? \d/);
        else expect(forces.some((force) => accountsForIt(force) || !force.isUnnamed)).toBe(true);
      }),
    );
  });

  it("has a word put anywhere in any line refused, or kept where the player sees it", () => {
    const words = fc.constantFrom("qzv", " qzv ", "997", " 997 ", " (qzv) ", ", qzv", " qzv: ");
    check(
      fc.property(written(samples), words, fc.nat(), (lines, word, place) => {
        const text = lines.join("\n");
        const index = place % (text.length + 1);
        const { read } = ruleset.forces.review(view, text.slice(0, index) + word + text.slice(index));
        if (read) expect(JSON.stringify([read.draft, read.warnings, read.passedOver])).toMatch(/qzv|997/);
      }),
    );
  });

  it.each(OWN_DESIGNS[ruleset.id] ?? [])("reads back the same from %j, whatever name was accepted", (design) => {
    check(
      fc.property(fc.constantFrom("", "1x "), fragments(2), (count, name) => {
        const forces = orRefusal(() => read([design.replace("NAME", count + name)]));
        if (forces instanceof Refusal) return;
        const kept = forces.map(({ name, draft }) => ({ name, draft, warnings: [], passedOver: [] }));
        expect(read([formatForceFile(forces)])).toMatchObject(kept);
        for (const { draft } of forces) expect(withNamesMarked(draft)).toBe(draft);
      }),
    );
  });
});
