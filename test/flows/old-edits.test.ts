import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { type LeagueTestServer, openLeague } from "../support/leagues.js";
import { codesRefused } from "../support/places.js";
import { entriesOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };

function standings({ posts }: LeagueTestServer) {
  return posts().filter(({ text }) => text.includes("Cup · Ladder"));
}

describe("when Discord takes no more edits of old messages", () => {
  it("a league posts its standings anew, and edits those from then on", async () => {
    const server = await openLeague(2);
    server.discord.refuseOldEdits();
    await server.pass(2);
    await server.member("P3").run("ladder join");
    await server.member("P4").run("ladder join");
    const [old, fresh, ...others] = standings(server);
    expect(old.text).not.toContain("P3");
    expect(fresh.text).toMatch(/P3.*P4|P4.*P3/s);
    expect(others).toEqual([]);
    expect(codesRefused(server)).toEqual([30046]);
  });

  async function pressOldPanel(server: TestServer) {
    await startBattle(server);
    const panel = await server.ann.run("play");
    server.discord.refuseOldEdits();
    await server.pass(2);
    // The wait lets a deferral that is due go first.
    vi.mocked(PAINTER.paint).mockImplementationOnce(() => sleep(1, Buffer.from("board")));
    const answer = await server.ann.choose(panel, "Move: into cover");
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("GUN1") });
    expect(answer.id).not.toBe(panel.id);
    expect(answer.components).not.toEqual([]);
    // One is for the panel, and one for the turn's message in the channel.
    expect(codesRefused(server)).toEqual([30046, 30046]);
    return answer;
  }

  it("a press on an old panel is answered with a new private one", async () => {
    await pressOldPanel(await startTestServer());
  });

  it("a menu that cannot be cleared after a refusal is sent anew", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const panel = await server.ann.run("play");
    await server.ann.run("end");
    server.discord.refuseOldEdits();
    await server.pass(2);
    const refusal = await server.ann.choose(panel, "Move: into cover");
    expect(codesRefused(server)).toEqual([30046]);
    const fresh = server.ann.sees().at(-1);
    expect([fresh.ephemeral, entriesOn(fresh)]).toEqual([true, entriesOn(panel)]);
    expect((await server.ann.choose(fresh, "Move: into cover")).text).toBe(refusal.text);
  });

  it("a press on an old panel is answered with a new one after a deferral too", async () => {
    expect((await pressOldPanel(await startTestServer({ deferAfterMs: 0 }))).deferred).toBe(true);
  });
});

describe("an ordinary rate limit on an edit", () => {
  it("is waited out", async () => {
    const server = await openLeague(2);
    await server.pass(2);
    server.discord.failNext({ ...EDIT, status: 429, times: 2 });
    await server.member("P3").run("ladder join");
    expect(standings(server)).toMatchObject([{ text: expect.stringContaining("P3") }]);
  });
});
