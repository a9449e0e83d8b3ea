import { Piscina } from "piscina";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { fitsOneRow, screenLinesOf } from "../../src/discord/screens/phone.js";
import { parseSquare } from "../../src/engine/board/square.js";
import { PAINTER } from "../../src/render/picture.js";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { openClub } from "../support/club.js";
import { since } from "../support/news.js";
import { brightButtons, lastCall } from "../support/players.js";
import { buttonOn, buttonsOn, hasControl } from "../support/reading.js";

const brightOn = (panel) => brightButtons(panel).map(({ label }) => label);
const chosenOn = (panel) => buttonsOn(panel).find(({ label }) => label.startsWith("▸"))?.label;

const MISS = [
  [1, 1, 1],
  [6, 6],
];

/** A Guncannon, which is poor in melee, with two Zakus in its sights. */
async function gunline(red = "Guncannon") {
  const club = await openClub();
  await startBattle(club, { red, at: { GUN1: "E9", ZAK2: "E7", ZAK4: "D7", GM1: "L16" } });
  return { club, panel: await club.ann.run("play") };
}

/**
 * Starts any game between two people with the same force. The first unit of whoever is to play, and then of the other,
 * is put at `squares`.
 */
async function duel(system: string, text: string, squares: readonly string[] = []) {
  const club = await openClub();
  await club.ann.run("game new", { system });
  await club.bo.run("game join");
  for (const each of [club.ann, club.bo]) {
    await each.run("force build", { text });
    await each.run("force ready");
  }
  const { player } = lastCall(club);
  const seats = player === club.ann ? [0, 1] : [1, 0];
  await alterState(club, ({ units }) => {
    for (const [index, name] of squares.entries())
      units.find(({ seat }) => seat === seats[index]).at = parseSquare(name);
  });
  return { club, player, panel: await player.run("play") };
}

describe("the brightest button", () => {
  it("makes both of a unit's shots with one press, as two actions, and then ends the turn", async () => {
    const { club, panel } = await gunline();
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Shoot ZAK\d \d+% ×2$/)]);
    const { revisions } = await club.stored();
    club.nextDice(...MISS, ...MISS);
    const after = await club.ann.press(panel, /×2/);
    expect([after.id, (await club.stored()).revisions, brightOn(after)]).toEqual([
      panel.id,
      revisions + 2,
      ["End turn"],
    ]);
    expect(after.text).toMatch(/ZAK\d took no damage from GUN1/);
    expect((await club.ann.press(after, "Recap")).text.match(/Attack {2}/g)).toHaveLength(2);
  });

  it("gives the odds that /odds gives", async () => {
    const { club, panel } = await gunline();
    const [, target, percent] = /^Shoot (\w+) (\d+)%/.exec(brightOn(panel)[0]);
    const [, exact] = /At least one hit: ([\d.]+)%/.exec(
      (await club.ann.run("odds", { attacker: "GUN1", target })).text,
    );
    expect(Number(percent)).toBe(Math.round(Number(exact)));
  });

  it("leaves the second action to the player once the target has gone", async () => {
    const { club, panel } = await gunline();
    await club.bo.run("orders", { topic: "sacrifice", setting: "never" });
    const { revisions } = await club.stored();
    club.nextDice([6, 6, 6], [1, 1]);
    const after = await club.ann.press(panel, /×2/);
    expect(after.text).toContain("is destroyed");
    expect((await club.stored()).revisions).toBe(revisions + 1);
    expect(hasControl(after, /^Shoot ZAK\d \d+%$/)).toBe(true);
  });

  it("does not go on to strike the wreck of its target", async () => {
    const { club, player, panel } = await duel("gunpla-skirmish", "2x GiNN", ["A9", "A6"]);
    expect(panel.text).toMatch(/Snap Shot (GIN\d).*, melee \1/);
    const { revisions } = await club.stored();
    // Two shots hit, are not dodged and penetrate, and the suit stays on the board.
    club.nextDice(...[6, 1, 6, 6, 1, 6, 3].map((face) => [face]));
    await player.press(panel, brightOn(panel)[0]);
    expect(club.lastPost().text).toContain("is out");
    expect((await club.stored()).revisions).toBe(revisions + 1);
  });

  it("names the part that it aims at, if that is not the usual one", async () => {
    const { panel } = await duel("gunpla-skirmish", "2x GiNN", ["A9", "A6"]);
    expect(panel.text).toMatch(/➜ Snap Shot GIN\d \d+%, melee GIN\d \d+% \(right arm\)/);
  });

  it("says how many swarm packs it spends", async () => {
    const { panel } = await duel("mechattack", "Badger", ["A16", "A2"]);
    expect(panel.text).toMatch(/launch BAD\d \d+% \(5 packs\)/);
  });

  it("shows its caution beforehand, and then does not ask again", async () => {
    const club = await openClub();
    await startBattle(club, { red: "Guncannon", blue: "Gouf", at: { GUN1: "E10", GOU2: "E7" } });
    await club.ann.run("move", { to: "E8" });
    const panel = await club.ann.run("play");
    expect([brightOn(panel)[0], panel.text]).toEqual([
      expect.stringMatching(/^⚠ Shoot GOU2/),
      expect.stringContaining("⚠ That gives up GUN1's free charge"),
    ]);
    const { revisions } = await club.stored();
    club.nextDice(...MISS);
    await club.ann.press(panel, /^⚠ Shoot/);
    expect((await club.stored()).revisions).toBe(revisions + 1);
  });

  it("names a card that it spends, even if it has no room to say the rest", async () => {
    const club = await openClub();
    const at = { GUN1: "E12", ZAK2: "E7", ZAK4: "D7" };
    await startBattle(club, { red: "Guncannon; Hand: Barrage", at });
    const panel = await club.ann.run("play");
    expect(panel.text).toMatch(/➜ .*Barrage ZAK.*shoot ZAK/);
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Barrage ZAK\d.* and more$/)]);
  });

  it("stops at a question for the other player", async () => {
    const { club, panel } = await gunline();
    const { revisions } = await club.stored();
    club.nextDice([6, 6, 6], [1, 1]);
    expect((await club.ann.press(panel, /×2/)).text).toContain("to answer: Sacrifice");
    expect((await club.stored()).revisions).toBe(revisions + 1);
  });

  it("acts once when it is pressed twice", async () => {
    const { club, panel } = await gunline();
    club.nextDice(...MISS, ...MISS);
    await club.ann.press(panel, /×2/);
    const before = await club.stored();
    expect((await club.ann.press(panel, /×2/)).text).toContain("out of date");
    expect(await club.stored()).toEqual(before);
  });

  it("moves on to the next unit by itself", async () => {
    const { club, panel } = await gunline("Guncannon; 2x Ball");
    expect(chosenOn(panel)).toBe("▸GUN1");
    club.nextDice(...MISS, ...MISS);
    expect(chosenOn(await club.ann.press(panel, /×2/))).toMatch(/^▸BAL\d$/);
  });

  it.each([
    ["Ball; Hand: Backup", true],
    ["Ball", false],
  ])("warns that a flip risks an Ambush only against a hand (%s)", async (blue, isRisky) => {
    const club = await openClub();
    await startBattle(club, { blue, at: { GUN1: "G12", BAL2: "G3" }, blips: ["Intel at H9"] });
    const panel = await club.ann.run("play");
    expect([brightOn(panel)[0].startsWith("⚠"), panel.text.includes("risks an Ambush")]).toEqual([isRisky, isRisky]);
  });
});

describe("the panel", () => {
  it("says why a unit has no shot, and does not lead with End turn", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.ann.run("me", { terms: false });
    const panel = await club.ann.run("play");
    expect(panel.text).toContain("No shot: ZAK2 is out of range.");
    expect(brightOn(panel)).toEqual([expect.stringMatching(/^Move [A-L]\d+/)]);
  });

  it("chooses again the unit whose move is undone", async () => {
    const club = await openClub();
    await startBattle(club, { red: "3x GM" });
    for (const unit of ["GM1", "GM3", "GM5"]) {
      const moved = await club.ann.run("move", { unit, to: "toward ZAK2" });
      expect(chosenOn(await club.ann.press(moved, "Undo"))).toBe(`▸${unit}`);
    }
  });

  it("tells a busy turn in three lines, with its losses among them", async () => {
    const club = await openClub();
    await startBattle(club, { red: "4x GM", at: { GM1: "E9", GM3: "D9", GM5: "F9", ZAK2: "E7", ZAK4: "D7" } });
    await club.bo.run("me", { terms: false });
    await club.bo.run("orders", { topic: "sacrifice", setting: "never" });
    const channel = since(club);
    for (const [attacker, target, ...dice] of [
      ["GM1", "ZAK2", [6, 6], [1, 1]],
      ["GM1", "ZAK4", [6, 1], [2, 2]],
      ["GM3", "ZAK4", [1, 1], [6, 6]],
    ]) {
      club.nextDice(...dice);
      await club.ann.run("attack", { attacker, target });
    }
    await club.ann.run("move", { unit: "GM7", to: "toward ZAK4" });
    await club.ann.press(await club.ann.run("end"), "End turn anyway");
    expect(channel.text()).toContain("ZAK2 Zaku is destroyed");
    const { text } = await club.bo.run("play");
    expect(text).toContain("-# ZAK4 took 1 damage from GM1.\n-# 💥 ZAK2 was destroyed by GM1.");
    const news = text.split("\n").filter((line) => /GM\d (moves|shoots)|took|destroyed/.test(line));
    expect(news.reduce((lines, line) => lines + screenLinesOf(line), 0)).toBeLessThanOrEqual(3);
  });

  it("does not call a unit unharmed while its fate is being asked", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    const { text } = await club.bo.run("play");
    expect([text.includes("will be destroyed"), text.includes("no damage")]).toEqual([true, false]);
  });

  it("explains a term that only a button uses", async () => {
    const club = await openClub();
    await startBattle(club, { red: "Gundam; Hand: Barrage", blue: "Ball" });
    const panel = await club.ann.run("play");
    expect([brightOn(panel)[0], panel.text]).toEqual([
      expect.stringContaining("Barrage"),
      expect.stringContaining("💡 Barrage"),
    ]);
  });

  it("keeps its menus, and the failure is logged, if no suggestion can be made", async () => {
    const club = await openClub();
    await startBattle(club, { at: { GUN1: "E9", ZAK2: "E7" } });
    const run = vi.spyOn(Piscina.prototype, "run").mockRejectedValueOnce(new Error("The thread ended"));
    onTestFinished(() => run.mockRestore());
    const panel = await club.ann.run("play");
    expect([hasControl(panel, /^Shoot: ZAK2/), hasControl(panel, "End turn"), brightOn(panel)]).toEqual([
      true,
      true,
      [],
    ]);
    expect(JSON.stringify(club.takeErrors())).toContain("Part of an answer was left out");
  });

  it("keeps its controls, and the failure is logged, if the board cannot be drawn", async () => {
    const club = await openClub();
    await startBattle(club);
    vi.mocked(PAINTER.paint).mockRejectedValueOnce(new Error("No ink"));
    const panel = await club.ann.run("play");
    expect([panel.text.includes("/board as-text:True"), brightOn(panel).length]).toEqual([true, 1]);
    expect(JSON.stringify(club.takeErrors())).toContain("Part of an answer was left out");
  });

  it("counts one row of a phone for its last buttons", () => {
    expect(fitsOneRow(["Undo", "Recap", "Explain", "More"])).toBe(true);
  });

  it("ends with the result and Rematch", async () => {
    const club = await openClub();
    await startBattle(club);
    await club.ann.run("game draw");
    await club.bo.run("game accept");
    const panel = await club.ann.run("play");
    expect([panel.text.includes("A draw"), buttonOn(panel, "Rematch").label]).toEqual([true, "Rematch"]);
  });
});

describe("coming back to the panel", () => {
  it.each(["More", "Recap"])("from %s keeps the message and the chosen unit", async (label) => {
    const { club, panel } = await gunline("Guncannon; 2x Ball");
    const aside = await club.ann.press(await club.ann.press(panel, "BAL3"), label);
    const back = await club.ann.press(aside, "Panel");
    expect([aside.id, back.id, chosenOn(back)]).toEqual([panel.id, panel.id, "▸BAL3"]);
  });

  it("tells of a Shield that was lost, and not that the attack did nothing", async () => {
    const club = await openClub();
    await startBattle(club, { blue: "Zaku with Shield; Zaku", at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A1" } });
    club.nextDice([6, 1, 1, 1], [3, 2, 2]);
    await club.ann.run("attack", { target: "ZAK2" });
    await club.ann.press(await club.ann.run("end"), "End turn anyway");
    const { text } = await club.bo.run("play");
    expect([text.includes("ZAK2 loses a Shield"), text.includes("no damage")]).toEqual([true, false]);
  });

  it("gives a player their side and the goal in their first turn only", async () => {
    const club = await openClub();
    await startBattle(club);
    const goal = "You are Red. Most credits after 5 rounds wins.";
    expect((await club.ann.run("play")).text).toContain(goal);
    for (const player of [club.ann, club.bo]) await player.run("end");
    expect((await club.ann.run("play")).text).not.toContain(goal);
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
    const club = await openClub();
    await club.ann.run("game new", { mission });
    await club.bo.run("game join");
    const isAnnAttacker = /Your side \((Attacker|Zion)\)/.test((await club.ann.run("play")).text);
    for (const player of [club.ann, club.bo]) await player.run("force ready");
    const [attacker, defender] = isAnnAttacker ? [club.ann, club.bo] : [club.bo, club.ann];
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
    const { ann } = await openClub();
    await ann.run("game new", { system, computer: "easy", ready: true });
    expect((await ann.run("play")).text).toContain(`You are Red. ${goal}\n`);
  });
});

it("goes on to the next unit after each is placed by hand, and the lobby leads back to it", async () => {
  const club = await openClub();
  await club.ann.run("game new");
  await club.ann.run("force build", { text: "3x GM" });
  await club.ann.run("force ready", { deploy: "by hand" });
  const panel = await club.ann.press(
    club.posts().find((post) => hasControl(post, "Join")),
    "Your force",
  );
  expect([chosenOn(panel), chosenOn(await club.ann.choose(panel, /^[A-L]\d+$/))]).toEqual(["▸GM1", "▸GM3"]);
});
