import { describe, expect, it } from "vitest";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { concede, endTurn } from "../support/players.js";
import { appearanceOf, buttonOn, buttonsOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Red moves to E10, then Blue to E4, and it is Red's second turn. */
async function twoTurns(server: TestServer) {
  await startBattle(server, { at: { GUN1: "E11", ZAK2: "E3" } });
  await server.ann.run("move", { to: "E10" });
  await endTurn(server.ann);
  await server.bo.run("move", { unit: "ZAK2", to: "E4" });
  await endTurn(server.bo);
}

describe("/game replay", () => {
  it("steps through the turns in one private message, each with its entries and its board", async () => {
    const server = await startTestServer();
    await twoTurns(server);
    const { watcher } = server;
    const stored = await server.stored();
    const setUp = await watcher.run("game replay");
    expect(setUp).toMatchObject({ ephemeral: true, text: expect.stringMatching(/Replay: set-up.*Red's force/s) });
    expect(buttonOn(setUp, "Previous").disabled).toBe(true);

    const first = await watcher.press(setUp, "Next");
    expect(first.id).toBe(setUp.id);
    expect(first.text).toMatch(/turn 1 of 2.*Red to play.*E11 → E10/s);
    expect(first.text).not.toContain("E4");
    const board = async (turn: number) => (await watcher.run("game replay", { turn })).attachments[0].alt;
    expect(await board(1)).toMatch(/GUN1[^.]*E10.*ZAK2[^.]*E3/s);
    expect(await board(2)).toMatch(/ZAK2[^.]*E4/);

    const last = await watcher.press(first, "Last");
    expect(last.text).toMatch(/turn 2 of 2.*Blue to play.*E3 → E4/s);
    const back = await watcher.press(last, "Previous");
    expect(back.text).toBe(first.text);
    expect((await watcher.press(back, "First")).text).toBe(setUp.text);
    expect(await server.stored()).toEqual(stored);
  });

  it("names the turns that there are", async () => {
    const server = await startTestServer();
    expect((await server.ann.run("game replay")).text).toContain("There is no game in this channel");
    await twoTurns(server);
    expect((await server.ann.run("game replay", { turn: 9 })).text).toContain("Choose from 0 (set-up) to 2");
    expect((await server.ann.run("game replay", { turn: 1, page: 2 })).text).toContain("only 1 page");
  });

  it("leaves out what was undone, even from under an open replay", async () => {
    const server = await startTestServer();
    await twoTurns(server);
    await server.ann.run("move", { to: "E9" });
    const open = await server.watcher.run("game replay", { turn: 3 });
    await server.ann.run("undo");
    expect((await server.watcher.press(open, "Next")).text).toContain("turn 2 of 2");
    await server.ann.run("move", { to: "F10" });
    const { text } = await server.watcher.run("game replay", { turn: 3 });
    expect(text).toContain("E10 → F10");
    expect(text).not.toMatch(/E9|takes back/);
  });

  it("tells a paused action once, and rolls nothing again", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.bo.run("use", { action: "ZAK4" });
    const { text } = await server.watcher.run("game replay", { turn: 1 });
    expect(text.match(/\[6\]\[6\] 1 {2}1/g)).toHaveLength(1);
    expect(text).toContain("ZAK4 Zaku sacrifices itself");
  });

  it("pages a turn that is too long for a message, losing nothing", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E11" } });
    await server.ann.run("move", { to: "E10" });
    const { gameId, revision, events } = await server.db.snapshot.findFirstOrThrow({ orderBy: { revision: "desc" } });
    const many = JSON.stringify(new Array(100).fill(JSON.parse(events)).flat());
    await server.db.snapshot.update({ where: { gameId_revision: { gameId, revision } }, data: { events: many } });
    const one = await server.ann.run("game replay", { turn: 1 });
    const two = await server.ann.press(one, "Next");
    expect([one.text, two.text]).toEqual([1, 2].map((page) => expect.stringContaining(`page ${page} of 2`)));
    expect(`${one.text}${two.text}`.match(/E11 → E10/g)).toHaveLength(100);
    expect((await server.ann.run("game replay", { turn: 1, page: 2 })).text).toBe(two.text);
  });

  it("shows a scan to its owner alone until the game is over", async () => {
    async function scan(kind: string, card: string) {
      const server = await startTestServer();
      await startBattle(server, { red: `Eyezack; Hand: ${card}`, at: { EYE1: "E9" }, blips: [`${kind} at E7`] });
      await server.ann.run("recon", { target: "1" });
      const seen = [];
      for (const viewer of [server.bo, server.watcher])
        for (const turn of [0, 1]) seen.push(appearanceOf(await viewer.run("game replay", { turn }), []));
      return { server, seen };
    }
    const { server, seen } = await scan("Tragedy", "Ambush");
    expect(seen).toEqual((await scan("Intel", "Backup")).seen);
    const secret = /🔒 To Red: Blip 1 at E7 is Tragedy/;
    expect((await server.ann.run("game replay", { turn: 1 })).text).toMatch(secret);
    await server.organiser.run("game cancel");
    expect((await server.watcher.run("game replay", { turn: 1 })).text).toMatch(secret);
  });

  it("opens privately from the result post, also when the channel has a newer game", async () => {
    const server = await startTestServer();
    await twoTurns(server);
    await concede(server.ann);
    const result = server.lastPost();
    await server.ann.run("game new");
    const replay = await server.watcher.press(result, "Replay");
    expect(replay.ephemeral).toBe(true);
    const last = await server.watcher.press(replay, "Last");
    expect(last.text).toMatch(/turn 2 of 2.*Blue wins\*\* Red conceded/s);
    expect(buttonsOn(last).flatMap(({ label, disabled }) => (disabled ? [label] : []))).toEqual(["Next", "Last"]);
  });
});
