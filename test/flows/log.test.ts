import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { startBattle } from "../support/battles.js";
import { concede, isOver, lastCall, typeOnce } from "../support/players.js";
import { appearanceOf } from "../support/reading.js";
import { announced, fileOf, finishedGame, logOf } from "../support/records.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const SECRET = "5e".repeat(32);

describe("a log exported mid-game", () => {
  async function play({ card, blip, order }: Record<string, string>) {
    const server = await startTestServer();
    await startBattle(server, { red: `Eyezack; Hand: ${card}`, at: { EYE1: "E9" }, blips: [`${blip} at E7`] });
    await server.ann.run("orders", { topic: "sacrifice", setting: order });
    await server.ann.run("recon", { target: "1" });
    return server;
  }
  const usual = { card: "Ambush", blip: "Tragedy", order: "never" };
  const exportsOf = async ({ bo, watcher }: TestServer) =>
    [await bo.run("game log"), await watcher.run("game log")].map((answer) => appearanceOf(answer, []));

  it("has no hand, face-down blip, standing order, shuffle or dice secret for an opponent or a spectator", async () => {
    const server = await play(usual);
    for (const viewer of [server.bo, server.watcher, server.organiser]) {
      const answer = await viewer.run("game log");
      expect(answer.ephemeral).toBe(true);
      expect(fileOf(answer)).toContain("EYE1 Eyezack scans blip 1.");
      expect(fileOf(answer)).not.toMatch(/Ambush|Tragedy|Standing order|"rolls"|counter|"secret"|5e5e/);
    }
    expect(await logOf(server.ann)).toMatch(/Ambush.*is Tragedy.*Standing order. Sacrifice/s);
    expect(await logOf(server.ann)).not.toMatch(/"rolls"|5e5e/);
  });

  it("is the same for them whichever one secret differs", async () => {
    const expected = await exportsOf(await play(usual));
    for (const change of [{ card: "Backup" }, { blip: "Intel" }, { order: "always" }])
      expect(await exportsOf(await play({ ...usual, ...change }))).toEqual(expected);
  });

  it("does not tell how often somebody changed their deployment", async () => {
    async function deploying(changes: number) {
      const server = await startTestServer();
      await server.ann.run("game new");
      await server.bo.run("game join");
      await server.ann.run("force build", { text: "Gundam" });
      await server.ann.run("force ready", { deploy: "by hand" });
      const { revisions } = await server.stored();
      const offered = await server.ann.autocomplete("deploy", "at");
      for (const { value } of offered.slice(1, 1 + changes)) await server.ann.run("deploy", { at: value });
      expect((await server.stored()).revisions).toBe(revisions + changes);
      return exportsOf(server);
    }
    expect(await deploying(2)).toEqual(await deploying(0));
  });

  it("shows a queue to its owner alone", async () => {
    const server = await play(usual);
    const before = await exportsOf(server);
    const steps = [{ form: "move", label: "Move", values: ["EYE1", "E8"], watched: {} }];
    await server.db.seat.updateMany({ where: { index: 0 }, data: { queue: JSON.stringify({ steps, edits: 1 }) } });
    expect(await exportsOf(server)).toEqual(before);
    expect(await logOf(server.ann)).toContain("Queued: Move EYE1, E8");
  });

  it("cannot be checked yet", async () => {
    const log = await logOf((await play(usual)).ann);
    expect(() => verifyLog(log)).toThrow("cannot be checked yet");
  });
});

describe("the log of a game that has ended", () => {
  it("gives anybody both hands, the face-down blips, the shuffles and the undone rolls", async () => {
    const server = await startTestServer();
    await finishedGame(server);
    const answer = await server.watcher.press(server.lastPost(), "Download the log");
    const log = JSON.parse(fileOf(answer));
    expect(answer.ephemeral).toBe(true);
    expect(log).toMatchObject({ format: "sortie-log", version: 1, status: "finished", dice: { secret: SECRET } });
    expect(JSON.stringify(log.secrets)).toMatch(/"Red".*Backup.*"Blue".*Barrage.*Blip 1 at \w+, still face down, was/);
    const rolled = (pattern: RegExp) => log.entries.filter(({ rolls }) => rolls?.some(({ key }) => pattern.test(key)));
    expect(rolled(/^blip kinds/)).toHaveLength(1);
    expect(rolled(/^attack/).map(({ undone }) => undone)).toEqual([true, undefined]);
    expect(verifyLog(fileOf(answer), announced(server, "hash")).faults).toEqual([]);
  });

  it("keeps a player's words as text, on a line of their own", async () => {
    const name = 'A"],\n"x\\\u202e\u009b2J';
    const server = await startTestServer({ names: [name, "Bo"] });
    await server.ann.run("game new");
    await server.ann.run("game cancel");
    const log = await logOf(server.bo);
    expect(JSON.parse(log).players[0]).toEqual({ side: "Red", name });
    expect(log).not.toMatch(/[\u202e\u009b]/);
    expect(log).not.toContain(server.ann.id);
    expect(verifyLog(log).faults).toEqual([]);
  });
});

describe("the dice secret", () => {
  const endings: Record<string, (server: TestServer) => Promise<unknown>> = {
    conceded: ({ ann }) => concede(ann),
    cancelled: ({ organiser }) => organiser.run("game cancel"),
    async "closed for idleness"(server) {
      for (const days of [54, 7]) await server.pass(days * 24);
    },
  };

  it.each(Object.keys(endings))("is hashed in the first post, and revealed only when the game is %s", async (how) => {
    const server = await startTestServer();
    await startBattle(server);
    expect(server.posts()[0].text).toContain(createHash("sha256").update(SECRET).digest("hex"));
    await endings[how](server);
    expect(server.posts().filter(({ text }) => text.includes(SECRET))).toEqual([server.lastPost()]);
    expect(announced(server, "secret")).toBe(SECRET);
    expect(JSON.parse(await logOf(server.watcher)).dice.secret).toBe(SECRET);
  });
});

it("lets a check of the log detect dice that did not come from it", async () => {
  const server = await startTestServer();
  await startBattle(server);
  await concede(server.ann);
  expect(verifyLog(await logOf(server.ann)).faults.join()).toContain('the roll "first turn');
});

it.each(RULESETS.map(({ id }) => id))(
  "reports, replays and proves a game of %s",
  async (system) => {
    const server = await startTestServer();
    const { ann, bo, watcher } = server;
    await ann.press(await ann.run("game new", { system }), "Ready");
    await bo.press(await bo.press(server.posts()[1], "Join"), "Ready");
    const hasLoss = () => server.posts().some(({ text }) => text.includes("💥"));
    while (!isOver(server) && !hasLoss()) await typeOnce(server, lastCall(server).player);
    expect(await logOf(watcher)).not.toMatch(/"rolls"|"only"|5e5e/);
    if (!isOver(server)) await concede(ann);

    const result = server.lastPost();
    expect(result.text).toMatch(/Battle report.*First loss.*🎲 Red.*🎲 Blue.*Dealt.* lost.*Dice secret.*Game over/s);
    const last = await watcher.press(await watcher.press(result, "Replay"), "Last");
    expect(last).toMatchObject({ text: expect.stringContaining("Game over"), attachments: [{ name: "board.png" }] });
    const { faults, rolls } = verifyLog(await logOf(watcher), announced(server, "hash"));
    expect(faults).toEqual([]);
    expect(rolls.length).toBeGreaterThan(3);
  },
  180_000,
);
