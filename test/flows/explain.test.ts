import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { everyPage, openExplain } from "../support/explaining.js";
import { buttonsOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const textIn = (pages) => pages.map(({ text }) => text).join("\n");

/** A phone shows 510 px, with 40 characters to a line of 21 px, 48 as subtext, and 43 px to a row. */
function heightOf({ text, components }) {
  const lines = text.split("\n").map((line: string) => {
    const shown = line.replace(/^-# |\*\*|[`\\]/g, "");
    return Math.ceil(shown.length / (line.startsWith("-# ") ? 48 : 40));
  });
  return 21 * lines.reduce((a, b) => a + b, 0) + 43 * components.filter(({ type }) => type === 1).length;
}

describe("Explain", () => {
  it("says how to win, the score, and what is on the board, and leads to each term's rule", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Guncannon with Ace", blue: "Zaku with Shield", blips: ["Intel at H7"] });
    const screen = await openExplain(server.ann);
    expect(screen.ephemeral).toBe(true);
    expect(screen.text).toMatch(/To win\*\*: Most credits after 5 rounds.*Red \(you\) 0 credits · Blue 0 credits/s);
    expect((await server.ann.choose(screen, "Blip")).text).toContain("ME-BLIP-1");

    const text = textIn(await everyPage(server.ann, screen));
    for (const name of ["Blip", "Ace", "Shield", "Artillery", "Cover", "Credit"])
      expect(text).toContain(`**${name}**: `);
    expect(text).toContain("★ = Ace · S = Shield");
    expect(text).not.toMatch(/Intel|Funnels/);
  });

  it("puts an open question's term first", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    expect((await openExplain(server.bo)).text.split("\n")[2]).toMatch(/^\*\*Sacrifice\*\*: /);
  });

  it("leads to Help, and from either back to the panel", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const help = await server.ann.press(await openExplain(server.ann), "Help");
    expect(help.text).toContain("MS ERA in brief");
    expect((await server.ann.press(help, "Panel")).text).toContain("Red to play");
    expect((await server.ann.press(await openExplain(server.ann), "Panel")).text).toContain("Red to play");
  });
});

describe.each(RULESETS)("in $name", (ruleset) => {
  const system = ruleset.id;

  it("every page of Explain fits a phone, while choosing a force and in battle", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system, computer: "easy" });
    const choosing = await everyPage(ann, await openExplain(ann));
    await ann.run("force ready");
    const fighting = await everyPage(ann, await openExplain(ann));
    expect(textIn(fighting)).toContain("**Percentages**");
    for (const page of [...choosing, ...fighting]) expect(heightOf(page), page.text).toBeLessThanOrEqual(510);
  });

  it("every page of /help fits a phone, and together they have every term", async () => {
    const { ann } = await startTestServer();
    const pages = await everyPage(ann, await ann.run("help", { system }));
    for (const page of pages) expect(heightOf(page), page.text).toBeLessThanOrEqual(510);
    for (const { name } of ruleset.story.glossary) expect(textIn(pages)).toContain(`**${name}**: `);
    expect(pages.some((page) => hasControl(page, "Panel"))).toBe(false);
    const primer = pages.find(({ text }) => text.includes("in brief"));
    expect(buttonsOn(primer).map(({ label }) => label)).toEqual(["Start", "Rules", "Terms", "More"]);
  });
});

it("/help says that a tie goes to the next die, and that a winner always hits (ME-DICE-1, ME-DICE-3)", async () => {
  const { ann } = await startTestServer();
  expect((await ann.press(await ann.run("help"), "Rules")).text).toMatch(/6 5 1 beats 6 3.*at least 1/);
});
