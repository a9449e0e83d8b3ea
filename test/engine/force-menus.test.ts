import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/refusal.js";
import { fill } from "../../src/engine/forms/filling.js";
import { isOpen, offered } from "../../src/engine/forms/form.js";
import { pickAtRandom, playAtRandom } from "../../src/engine/forms/random-play.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { oneSegmentALine } from "../../src/engine/skirmish/forces/notation.js";

function builderOf(system: string, options = {}, seat = 0) {
  const { forces, rules, setUp } = rulesetNamed(system);
  const view = rules.view(setUp.create(options), seat);
  const form = (draft, id) => forces.edits(view, draft).find((each) => each.id === id);
  return {
    form,
    start: forces.readyMade(view)[0].draft,
    edits: (draft) => forces.edits(view, draft),
    review: (draft) => forces.review(view, draft),
    names: (draft) => forces.review(view, draft).read.units.map(({ name }) => name),
    rename: (draft, index, name) => forces.rename(view, draft, index, name),
    asked: (draft, id, ...values) => fill(form(draft, id), { values, typed: false }).field,
    edit: (draft, id, ...values) => fill(form(draft, id), { values, typed: false }).result,
  };
}

const SYSTEMS = RULESETS.map(({ id }) => id);
const SETTINGS = [
  ...SYSTEMS.map((system) => ({ system, options: {}, seat: 0 })),
  { system: "ms-era", options: { points: 2 }, seat: 1 },
  { system: "ms-era", options: { mission: "Stranded" }, seat: 0 },
  { system: "ms-era", options: { mission: "Stranded" }, seat: 1 },
  { system: "ms-era", options: { mission: "Stolen!" }, seat: 0 },
  { system: "mechastellar", options: { points: 50 }, seat: 1 },
  { system: "mechattack", options: { points: 30 }, seat: 1 },
  { system: "gunpla-skirmish", options: { points: 250 }, seat: 1 },
  { system: "thirty-minute-missions", options: { measure: "centimetres" }, seat: 1 },
];

describe.each(SETTINGS)("a random walk through the menus of $system with $options, in seat $seat", (setting) => {
  const builder = builderOf(setting.system, setting.options, setting.seat);
  const { form, review, names } = builder;

  function walk(seed: number, steps: number) {
    const random = seedrandom(`a walk through the menus, number ${seed}`);
    const drafts = [builder.start];
    for (let step = 0; step < steps; step++) {
      const draft = drafts.at(-1);
      const edits = builder.edits(draft).filter((each) => isOpen(each) && (each.id !== "clear" || random() < 0.2));
      drafts.push(playAtRandom(edits, random).result);
    }
    return drafts.map((draft) => ({ draft, random }));
  }
  const visited = [1, 2, 3].flatMap((seed) => walk(seed, 25));

  it("can always add, design, swap and name", () => {
    for (const { draft, random } of visited) {
      const before = names(draft);
      for (const id of ["add", "design"]) {
        const after = names(playAtRandom([form(draft, id)], random).result);
        expect(after.length, `${id} to ${draft}`).toBeGreaterThanOrEqual(Math.max(1, before.length));
      }
      if (before.length === 0) continue;
      expect(offered(builder.asked(draft, "swap"))).toHaveLength(before.length);
      const index = pickAtRandom([...before.keys()], random);
      const { value } = pickAtRandom(offered(builder.asked(draft, "swap", String(index + 1))), random);
      expect(names(builder.edit(draft, "swap", String(index + 1), value))).toEqual(before.with(index, value));
      expect(names(builder.rename(draft, index, "Red Comet"))).toEqual(before.with(index, "Red Comet"));
    }
  });

  it("writes one unit a line, and breaks no rule but the limit, where it says what to drop", () => {
    for (const { draft } of visited) {
      const { read } = review(draft);
      expect(draft).not.toContain(";");
      expect(draft.split("\n").filter((line) => /^(?!Hand:)./.test(line))).toHaveLength(read.units.length);
      const broken = read.isIncomplete ? read.brokenRules.slice(0, -1) : read.brokenRules;
      for (const problem of broken) expect(problem).toMatch(/limit is|allows|over this|at most|this has|too few/);
      expect(read.whatToDrop !== undefined, draft).toBe(broken.length > 0);
    }
    expect(visited.some(({ draft }) => review(draft).read.whatToDrop)).toBe(true);
  });

  it("reaches a legal force from anywhere, without starting again", () => {
    function mended(draft) {
      const { read } = review(draft);
      if (!read.whatToDrop && read.units.length < 3) {
        const [fitting] = offered(builder.asked(draft, "add"));
        if (!fitting.note.startsWith("Over the limit")) return builder.edit(draft, "add", fitting.value);
      }
      if (read.units.length > 0) return builder.edit(draft, "drop", String(read.units.length));
      return builder.edit(draft, "discard", offered(builder.asked(draft, "discard"))[0].value);
    }
    for (let { draft } of visited) {
      for (let step = 0; step < 40 && review(draft).problems.length > 0; step++) draft = mended(draft);
      expect(review(draft).problems, draft).toEqual([]);
    }
  });
});

describe("a draft that is over its limit", () => {
  it.each([
    ["ms-era", "Gundam; GM; Ball", "Before Ready, remove Gundam, GM or Ball."],
    ["ms-era", "Gundam; GM; Dom", "Before Ready, remove Gundam or Dom."],
    ["ms-era", "Gundam; Gelgoog; Dom", "Before Ready, remove Gelgoog and Dom, or others that cost as much."],
    ["thirty-minute-missions", "9x Breacher", "Before Ready, remove the last 6 mechas, or others that cost as much."],
  ])("in %s, %s, says what to drop", (system, draft, advice) => {
    expect(builderOf(system).review(draft).read.whatToDrop).toBe(advice);
  });

  it("offers first what fits, and marks the rest", () => {
    const notes = offered(builderOf("ms-era").asked("Gundam", "add")).map(({ label, note }) => `${label}: ${note}`);
    expect(notes[0]).toBe("Ball: ½ point · R1 M0 D1");
    expect(notes).toContain("Rick Dias: Over the limit · 2 points · R3 M3 D3");
  });

  it("asks which unit makes way, once it can hold no more", () => {
    const { asked, edit, names } = builderOf("mechastellar", { points: 1000 });
    expect(asked("30x Zaku II", "add").prompt).toBe("A draft holds at most 30 units. Which one makes way?");
    expect(names(edit("30x Zaku II", "add", "3", "Dom")).slice(28)).toEqual(["Zaku II", "Dom"]);
  });
});

describe("an MS ERA command unit", () => {
  const { edit } = builderOf("ms-era");

  it("loses the command with the last other unit of its type (ME-FORCE-9)", () => {
    expect(edit("GM (command) with Ace; GM; Dom", "drop", "2")).toBe("GM with Ace\nDom");
    expect(edit("GM (command); GM", "swap", "2", "Dom")).toBe("GM\nDom");
  });

  it("hands on the command, and the cards that the new unit can carry", () => {
    expect(edit("GM (command) with Ace; GM", "swap", "1", "Zaku")).toBe("Zaku (command) with Ace\nGM");
    expect(edit("GM with Ace, Shield", "swap", "1", "Dom")).toBe("Dom with Ace");
  });
});

describe.each(SYSTEMS)("names in %s", (system) => {
  const builder = builderOf(system);

  it("are kept as they were typed, or refused by name, for every unit on the roster", () => {
    const kept = [
      "8 Ball",
      "2x Zaku",
      "@everyone",
      "<@123>",
      "**Bold** one",
      "赤い彗星",
      "🐉",
      "Rock and Roll",
      "Total",
      "Elite",
    ];
    const awkward = [
      "# One",
      "a // b",
      "Hand: Ambush",
      "Mk: 2",
      "5 pts",
      "~~Gone~~",
      "`x`",
      "[a](b)",
      "- a",
      "A | B",
      "named X",
    ];
    for (const { value } of offered(builder.asked("", "add"))) {
      const draft = builder.edit("", "add", value);
      const { profile } = builder.review(draft).read.units[0];
      for (const name of [...kept, ...awkward]) {
        try {
          expect(builder.review(builder.rename(draft, 0, name)).read.units).toMatchObject([{ name, profile }]);
        } catch (error) {
          if (!(error instanceof Refusal) || kept.includes(name)) throw error;
          expect(error.message).toContain(`“${name}” can't be a name`);
        }
      }
    }
  });

  it.each([
    [" \u200b\u3164", "that can be seen"],
    ["x".repeat(81), "at most 80 characters"],
  ])("refuse %j", (name, reason) => {
    expect(() => builder.rename(builder.start, 0, name)).toThrow(reason);
  });
});

describe("designs made by menu", () => {
  it.each(SYSTEMS)("have different names in %s", (system) => {
    const { form, names } = builderOf(system);
    const random = seedrandom("three designs in a row");
    const draft = [1, 2, 3].reduce((text) => playAtRandom([form(text, "design")], random).result, "");
    expect(names(draft)).toEqual(["Lancer", "Corsair", "Halberd"]);
  });

  it("are numbered apart when they are rearmed roster mechas", () => {
    const { edit, names } = builderOf("thirty-minute-missions");
    const draft = edit(edit("3x Breacher", "disarm", "1", "1"), "disarm", "2", "1");
    expect(names(draft)).toEqual(["Breacher 2", "Breacher 3", "Breacher"]);
  });

  it.each(["mechastellar", "gunpla-skirmish"])("are said to be by Sortie's rules in %s", (system) => {
    expect(builderOf(system).asked("", "design").prompt).toContain("The rules and prices for a design are Sortie's");
  });
});

it.each([
  ["gunpla-skirmish", "Gelgoog (named GiNN)"],
  ["mechastellar", "Gundam (named zaku ii)"],
])("lets no suit in %s pass for another", (system, draft) => {
  expect(builderOf(system).review(draft).problems[0]).toContain("a different unit on the roster has it");
});

describe.each(SYSTEMS)("a name typed in %s", (system) => {
  const { review, names, asked } = builderOf(system);
  const [{ value: unit }] = offered(asked("", "add"));

  it.each([
    ["named Unit 01: Ace", "Unit 01: Ace"],
    ["named Pilot: Bob", "Pilot: Bob"],
    ["named: Red Comet", "Red Comet"],
  ])("is kept whole from (%s), also when the force is written out again", (typed, name) => {
    const draft = `${unit} (${typed})`;
    expect([names(draft), names(review(draft).read.draft)]).toEqual([[name], [name]]);
  });

  it("can't start with “with”, which would join it to the line above", () => {
    expect(review(`${unit} (named With Honour)`).problems[0]).toContain("Leave out “with”");
  });
});

it.each([
  ["Badger; Strider (Veteran)", "Badger\nStrider (Veteran)"],
  ["// one; two\nZaku; GM // three; four", "// one; two\nZaku\nGM // three; four"],
])("opens %j with one unit a line", (draft, opened) => {
  expect(oneSegmentALine(draft)).toBe(opened);
});
