import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { startBattle } from "../support/battles.js";
import { holdingWriteLock } from "../support/databases.js";
import { textFile } from "../support/encodings.js";
import { buttonOn } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const HOUR = 3_600_000;

/** Ways to delay an interaction. Each returns a function that ends the delay. */
const DELAYS = {
  "a resumed gateway"({ discord }: TestServer) {
    discord.dropConnection();
    return () => undefined;
  },
  "a stalled connection": ({ discord }: TestServer) => discord.stallConnection(),
};

const previewMap = (member) => member.run("map add", { file: textFile(`Ford\n${"....=....\n".repeat(8)}`) });

async function showSavedMap(member) {
  await member.press(await previewMap(member), "Add the map");
  return member.run("map show", { name: "Ford" });
}

const FORM_BUTTONS = [
  ["a game's force", "Edit as text", (member) => member.run("game new")],
  ["a force's name", "Save", (member) => member.run("game new")],
  ["a saved force", "Edit as text", (member) => member.run("force save", { name: "Few", text: "3x Zaku" })],
  ["a force with a mistake", "Fix it", (member) => member.run("force save", { name: "Few", text: "3x Qqqqqq" })],
  ["a map's preview", "Edit as text", previewMap],
  ["a saved map", "Edit as text", showSavedMap],
];

/**
 * Sends something that reaches the bot only when it is that old. Returns the answer, or the reason for there being
 * none.
 */
async function late(server: TestServer, delay, ms: number, send) {
  const release = delay(server);
  const answer = send().catch((error) => error.message);
  server.clock.time += ms;
  release();
  await answer;
  await server.settle();
  return answer;
}

const typing =
  ({ discord, ann, channel }: TestServer, command: string, options = {}) =>
  () =>
    discord.command(ann.person, channel, command, options);

describe.each(Object.entries(DELAYS))("an interaction that is held up by %s", (_, delay) => {
  it.each([0, 5000, -5000, 7 * HOUR, -7 * HOUR])(
    "is dropped after 3 seconds, even as the first, with the host's clock %i ms out",
    async (hostAhead) => {
      const server = await startTestServer({ hostAhead });
      expect(await late(server, delay, 3001, typing(server, "game new"))).toContain("did not answer within 3 seconds");
      expect(server.takeRefusals()).toMatchObject([{ code: 10062 }]);
      expect(await server.db.game.count()).toBe(0);
      expect(await server.ann.run("game new")).toMatchObject({ deferred: false, text: expect.stringContaining("Red") });
    },
  );

  it("does not end a second turn for a player who typed it again", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const before = await server.stored();
    await late(server, delay, 10_000, typing(server, "end"));
    server.takeRefusals();
    expect(await server.stored()).toEqual(before);
    expect((await server.ann.run("end")).text).toContain("Blue to play");
  });

  it("is deferred before any work, and served, if it is still in time", async () => {
    const server = await startTestServer();
    const release = delay(server);
    const { answer } = await holdingWriteLock(server.databaseUrl, async () => {
      const sent = typing(server, "game new")();
      server.clock.time += 2900;
      release();
      await server.discord.until(() => server.ann.sees().some(({ loading }) => loading));
      server.clock.time += 5000;
      return { answer: sent };
    });
    expect((await answer).message.text).toContain("You are Red");
  });

  it.each(FORM_BUTTONS)("still opens the modal of %s, which cannot follow a deferral", async (_, label, show) => {
    const server = await startTestServer();
    const screen = await show(server.organiser);
    const press = () => server.discord.press(server.organiser.person, screen, buttonOn(screen, label).custom_id);
    expect((await late(server, delay, 2000, press)).modal).toBeDefined();
  });

  it("is not rate-limited for coming behind many that have expired", async () => {
    const server = await startTestServer();
    const release = delay(server);
    const expired = range(1, 30).map(() => typing(server, "help")().catch(() => undefined));
    server.clock.time += 4000;
    const answer = typing(server, "game new")();
    release();
    await Promise.all(expired);
    expect((await answer).message.text).toContain("You are Red");
    expect(server.takeRefusals()).toHaveLength(30);
  });
});

it("drops an expired interaction after many that were each 2 seconds late", async () => {
  const server = await startTestServer();
  const stall = DELAYS["a stalled connection"];
  for (const _ of range(1, 60)) await late(server, stall, 2000, typing(server, "help"));
  await late(server, stall, 3100, typing(server, "game new"));
  expect(server.takeRefusals()).toMatchObject([{ code: 10062 }]);
  expect(await server.db.game.count()).toBe(0);
});

describe("a fresh interaction", () => {
  it.each([4000, -4000, 7 * HOUR, -7 * HOUR])("is served when the host's clock steps by %i ms", async (step) => {
    const server = await startTestServer();
    await server.ann.run("help");
    server.clock.hostAhead = step;
    expect((await server.ann.run("game new")).text).toContain("You are Red");
    expect((await server.ann.run("help")).deferred).toBe(false);
  });

  it("is not deferred for long when the host's clock has drifted by 2 seconds", async () => {
    const server = await startTestServer();
    await server.ann.run("help");
    server.clock.time += HOUR;
    server.clock.hostAhead = 2000;
    await server.ann.run("help");
    expect((await server.ann.run("help")).deferred).toBe(false);
  });

  it("leaves only its public answer behind, if it was deferred for seeming late", async () => {
    const server = await startTestServer();
    server.clock.hostAhead = HOUR;
    await server.ann.run("roll", { dice: "2d6" });
    expect(server.ann.sees()).toMatchObject([{ ephemeral: false, text: expect.stringContaining("Rolled") }]);
  });
});
