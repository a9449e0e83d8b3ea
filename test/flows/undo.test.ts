import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState, awaitSacrifice, forfeitOnTime, startBattle } from "../support/battles.js";
import { type Club, openClub } from "../support/club.js";
import { since } from "../support/news.js";
import { endTurn, lastCall, typeOnce } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";

const AT = { GUN1: "E9", ZAK2: "E5", ZAK4: "A1" };

async function position(club: Club) {
  return JSON.parse((await club.stored()).match).state;
}

async function battle(options = {}) {
  const club = await openClub();
  await startBattle(club, { at: AT, ...options });
  return club;
}

describe("/undo", () => {
  it("takes back plain moves for free, one at a time, and tells the channel", async () => {
    const club = await battle();
    const start = await position(club);
    await club.ann.run("move", { to: "E10" });
    const halfWay = await position(club);
    const panel = await club.ann.run("move", { to: "E11" });

    const channel = since(club);
    await club.ann.press(panel, "Undo");
    expect(await position(club)).toEqual(halfWay);
    expect(channel.text()).toMatch(/Red takes back: GUN1.*E11/);
    expect(channel.pinged()).toEqual([]);
    expect((await club.ann.press(panel, "Undo")).text).toContain("out of date");
    expect(hasControl(await club.ann.run("undo"), "Undo")).toBe(false);
    expect(await position(club)).toEqual(start);
    expect((await club.ann.run("undo")).text).toContain("nothing to undo");
  });

  it.each([
    ["a roll", "attack", { attacker: "GUN1", target: "ZAK2" }],
    ["a scan", "recon", { target: "blip 1" }],
    ["a flip", "move", { unit: "GUN1", to: "toward blip 1" }],
  ])("needs consent after %s", async (_, command, options) => {
    const club = await battle({ red: "Gundam; Eyezack", at: { ...AT, EYE1: "F10" }, blips: ["Intel at G9"] });
    await club.bo.run("orders", { topic: "Sacrifice", setting: "never" });
    const before = await position(club);
    expect(hasControl(await club.ann.run(command, options), "Undo")).toBe(false);
    const after = await position(club);
    expect(after).not.toEqual(before);

    await club.ann.press(await club.ann.run("undo"), "Ask to undo it");
    const request = club.lastPost();
    expect(request.pinged).toEqual([club.bo.id]);
    for (const other of [club.ann, club.watcher, club.organiser])
      expect((await other.press(request, "Accept")).text).toContain("isn't waiting for you");
    expect(await position(club)).toEqual(after);

    await club.bo.press(request, "Accept");
    expect(await position(club)).toEqual(before);
    expect(club.lastPost()).toMatchObject({
      text: expect.stringContaining("Any dice will be rolled afresh"),
      pinged: [club.ann.id],
    });
    expect((await club.bo.press(request, "Accept")).text).toContain("no longer open");
  });

  it("never brings back dice that have been seen, even from the middle of a reaction", async () => {
    const club = await openClub();
    await awaitSacrifice(club);
    await club.bo.run("use", { action: "ZAK4" });
    const [{ value }] = await club.ann.suggestions("undo", "before");
    await club.ann.run("undo", { before: value });
    await club.bo.run("game accept");
    expect((await club.ann.run("game status")).text).toContain("Red to play");
    await club.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });

    const snapshots = await club.db.snapshot.findMany({ where: { turn: 1 }, orderBy: { revision: "asc" } });
    const attacks = snapshots.flatMap(({ rolls }) => JSON.parse(rolls)).filter(({ key }) => key.startsWith("attack"));
    expect(attacks).toHaveLength(2);
    expect(attacks[1].counter).toBeGreaterThan(attacks[0].counter);
  });

  it.each(["Boobytrap", "Backup"])("stops at a pick-up when the opponent's one hand card is %s", async (card) => {
    const club = await battle({ blips: ["Intel at E10"] });
    await club.bo.run("orders", { topic: "Boobytrap", setting: "never" });
    await alterState(club, (state) => {
      state.sides[1].hand = [card];
      state.blips[0].isFaceUp = true;
    });
    await club.ann.run("pickup");
    expect((await club.ann.run("undo")).text).toContain("needs consent");
  });

  it("takes back the end of a turn until the opponent acts, without winning time by it", async () => {
    const club = await battle();
    await club.pass(20);
    await endTurn(club.ann);
    await club.ann.run("undo");
    const [, deadline] = /runs out <t:(\d+)/.exec(club.lastPost().text);
    expect((Number(deadline) * 1000 - club.clock.time) / 3_600_000).toBeCloseTo(100, 1);

    await endTurn(club.ann);
    await club.bo.run("move", { unit: "ZAK4", to: "A2" });
    expect((await club.ann.run("undo")).text).toMatch(/2 actions in all.*needs consent/s);
  });

  it("is refused when it would lose the game on time", async () => {
    const club = await battle();
    await forfeitOnTime(club);
    await club.pass(119.9);
    await endTurn(club.ann);
    expect((await club.ann.run("undo")).text).toContain("would leave you out of time");
    await club.pass(1);
    expect((await club.ann.run("game status")).text).toContain("Blue to play");
  });

  it("goes no further for free than was agreed to, as what has been seen stays seen", async () => {
    const club = await battle({ red: "Gundam; Eyezack", at: { ...AT, EYE1: "F10" }, blips: ["Intel at G9"] });
    await club.ann.run("move", { unit: "GUN1", to: "E10" });
    await club.ann.run("recon", { target: "blip 1" });
    await club.ann.press(await club.ann.run("undo"), "Ask to undo it");
    await club.bo.run("game accept");
    expect(hasControl(await club.ann.run("play"), "Undo")).toBe(false);
    expect((await club.ann.run("undo")).text).toContain("needs consent");

    await club.ann.run("move", { unit: "GUN1", to: "E11" });
    expect((await club.ann.run("undo")).text).toContain("Taken back");
    expect((await club.ann.run("undo")).text).toContain("needs consent");
  });

  it("is turned down by declining, or by playing on", async () => {
    const club = await battle();
    await endTurn(club.ann);
    await club.bo.run("move", { unit: "ZAK4", to: "A2" });
    const ask = async () => club.ann.press(await club.ann.run("undo"), "Ask to undo it");
    await ask();
    await club.bo.press(club.lastPost(), "Decline");
    expect(club.lastPost()).toMatchObject({ text: expect.stringContaining("is declined"), pinged: [club.ann.id] });

    await ask();
    const request = club.lastPost();
    await club.bo.run("move", { unit: "ZAK4", to: "A3" });
    expect(club.posts().at(-2)).toMatchObject({
      id: request.id,
      text: expect.stringMatching(/take back.*has lapsed/s),
    });
    expect(club.lastPost().pinged).toEqual([]);
    expect((await club.bo.press(request, "Accept")).text).toContain("no longer open");
  });

  it("says that there is more when it takes back several units' advance", async () => {
    const club = await battle({ red: "2x GM" });
    await club.ann.run("move", { unit: "all" });
    await club.ann.run("undo");
    expect(club.lastPost().text).toMatch(/takes back: GM1 .*and the rest of that action/);
  });

  it("goes back past the computer's turn without asking it", async () => {
    const club = await openClub();
    await club.ann.run("game new", { computer: "easy" });
    await club.ann.run("force ready");
    const before = await position(club);
    await endTurn(club.ann);
    await club.ann.press(await club.ann.run("undo"), "Undo it");
    expect(await position(club)).toEqual(before);
  });

  it.each(RULESETS.map(({ id }) => id))(
    "restores a game of %s exactly, but never its set-up",
    async (system) => {
      const club = await openClub();
      await club.ann.run("game new", { system });
      await club.bo.run("game join");
      for (const player of [club.ann, club.bo]) await player.run("force ready");
      const { player } = lastCall(club);
      expect((await player.run("undo")).text).toContain("nothing to undo");
      const before = await position(club);
      await typeOnce(club, player);

      const [{ value }] = await player.suggestions("undo", "before");
      if ((await player.run("undo", { before: value })).text.includes("You have asked"))
        await (player === club.ann ? club.bo : club.ann).run("game accept");
      expect(await position(club)).toEqual(before);
    },
    60_000,
  );
});

describe("/game draw", () => {
  it("ends the game when both have asked, and lapses when the opponent plays on", async () => {
    const club = await battle();
    await club.bo.run("game draw");
    await endTurn(club.ann);
    expect((await club.ann.run("game accept")).text).toContain("no such request");

    await club.bo.run("game draw");
    await endTurn(club.bo);
    await club.ann.run("game draw");
    expect(club.posts().map(textOf).join()).toMatch(/Game over · A draw.*agreed/s);
    expect((await club.ann.run("undo")).text).toContain("That game is over");
  });
});
