import { describe, expect, it, onTestFinished, vi } from "vitest";
import { RATE_LIMIT } from "../../src/discord/routing/rate-limiter.js";
import { Responder } from "../../src/discord/routing/responder.js";
import { UploadSpeed } from "../../src/discord/routing/upload-speed.js";
import { menu, row, scene } from "../practice/scene.js";
import { startBattle } from "../support/battles.js";
import { failWrites } from "../support/databases.js";
import { entriesOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

async function withPanel(options = {}) {
  const server = await startTestServer(options);
  await startBattle(server);
  const panel = await server.ann.run("play");
  const move = entriesOn(panel).find(({ label }) => label.startsWith("Move: toward"));
  return { server, panel, pick: () => server.ann.choose(panel, move.label) };
}

function expectUnchanged(server: TestServer, { id, content, embeds, components, attachments }) {
  expect(attachments).toHaveLength(1);
  expect(server.ann.sees().find((each) => each.id === id)).toMatchObject({ content, embeds, components, attachments });
}

describe.each([
  ["at once", {}],
  ["after a deferral", { deferAfterMs: 0 }],
])("a menu's entry can be picked again, and its message keeps its picture, when it is answered %s", (_, options) => {
  it("with a refusal", async () => {
    const { server, panel, pick } = await withPanel(options);
    await server.ann.run("end");
    const first = await pick();
    expect(first.ephemeral).toBe(true);
    expect(first.id).not.toBe(panel.id);
    expect((await pick()).text).toBe(first.text);
    expectUnchanged(server, panel);
  });

  it("with an error", async () => {
    const { server, panel, pick } = await withPanel(options);
    const mend = await failWrites(server, 'INSERT ON "Snapshot"');
    expect((await pick()).text).toContain("Something went wrong");
    expect(server.takeErrors()).toHaveLength(1);
    expectUnchanged(server, panel);
    await mend();
    expect((await pick()).id).toBe(panel.id);
  });

  it("with the rate limiter's refusal", async () => {
    const rateLimit = { ...RATE_LIMIT, burst: 100 };
    const { server, panel, pick } = await withPanel({ ...options, rateLimit });
    rateLimit.concurrent = 0;
    for (const _ of [1, 2]) expect((await pick()).text).toContain("Too many commands at once");
    expectUnchanged(server, panel);
  });
});

it("leaves the new panel in place when a second pick is answered after it", async () => {
  const { server, panel } = await withPanel();
  const [first, second] = entriesOn(panel).filter(({ label }) => label.startsWith("Move: "));
  const send = Responder.prototype.send;
  let redrawn: () => void;
  const isRedrawn = new Promise<void>((resolve) => (redrawn = resolve));
  const spy = vi.spyOn(Responder.prototype, "send").mockImplementation(async function (reply) {
    if (reply.as !== "panel") await isRedrawn;
    await send.call(this, reply);
    redrawn();
  });
  onTestFinished(() => spy.mockRestore());
  await Promise.all([first, second].map(({ label }) => server.ann.choose(panel, label)));
  expect(server.ann.sees().find(({ id }) => id === panel.id).text).toContain("GUN1 moves");
});

it("clears a menu on a message that has a picture and a file, and keeps both", async () => {
  const { discord, ping, receive, ann, channel } = await scene();
  const picture = { name: "board.png", bytes: Buffer.from("picture"), alt: "A board" };
  const post = {
    blocks: ["Pick"],
    picture,
    file: { name: "map.txt", text: "..." },
    rows: [row(menu("tea", ["green"]))],
  };
  await new Responder((await ping()).interaction, 1500, new UploadSpeed()).send({ as: "private", ...post });
  const [message] = discord.messages(channel, ann);
  expect(message.attachments).toHaveLength(2);
  for (const _ of [1, 2]) {
    const { interaction } = await receive(discord.select(ann, message, "tea", ["green"]));
    const responder = new Responder(interaction, 1500, new UploadSpeed());
    await responder.send({ as: "private", blocks: ["No"] });
    await responder.clearMenu();
  }
  expect(discord.messages(channel, ann)[0]).toMatchObject({ ...message, editedAt: expect.any(Number) });
});

describe("a public menu", () => {
  const picture = { name: "board.png", bytes: Buffer.alloc(70_000), alt: "A board" };
  const modal = { custom_id: "form", title: "Form", components: [{ type: 10, content: "Text" }] };

  it.each([
    [{ as: "private", blocks: ["Secret"], picture }, ["Pick", "Secret"]],
    [{ as: "panel", blocks: ["Secret"] }, ["Pick", "Secret"]],
    [{ as: "modal", modal }, ["Pick"]],
  ])("is cleared, and shows nothing of its answer (%#)", async (reply, seen) => {
    const { discord, post, receive, ann, bob, channel, seenBy } = await scene();
    const files = [{ name: "board.png", attachment: picture.bytes }];
    const message = await post({ content: "Pick", files, components: [row(menu("tea", ["green"]))] });
    const { interaction, answer } = await receive(discord.select(ann, message, "tea", ["green"]));
    const responder = new Responder(interaction, 1500, new UploadSpeed());
    await responder.send(reply);
    await answer;
    await expect(discord.select(ann, message, "tea", ["green"])).rejects.toThrow("picked already");
    await responder.clearMenu();
    expect(discord.selection(ann, message, "tea")).toBeUndefined();
    expect(seenBy()).toEqual(seen);
    expect(discord.messages(channel, bob)).toMatchObject([{ content: "Pick", attachments: message.attachments }]);
  });
});
