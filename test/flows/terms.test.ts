import { describe, expect, it } from "vitest";
import { awaitSacrifice } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { concede } from "../support/players.js";

function termsOn({ text }) {
  return [...text.matchAll(/💡 ([^:]+):/g)].map(([, name]) => name);
}

/** Opens Bo's panel until it has nothing new. Returns the terms of each opening. */
async function readAll({ bo }: Club) {
  const openings = [termsOn(await bo.run("play"))];
  while (openings.at(-1).length > 0) openings.push(termsOn(await bo.run("play")));
  return openings;
}

describe("a term", () => {
  it("is explained once, the text's before the board's, and never one that is hidden", async () => {
    const club = await openClub();
    await awaitSacrifice(club, { blips: ["Tragedy at A1"] });
    const openings = await readAll(club);
    expect(openings[0][0]).toBe("Sacrifice");
    const terms = openings.flat();
    expect(terms.indexOf("Blip")).toBeGreaterThan(0);
    expect(terms).not.toContain("Tragedy");
    expect(new Set(terms).size).toBe(terms.length);
  });

  it("stays met after a restart and in the next game, for that person alone", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    await readAll(club);
    await concede(club.bo);
    await club.restart();
    await awaitSacrifice(club);
    expect(termsOn(await club.bo.run("play"))).not.toContain("Sacrifice");
    const rows = await club.db.metTerms.findMany({
      where: { names: { contains: "Sacrifice" } },
      include: { player: true },
    });
    expect(rows.map(({ player, system }) => [player.name, system])).toEqual([["Bo", "ms-era"]]);
  });

  it("is not explained to somebody who has turned that off, until they turn it on", async () => {
    const club = await openClub();
    expect((await club.bo.run("me", { terms: false })).text).toContain("are not explained to you");
    await awaitSacrifice(club);
    expect(termsOn(await club.bo.run("play"))).toEqual([]);
    expect((await club.ann.run("me")).text).toContain("are explained to you");
    await club.bo.run("me", { terms: true });
    expect(termsOn(await club.bo.run("play"))).toContain("Sacrifice");
  });

  it("is in its reader's export, and goes with their erasure", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    await club.bo.run("play");
    const [file] = (await club.bo.run("me", { data: "export" })).attachments;
    expect(Buffer.from(file.bytes).toString()).toMatch(/"termsExplained".*"Sacrifice"/s);
    await club.bo.press(await club.bo.run("me", { data: "erase" }), /Erase/);
    expect(await club.db.metTerms.count({ where: { names: { contains: "Sacrifice" } } })).toBe(0);
  });
});
