import { ButtonStyle } from "discord.js";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { buttonsOn, entriesOn, hasControl, textOf } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

function brightOn(screen) {
  return buttonsOn(screen).flatMap(({ style, label }) => (style === ButtonStyle.Secondary ? [] : label));
}

/** Takes the first option of whatever is asked. */
function answerFirst(member, screen) {
  const [entry] = entriesOn(screen);
  return entry ? member.choose(screen, entry.label) : member.press(screen, buttonsOn(screen)[0].label);
}

/** Answers until the edit is made, and returns the screen that follows. */
async function finishEdit(member, start) {
  let screen = start;
  while (hasControl(screen, "Back")) screen = await answerFirst(member, screen);
  return screen;
}

/** Returns a screen's controls without its text, which changes because a term is explained only once. */
function controlsOn(screen) {
  return [...entriesOn(screen).map(({ value }) => value), ...buttonsOn(screen).map(({ custom_id }) => custom_id)];
}

describe.each(RULESETS.map(({ id }) => id))("the force screen in %s", (system) => {
  it("has Ready as its one bright button, and opens its text with a line for each unit", async () => {
    const { ann } = await startTestServer();
    const screen = await ann.run("game new", { system });
    expect(brightOn(screen)).toEqual(["Ready"]);
    const { value } = (await ann.press(screen, "Edit as text")).modal.components[0].component;
    const units = buttonsOn(screen).filter(({ label }) => label === "Change");
    expect(value.split("\n").filter((line) => !line.startsWith("Hand:"))).toHaveLength(units.length);
  });

  it("designs a unit for a full force, and says what to drop before Ready", async () => {
    const { ann } = await startTestServer();
    let screen = await ann.choose(await ann.run("game new", { system }), /^Design a /);
    while (!hasControl(screen, "Name it")) screen = await answerFirst(ann, screen);
    screen = await ann.press(screen, "Back to your force");
    expect(screen.text).toContain("Before Ready, remove ");
    expect(screen.text).not.toMatch(/Line \d/);
    expect((await ann.run("force ready")).text).toContain("Before Ready, remove ");

    const [remove] = brightOn(screen);
    screen = await ann.press(screen, remove);
    const lastEntry = entriesOn(screen).at(-1);
    screen = await (lastEntry
      ? ann.choose(screen, lastEntry.label)
      : ann.press(screen, buttonsOn(screen).at(-2).label));
    expect(brightOn(screen)).toEqual(["Ready"]);
  });

  it("goes back one choice at a time in every edit, to the screen that the edit began on", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system });
    async function retrace(from, take) {
      const before = controlsOn(from);
      const screen = await take(from);
      if (!hasControl(screen, "Back")) return undefined;
      const back = await ann.press(screen, "Back");
      expect(controlsOn(back), screen.text).toEqual(before);
      return take(back);
    }
    async function retraceEdit(from, take) {
      let screen = await retrace(from, take);
      while (screen) screen = await retrace(screen, (each) => answerFirst(ann, each));
      return ann.run("force build", { text });
    }
    const text = (await ann.press(await ann.run("play"), "Edit as text")).modal.components[0].component.value;
    let force = await ann.run("play");
    for (const { label } of entriesOn(force).filter(({ menu }) => menu === "menu|edit"))
      force = await retraceEdit(force, (screen) => ann.choose(screen, label));

    const edits = buttonsOn(await ann.press(force, "Change")).filter(({ custom_id }) => custom_id.startsWith("edit|"));
    force = await ann.run("play");
    for (const { label } of edits)
      force = await retraceEdit(await ann.press(force, "Change"), (screen) => ann.press(screen, label));
  });

  it("leads a new design through its weapons to its name, by the bright button alone", async () => {
    const { ann } = await startTestServer();
    let screen = await finishEdit(ann, await ann.choose(await ann.run("game new", { system }), /^Design a /));
    expect(screen.text).toContain("What is it called?");
    while (/^(Fit an item|Add a weapon|Weapons)$/.test(brightOn(screen).join()))
      screen = await finishEdit(ann, await ann.press(screen, brightOn(screen)[0]));
    expect(screen.text).not.toMatch(/unarmed|no weapon|unspent/);
    expect(brightOn(screen)).toEqual(["Name it"]);

    screen = await ann.submit((await ann.press(screen, "Name it")).modal, "Red Comet");
    expect(screen.text).not.toContain("What is it called?");
    expect(brightOn(screen)).toEqual(["Back to your force"]);
  });

  it("names a unit, which keeps that name as text when it is saved and in battle", async () => {
    const name = "@everyone **Red** <@1>";
    const server = await startTestServer();
    const { ann, bo } = server;
    const unit = await ann.press(await ann.run("game new", { system }), "Change");
    const named = await ann.submit((await ann.press(unit, "Name it")).modal, name);
    const asText = "@\u200beveryone \\*\\*Red\\*\\* \\<@\u200b1>";
    expect(named).toMatchObject({ id: unit.id, text: expect.stringContaining(asText) });
    await ann.run("force save", { name: "Mine" });
    expect((await ann.run("force pick", { name: "Mine" })).text).toContain(asText);

    await bo.run("game join");
    for (const player of [ann, bo]) await player.run("force ready");
    expect((await bo.run("unit", { name: "EVE1" })).text).toContain(asText);
    expect(server.posts().flatMap(({ pinged }) => pinged)).not.toContain("everyone");
    expect(server.posts().map(textOf).join()).not.toContain("**Red** <@1>");
  });
});

it.each([
  ["mechattack", "Badger (named Eve)", "Class 3"],
  ["thirty-minute-missions", "Breacher (named Eve); Marksman; Bulwark", "Carbine"],
])("in %s, /odds knows the weapons of %s", async (system, text, weapon) => {
  const { ann, bo } = await startTestServer();
  await ann.run("game new", { system });
  await ann.run("force build", { text });
  await bo.run("game join");
  for (const player of [ann, bo]) await player.run("force ready");
  const target = (await ann.autocomplete("unit", "name")).findLast(({ name }) => name.endsWith("Blue")).value;
  const inPlace = await ann.run("odds", { attacker: "EVE1", target, weapon });
  expect(inPlace.text).toContain(target);
  expect((await ann.run("odds", { attacker: "EVE1", target, with: weapon })).text).toBe(inPlace.text);
});

describe("a unit that is swapped for a design", () => {
  it.each([
    ["ms-era", "Name it"],
    ["mechattack", "Fit an item"],
    ["thirty-minute-missions", "Add a weapon"],
  ])("is asked for its name in %s, with %s as the next step", async (system, next) => {
    const { ann } = await startTestServer();
    const unit = await ann.press(await ann.run("game new", { system }), "Change");
    expect(brightOn(unit)).toEqual(["Back to your force"]);
    const screen = await finishEdit(ann, await ann.press(unit, "Swap for a design"));
    expect(screen.text).toContain("What is it called? It is Lancer until you name it.");
    expect(brightOn(screen)).toEqual([next]);
  });

  it("may keep the name that it was given", async () => {
    const { ann } = await startTestServer();
    const unit = await ann.press(await ann.run("game new"), "Change");
    const design = await finishEdit(ann, await ann.press(unit, "Swap for a design"));
    const named = await ann.submit((await ann.press(design, "Name it")).modal, "Lancer");
    expect(brightOn(named)).toEqual(["Back to your force"]);
  });
});

it.each(["ms-era", "mechattack", "thirty-minute-missions"])(
  "fits the longest answers in a control's id in %s",
  async (system) => {
    const { ann } = await startTestServer();
    let screen = await ann.press(await ann.press(await ann.run("game new", { system }), "Change"), "Swap for a design");
    while (hasControl(screen, "Back")) {
      const [longest] = entriesOn(screen).toSorted((a, b) => b.value.length - a.value.length);
      screen = await (longest ? ann.choose(screen, longest.label) : answerFirst(ann, screen));
    }
    expect(hasControl(screen, "Name it")).toBe(true);
  },
);

describe("an unarmed unit", () => {
  async function withForce(system: string, text: string) {
    const { ann } = await startTestServer();
    await ann.run("game new", { system });
    return { ann, screen: await ann.run("force build", { text }) };
  }
  const UNARMED = [
    ["mechattack", "Bobcat; Mule (size 2, mecha) with CM"],
    ["thirty-minute-missions", "Breacher; Mule (speed 8); Marksman"],
  ];

  it.each(UNARMED)("is warned of in %s, where the bright button arms it", async (system, text) => {
    const { ann, screen } = await withForce(system, text);
    expect(screen.text).toContain("⚠️ Mule has no weapon to attack with.");
    expect(brightOn(screen)).toEqual(["Arm Mule"]);
    const armed = await finishEdit(ann, await ann.press(screen, "Arm Mule"));
    const force = await ann.press(armed, "Back to your force");
    expect(force.text).not.toContain("⚠️");
    expect(brightOn(force)).toEqual(["Ready"]);
  });

  it.each(UNARMED)("can still be fielded in %s", async (system, text) => {
    const { ann, screen } = await withForce(system, text);
    expect((await ann.press(screen, "Ready")).text).toContain("Waiting for Blue");
  });

  it("leaves Ready bright if it has no room for a weapon", async () => {
    const { screen } = await withForce("mechattack", "Mule (size 1, mecha) with 2x Armour");
    expect(screen.text).toContain("⚠️ Mule has no weapon to attack with.");
    expect(brightOn(screen)).toEqual(["Ready"]);
  });
});

describe("a force", () => {
  it("takes any unit after its command unit's partner has gone", async () => {
    const { ann } = await startTestServer();
    const removing = await ann.choose(await ann.run("game new"), "Remove a unit");
    const screen = await ann.press(removing, "3. GM");
    expect(screen.text).not.toMatch(/Line \d|command/);
    expect(hasControl(await ann.choose(screen, "Add a unit"), "Gouf")).toBe(true);
  });

  it("has its broken rules placed by line only in the answer to typing it", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new");
    expect((await ann.run("force build", { text: "GM\nDom with Shield" })).text).toContain("Line 2: Dom is a Jet");
    expect((await ann.run("play")).text).toContain("⚠️ Dom is a Jet");
  });

  it("of the most units has each of them in a menu, in one message", async () => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system: "mechastellar", points: 1500 });
    const screen = await ann.run("force build", { text: `30x Zaku II (named ${"_".repeat(31)}a) with Giant bazooka` });
    expect(screen.text).toContain("You are Red");
    expect(hasControl(await ann.choose(screen, /^30\. /), "Name it")).toBe(true);
  });

  it("is not changed by a name for a unit that has since gone", async () => {
    const { ann } = await startTestServer();
    const { modal } = await ann.press(await ann.press(await ann.run("game new"), "Change"), "Name it");
    await ann.run("force build", { text: "Gundam" });
    expect((await ann.submit(modal, "Red Comet")).text).toContain("out of date");
  });
});

describe("a menu entry posted by 0.1.0", () => {
  async function pressOld(system: string, text: string, rest: string) {
    const { ann, discord, settle } = await startTestServer();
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
