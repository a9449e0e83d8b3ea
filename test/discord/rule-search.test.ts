import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { gamesNamedIn } from "../../src/discord/rules/game-names.js";
import { rulesByIdIn } from "../../src/discord/rules/rule-ids.js";
import { readRulebooks } from "../../src/discord/rules/rulebook.js";
import { searchRules } from "../../src/discord/rules/search.js";
import { readSynonyms, searchPageOf } from "../../src/discord/rules/search-pages.js";
import { keyWordsOf } from "../../src/discord/rules/search-terms.js";
import { RULESETS, rulesetNamed } from "../../src/engine/rulesets/registry.js";

const BOOKS = readRulebooks();
const idsOf = (rules = []) => rules.map(({ id }) => id);
const found = async (question: string, system = "ms-era") =>
  idsOf(await searchRules(BOOKS.get(rulesetNamed(system)), question));

/** Model-labelled, and mostly used in tuning the search. A line is a question, "=>", and each rule that answers it. */
function questionsFor(system: string) {
  const lines = readFileSync(new URL(`rule-questions/${system}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => line.split(" => ")).map(([question, ids]) => ({ question, ids: ids.split(" ") }));
}

async function missedAmong(questions, system: string) {
  const missed = [];
  for (const { question, ids } of questions) {
    const firstThree = (await found(question, system)).slice(0, 3);
    if (!firstThree.some((id) => ids.includes(id))) missed.push(`${question}: ${firstThree}, not ${ids}`);
  }
  return missed;
}

describe.each(RULESETS)("searching $name", (ruleset) => {
  const { rules } = BOOKS.get(ruleset);
  const rows = searchPageOf(ruleset).rules;

  it("has players' words for every rule, and for no id that the rules lack", () => {
    expect(idsOf(rows)).toEqual(idsOf(rules));
    expect(rows.filter(({ words }) => words.includes(""))).toEqual([]);
  });

  it("names only sections that the rules have as special cases", () => {
    const sections = rules.map(({ section }) => section);
    expect(sections).toEqual(expect.arrayContaining(searchPageOf(ruleset).specialSections));
  });

  it("has an answering rule among the first three for 95% of the sample questions", async () => {
    const questions = questionsFor(ruleset.id);
    const missed = await missedAmong(questions, ruleset.id);
    expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(0.05 * questions.length);
  });

  it("has each rule among the first three for every question that is listed for it", async () => {
    const listed = rows.flatMap(({ id, questions }) => questions.map((question) => ({ question, ids: [id] })));
    expect(await missedAmong(listed, ruleset.id)).toEqual([]);
  });

  it("finds every rule by its id, and leads with all the rules on a topic", async () => {
    for (const rule of rules) expect(rulesByIdIn(BOOKS, rule.id).rules).toEqual([rule]);
    for (const topic of new Set(rules.flatMap(({ topics }) => topics))) {
      const onTopic = idsOf(rules.filter(({ topics }) => topics.includes(topic)));
      expect(await found(topic, ruleset.id), topic).toEqual(expect.arrayContaining(onTopic));
    }
  });

  it("takes none of its own topics or listed questions for a game's name", () => {
    const texts = [...rules.flatMap(({ topics }) => topics), ...rows.flatMap(({ questions }) => questions)];
    expect(texts.filter((text) => gamesNamedIn(text).rulesets.length > 0)).toEqual([]);
  });
});

describe("a question", () => {
  it.each([
    ["what happens on a tie?", "ME-DICE-2"],
    ["does cover stack", "ME-SHOOT-3"],
    ["how does water affect movement", "ME-TERR-4"],
    ["is the shield lost after a hit", "ME-CARD-1"],
    ["how many actions do I get", "ME-TURN-3"],
    ["shooting range", "ME-SHOOT-1"],
    ["what happens when my commander dies", "ME-FORCE-9"],
    ["can I run away from melee", "ME-MOVE-3"],
    ["can I shoot twice", "ME-TURN-3"],
    ["what happens when a unit dies", "ME-DMG-2"],
    ["counterattack", "ME-MELEE-3"],
    ["teammate", "ME-TEAM-1"],
    ["transformation", "ME-CUST-9"],
    ["minof", "ME-BLIP-7"],
    ["ambsh", "ME-CARD-7"],
    ["hwo far can I mvoe", "ME-ACT-1"],
    ["repairing", "ME-REP-1"],
  ])("“%s” has %s among the first three", async (question, id) => {
    expect((await found(question)).slice(0, 3)).toContain(id);
  });

  it.each([
    ["gunpla-skirmish", "How far can I move?", "GS-M1"],
    ["mechastellar", "What do I roll to hit?", "MST-SHO-1"],
    ["mechastellar", "Do I have to shoot the closest enemy?", "MST-TGT-1"],
    ["thirty-minute-missions", "How do I heal a mecha?", "TMM-T6"],
    ["mechattack", "Is there cover?", "MA-T1"],
  ])("in %s, “%s” leads with %s", async (system, question, id) => {
    expect((await found(question, system))[0]).toBe(id);
  });

  it.each([
    ["ms-era", "ME-WIN-1", "ME-WIN-2", "ME-TURN-1"],
    ["mechastellar", "MST-VIC-3", "MST-VIC-3", "MST-RND-1"],
    ["mechattack", "MA-T8", "MA-T8", "MA-T3"],
    ["thirty-minute-missions", "TMM-G3", "TMM-G3", "TMM-G2"],
    ["gunpla-skirmish", "GS-G7", "GS-G7", "GS-G4"],
  ])("of a newcomer to %s leads with its answer", async (system, ...ids) => {
    const questions = ["how do I win?", "how does the game end", "who goes first"];
    expect(await Promise.all(questions.map(async (question) => (await found(question, system))[0]))).toEqual(ids);
  });

  it("can use either spelling, and any form of a word", async () => {
    for (const spelling of ["Armour", "what is armor"]) expect(await found(spelling, "mechattack")).toContain("MA-B6");
    for (const spelling of ["Defence", "defense"]) expect((await found(spelling)).slice(0, 3)).toContain("ME-SHOOT-3");
    expect(await found("how does moving work")).toEqual(expect.arrayContaining(["ME-ACT-1", "ME-MOVE-2"]));
  });

  it.each([
    "banana smoothie",
    "how",
    "handicap",
    "?!",
    "",
    "who sells the best banana smoothie",
    "how do I bake bread",
    "constructor __proto__",
    "移動",
  ])("“%s” finds nothing", async (question) => {
    expect(await found(question)).toEqual([]);
  });
});

it("has only synonyms that a question could match", () => {
  const unusable = readSynonyms()
    .flat()
    .filter((entry) => ![1, 2].includes(keyWordsOf(entry).length));
  expect(unusable).toEqual([]);
});

describe("an id", () => {
  const byId = (text: string) => idsOf(rulesByIdIn(BOOKS, text)?.rules);

  it.each(["gs-k3a", "GS K3a", "gsk3a", "what does GS-K3a mean?", "Bludgeoning (GS-K3a)"])(
    "is found in “%s”",
    (text) => {
      expect(byId(text)).toEqual(["GS-K3a"]);
    },
  );

  it.each(["ME-SAC", "me-sac-99"])("gives the whole series for %s", (text) => {
    expect(byId(text)).toEqual([1, 2, 3, 4, 5].map((number) => `ME-SAC-${number}`));
  });

  it("counts lettered rulings in a series", () => {
    expect(byId("GS-K")).toEqual(expect.arrayContaining(["GS-K3", "GS-K3a"]));
  });

  it.each(["co-op", "all-out", "set-up", "ZZ-TOP-1"])("is not seen in “%s”", (text) => {
    expect(byId(text)).toEqual([]);
  });
});

describe("a game's name in a question", () => {
  it.each([
    ["How do I win in Gunpla Skirmish?", "gunpla-skirmish", "How do I win?"],
    ["gunpla: parry", "gunpla-skirmish", "parry"],
    ["gunpla skrimish parry", "gunpla-skirmish", "parry"],
    ["30MM how do I heal", "thirty-minute-missions", "how do I heal"],
    ["flanking (30 minute missions)", "thirty-minute-missions", "flanking"],
    ["mechastelar's overwatch", "mechastellar", "overwatch"],
    ["is there cover in mech attack", "mechattack", "is there cover"],
    ["mechattack missiles", "mechattack", "missiles"],
    ["In MS-ERA, how long is a Skirmish?", "ms-era", "how long is a Skirmish?"],
    ["MechaStellar rules", "mechastellar", ""],
  ])("“%s” asks %s about “%s”", (question, system, rest) => {
    expect(gamesNamedIn(question)).toEqual({ rulesets: [rulesetNamed(system)], rest });
  });

  it.each(["how do I win in Skirmish", "can my mech attack twice", "what is MA form", "can the Gundam skirmish"])(
    "is not seen in “%s”",
    (question) => {
      expect(gamesNamedIn(question)).toEqual({ rulesets: [], rest: question });
    },
  );
});
