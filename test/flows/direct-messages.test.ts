import { describe, expect, it } from "vitest";
import { awaitSacrifice, startBattle } from "../support/battles.js";
import { codesRefused, directMessagesTo, hoursLeft } from "../support/places.js";
import { concede } from "../support/players.js";
import { buttonOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

/** Bo takes direct messages, and Ann is to play. It is midnight, UTC. */
async function battleWithDirects(preferences = {}) {
  const server = await startTestServer();
  await startBattle(server);
  await server.bo.run("me", { dms: true, ...preferences });
  return server;
}

function postTo({ id }: { id: string }) {
  return { method: "POST", path: new RegExp(`^/channels/${id}/messages$`) };
}

async function roundTrip({ ann, bo }: TestServer) {
  await bo.run("end");
  await ann.run("end");
}

describe("direct messages", () => {
  it("take the place of the ping for those who ask, and lead to the game", async () => {
    const server = await battleWithDirects();
    await server.ann.run("end");
    const [call] = directMessagesTo(server, server.bo);
    expect(call).toMatchObject({
      // A push notification shows only this field.
      content: expect.stringMatching(/Ann v Bo · MS ERA\n.*waiting for you.\n.*Blue to play/),
      silent: false,
    });
    expect(hoursLeft(server, call.text)).toBe(120);
    expect(buttonOn(call, "Go to the game").url).toBe(
      `https://discord.com/channels/${server.discord.guildId}/${server.channel.id}`,
    );
    expect(server.lastPost()).toMatchObject({ pinged: [], attachments: [{}] });

    await server.pass(25);
    expect(directMessagesTo(server, server.bo)[1].text).toContain("**The game is waiting for you.**");
    expect(server.lastPost().pinged).toEqual([]);
    await server.bo.run("end");
    expect([server.lastPost().pinged, directMessagesTo(server, server.ann)]).toEqual([[server.ann.id], []]);

    await server.bo.run("me", { dms: false });
    await server.ann.run("end");
    expect([server.lastPost().pinged, directMessagesTo(server, server.bo).length]).toEqual([[server.bo.id], 2]);
  });

  it("say no more of a question than the channel is told", async () => {
    const server = await startTestServer();
    await server.bo.run("me", { dms: true });
    await awaitSacrifice(server);
    const { text, attachments } = directMessagesTo(server, server.bo).at(-1);
    const lines = text.split("\n").slice(2, -1);
    expect(lines[0]).toContain("Sacrifice");
    for (const line of lines) expect(server.lastPost().text).toContain(line);
    expect(attachments).toEqual([]);
  });

  it("fall back to a ping when they are closed, and are tried again only after a week, or on request", async () => {
    const server = await battleWithDirects();
    server.discord.closeDirects(server.bo.person);
    await server.ann.run("end");
    expect([server.lastPost().pinged, codesRefused(server)]).toEqual([[server.bo.id], [50007]]);
    await roundTrip(server);
    expect([server.lastPost().pinged, codesRefused(server)]).toEqual([[server.bo.id], []]);
    expect((await server.bo.run("me")).text).toContain("were closed when I last tried");

    await server.bo.run("me", { away: 10 });
    await server.pass(7 * 24);
    await roundTrip(server);
    expect(codesRefused(server)).toEqual([50007]);
    server.discord.closeDirects(server.bo.person, false);
    expect((await server.bo.run("me", { dms: true })).text).not.toContain("were closed");
    await roundTrip(server);
    expect([server.lastPost().pinged, directMessagesTo(server, server.bo).length]).toEqual([[], 1]);
  });

  it.each([
    ["no server in common", { status: 403, code: 50278 }, 0],
    ["opening them too fast", { status: 400, code: 40003 }, 1],
    ["an outage", { status: 500, times: 4 }, 1],
  ])("fall back to a ping after %s", async (_, failure, directsNextTurn) => {
    const server = await battleWithDirects();
    server.discord.failNext({ path: /^\/users\/@me\/channels$/, ...failure });
    await server.ann.run("end");
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    await roundTrip(server);
    expect(directMessagesTo(server, server.bo)).toHaveLength(directsNextTurn);
  });

  it("are not sent again when the channel's post is, however much later", async () => {
    const server = await battleWithDirects();
    server.discord.failNext({ ...postTo(server.channel), status: 500, times: 4 });
    await server.ann.run("end");
    await server.restart(() => (server.clock.time += 3_600_000));
    expect(server.lastPost()).toMatchObject({ text: expect.stringContaining("Blue to play"), pinged: [] });
    expect(directMessagesTo(server, server.bo)).toHaveLength(1);
  });

  it("are followed by a ping if the game was cut off in between", async () => {
    const server = await battleWithDirects();
    server.discord.failNext({ ...postTo(server.channel), status: 403, code: 50013 });
    await server.ann.run("end");
    await server.pass(2);
    expect([server.lastPost().pinged, directMessagesTo(server, server.bo).length]).toEqual([[server.bo.id], 1]);
  });
});

describe("quiet hours", () => {
  it("silence pings and direct messages, by the player's own time zone", async () => {
    const server = await battleWithDirects({ timezone: "Tokyo", quiet: "8-10" });
    await server.ann.run("me", { quiet: "23-7" });
    await server.ann.run("end");
    await server.bo.run("end");
    expect(server.lastPost()).toMatchObject({ pinged: [server.ann.id], silent: true });
    await server.pass(7);
    await server.ann.run("end");
    await server.bo.run("end");
    expect(server.lastPost()).toMatchObject({ pinged: [server.ann.id], silent: false });
    expect(directMessagesTo(server, server.bo).map(({ silent }) => silent)).toEqual([true, false]);
  });

  it("silence only the sleeper when a post pings two people", async () => {
    const server = await startTestServer();
    await server.bo.run("me", { quiet: "23-7" });
    await startBattle(server);
    await concede(server.ann);
    expect(
      server
        .posts()
        .filter(({ pinged }) => pinged.length > 0)
        .slice(-2),
    ).toMatchObject([
      { pinged: [server.ann.id], silent: false },
      { pinged: [server.bo.id], silent: true },
    ]);
  });
});
