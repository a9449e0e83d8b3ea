import { describe, expect, it } from "vitest";
import { alterState, startBattle } from "../support/battles.js";
import { channelTextFromNow } from "../support/channel-text.js";
import { entriesOn, hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const NEAR = { GUN1: "E12", ZAK2: "E7", ZAK4: "A1" };

describe("the panel", () => {
  it("moves to any square and shoots by menu, adding an entry for each to the turn's message", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: { ...NEAR, GUN1: "E11" } });
    const channel = channelTextFromNow(server);
    const squares = await server.ann.press(await server.ann.press(server.lastPost(), "Play"), "Move…");
    const moved = await server.ann.choose(squares, "E9");
    server.nextDice([6, 2, 1, 1], [5, 4]);
    const shot = await server.ann.choose(moved, "Shoot: ZAK2 Zaku");
    expect(shot.id).toBe(moved.id);
    expect(shot.attachments).toHaveLength(1);
    expect(channel.text()).toMatch(/^GUN1 Gundam moves E11 → E9\.\n.*Attack {2}\[6\] 2 {2}1 {2}1\nDefence \[5\] 4/s);
    expect(channel.posts()).toEqual([]);
  });

  it("reaches every square, even for a unit that can cross the board", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Gundam with Flight Unit", at: { GUN1: "F8", ZAK2: "A1", ZAK4: "L1" } });
    let screen = await server.ann.choose(await server.ann.run("play"), "Move: any square…");
    const labels = entriesOn(screen).map(({ label }) => label);
    while (hasControl(screen, "Later")) {
      screen = await server.ann.press(screen, "Later");
      labels.push(...entriesOn(screen).map(({ label }) => label));
    }
    // The board has 192 squares, less two towers and three units.
    expect(new Set(labels.filter((label) => /^[A-L]\d+$/.test(label))).size).toBe(187);
    expect((await server.ann.choose(screen, "L16")).text).toContain("F8 → L16");
  });

  it("asks before ending a turn with an attack unused", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    const panel = await server.ann.run("play");
    const warning = await server.ann.press(panel, "End turn");
    expect(warning.text).toContain("GUN1 can still attack");
    expect((await server.ann.press(panel, "End turn")).text).toContain("can still attack");
    await server.ann.press(warning, "End turn anyway");
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
  });
});

describe("typed commands", () => {
  it("suggests what is legal, most useful first, and says why", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR, blips: ["Intel at G9"] });
    const names = async (command, focused, values) =>
      (await server.ann.autocomplete(command, focused, values)).map(({ name }) => name);
    expect(await names("move", "unit")).toEqual([
      "GUN1 Gundam · E12 · 2 actions",
      expect.stringMatching(/^Advance all/),
    ]);
    expect((await names("move", "to")).slice(0, 2)).toEqual([
      expect.stringMatching(/^toward blip 1 · to G10 · cover · flips blip 1 · then \d+% to hit ZAK2 · 1 action/),
      expect.stringMatching(/^charge ZAK2 Zaku · \d+% to hit/),
    ]);
    expect(await names("move", "to", { to: "g 10" })).toEqual([expect.stringMatching(/^G10 · cover · flips blip 1/)]);
    expect(await names("move", "to", { to: "E2" })).toEqual([expect.stringMatching(/^toward E2 · /)]);
    expect(await names("move", "with", { to: "G10" })).toEqual(["Flip blip 1", "Don't flip"]);
    expect((await names("attack", "target"))[0]).toMatch(/^ZAK2 Zaku · 66% to hit/);
    expect(await server.bo.autocomplete("move", "unit")).toEqual([]);
  });

  it("takes a suggestion's whole label, as Discord sends after an edit", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    const [unit] = await server.ann.autocomplete("move", "unit");
    const [to] = await server.ann.autocomplete("move", "to");
    expect((await server.ann.run("move", { unit: unit.name, to: to.name })).text).toContain("charges ZAK2");
  });

  it("warns once about unused attacks", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    expect((await server.ann.run("end")).text).toContain("can still attack");
    expect((await server.ann.run("end")).text).toContain("Blue to play");
  });

  it("warns again after Back", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    await server.ann.press(await server.ann.run("end"), "Back");
    expect((await server.ann.run("end")).text).toContain("can still attack");
  });

  it("warns again of what is still unused after another action, forgotten units included", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM", at: { GM1: "E9", GM3: "A16", ZAK2: "E7", ZAK4: "A1" } });
    expect((await server.ann.run("end")).text).toContain("GM1 can still attack.\n");
    await server.ann.run("move", { unit: "GM1", to: "E10" });
    expect((await server.ann.run("end")).text).toContain("GM1 can still attack. GM3 has not acted.");
  });

  it("warns again about a unit after Back", async () => {
    const server = await startTestServer();
    await startBattle(server);
    const leave = () => server.ann.run("use", { action: "withdraw" });
    await server.ann.press(await leave(), "Back");
    expect((await leave()).text).toContain("will leave the game for good");
  });

  it("rolls no dice for an enemy's name on its own, and says how to attack it", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    expect((await server.ann.run("attack", { attacker: "zak2" })).text.split("\n")[0]).toBe(
      "ZAK2 is not your unit. To attack it, give yours as the attacker, and ZAK2 as the target.",
    );
  });

  it("keeps dice first among the suggestions for /odds, though a tag has the same digit", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.ann.autocomplete("odds", "attacker", { attacker: "2" }))[0].value).toBe("2");
  });

  it("says that a tag is not on the board, as its unit may have been lost", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.ann.run("move", { unit: "dom3", to: "G15" })).text.split("\n")[0]).toBe(
      "There is no DOM3 on the board now. Move which unit? Try GUN1.",
    );
  });

  it("does not say so of a unit that is merely no blip", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR, blips: ["Intel at E11"] });
    await alterState(server, (state) => (state.blips[0].isFaceUp = true));
    expect((await server.ann.run("pickup", { target: "ZAK2" })).text).toContain("I don't know “ZAK2” here.");
  });

  it.each(["attack", "odds"])("pairs like with like in the suggestions for /%s, out of turn too", async (command) => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    const targetsFor = async (attacker) =>
      (await server.bo.autocomplete(command, "target", { attacker })).map(({ value }) => value);
    expect(await targetsFor("ZAK2")).toEqual(command === "odds" ? ["GUN1"] : []);
    expect(await targetsFor("Dom")).toContain("Ball");
    expect(await targetsFor("Dom")).not.toContain("GUN1");
  });

  it("offers the choices when a command leaves one out", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM" });
    const asked = await server.ann.run("move");
    expect(asked.text).toContain("Move which unit?");
    expect((await server.ann.press(asked, "GM3")).text).toContain("Move GM3 where?");
  });

  it("takes the one unit that a square fits, and asks if several do", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM", at: { GM1: "A16", GM3: "H16" } });
    expect((await server.ann.run("move", { to: "D16" })).text).toContain("It could be GM1 or GM3");
    expect((await server.ann.run("move", { to: "K16" })).text).toContain("GM3 moves H16 → K16");
  });

  it("warns of a unit that was forgotten, and the panel leads on to it", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM", at: { GM1: "E12", GM3: "A16", ZAK2: "E7" } });
    const panel = await server.ann.press(await server.ann.run("move", { unit: "GM1", to: "E8" }), "Panel");
    expect(hasControl(await server.ann.press(panel, /GM3$/), "Move: any square…")).toBe(true);
    server.nextDice([1, 1], [1, 1]);
    await server.ann.run("melee", { attacker: "GM1", target: "ZAK2" });
    expect((await server.ann.run("end")).text).toContain("GM3 has not acted");
  });

  it("advances every unit that has not acted", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM" });
    await server.ann.run("move", { unit: "all" });
    expect(server.lastPost().text).toMatch(/\nGM1 moves.*\nGM3 moves/);
  });

  it("picks up, repairs and plays cards", async () => {
    const server = await startTestServer();
    const { ann, bo } = server;
    await startBattle(server, { at: NEAR, blips: ["Weapons Cache at D9"] });
    await ann.run("move", { to: "toward blip 1" });
    expect((await ann.run("pickup", { with: "barrage" })).text).toMatch(/🔒 You hold Barrage/);
    expect(server.lastPost().text).toContain("\nGUN1 Gundam opens a Weapons Cache and takes a hand card.\n-# ⏱");
    await ann.run("end");
    await bo.run("end");
    await bo.run("end");
    expect((await ann.autocomplete("use", "action")).map(({ value }) => value)).toContain("barrage");
    server.nextDice([6, 1, 1, 1, 1], [2, 2]);
    expect((await ann.run("use", { action: "Barrage", with: "zak2" })).text).toContain("1 of 2 hits left");
    await ann.run("end");
    await ann.run("end");
    server.nextDice([6]);
    expect((await bo.run("repair")).text).toContain("2 of 2 hits left");
  });
});

describe("looking things up", () => {
  it("gives the whole board as text", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "Gundam with Shield", at: NEAR, blips: ["Intel at G9"] });
    const { text, attachments } = await server.watcher.run("board", { "as-text": true });
    expect(attachments).toEqual([]);
    expect(text).toMatch(
      /GUN1 Gundam at E12 \(building\): R4 M4 D4, Core, 4 of 4 hits left, 2 of 2 actions left, Shield/,
    );
    expect(text).toContain("Face down: Blip 1 at G9 (road)");
    expect(text).toMatch(/^ 7 .*Ba/m);
  });

  it("describes units on the board and on the roster", async () => {
    const server = await startTestServer();
    expect((await server.ann.run("unit", { name: "dom" })).text).toMatch(
      /Ranged 3 · Melee 3 · Defence 3 · 2 points\nJet/,
    );
    await startBattle(server, { at: NEAR });
    const which = await server.watcher.run("unit", { name: "zaku" });
    expect(which.text).toMatch(/ZAK2 Zaku · Blue[\s\S]*ZAK4 Zaku · Blue/);
    expect((await server.watcher.press(which, "ZAK4")).text).toMatch(/^\*\*ZAK4 Zaku · Blue[\s\S]*Ranged 2/);
  });

  it("gives the odds between board units privately, also out of turn", async () => {
    const server = await startTestServer();
    await startBattle(server, { at: NEAR });
    const odds = await server.ann.run("odds", { attacker: "gundam", target: "ZAK2" });
    expect(odds).toMatchObject({ ephemeral: true, text: expect.stringContaining("At least one hit: 65.9%") });
    expect((await server.bo.run("odds", { attacker: "ZAK2", target: "GUN1", kind: "melee" })).text).toContain(
      "counter-hits",
    );
  });

  it("explains a first game in one short message", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("help");
    expect(text).toMatch(/\/game new[\s\S]*Join[\s\S]*Ready[\s\S]*Play[\s\S]*end your turn/);
    expect(text.length).toBeLessThan(900);
  });
});
