import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { buttonsOn, entriesOn } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const heading = ({ text }) => text.split("\n")[0];

describe("/rules", () => {
  it("gives the best rule in full, and the next two briefly, a press away from being read", async () => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic: "Sacrifice" });
    expect(answer.text).toMatch(/can do so only for another ½-cost unit\.\n-# The author's rule · ME-SAC-1/);
    const briefs = [...answer.text.matchAll(/^-# (?:Author's rule|Our ruling) · (\S+)/gm)].map(([, id]) => id);
    expect(buttonsOn(answer).map(({ custom_id }) => custom_id)).toEqual(briefs.map((id) => `rule|${id}`));
    expect(briefs).toHaveLength(2);
    const read = await ann.press(answer, "Read");
    expect(read.ephemeral).toBe(true);
    expect(read.text).toMatch(new RegExp(`(The author's rule|not the author's) · ${briefs[0]}`));
    expect((await ann.choose(answer, /ME-TEAM-4/)).text).toContain("only an owner may spend a unit");
  });

  it.each(RULESETS)("cuts no preview of a rule of $name in the middle of a word", async ({ id: system }) => {
    const { ann } = await startTestServer();
    const page = readFileSync(new URL(`../../docs/rules/${system}.md`, import.meta.url), "utf8");
    const words = new Set(page.match(/\p{L}+/gu));
    const previews = [];
    for (const topic of ["move", "turn", "attack", "damage"]) {
      const answer = await ann.run("rules", { system, topic });
      previews.push(answer.text, ...entriesOn(answer).map(({ description }) => description));
    }
    const lastWords = previews.join("\n").match(/\p{L}+(?=…)/gu);
    expect(lastWords.length).toBeGreaterThan(4);
    expect(lastWords.filter((word) => !words.has(word))).toEqual([]);
  });

  it("says whose each rule is", async () => {
    const { ann } = await startTestServer();
    expect((await ann.run("rules", { topic: "Gouf" })).text).toContain("Our stand-in, not the author's · ME-UNIT-18");
    expect((await ann.run("rules", { topic: "me-eq-7" })).text).toContain("Our ruling, not the author's · ME-EQ-7");
    const { description } = entriesOn(await ann.run("rules", { topic: "ME-SAC" })).find(({ label }) =>
      /SAC-5/.test(label),
    );
    expect(description).toMatch(/^Our ruling: /);
  });

  it("opens another game's rule by its id, with the rules that it cites", async () => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic: "GS-P11" });
    expect(heading(answer)).toContain("Gunpla Skirmish");
    expect((await ann.press(answer, "Read")).text).toContain("The author's rule · GS-P7");
  });

  it("names every rule of a series that is too long for its menu", async () => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic: "ME-UNIT" });
    const shown = [answer.text, ...entriesOn(answer).map(({ label }) => label)].join(" ");
    expect(new Set(shown.match(/ME-UNIT-\d+/g)).size).toBe(35);
  });

  it("points to the topics, the commands and the other games when it finds nothing", async () => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic: "undo" });
    expect(answer.text).toMatch(/no rule of MS ERA about “undo”.*\/help has the commands/s);
    expect((await ann.choose(answer, "MechAttack")).text).toContain("MA-T11");
  });

  it("shows a question as it was typed, and suggests nothing for one too long to send", async () => {
    const { ann } = await startTestServer();
    expect((await ann.run("rules", { topic: "**cover** <@1>" })).text).toContain("\\*\\*cover\\*\\* \\<@\u200b1>");
    expect((await ann.run("rules", { topic: "cover".padEnd(200, "?") })).text).toContain("ME-TERR-3");
    expect(await ann.autocomplete("rules", "topic", { topic: "cover".padEnd(201, "?") })).toEqual([]);
  });
});

describe("the game that /rules searches", () => {
  it("is the one that the question names", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new");
    const answer = await ann.run("rules", { topic: "How do I win in Gunpla Skirmish?" });
    expect(heading(answer)).toContain("Gunpla Skirmish");
    expect(answer.text.match(/GS-\w+/)[0]).toBe("GS-G7");
    expect((await ann.run("rules", { topic: "How do I win in Skirmish?" })).text).toMatch(/MS ERA.*ME-SKIRM-1/s);
    expect(heading(await ann.run("rules", { topic: "30mm" }))).toContain("30 Minute Missions: topics");
  });

  it.each(RULESETS)("is $name for the example under its topics", async ({ id, name }) => {
    const { ann } = await startTestServer();
    const [, topic] = /such as “(.+)”/.exec((await ann.run("rules", { system: id })).text);
    expect(heading(await ann.run("rules", { topic }))).toContain(`${name} · `);
  });

  it("overrides the system option, and says so", async () => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic: "how do I heal in 30MM", system: "mechattack" });
    expect(answer.text).toMatch(/30 Minute Missions.*did not search MechAttack.*TMM-T6/s);
    expect((await ann.run("rules", { topic: "gunpla parry", system: "chess" })).text).toContain(
      "“chess” is not a game",
    );
  });

  it("is asked for when the question names two, unless the system option picks one", async () => {
    const { ann } = await startTestServer();
    const topic = "is there cover in gunpla or mechattack";
    const asking = await ann.run("rules", { topic });
    expect(buttonsOn(asking).map(({ label }) => label)).toEqual(["Gunpla Skirmish", "MechAttack"]);
    expect((await ann.press(asking, "MechAttack")).text).toContain("MA-T1");
    expect((await ann.run("rules", { topic, system: "mechattack" })).text).toContain("MA-T1");
  });

  it.each([
    "who goes first in MechAttack?",
    "Hello, I was just wondering if somebody could please explain to me who goes first, as we do not understand it | 100%",
  ])("can be changed from the answer to “%s”", async (topic) => {
    const { ann } = await startTestServer();
    const answer = await ann.run("rules", { topic });
    const again = await ann.choose(answer, "MechaStellar");
    expect([again.id, again.text.match(/MST-[\w-]+/)[0]]).toEqual([answer.id, "MST-RND-1"]);
  });
});

describe("the suggestions of /rules", () => {
  it("complete a topic or an id, and answer a question", async () => {
    const { ann } = await startTestServer();
    const first = async (topic) => (await ann.autocomplete("rules", "topic", { topic }))[0].value;
    expect(await first("minof")).toBe("Minoffski Screen");
    expect(await first("me-sac-")).toBe("ME-SAC-1");
    expect(await first("how far can I move in gunpla")).toBe("GS-M1");
  });

  it.each(RULESETS)("for $name work when sent by value or by name, with no system", async ({ name }) => {
    const { ann } = await startTestServer();
    for (const typed of ["how do I win", "mel"]) {
      const suggestions = await ann.autocomplete("rules", "topic", { topic: `${name} ${typed}` });
      expect(suggestions).not.toEqual([]);
      for (const suggestion of suggestions.slice(0, 5)) {
        const answer = await ann.run("rules", { topic: suggestion.value });
        expect(heading(answer)).toContain(`${name} · `);
        expect((await ann.run("rules", { topic: suggestion.name })).text).toBe(answer.text);
      }
    }
  });
});
