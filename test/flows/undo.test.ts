import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState, awaitSacrifice, forfeitOnTime, startBattle } from "../support/battles.js";
import { channelTextFromNow } from "../support/channel-text.js";
import { endTurn, lastCall, typeOnce } from "../support/players.js";
import { hasControl, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const AT = { GUN1: "E9", ZAK2: "E5", ZAK4: "A1" };

async function position(server: TestServer) {
  return JSON.parse((await server.stored()).match).state;
}

async function battle(options = {}) {
  const server = await startTestServer();
  await startBattle(server, { at: AT, ...options });
  return server;
}

describe("/undo", () => {
  it("takes back plain moves for free, one at a time, and tells the channel", async () => {
    const server = await battle();
    const start = await position(server);
    await server.ann.run("move", { to: "E10" });
    const halfWay = await position(server);
    const panel = await server.ann.run("move", { to: "E11" });

    const channel = channelTextFromNow(server);
    await server.ann.press(panel, "Undo");
    expect(await position(server)).toEqual(halfWay);
    expect(channel.text()).toMatch(/Red takes back: GUN1.*E11/);
    expect(channel.pinged()).toEqual([]);
    expect((await server.ann.press(panel, "Undo")).text).toContain("out of date");
    expect(hasControl(await server.ann.run("undo"), "Undo")).toBe(false);
    expect(await position(server)).toEqual(start);
    expect((await server.ann.run("undo")).text).toContain("nothing to undo");
  });

  it.each([
    ["a roll", "attack", { attacker: "GUN1", target: "ZAK2" }],
    ["a scan", "recon", { target: "blip 1" }],
    ["a flip", "move", { unit: "GUN1", to: "toward blip 1" }],
  ])("needs consent after %s", async (_, command, options) => {
    const server = await battle({ red: "Gundam; Eyezack", at: { ...AT, EYE1: "F10" }, blips: ["Intel at G9"] });
    await server.bo.run("orders", { topic: "Sacrifice", setting: "never" });
    const before = await position(server);
    expect(hasControl(await server.ann.run(command, options), "Undo")).toBe(false);
    const after = await position(server);
    expect(after).not.toEqual(before);

    await server.ann.press(await server.ann.run("undo"), "Ask to undo it");
    const request = server.lastPost();
    expect(request.pinged).toEqual([server.bo.id]);
    for (const other of [server.ann, server.watcher, server.organiser])
      expect((await other.press(request, "Accept")).text).toContain("isn't waiting for you");
    expect(await position(server)).toEqual(after);

    await server.bo.press(request, "Accept");
    expect(await position(server)).toEqual(before);
    expect(server.lastPost()).toMatchObject({
      text: expect.stringContaining("Any dice will be rolled afresh"),
      pinged: [server.ann.id],
    });
    expect((await server.bo.press(request, "Accept")).text).toContain("no longer open");
  });

  it("never brings back dice that have been seen, even from the middle of a reaction", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    await server.bo.run("use", { action: "ZAK4" });
    const [{ value }] = await server.ann.autocomplete("undo", "before");
    await server.ann.run("undo", { before: value });
    await server.bo.run("game accept");
    expect((await server.ann.run("game status")).text).toContain("Red to play");
    await server.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });

    const snapshots = await server.db.snapshot.findMany({ where: { turn: 1 }, orderBy: { revision: "asc" } });
    const attacks = snapshots.flatMap(({ rolls }) => JSON.parse(rolls)).filter(({ key }) => key.startsWith("attack"));
    expect(attacks).toHaveLength(2);
    expect(attacks[1].counter).toBeGreaterThan(attacks[0].counter);
  });

  it.each(["Boobytrap", "Backup"])("stops at a pick-up when the opponent's one hand card is %s", async (card) => {
    const server = await battle({ blips: ["Intel at E10"] });
    await server.bo.run("orders", { topic: "Boobytrap", setting: "never" });
    await alterState(server, (state) => {
      state.sides[1].hand = [card];
      state.blips[0].isFaceUp = true;
    });
    await server.ann.run("pickup");
    expect((await server.ann.run("undo")).text).toContain("needs consent");
  });

  it("takes back the end of a turn until the opponent acts, without winning time by it", async () => {
    const server = await battle();
    await server.pass(20);
    await endTurn(server.ann);
    await server.ann.run("undo");
    const [, deadline] = /runs out <t:(\d+)/.exec(server.lastPost().text);
    expect((Number(deadline) * 1000 - server.clock.time) / 3_600_000).toBeCloseTo(100, 1);

    await endTurn(server.ann);
    await server.bo.run("move", { unit: "ZAK4", to: "A2" });
    expect((await server.ann.run("undo")).text).toMatch(/2 actions in all.*needs consent/s);
  });

  it("is refused when it would lose the game on time", async () => {
    const server = await battle();
    await forfeitOnTime(server);
    await server.pass(119.9);
    await endTurn(server.ann);
    expect((await server.ann.run("undo")).text).toContain("would leave you out of time");
    await server.pass(1);
    expect((await server.ann.run("game status")).text).toContain("Blue to play");
  });

  it("goes no further for free than was agreed to, as what has been seen stays seen", async () => {
    const server = await battle({ red: "Gundam; Eyezack", at: { ...AT, EYE1: "F10" }, blips: ["Intel at G9"] });
    await server.ann.run("move", { unit: "GUN1", to: "E10" });
    await server.ann.run("recon", { target: "blip 1" });
    await server.ann.press(await server.ann.run("undo"), "Ask to undo it");
    await server.bo.run("game accept");
    expect(hasControl(await server.ann.run("play"), "Undo")).toBe(false);
    expect((await server.ann.run("undo")).text).toContain("needs consent");

    await server.ann.run("move", { unit: "GUN1", to: "E11" });
    expect((await server.ann.run("undo")).text).toContain("Taken back");
    expect((await server.ann.run("undo")).text).toContain("needs consent");
  });

  it("is turned down by declining, or by playing on", async () => {
    const server = await battle();
    await endTurn(server.ann);
    await server.bo.run("move", { unit: "ZAK4", to: "A2" });
    const ask = async () => server.ann.press(await server.ann.run("undo"), "Ask to undo it");
    await ask();
    await server.bo.press(server.lastPost(), "Decline");
    expect(server.lastPost()).toMatchObject({ text: expect.stringContaining("is declined"), pinged: [server.ann.id] });

    await ask();
    const request = server.lastPost();
    await server.bo.run("move", { unit: "ZAK4", to: "A3" });
    expect(server.posts().at(-2)).toMatchObject({
      id: request.id,
      text: expect.stringMatching(/take back.*has lapsed/s),
    });
    expect(server.lastPost().pinged).toEqual([]);
    expect((await server.bo.press(request, "Accept")).text).toContain("no longer open");
  });

  it("says that there is more when it takes back several units' advance", async () => {
    const server = await battle({ red: "2x GM" });
    await server.ann.run("move", { unit: "all" });
    await server.ann.run("undo");
    expect(server.lastPost().text).toMatch(/takes back: GM1 .*and the rest of that action/);
  });

  it("goes back past the computer's turn without asking it", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { computer: "easy" });
    await server.ann.run("force ready");
    const before = await position(server);
    await endTurn(server.ann);
    await server.ann.press(await server.ann.run("undo"), "Undo it");
    expect(await position(server)).toEqual(before);
  });

  it.each(RULESETS.map(({ id }) => id))(
    "restores a game of %s exactly, but never its set-up",
    async (system) => {
      const server = await startTestServer();
      await server.ann.run("game new", { system });
      await server.bo.run("game join");
      for (const player of [server.ann, server.bo]) await player.run("force ready");
      const { player } = lastCall(server);
      expect((await player.run("undo")).text).toContain("nothing to undo");
      const before = await position(server);
      await typeOnce(server, player);

      const [{ value }] = await player.autocomplete("undo", "before");
      if ((await player.run("undo", { before: value })).text.includes("You have asked"))
        await (player === server.ann ? server.bo : server.ann).run("game accept");
      expect(await position(server)).toEqual(before);
    },
    60_000,
  );
});

describe("/game draw", () => {
  it("ends the game when both have asked, and lapses when the opponent plays on", async () => {
    const server = await battle();
    await server.bo.run("game draw");
    await endTurn(server.ann);
    expect((await server.ann.run("game accept")).text).toContain("no such request");

    await server.bo.run("game draw");
    await endTurn(server.bo);
    await server.ann.run("game draw");
    expect(server.posts().map(textOf).join()).toMatch(/Game over · A draw.*agreed/s);
    expect((await server.ann.run("undo")).text).toContain("That game is over");
  });
});
