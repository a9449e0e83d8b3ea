import { describe, expect, it } from "vitest";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { concede } from "../support/players.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

function termsOn({ text }) {
  return [...text.matchAll(/💡 ([^:]+):/g)].map(([, name]) => name);
}

/** Opens Bo's panel until it has nothing new. Returns the terms of each opening. */
async function readAll({ bo }: TestServer) {
  const openings = [termsOn(await bo.run("play"))];
  while (openings.at(-1).length > 0) openings.push(termsOn(await bo.run("play")));
  return openings;
}

describe("a term", () => {
  it("is explained once, the text's before the board's, and never one that is hidden", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server, { blips: ["Tragedy at A1"] });
    const openings = await readAll(server);
    expect(openings[0][0]).toBe("Sacrifice");
    const terms = openings.flat();
    expect(terms.indexOf("Blip")).toBeGreaterThan(0);
    expect(terms).not.toContain("Tragedy");
    expect(new Set(terms).size).toBe(terms.length);
  });

  it("waits for a term on the board that its meaning rests on", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Ball; Hand: Backup", at: { GUN1: "G12", BAL2: "G3" }, blips: ["Intel at H9"] });
    const openings = [await server.ann.run("play"), await server.ann.run("play")];
    expect(openings[0].text).toContain("risks an Ambush");
    expect(openings.flatMap(termsOn)).toEqual(["Blip", "Ambush"]);
  });

  it("is not counted as met on a panel that the battle's first posts push off the screen", async () => {
    const { ann } = await startTestServer();
    const pushed = termsOn(
      await ann.press(await ann.run("game new", { system: "mechattack", computer: "easy" }), "Ready"),
    );
    expect(pushed).toHaveLength(1);
    const seen = [];
    for (let terms = termsOn(await ann.run("play")); terms.length > 0; terms = termsOn(await ann.run("play")))
      seen.push(...terms);
    expect(seen).toContain(pushed[0]);
  });

  it("stays met after a restart and in the next game, for that person alone", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await readAll(server);
    await concede(server.bo);
    await server.restart();
    await awaitSacrifice(server);
    expect(termsOn(await server.bo.run("play"))).not.toContain("Sacrifice");
    const rows = await server.db.metTerms.findMany({
      where: { names: { contains: "Sacrifice" } },
      include: { player: true },
    });
    expect(rows.map(({ player, system }) => [player.name, system])).toEqual([["Bo", "ms-era"]]);
  });

  it("is not explained to somebody who has turned that off, until they turn it on", async () => {
    const server = await startTestServer();
    expect((await server.bo.run("me", { terms: false })).text).toContain("are not explained to you");
    await awaitSacrifice(server);
    expect(termsOn(await server.bo.run("play"))).toEqual([]);
    expect((await server.ann.run("me")).text).toContain("are explained to you");
    await server.bo.run("me", { terms: true });
    expect(termsOn(await server.bo.run("play"))).toContain("Sacrifice");
  });

  it("is in its reader's export, and goes with their erasure", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.bo.run("play");
    const [file] = (await server.bo.run("me", { data: "export" })).attachments;
    expect(Buffer.from(file.bytes).toString()).toMatch(/"termsExplained".*"Sacrifice"/s);
    await server.bo.press(await server.bo.run("me", { data: "erase" }), /Erase/);
    expect(await server.db.metTerms.count({ where: { names: { contains: "Sacrifice" } } })).toBe(0);
  });
});
