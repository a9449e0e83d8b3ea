import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { verifyLog } from "../../src/games/record/verify-log.js";
import { startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { concede, isOver, lastCall, typeOnce } from "../support/players.js";
import { appearanceOf } from "../support/reading.js";
import { announced, fileOf, finishedGame, logOf } from "../support/records.js";

const SECRET = "5e".repeat(32);

describe("a log exported mid-game", () => {
  async function play({ card, blip, order }: Record<string, string>) {
    const club = await openClub();
    await startBattle(club, { red: `Eyezack; Hand: ${card}`, at: { EYE1: "E9" }, blips: [`${blip} at E7`] });
    await club.ann.run("orders", { topic: "sacrifice", setting: order });
    await club.ann.run("recon", { target: "1" });
    return club;
  }
  const usual = { card: "Ambush", blip: "Tragedy", order: "never" };
  const exportsOf = async ({ bo, watcher }: Club) =>
    [await bo.run("game log"), await watcher.run("game log")].map((answer) => appearanceOf(answer, []));

  it("has no hand, face-down blip, standing order, shuffle or dice secret for an opponent or a spectator", async () => {
    const club = await play(usual);
    for (const viewer of [club.bo, club.watcher, club.organiser]) {
      const answer = await viewer.run("game log");
      expect(answer.ephemeral).toBe(true);
      expect(fileOf(answer)).toContain("EYE1 Eyezack scans blip 1.");
      expect(fileOf(answer)).not.toMatch(/Ambush|Tragedy|Standing order|"rolls"|counter|"secret"|5e5e/);
    }
    expect(await logOf(club.ann)).toMatch(/Ambush.*is Tragedy.*Standing order. Sacrifice/s);
    expect(await logOf(club.ann)).not.toMatch(/"rolls"|5e5e/);
  });

  it("is the same for them whichever one secret differs", async () => {
    const expected = await exportsOf(await play(usual));
    for (const change of [{ card: "Backup" }, { blip: "Intel" }, { order: "always" }])
      expect(await exportsOf(await play({ ...usual, ...change }))).toEqual(expected);
  });

  it("does not tell how often somebody changed their deployment", async () => {
    async function deploying(changes: number) {
      const club = await openClub();
      await club.ann.run("game new");
      await club.bo.run("game join");
      await club.ann.run("force build", { text: "Gundam" });
      await club.ann.run("force ready", { deploy: "by hand" });
      const { revisions } = await club.stored();
      const offered = await club.ann.suggestions("deploy", "at");
      for (const { value } of offered.slice(1, 1 + changes)) await club.ann.run("deploy", { at: value });
      expect((await club.stored()).revisions).toBe(revisions + changes);
      return exportsOf(club);
    }
    expect(await deploying(2)).toEqual(await deploying(0));
  });

  it("shows a queue to its owner alone", async () => {
    const club = await play(usual);
    const before = await exportsOf(club);
    const steps = [{ form: "move", label: "Move", values: ["EYE1", "E8"], watched: {} }];
    await club.db.seat.updateMany({ where: { index: 0 }, data: { queue: JSON.stringify({ steps, edits: 1 }) } });
    expect(await exportsOf(club)).toEqual(before);
    expect(await logOf(club.ann)).toContain("Queued: Move EYE1, E8");
  });

  it("cannot be checked yet", async () => {
    const log = await logOf((await play(usual)).ann);
    expect(() => verifyLog(log)).toThrow("cannot be checked yet");
  });
});

describe("the log of a game that has ended", () => {
  it("gives anybody both hands, the face-down blips, the shuffles and the undone rolls", async () => {
    const club = await openClub();
    await finishedGame(club);
    const answer = await club.watcher.press(club.lastPost(), "Download the log");
    const log = JSON.parse(fileOf(answer));
    expect(answer.ephemeral).toBe(true);
    expect(log).toMatchObject({ format: "sortie-log", version: 1, status: "finished", dice: { secret: SECRET } });
    expect(JSON.stringify(log.secrets)).toMatch(/"Red".*Backup.*"Blue".*Barrage.*Blip 1 at \w+, still face down, was/);
    const rolled = (pattern: RegExp) => log.entries.filter(({ rolls }) => rolls?.some(({ key }) => pattern.test(key)));
    expect(rolled(/^blip kinds/)).toHaveLength(1);
    expect(rolled(/^attack/).map(({ undone }) => undone)).toEqual([true, undefined]);
    expect(verifyLog(fileOf(answer), announced(club, "hash")).faults).toEqual([]);
  });

  it("keeps a player's words as text, on a line of their own", async () => {
    const name = 'A"],\n"x\\\u202e\u009b2J';
    const club = await openClub({ names: [name, "Bo"] });
    await club.ann.run("game new");
    await club.ann.run("game cancel");
    const log = await logOf(club.bo);
    expect(JSON.parse(log).players[0]).toEqual({ side: "Red", name });
    expect(log).not.toMatch(/[\u202e\u009b]/);
    expect(log).not.toContain(club.ann.id);
    expect(verifyLog(log).faults).toEqual([]);
  });
});

describe("the dice secret", () => {
  const endings: Record<string, (club: Club) => Promise<unknown>> = {
    conceded: ({ ann }) => concede(ann),
    cancelled: ({ organiser }) => organiser.run("game cancel"),
    async "closed for idleness"(club) {
      for (const days of [54, 7]) await club.pass(days * 24);
    },
  };

  it.each(Object.keys(endings))("is hashed in the first post, and revealed only when the game is %s", async (how) => {
    const club = await openClub();
    await startBattle(club);
    expect(club.posts()[0].text).toContain(createHash("sha256").update(SECRET).digest("hex"));
    await endings[how](club);
    expect(club.posts().filter(({ text }) => text.includes(SECRET))).toEqual([club.lastPost()]);
    expect(announced(club, "secret")).toBe(SECRET);
    expect(JSON.parse(await logOf(club.watcher)).dice.secret).toBe(SECRET);
  });
});

it("lets a check of the log detect dice that did not come from it", async () => {
  const club = await openClub();
  await startBattle(club);
  await concede(club.ann);
  expect(verifyLog(await logOf(club.ann)).faults.join()).toContain('the roll "first turn');
});

it.each(RULESETS.map(({ id }) => id))(
  "reports, replays and proves a game of %s",
  async (system) => {
    const club = await openClub();
    const { ann, bo, watcher } = club;
    await ann.press(await ann.run("game new", { system }), "Ready");
    await bo.press(await bo.press(club.posts()[1], "Join"), "Ready");
    const hasLoss = () => club.posts().some(({ text }) => text.includes("💥"));
    while (!isOver(club) && !hasLoss()) await typeOnce(club, lastCall(club).player);
    expect(await logOf(watcher)).not.toMatch(/"rolls"|"only"|5e5e/);
    if (!isOver(club)) await concede(ann);

    const result = club.lastPost();
    expect(result.text).toMatch(/Battle report.*First loss.*🎲 Red.*🎲 Blue.*Dealt.* lost.*Dice secret.*Game over/s);
    const last = await watcher.press(await watcher.press(result, "Replay"), "Last");
    expect(last).toMatchObject({ text: expect.stringContaining("Game over"), attachments: [{ name: "board.png" }] });
    const { faults, rolls } = verifyLog(await logOf(watcher), announced(club, "hash"));
    expect(faults).toEqual([]);
    expect(rolls.length).toBeGreaterThan(3);
  },
  180_000,
);
