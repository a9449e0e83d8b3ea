import { Piscina } from "piscina";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fitsOneRow, screenLinesOf } from "../../src/discord/screens/phone.js";
import { parseSquare } from "../../src/engine/board/square.js";
import { PAINTER } from "../../src/render/picture.js";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { channelTextFromNow } from "../support/channel-text.js";
import { brightButtons, lastCall } from "../support/players.js";
import { buttonOn, buttonsOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const brightOn = (panel) => brightButtons(panel).map(({ label }) => label);
const chosenOn = (panel) => buttonsOn(panel).find(({ label }) => label.startsWith("▸"))?.label;

const MISS = [
  [1, 1, 1],
  [6, 6],
];

/** A Guncannon, which is poor in melee, with two Zakus in its sights. */
async function gunline(red = "Guncannon") {
  const server = await startTestServer();
  await startBattle(server, { red, at: { GUN1: "E9", ZAK2: "E7", ZAK4: "D7", GM1: "L16" } });
  return { server, panel: await server.ann.run("play") };
}

/**
 * Starts any game between two people with the same force. The first unit of whoever is to play, and then of the other,
 * is put at `squares`.
 */
async function duel(system: string, text: string, squares: readonly string[] = []) {
  const server = await startTestServer();
  await server.ann.run("game new", { system });
  await server.bo.run("game join");
  for (const each of [server.ann, server.bo]) {
    await each.run("force build", { text });
    await each.run("force ready");
  }
  const { player } = lastCall(server);
  const seats = player === server.ann ? [0, 1] : [1, 0];
  await alterState(server, ({ units }) => {
    for (const [index, name] of squares.entries())
      units.find(({ seat }) => seat === seats[index]).at = parseSquare(name);
  });
  return { server, player, panel: await player.run("play") };
}

describe("the brightest button", () => {
  it("makes both of a unit's shots with one press, as two actions, and then ends the turn", async () => {
    const { server, panel } = await gunline();
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Shoot ZAK\d \d+% ×2$/)]);
    const { revisions } = await server.stored();
    server.nextDice(...MISS, ...MISS);
    const after = await server.ann.press(panel, /×2/);
    expect([after.id, (await server.stored()).revisions, brightOn(after)]).toEqual([
      panel.id,
      revisions + 2,
      ["End turn"],
    ]);
    expect(after.text).toMatch(/ZAK\d took no damage from GUN1/);
    expect((await server.ann.press(after, "Recap")).text.match(/Attack {2}/g)).toHaveLength(2);
  });

  it("gives the odds that /odds gives", async () => {
    const { server, panel } = await gunline();
    const [, target, percent] = /^Shoot (\w+) (\d+)%/.exec(brightOn(panel)[0]);
    const [, exact] = /At least one hit: ([\d.]+)%/.exec(
      (await server.ann.run("odds", { attacker: "GUN1", target })).text,
    );
    expect(Number(percent)).toBe(Math.round(Number(exact)));
  });

  it("leaves the second action to the player once the target has gone", async () => {
    const { server, panel } = await gunline();
    await server.bo.run("orders", { topic: "sacrifice", setting: "never" });
    const { revisions } = await server.stored();
    server.nextDice([6, 6, 6], [1, 1]);
    const after = await server.ann.press(panel, /×2/);
    expect(after.text).toContain("is destroyed");
    expect((await server.stored()).revisions).toBe(revisions + 1);
    expect(hasControl(after, /^Shoot ZAK\d \d+%$/)).toBe(true);
  });

  it("does not go on to strike the wreck of its target", async () => {
    const { server, player, panel } = await duel("gunpla-skirmish", "2x GiNN", ["A9", "A6"]);
    expect(panel.text).toMatch(/Snap Shot (GIN\d).*, melee \1/);
    const { revisions } = await server.stored();
    // Two shots hit, are not dodged and penetrate, and the suit stays on the board.
    server.nextDice(...[6, 1, 6, 6, 1, 6, 3].map((face) => [face]));
    await player.press(panel, brightOn(panel)[0]);
    expect(server.lastPost().text).toContain("is out");
    expect((await server.stored()).revisions).toBe(revisions + 1);
  });

  it("names the part that it aims at, if that is not the usual one", async () => {
    const { panel } = await duel("gunpla-skirmish", "2x GiNN", ["A9", "A6"]);
    expect(panel.text).toMatch(/➜ Snap Shot GIN\d \d+%, melee GIN\d's right arm \d+%/);
  });

  it("says how many swarm packs it spends", async () => {
    const { panel } = await duel("mechattack", "Badger", ["A16", "A2"]);
    expect(panel.text).toMatch(/launch BAD\d \d+% \(6 packs\)/);
  });

  it("shows its caution beforehand, and then does not ask again", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Guncannon", blue: "Gouf", at: { GUN1: "E10", GOU2: "E7" } });
    await server.ann.run("move", { to: "E8" });
    const panel = await server.ann.run("play");
    expect([brightOn(panel)[0], panel.text]).toEqual([
      expect.stringMatching(/^⚠ Shoot GOU2/),
      expect.stringContaining("⚠ That gives up GUN1's free charge"),
    ]);
    const { revisions } = await server.stored();
    server.nextDice(...MISS);
    await server.ann.press(panel, /^⚠ Shoot/);
    expect((await server.stored()).revisions).toBe(revisions + 1);
  });

  it("names a card that it spends, even if it has no room to say the rest", async () => {
    const server = await startTestServer();
    const at = { GUN1: "E12", ZAK2: "E7", ZAK4: "D7" };
    await startBattle(server, { red: "Guncannon; Hand: Barrage", at });
    const panel = await server.ann.run("play");
    expect(panel.text).toMatch(/➜ .*Barrage ZAK.*shoot ZAK/);
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Barrage ZAK\d.* and more$/)]);
  });

  it("stops at a question for the other player", async () => {
    const { server, panel } = await gunline();
    const { revisions } = await server.stored();
    server.nextDice([6, 6, 6], [1, 1]);
    expect((await server.ann.press(panel, /×2/)).text).toContain("to answer: Sacrifice");
    expect((await server.stored()).revisions).toBe(revisions + 1);
  });

  it("acts once when it is pressed twice", async () => {
    const { server, panel } = await gunline();
    server.nextDice(...MISS, ...MISS);
    await server.ann.press(panel, /×2/);
    const before = await server.stored();
    expect((await server.ann.press(panel, /×2/)).text).toContain("out of date");
    expect(await server.stored()).toEqual(before);
  });

  it("moves on to the next unit by itself", async () => {
    const { server, panel } = await gunline("Guncannon; 2x Ball");
    expect(chosenOn(panel)).toBe("▸GUN1");
    server.nextDice(...MISS, ...MISS);
    expect(chosenOn(await server.ann.press(panel, /×2/))).toMatch(/^▸BAL\d$/);
  });

  it.each([
    ["Ball; Hand: Backup", true],
    ["Ball", false],
  ])("warns that a flip risks an Ambush only against a hand (%s)", async (blue, isRisky) => {
    const server = await startTestServer();
    await startBattle(server, { blue, at: { GUN1: "G12", BAL2: "G3" }, blips: ["Intel at H9"] });
    const panel = await server.ann.run("play");
    expect([brightOn(panel)[0].startsWith("⚠"), panel.text.includes("risks an Ambush")]).toEqual([isRisky, isRisky]);
  });
});

describe("the panel", () => {
  it("says why a unit has no shot, and does not lead with End turn", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("me", { terms: false });
    const panel = await server.ann.run("play");
    expect(panel.text).toContain("No shot: ZAK2 is out of range.");
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Move [A-L]\d+/)]);
  });

  it("chooses again the unit whose move is undone", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "3x GM" });
    for (const unit of ["GM1", "GM3", "GM5"]) {
      const moved = await server.ann.run("move", { unit, to: "toward ZAK2" });
      expect(chosenOn(await server.ann.press(moved, "Undo"))).toBe(`▸${unit}`);
    }
  });

  it("tells a busy turn in three lines, with its losses among them", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "4x GM", at: { GM1: "E9", GM3: "D9", GM5: "F9", ZAK2: "E7", ZAK4: "D7" } });
    await server.bo.run("me", { terms: false });
    await server.bo.run("orders", { topic: "sacrifice", setting: "never" });
    const channel = channelTextFromNow(server);
    for (const [attacker, target, ...dice] of [
      ["GM1", "ZAK2", [6, 6], [1, 1]],
      ["GM1", "ZAK4", [6, 1], [2, 2]],
      ["GM3", "ZAK4", [1, 1], [6, 6]],
    ]) {
      server.nextDice(...dice);
      await server.ann.run("attack", { attacker, target });
    }
    await server.ann.run("move", { unit: "GM7", to: "toward ZAK4" });
    await server.ann.press(await server.ann.run("end"), "End turn anyway");
    expect(channel.text()).toContain("ZAK2 Zaku is destroyed");
    const { text } = await server.bo.run("play");
    expect(text).toContain("-# ZAK4 took 1 damage from GM1.\n-# 💥 ZAK2 was destroyed by GM1.");
    const news = text.split("\n").filter((line) => /GM\d (moves|shoots)|took|destroyed/.test(line));
    expect(news.reduce((lines, line) => lines + screenLinesOf(line), 0)).toBeLessThanOrEqual(3);
  });

  it("does not call a unit unharmed while its fate is being asked", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    const { text } = await server.bo.run("play");
    expect([text.includes("will be destroyed"), text.includes("no damage")]).toEqual([true, false]);
  });

  it("explains a term that only a button uses", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Gundam; Hand: Barrage", blue: "Ball" });
    const panel = await server.ann.run("play");
    expect([brightOn(panel)[0], panel.text]).toEqual([
      expect.stringContaining("Barrage"),
      expect.stringContaining("💡 Barrage"),
    ]);
  });

  it("keeps its menus, and the failure is logged, if no suggestion can be made", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7" } });
    const run = vi.spyOn(Piscina.prototype, "run").mockRejectedValueOnce(new Error("The thread ended"));
    onTestFinished(() => run.mockRestore());
    const panel = await server.ann.run("play");
    expect([hasControl(panel, /^Shoot: ZAK2/), hasControl(panel, "End turn"), brightOn(panel)]).toEqual([
      true,
      true,
      [],
    ]);
    expect(JSON.stringify(server.takeErrors())).toContain("Part of an answer was left out");
  });

  it("keeps its controls, and the failure is logged, if the board cannot be drawn", async () => {
    const server = await startTestServer();
    await startBattle(server);
    vi.mocked(PAINTER.paint).mockRejectedValueOnce(new Error("No ink"));
    const panel = await server.ann.run("play");
    expect([panel.text.includes("/board as-text:True"), brightOn(panel).length]).toEqual([true, 1]);
    expect(JSON.stringify(server.takeErrors())).toContain("Part of an answer was left out");
  });

  it("counts one row of a phone for its last buttons", () => {
    expect(fitsOneRow(["Undo", "Recap", "Explain", "More"])).toBe(true);
  });

  it("ends with the result and Rematch", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("game draw");
    await server.bo.run("game accept");
    const panel = await server.ann.run("play");
    expect([panel.text.includes("A draw"), buttonOn(panel, "Rematch").label]).toEqual([true, "Rematch"]);
  });
});

describe("coming back to the panel", () => {
  it.each(["More", "Recap"])("from %s keeps the message and the chosen unit", async (label) => {
    const { server, panel } = await gunline("Guncannon; 2x Ball");
    const aside = await server.ann.press(await server.ann.press(panel, "BAL3"), label);
    const back = await server.ann.press(aside, "Panel");
    expect([aside.id, back.id, chosenOn(back)]).toEqual([panel.id, panel.id, "▸BAL3"]);
  });

  it("tells of a Shield that was lost, and not that the attack did nothing", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Zaku with Shield; Zaku", at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A1" } });
    server.nextDice([6, 1, 1, 1], [3, 2, 2]);
    await server.ann.run("attack", { target: "ZAK2" });
    await server.ann.press(await server.ann.run("end"), "End turn anyway");
    const { text } = await server.bo.run("play");
    expect([text.includes("ZAK2 loses a Shield"), text.includes("no damage")]).toEqual([true, false]);
  });

  it("gives a player their side and the goal in their first turn only", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const goal = "You are Red. Most credits after 5 rounds wins.";
    expect((await server.ann.run("play")).text).toContain(goal);
    for (const player of [server.ann, server.bo]) await player.run("end");
    expect((await server.ann.run("play")).text).not.toContain(goal);
  });

  it.each([
    [
      "Stolen!",
      /Take the stolen unit, \w+, off the bottom edge for 4/,
      /Stop the stolen unit, \w+\. Its last hit in melee pays 3/,
    ],
    ["Escape", /Shoot the shuttle down/, /Guard the shuttle/],
    ["Stranded", /Destroy the Federal units/, /take your units off any edge/],
  ])("gives each side of %s its own goal", async (mission, attackersGoal, defendersGoal) => {
    const server = await startTestServer();
    await server.ann.run("game new", { mission });
    await server.bo.run("game join");
    const isAnnAttacker = /Your side \((Attacker|Zion)\)/.test((await server.ann.run("play")).text);
    for (const player of [server.ann, server.bo]) await player.run("force ready");
    const [attacker, defender] = isAnnAttacker ? [server.ann, server.bo] : [server.bo, server.ann];
    expect((await attacker.run("play")).text).toMatch(attackersGoal);
    const panel = await defender.run("play");
    expect(panel.text).toMatch(defendersGoal);
    expect((await defender.press(panel, "Explain")).text).toMatch(defendersGoal);
  });

  it.each([
    ["mechastellar", "Most VP after 5 rounds wins: a kill scores its Frame."],
    ["mechattack", "Put every enemy unit out of play."],
    ["thirty-minute-missions", "Wreck every enemy mecha."],
    ["gunpla-skirmish", "Put every enemy suit out of action."],
  ])("gives the whole of how to win in %s", async (system, goal) => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system, computer: "easy", ready: true });
    expect((await ann.run("play")).text.split("\n")).toContain(`-# You are Red. ${goal}`);
  });
});

it("goes on to the next unit after each is placed by hand, and the lobby leads back to it", async () => {
  const server = await startTestServer();
  await server.ann.run("game new");
  await server.ann.run("force build", { text: "3x GM" });
  await server.ann.run("force ready", { deploy: "by hand" });
  const panel = await server.ann.press(
    server.posts().find((post) => hasControl(post, "Join")),
    "Your force",
  );
  expect([chosenOn(panel), chosenOn(await server.ann.choose(panel, /^[A-L]\d+$/))]).toEqual(["▸GM1", "▸GM3"]);
});
