import { describe, expect, it } from "vitest";
import { readRulebooks } from "../../src/discord/rules/rulebook.js";
import { lookUp } from "../../src/discord/rules/search.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";

const BOOKS = readRulebooks();
const found = (query: string, system = "ms-era") =>
  lookUp(BOOKS.get(rulesetNamed(system)) ?? [], query).map(({ id }) => id);

describe("looking up a rule", () => {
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
  ])("answers “%s” with %s among the first three", (query, id) => {
    expect(found(query).slice(0, 3)).toContain(id);
  });

  it.each([
    ["ms-era", "ME-WIN-1", "ME-WIN-2", "ME-TURN-1"],
    ["mechastellar", "MST-VIC-3", "MST-VIC-3", "MST-RND-1"],
    ["mechattack", "MA-T8", "MA-T8", "MA-T3"],
    ["thirty-minute-missions", "TMM-G3", "TMM-G3", "TMM-G2"],
    ["gunpla-skirmish", "GS-G7", "GS-G7", "GS-G4"],
  ])("leads with the answers to a newcomer's first questions in %s", (system, ...ids) => {
    const questions = ["how do I win?", "how does the game end", "who goes first"];
    expect(questions.map((question) => found(question, system)[0])).toEqual(ids);
  });

  it("takes either spelling, and any form of a word", () => {
    expect(found("Armour", "mechattack")).toContain("MA-B6");
    expect(found("what is armor", "mechattack")).toEqual(found("Armour", "mechattack"));
    expect(found("Defence")).toContain("ME-SHOOT-3");
    expect(found("defense")).toEqual(found("Defence"));
    expect(found("how does moving work")).toEqual(expect.arrayContaining(["ME-MOVE-1", "ME-MOVE-2"]));
  });

  it.each(["banana smoothie", "how", "handicap", "?!", "", "who sells the best banana smoothie"])(
    "finds nothing for “%s”",
    (query) => {
      expect(found(query)).toEqual([]);
    },
  );

  it.each(["ME-SAC", "me-sac-99"])("gives the whole series for %s", (query) => {
    expect(found(query)).toEqual([1, 2, 3, 4, 5].map((number) => `ME-SAC-${number}`));
  });

  it("counts lettered rulings in a series", () => {
    expect(found("GS-K", "gunpla-skirmish")).toEqual(expect.arrayContaining(["GS-K3", "GS-K3a"]));
  });

  it("finds every rule by its id and by each of its topics", () => {
    for (const rules of BOOKS.values()) {
      for (const rule of rules)
        for (const name of [rule.id, ...rule.topics]) expect(lookUp(rules, name)).toContain(rule);
    }
  });
});
