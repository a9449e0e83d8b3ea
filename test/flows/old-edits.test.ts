import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { type LeagueClub, openLeague } from "../support/leagues.js";
import { codesRefused } from "../support/places.js";
import { entriesOn } from "../support/reading.js";

const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };

function standings({ posts }: LeagueClub) {
  return posts().filter(({ text }) => text.includes("Cup · Ladder"));
}

describe("when Discord takes no more edits of old messages", () => {
  it("a league posts its standings anew, and edits those from then on", async () => {
    const club = await openLeague(2);
    club.discord.refuseOldEdits();
    await club.pass(2);
    await club.member("P3").run("ladder join");
    await club.member("P4").run("ladder join");
    const [old, fresh, ...others] = standings(club);
    expect(old.text).not.toContain("P3");
    expect(fresh.text).toMatch(/P3.*P4|P4.*P3/s);
    expect(others).toEqual([]);
    expect(codesRefused(club)).toEqual([30046]);
  });

  async function pressOldPanel(club: Club) {
    await startBattle(club);
    const panel = await club.ann.run("play");
    club.discord.refuseOldEdits();
    await club.pass(2);
    // The wait lets a deferral that is due go first.
    vi.mocked(PAINTER.paint).mockImplementationOnce(() => sleep(1, Buffer.from("board")));
    const answer = await club.ann.choose(panel, "Move: into cover");
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("GUN1") });
    expect(answer.id).not.toBe(panel.id);
    expect(answer.components).not.toEqual([]);
    // One is for the panel, and one for the turn's message in the channel.
    expect(codesRefused(club)).toEqual([30046, 30046]);
    return answer;
  }

  it("a press on an old panel is answered with a new private one", async () => {
    await pressOldPanel(await openClub());
  });

  it("a menu that cannot be cleared after a refusal is sent anew", async () => {
    const club = await openClub();
    await startBattle(club);
    const panel = await club.ann.run("play");
    await club.ann.run("end");
    club.discord.refuseOldEdits();
    await club.pass(2);
    const refusal = await club.ann.choose(panel, "Move: into cover");
    expect(codesRefused(club)).toEqual([30046]);
    const fresh = club.ann.sees().at(-1);
    expect([fresh.ephemeral, entriesOn(fresh)]).toEqual([true, entriesOn(panel)]);
    expect((await club.ann.choose(fresh, "Move: into cover")).text).toBe(refusal.text);
  });

  it("a press on an old panel is answered with a new one after a deferral too", async () => {
    expect((await pressOldPanel(await openClub({ deferAfterMs: 0 }))).deferred).toBe(true);
  });
});

describe("an ordinary rate limit on an edit", () => {
  it("is waited out", async () => {
    const club = await openLeague(2);
    await club.pass(2);
    club.discord.failNext({ ...EDIT, status: 429, times: 2 });
    await club.member("P3").run("ladder join");
    expect(standings(club)).toMatchObject([{ text: expect.stringContaining("P3") }]);
  });
});
