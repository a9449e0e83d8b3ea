import { describe, expect, it } from "vitest";
import { startTestServer } from "../support/test-server.js";

const ROWS = "....=..../.**.=.##./**..=.#../....=..../.%%.=..../##..=..../....=.*../....=....";

/** A name, the key that version 0.1.0 stored for it, and other names that had the same key. */
const NAMES = [
  ["राम", "रम", ["रमा", "रम"]],
  ["Sun 🔥", "sun", ["Sun 💧", "Sun"]],
] as const;

describe.each(NAMES)("%s, stored under the key %s", (name, key, others) => {
  const all = [name, ...others];

  it("is still that saved force, and no other", async () => {
    const { ann, db } = await startTestServer();
    await ann.run("force save", { name, text: "2x Zaku" });
    await db.savedForce.updateMany({ data: { key } });
    for (const other of others) await ann.run("force save", { name: other, text: "GM" });
    await ann.run("force save", { name, text: "2x Zaku" });
    expect((await db.savedForce.findMany({ orderBy: { id: "asc" } })).map((force) => force.name)).toEqual(all);
    expect((await ann.run("force show", { name })).text).toContain("Zaku");
  });

  it("is still that map, and no other", async () => {
    const { organiser, db } = await startTestServer();
    const add = async (each: string, label: string) =>
      organiser.press(await organiser.run("map add", { name: each, text: ROWS }), label);
    await add(name, "Add the map");
    await db.serverMap.updateMany({ data: { key } });
    for (const other of others) await add(other, "Add the map");
    await add(name, "Replace the map");
    await organiser.press(await organiser.run("map delete", { name }), "Delete the map");
    expect((await db.serverMap.findMany({ orderBy: { id: "asc" } })).map((map) => map.name)).toEqual(others);
  });

  it("is still that league, and no other", async () => {
    const { organiser, db } = await startTestServer();
    await organiser.run("league new", { name });
    await db.league.updateMany({ data: { key } });
    for (const other of others) await organiser.run("league new", { name: other });
    for (const each of all)
      expect((await organiser.run("league new", { name: each })).text).toContain("already has a league of that name");
    expect((await organiser.run("ladder join", { league: name })).text).toContain(name);
    expect((await db.league.findMany({ orderBy: { id: "asc" } })).map((league) => league.name)).toEqual(all);
  });
});
