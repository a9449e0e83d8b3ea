import { ButtonStyle } from "discord.js";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { openClub } from "../support/club.js";
import { buttonsOn, entriesOn, hasControl, textOf } from "../support/reading.js";

function brightOn(screen) {
  return buttonsOn(screen).flatMap(({ style, label }) => (style === ButtonStyle.Secondary ? [] : label));
}

/** Takes the first option of whatever is asked. */
function answerFirst(member, screen) {
  const [entry] = entriesOn(screen);
  return entry ? member.choose(screen, entry.label) : member.press(screen, buttonsOn(screen)[0].label);
}

describe.each(RULESETS.map(({ id }) => id))("the force screen in %s", (system) => {
  it("has Ready as its one bright button, and opens its text with a line for each unit", async () => {
    const { ann } = await openClub();
    const screen = await ann.run("game new", { system });
    expect(brightOn(screen)).toEqual(["Ready"]);
    const { value } = (await ann.press(screen, "Edit as text")).modal.components[0].component;
    const units = buttonsOn(screen).filter(({ label }) => label === "Change");
    expect(value.split("\n").filter((line) => !line.startsWith("Hand:"))).toHaveLength(units.length);
  });

  it("designs a unit for a full force, and says what to drop before Ready", async () => {
    const { ann } = await openClub();
    let screen = await ann.choose(await ann.run("game new", { system }), /^Design a /);
    while (!hasControl(screen, "Name it")) screen = await answerFirst(ann, screen);
    screen = await ann.press(screen, "Back to your force");
    expect(screen.text).toContain("Before Ready, remove ");
    expect(screen.text).not.toMatch(/Line \d/);
    expect((await ann.run("force ready")).text).toContain("Before Ready, remove ");

    const [remove] = brightOn(screen);
    screen = await ann.press(screen, remove);
    screen = await ann.press(screen, buttonsOn(screen).at(-2).label);
    expect(brightOn(screen)).toEqual(["Ready"]);
  });

  it("names a unit, which keeps that name as text when it is saved and in battle", async () => {
    const name = "@everyone **Red** <@1>";
    const club = await openClub();
    const { ann, bo } = club;
    const unit = await ann.press(await ann.run("game new", { system }), "Change");
    const named = await ann.submit((await ann.press(unit, "Name it")).modal, name);
    const asText = "@\u200beveryone \\*\\*Red\\*\\* \\<@\u200b1>";
    expect(named).toMatchObject({ id: unit.id, text: expect.stringContaining(asText) });
    await ann.run("force save", { name: "Mine" });
    expect((await ann.run("force pick", { name: "Mine" })).text).toContain(asText);

    await bo.run("game join");
    for (const player of [ann, bo]) await player.run("force ready");
    expect((await bo.run("unit", { name: "EVE1" })).text).toContain(asText);
    expect(club.posts().flatMap(({ pinged }) => pinged)).not.toContain("everyone");
    expect(club.posts().map(textOf).join()).not.toContain("**Red** <@1>");
  });
});

it.each([
  ["mechattack", "Badger (named Eve)", "Class 3"],
  ["thirty-minute-missions", "Breacher (named Eve); Marksman; Bulwark", "Carbine"],
])("in %s, /odds knows the weapons of %s", async (system, text, weapon) => {
  const { ann, bo } = await openClub();
  await ann.run("game new", { system });
  await ann.run("force build", { text });
  await bo.run("game join");
  for (const player of [ann, bo]) await player.run("force ready");
  const target = (await ann.suggestions("unit", "name")).findLast(({ name }) => name.endsWith("Blue")).value;
  const inPlace = await ann.run("odds", { attacker: "EVE1", target, weapon });
  expect(inPlace.text).toContain(target);
  expect((await ann.run("odds", { attacker: "EVE1", target, with: weapon })).text).toBe(inPlace.text);
});

describe("a force", () => {
  it("takes any unit after its command unit's partner has gone", async () => {
    const { ann } = await openClub();
    const removing = await ann.choose(await ann.run("game new"), "Remove a unit");
    const screen = await ann.press(removing, "3. GM");
    expect(screen.text).not.toMatch(/Line \d|command/);
    expect(hasControl(await ann.choose(screen, "Add a unit"), "Gouf")).toBe(true);
  });

  it("has its broken rules placed by line only in the answer to typing it", async () => {
    const { ann } = await openClub();
    await ann.run("game new");
    expect((await ann.run("force build", { text: "GM\nDom with Shield" })).text).toContain("Line 2: Dom is a Jet");
    expect((await ann.run("play")).text).toContain("⚠️ Dom is a Jet");
  });

  it("of the most units has each of them in a menu, in one message", async () => {
    const { ann } = await openClub();
    await ann.run("game new", { system: "mechastellar", points: 1000 });
    const screen = await ann.run("force build", { text: `30x Zaku II (named ${"_".repeat(31)}a) with Giant bazooka` });
    expect(screen.text).toContain("You are Red");
    expect(hasControl(await ann.choose(screen, /^30\. /), "Name it")).toBe(true);
  });

  it("is not changed by a name for a unit that has since gone", async () => {
    const { ann } = await openClub();
    const { modal } = await ann.press(await ann.press(await ann.run("game new"), "Change"), "Name it");
    await ann.run("force build", { text: "Gundam" });
    expect((await ann.submit(modal, "Red Comet")).text).toContain("out of date");
  });
});

describe("a menu entry posted by 0.1.0", () => {
  async function pressOld(system: string, text: string, rest: string) {
    const { ann, discord, settle } = await openClub();
    await ann.run("game new", { system });
    const screen = await ann.run("force build", { text });
    const [start] = /^edit\|[^|]+\|\d+\|0\|/.exec(entriesOn(screen).find(({ menu }) => menu === "menu|edit").value);
    const stored = ann.sees().findLast(({ id }) => id === screen.id);
    buttonsOn(stored)[0].custom_id = start + rest;
    const { message } = await discord.press(ann.person, stored, start + rest);
    await settle();
    const { modal } = await ann.press(await ann.run("play"), "Edit as text");
    return { message, draft: modal.components[0].component.value };
  }

  it.each([
    ["ms-era", "GM", "design|3|Jet|none|tank", "GM\nLancer (base 3, Jet, tank)"],
    ["ms-era", "2x GM", "command|2", "GM\nGM (command)"],
    ["ms-era", "GM", "card|Ace|1", "GM with Ace"],
    ["mechattack", "Bobcat", "design|Size 1 vehicle|Veteran", "Bobcat\nLancer (size 1, vehicle, Veteran)"],
    ["mechastellar", "Dom", "trait|1|Shield", "Dom (Shield)"],
    ["gunpla-skirmish", "GiNN", "pilot|1|Ace", "GiNN (Ace)"],
    ["thirty-minute-missions", "Breacher", "add|Marksman", "Breacher\nMarksman"],
  ])("does what it said in %s: %s, %s", async (system, text, rest, draft) => {
    expect((await pressOld(system, text, rest)).draft).toBe(draft);
  });

  it.each([
    ["ms-era", "GM with Ace\nDom", "remove|2"],
    ["mechattack", "Bobcat", "add|Raptor|Veteran"],
  ])("opens a fresh screen and changes nothing in %s: %j, %s", async (system, text, rest) => {
    const { message, draft } = await pressOld(system, text, rest);
    expect(hasControl(message, "Ready")).toBe(true);
    expect(draft).toBe(text);
  });
});
