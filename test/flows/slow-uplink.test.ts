import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Responder } from "../../src/discord/routing/responder.js";
import { UploadSpeed } from "../../src/discord/routing/upload-speed.js";
import { scene } from "../practice/scene.js";
import { startBattle } from "../support/battles.js";
import { startTestServer } from "../support/test-server.js";

const picture = { name: "board.png", bytes: Buffer.alloc(70_000), alt: "A board" };

/** Returns a list that collects the requests which answer interactions from now on. */
function watch({ hooks }) {
  const requests = [];
  hooks.onRequest = ({ method, path, body }) => {
    if (/^\/(interactions|webhooks)/.test(path)) requests.push(path.endsWith("/callback") ? body.type : method);
  };
  return requests;
}

describe("a file", () => {
  it.each([
    ["picture", "play", {}],
    ["export", "me", { data: "export" }],
  ])("that is the first %s after start-up is uploaded after a private deferral", async (_, command, options) => {
    const server = await startTestServer({ deferAfterMs: 100 });
    await startBattle(server);
    await server.restart();
    server.hooks.onRequest = ({ path, body }) => {
      if (path.endsWith("/callback") && body.data?.attachments?.length > 0) server.clock.time += 4000;
    };
    const answer = await server.ann.run(command, options);
    expect(answer).toMatchObject({ deferred: true, ephemeral: true, attachments: [{}] });
  });

  it("takes one request when there is time for it", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const requests = watch(server);
    expect((await server.ann.run("play")).attachments).toHaveLength(1);
    expect(requests).toEqual([4]);
  });

  it("is expected to take as long as the last, or longer in proportion if it is larger", async () => {
    const uploads = new UploadSpeed();
    expect(uploads.expectedMs(picture.bytes.length)).toBeGreaterThan(3000);
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const measuring = uploads.measure(50_000, Promise.resolve());
    now.mockReturnValue(400);
    await measuring;
    expect([10, 50_000, 500_000].map((bytes) => uploads.expectedMs(bytes))).toEqual([400, 400, 4000]);
  });
});

describe.each(["public", "private"])("a %s answer with a picture", (as) => {
  const reply = { as, blocks: ["Here"], picture };
  const expected = [{ text: "Here", ephemeral: as === "private", loading: false, attachments: [{ alt: "A board" }] }];
  const fast = { expectedMs: () => 0, measure: (_, sending) => sending };

  it.each([
    ["it is expected to be slow", async () => undefined],
    ["the handler was slow", (responder) => responder.defer()],
  ])("ends as one message for the right people if %s", async (_, before) => {
    const { discord, ping, channel, ann } = await scene();
    const responder = new Responder((await ping()).interaction, 1500, new UploadSpeed());
    await before(responder);
    await responder.send(reply);
    expect(discord.messages(channel, ann)).toMatchObject(expected);
    expect(discord.refusals).toEqual([]);
  });

  it.each(["before", "after"])("does too if the link slows down without warning, %s Discord takes it", async (when) => {
    const { discord, ping, channel, ann } = await scene();
    const { interaction, answer } = await ping();
    discord.failNext({ path: /callback$/, delayMs: 3000, when });
    await new Responder(interaction, 1000, fast).send(reply);
    expect((await answer).deferred).toBe(when === "before");
    expect(discord.messages(channel, ann)).toMatchObject(expected);
  });
});

it("never writes a private answer into a public deferral whose picture was refused", async () => {
  const { discord, ping, seenBy, bob } = await scene();
  const responder = new Responder((await ping()).interaction, 1500, new UploadSpeed());
  discord.failNext({ method: "PATCH", path: /original$/, status: 413 });
  await expect(responder.send({ as: "public", blocks: ["Here"], picture })).rejects.toMatchObject({ status: 413 });
  await responder.send({ as: "private", blocks: ["Secret"] });
  expect([seenBy(), seenBy(bob)]).toEqual([["Secret"], []]);
});
