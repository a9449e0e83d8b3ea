import { describe, expect, it } from "vitest";
import { rosterUnit } from "../../src/engine/rulesets/ms-era/data/roster.js";
import { alterState } from "../support/battles.js";
import { entriesOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

/** Each `draft` was legal at the default points in version 0.1.0. */
const OUTDATED = [
  {
    system: "ms-era",
    draft: "ZZ with Ace, Shield",
    why: "ZZ is base 5, which only a game of more than 4 points allows.",
    mended: "Gelgoog with Ace, Shield",
  },
  {
    system: "ms-era",
    draft: "Gelgoog with Ace, Funnels",
    why: "Gelgoog has Funnels, so it can't start with another card.",
    mended: "Gelgoog with Funnels",
  },
  {
    system: "gunpla-skirmish",
    draft: "Union Flag (Ace) with Psychoframe",
    why: "Union Flag has Mobility 3, so it can't take a Psychoframe.",
    mended: "Union Flag (Ace)",
  },
  {
    system: "mechastellar",
    draft: "10x Zaku II",
    why: "A game of 100 points allows 4 units, and this has 10.",
    mended: "4x Zaku II",
  },
  {
    system: "mechattack",
    draft: "Imp (size 1, mecha) with GMS, Melee weapon",
    why: "Imp is Size 1, and a melee weapon needs Size 2 or more.",
    mended: "Imp (size 2, mecha) with GMS, Melee weapon",
  },
  {
    system: "thirty-minute-missions",
    draft: "3x Grenadier",
    why: "A force can have at most 1 Bombardier.",
    mended: "3x Breacher",
  },
];

describe.each(OUTDATED)("a saved force that $system no longer allows", ({ system, draft, why, mended }) => {
  async function serverWithOldForce() {
    const server = await startTestServer();
    await server.ann.run("force save", { name: "Old", text: mended, system });
    await server.db.savedForce.updateMany({ data: { draft } });
    return server;
  }

  it("says why in the list, on its own screen and in autocomplete", async () => {
    const { ann } = await serverWithOldForce();
    expect((await ann.run("force list")).text).toContain(why);
    expect((await ann.run("force show", { name: "Old" })).text).toContain(why);
    const [choice] = await ann.autocomplete("force show", "name");
    expect(choice.name).toContain(why.replace(",", ";"));
  });

  it("says why in a game, where it can be taken but not fielded", async () => {
    const { ann } = await serverWithOldForce();
    const panel = await ann.run("game new", { system });
    expect(entriesOn(panel).map(({ label }) => label)).not.toContain("Old");
    expect((await ann.autocomplete("force pick", "name")).at(-1).name).toContain(why.replace(",", ";"));
    const taken = await ann.run("force pick", { name: "Old" });
    expect(taken.text).toContain(why);
    expect(hasControl(taken, "Ready")).toBe(false);
    expect((await ann.run("force ready")).text).toContain(why);
  });

  it("is exported as it was saved, and can be edited until it is legal", async () => {
    const { ann } = await serverWithOldForce();
    const exported = await ann.run("force export");
    expect(Buffer.from(exported.attachments[0].bytes).toString()).toContain(`\n${draft}\n`);
    const { modal } = await ann.press(await ann.run("force show", { name: "Old" }), "Edit as text");
    const asked = await ann.submit(modal, modal.components[0].component.value.replace(draft, mended));
    await ann.press(asked, "Replace");
    const { text } = await ann.run("force list");
    expect(text).toContain(`Old: ${mended}`);
    expect(text).not.toContain("⚠️");
  });
});

it("marks such forces in a list of names alone", async () => {
  const { ann, db } = await startTestServer();
  const text = Array.from({ length: 25 }, (_, index) => `Force: F${index}; Zaku`).join("; ");
  await ann.run("force import", { text });
  await db.savedForce.updateMany({ where: { name: "F7" }, data: { draft: "ZZ with Funnels" } });
  const list = await ann.run("force list");
  expect(list.text.match(/F\d+(?= ⚠️)/g)).toEqual(["F7"]);
  expect(JSON.stringify(list.components)).toContain("ZZ is base 5");
});

it("fields a force that was locked in before the rules barred it", async () => {
  const server = await startTestServer();
  const { ann, bo } = server;
  await ann.run("game new");
  await bo.run("game join");
  await ann.run("force build", { text: "Gelgoog" });
  await ann.run("force ready");
  await alterState(server, ({ sides: [red] }) => {
    red.plan = red.plan.map((unit) => ({ ...unit, ...rosterUnit("ZZ") }));
  });
  await server.restart();
  expect((await bo.run("force ready")).text).toContain("to play");
  await alterState(server, ({ units }) => {
    expect(units.filter(({ seat }) => seat === 0)).toMatchObject([{ name: "ZZ", base: 5 }]);
  });
});
