import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PAINTER } from "../../src/render/picture.js";
import { startBattle } from "../support/battles.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const MINUTE = 60_000;
const SEND = { method: "POST", path: /^\/channels\/\d+\/messages$/ };
const EDIT = { method: "PATCH", path: /^\/channels\/\d+\/messages\/\d+$/ };
/** discord.js tries four times before it gives up on a server error. */
const OUTAGE = { ...SEND, status: 500, times: 4 };

async function battleUnderWay() {
  const server = await startTestServer();
  await startBattle(server);
  const before = server.posts().length;
  return { server, newPosts: () => server.posts().slice(before) };
}

async function later(server: TestServer, minutes: number) {
  server.clock.time += minutes * MINUTE;
  await server.settle();
}

describe("the outbox", () => {
  it("keeps order through an outage and a restart, merging what queued up", async () => {
    const { server, newPosts } = await battleUnderWay();
    server.discord.failNext(OUTAGE);
    server.discord.failNext({ ...EDIT, status: 500, times: 4 });
    await server.ann.run("move", { to: "G15" });
    await server.ann.run("move", { to: "G14" });
    await server.ann.run("end");
    expect(newPosts()).toEqual([]);
    await server.restart();
    await later(server, 1);
    expect(newPosts()).toMatchObject([
      { text: "GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14.\n-# Red ends the turn." },
      { text: expect.stringContaining("Blue to play"), pinged: [server.bo.id] },
    ]);
    expect(await server.db.outbox.count()).toBe(0);
  });

  it("neither repeats nor loses a post when Discord took it but its answer was lost", async () => {
    const { server, newPosts } = await battleUnderWay();
    server.discord.failNext({ ...EDIT, status: 404, code: 10008 });
    server.discord.failNext({ ...OUTAGE, when: "after" });
    await server.ann.run("move", { to: "G15" });
    await server.ann.run("move", { to: "G14" });
    await later(server, 1);
    expect(newPosts().map(({ text }) => text)).toEqual(["GUN1 Gundam moves G16 → G15.\nGUN1 Gundam moves G15 → G14."]);
  });

  it("tries a channel that refuses it only once an hour, or when somebody uses the game", async () => {
    const { server, newPosts } = await battleUnderWay();
    const refusal = { ...SEND, status: 403, code: 50013 };
    server.discord.failNext(refusal);
    await server.ann.run("end");
    await later(server, 59);
    expect(newPosts()).toEqual([]);
    await later(server, 2);
    expect(newPosts()).toMatchObject([{ pinged: [server.bo.id] }]);

    server.discord.failNext(refusal);
    await server.bo.run("end");
    await server.bo.run("play");
    expect(server.lastPost().pinged).toEqual([server.ann.id]);
  });

  it("hands over without a picture if none can be drawn", async () => {
    const { server, newPosts } = await battleUnderWay();
    const paint = vi.spyOn(PAINTER, "paint").mockRejectedValueOnce(new Error("No ink"));
    onTestFinished(() => paint.mockRestore());
    await server.ann.run("end");
    expect(newPosts()).toMatchObject([{ pinged: [server.bo.id], attachments: [] }]);
    expect(server.takeErrors()).toHaveLength(1);
  });

  it("still pings the next player when AutoMod blocks the report", async () => {
    const { server, newPosts } = await battleUnderWay();
    server.discord.failNext({ ...SEND, status: 400, code: 200000 });
    await server.ann.run("end");
    expect(newPosts()).toMatchObject([
      { text: expect.stringContaining("Discord refused part"), pinged: [server.bo.id] },
    ]);
    expect(server.takeErrors()).toHaveLength(1);
  });
});
