import { describe, expect, it } from "vitest";
import { timeTaken } from "../../src/games/clock/time-taken.js";
import { startBattle } from "../support/battles.js";
import { endTurn } from "../support/players.js";
import { logOf } from "../support/records.js";
import { storedGame } from "../support/stored-games.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const at = { GUN1: "E11", ZAK2: "A1", ZAK4: "B1" };

function use({ db }: TestServer, usage: Record<string, number>) {
  return db.game.updateMany({ data: { usage: JSON.stringify(usage) } });
}

async function battle() {
  const server = await startTestServer();
  await startBattle(server, { at });
  return server;
}

describe("undo", () => {
  it("stores no more positions however often it is used, and the log and the replay lose nothing", async () => {
    const server = await battle();
    const { ann, db } = server;
    const positions = () => db.snapshot.count({ where: { match: { not: "" } } });
    const before = await positions();
    for (let times = 0; times < 10; times++) {
      await ann.run("move", { to: "E10" });
      await ann.run("undo");
    }
    expect(await positions()).toBe(before + 1);
    expect(JSON.parse(await logOf(ann)).entries.filter(({ undone }) => undone)).toHaveLength(10);
    await ann.run("move", { to: "D10" });
    await ann.run("undo");
    await ann.run("move", { to: "F10" });
    expect((await ann.run("game replay", { turn: 1 })).text).toMatch(/Red to play\n.*E11 → F10\.$/);
  });

  it.each([
    ["that it dropped", {}, 1],
    ["that it keeps, as 0.1.0 stored nothing else that says who", { awaited: null }, 0],
  ])("still charges the time to whoever was awaited in a position %s", async (_, data, dropped) => {
    const server = await battle();
    await endTurn(server.ann);
    await server.db.snapshot.updateMany({ data });
    await server.pass(5);
    await server.ann.run("undo");
    expect(await server.db.snapshot.count({ where: { match: "" } })).toBe(dropped);
    const { id: gameId } = await server.db.game.findFirstOrThrow();
    const app = { db: server.db, now: () => new Date(server.clock.time), outages: () => [] };
    const { bySeat } = await timeTaken(app, await storedGame(server.db, gameId));
    expect(bySeat.map((time) => Math.round(time / 3_600_000))).toEqual([0, 5]);
  });

  it("keeps a position that a hand-over has yet to show", async () => {
    const server = await battle();
    server.discord.failNext({ method: "POST", path: /^\/channels\//, status: 500, times: 4 });
    const posted = server.posts().length;
    await endTurn(server.ann);
    await server.ann.run("undo");
    await server.pass(0.01);
    expect(server.posts().slice(posted)).toMatchObject([{ pinged: [server.bo.id] }, { pinged: [server.ann.id] }]);
  });

  it("takes back 500 actions for each side, whatever the other has used", async () => {
    const server = await battle();
    const { ann, bo } = server;
    await use(server, { "actionsTakenBack 0": 499 });
    await ann.run("move", { to: "E10" });
    await ann.run("undo");
    await ann.run("move", { to: "E10" });
    const before = await server.stored();
    expect((await ann.run("undo")).text).toContain("a side can take back 500 actions, and those are used up");
    expect(await server.stored()).toEqual(before);
    await endTurn(ann);
    await bo.run("move", { unit: "ZAK2", to: "A2" });
    await bo.run("undo");
    expect(server.lastPost().text).toContain("Blue takes back");
  });

  it("counts each action that a request would take back, and refuses whoever asks", async () => {
    const server = await battle();
    const { ann, bo, organiser } = server;
    await use(server, { "actionsTakenBack 0": 499, "actionsTakenBack organisers": 499 });
    await endTurn(ann);
    await bo.run("move", { unit: "ZAK2", to: "A2" });
    expect((await ann.press(await ann.run("undo"), /^Ask/)).text).toContain("Go back no more than 1");
    const [, earlier] = await organiser.autocomplete("referee rollback", "before");
    const { text } = await organiser.run("referee rollback", { before: earlier.value, reason: "A slip" });
    expect(text).toContain("organisers can take back 500 actions");
  });
});

describe("a side", () => {
  it("changes its deployment 300 times, and can then still finish it", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    await ann.run("game new", { points: 4 });
    await bo.run("game join");
    await ann.run("force build", { text: "Gundam" });
    await ann.run("force ready", { deploy: "by hand" });
    await bo.run("force ready");
    await use(server, { "deploymentChanges 0": 299 });
    const [, first, second] = await ann.autocomplete("deploy", "at");
    expect((await ann.run("deploy", { at: first.value })).text).not.toContain("300 times");
    expect((await ann.run("deploy", { at: second.value })).text).toContain("changed your deployment 300 times");
    expect((await endTurn(ann)).text).toContain("to play");
  });

  it("takes 2,000 actions, and can then still end its turns", async () => {
    const server = await battle();
    await use(server, { "actions 0": 1999 });
    expect((await server.ann.run("move", { to: "E10" })).text).toContain("E11 → E10");
    expect((await server.ann.run("move", { to: "E9" })).text).toContain("You have taken 2,000 actions");
    expect((await endTurn(server.ann)).text).toContain("Blue to play");
  });

  it("makes 300 requests, and can then still accept another's", async () => {
    const server = await battle();
    const { ann, bo } = server;
    await use(server, { "requests 0": 299 });
    await ann.run("game draw");
    await ann.run("game decline");
    expect((await ann.run("game draw")).text).toContain("a side can make 300 requests");
    await bo.run("game draw");
    await ann.run("game draw");
    expect(server.lastPost().text).toContain("Game over");
  });
});

it("counts organisers' decisions apart from the players' requests", async () => {
  const server = await battle();
  await use(server, { "requests organisers": 299, "requests 0": 300, "requests 1": 300, "requests others": 300 });
  await server.organiser.run("game pause");
  expect(server.lastPost().text).toContain("paused");
  expect((await server.organiser.run("game pause")).text).toContain("organisers can make 300 requests");
});
