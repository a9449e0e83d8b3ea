import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { endTurn } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const IN_RANGE = { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "E5" } };

function shootToKill(server: TestServer) {
  server.nextDice([6, 6, 1, 1], [3, 2]);
  return server.ann.run("attack", { target: "ZAK2" });
}

describe("the panel of a player who comes back", () => {
  it("tells what has happened without the dice, which are a press or a command away", async () => {
    const server = await startTestServer();
    await startBattle(server, IN_RANGE);
    await server.bo.run("orders", { setting: "sacrifice always" });
    await shootToKill(server);
    await endTurn(server.ann);

    const panel = await server.bo.run("play");
    expect(panel.text).toContain("💥 ZAK4 was destroyed by GUN1.");
    expect(panel.text).toContain("🔒 Sortie chose for you: Sacrifice ZAK4 Zaku.");
    expect(panel.text).not.toMatch(/```|goes first/);
    const recap = await server.bo.press(panel, "Recap");
    expect(recap).toMatchObject({ ephemeral: true, text: expect.stringMatching(/```[\s\S]*Sacrifice one\?/) });
    expect((await server.bo.run("play", { recap: true })).text).toBe(recap.text);

    await server.ann.run("play", { recap: true });
    expect([...server.ann.sees(), ...server.watcher.sees()].map(textOf).join()).not.toContain("chose for you");
  });

  it("starts afresh once they act, and keeps the other's turn in the recap until their own has ended", async () => {
    const server = await startTestServer();
    await startBattle(server);
    await server.ann.run("move", { to: "G15" });
    await endTurn(server.ann);
    await server.bo.run("move", { unit: "ZAK2", to: "toward GUN1" });
    const panel = await server.bo.run("play");
    expect([panel.text.includes("G15"), panel.text.includes("ZAK2 moves")]).toEqual([false, true]);
    expect((await server.bo.press(panel, "Recap")).text).toMatch(/G16 → G15.*ZAK2 Zaku moves/s);
    await endTurn(server.bo);
    await server.ann.run("move", { to: "G14" });
    expect((await server.bo.run("play", { recap: true })).text).toMatch(/^(?!.*ZAK2 Zaku moves).*G15 → G14/s);
  });

  it("tells of the enemy's turn in solo co-op, which ran inside the player's own End turn", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { mission: "hold-the-line", players: 1 });
    await server.ann.run("force ready");
    expect((await server.ann.run("play")).text).not.toContain("your own side");
    while (!server.posts().map(textOf).join().includes("Defence ")) await endTurn(server.ann);
    const panel = await server.ann.run("play");
    expect(panel.text).toMatch(/The enemy's turn\n-# GUN2 shoots GM1\n-# .*: no hits\./);
    expect((await server.ann.press(panel, "Recap")).text).toContain("```");
  });

  it("reports an order once, and corrects nothing, when the action is run again after a pause", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Zaku with Ace; Zaku", ...IN_RANGE });
    await server.bo.run("orders", { topic: "ace", setting: "never" });
    expect((await shootToKill(server)).text).toContain("Waiting for Blue");
    expect((await server.bo.run("play", { recap: true })).text).toMatch(
      /Reroll one die.* chose for you: Keep the dice/,
    );
    await server.restart();
    expect((await server.bo.run("use", { action: "none" })).text).not.toMatch(/Ace reroll|Correction/);
  });

  it("does not tell of undone actions, or of what orders made of them", async () => {
    const server = await startTestServer();
    await startBattle(server, { blue: "Ball; Hand: Ambush", at: { GUN1: "G9", BAL2: "G3" }, blips: ["Intel at H7"] });
    await server.ann.run("move", { to: "G7" });
    expect((await server.bo.run("play")).text).toMatch(/flips blip 1[\s\S]*Your Ambush stayed in your hand/);
    await server.ann.press(await server.ann.run("undo"), "Ask to undo it");
    await server.bo.run("game accept");
    for (const recap of [false, true]) {
      const { text } = await server.bo.run("play", { recap });
      expect(text).toContain("Red takes back");
      expect(text).not.toMatch(/flips blip|Ambush stayed/);
    }
  });

  it("leaves out plain moves first when there is too much for a phone", async () => {
    const server = await startTestServer();
    const at = { GUN1: "E9", ZAK2: "E7", ZAK4: "A1" };
    await startBattle(server, { at });
    await shootToKill(server);
    const { gameId, revision, ...last } = await server.db.snapshot.findFirstOrThrow({ orderBy: { revision: "desc" } });
    const event = { type: "held", unit: { tag: "GUN1", name: "Gundam" } };
    const events = JSON.stringify([{ audience: "all", fact: { type: "rule", event } }]);
    const copies = Array.from({ length: 40 }, (_, index) => revision + index + 1);
    await server.db.snapshot.createMany({
      data: copies.map((each) => ({ ...last, gameId, revision: each, interactionId: null, events })),
    });
    await server.db.game.updateMany({ data: { revision: copies.at(-1) } });

    const { text } = await server.bo.run("play");
    expect(text).toMatch(/ZAK2 was destroyed by GUN1/);
    expect(text.length).toBeLessThan(500);
  });
});

describe("/orders", () => {
  it.each([
    ["ms-era", "sacrifice only a cheaper unit", "**Sacrifice**: Only a cheaper unit"],
    ["ms-era", "ambush only with at least even odds", "**Ambush**: Only with at least even odds"],
    ["mechastellar", "spend Momentum only to save a unit", "**Negate**: Spend Momentum only to save a unit"],
  ])("in %s finds “%s” by those words, in either option", async (system, words, shown) => {
    const { ann } = await startTestServer();
    await ann.run("game new", { system });
    for (const option of ["topic", "setting"]) {
      await ann.run("orders", { topic: shown.split("**")[1], setting: "never" });
      expect((await ann.run("orders", { [option]: words })).text).toContain(shown);
      const [suggestion, ...others] = await ann.autocomplete("orders", option, { [option]: words });
      expect(others).toEqual([]);
      expect((await ann.run("orders", { [option]: suggestion.value })).text).toContain(shown);
    }
  });

  it("asks which is meant, and refuses what it does not know", async () => {
    const server = await startTestServer();
    await startBattle(server);
    expect((await server.bo.run("orders", { setting: "never" })).text).toMatch(/could be “Sacrifice: Never”/);
    expect((await server.bo.run("orders", { setting: "run away" })).text).toContain("is no order in MS ERA");
    expect((await server.bo.run("orders", { setting: "never wait for me", unit: "ZAK2" })).text).toContain(
      "whole side",
    );
    expect(await server.db.standingOrder.count()).toBe(0);
  });

  it.each([
    ["a press", async (bo: TestUser) => bo.press(await bo.run("orders"), "Never wait for me")],
    ["a command", (bo: TestUser) => bo.run("orders", { setting: "Never wait for me" })],
  ])("ends every wait with %s, and keeps the orders that never asked", async (_, neverWait) => {
    const server = await startTestServer();
    await startBattle(server, IN_RANGE);
    await server.bo.run("orders", { topic: "sacrifice", setting: "ask", unit: "ZAK4" });
    await server.bo.run("orders", { topic: "ambush", setting: "ask" });
    await server.bo.run("orders", { topic: "boobytrap", setting: "never" });
    const { text } = await neverWait(server.bo);
    expect(text).toContain("**Boobytrap**: Never");
    expect(text).not.toContain("Ask me");
    expect((await shootToKill(server)).text).toContain("ZAK2 Zaku is destroyed");
  });

  it("remembers general orders for the player's next games of that system, until they go back to the defaults", async () => {
    const server = await startTestServer();
    const { ann, bo, organiser } = server;
    await startBattle(server);
    await bo.run("orders", { topic: "boobytrap", setting: "never" });
    await bo.run("orders", { topic: "ambush", setting: "always", unit: "ZAK2" });
    async function nextGame(host: TestUser, options = {}) {
      await organiser.run("game cancel");
      await host.run("game new", options);
      await bo.run("game join");
      return (await bo.run("orders")).text;
    }

    const hosted = await nextGame(bo);
    expect(hosted).toContain("**Boobytrap**: Never");
    expect(hosted).not.toContain("whatever the odds");
    await nextGame(bo, { system: "mechattack" });
    expect(await server.db.standingOrder.count({ where: { seat: { game: { status: "live" } } } })).toBe(0);
    expect(await nextGame(ann, { opponent: bo.person })).toContain("**Boobytrap**: Never");
    expect((await ann.run("orders")).text).not.toContain("**Boobytrap**: Never");
    await bo.press(await bo.run("orders"), "Back to the defaults");
    expect(await nextGame(ann)).toContain("**Boobytrap**: Spring it on the first Intel or Cache");
  });

  it("leaves a substitute the seat's orders, not their own", async () => {
    const server = await startTestServer();
    await server.watcher.run("game new");
    await server.watcher.run("orders", { topic: "ambush", setting: "never" });
    await server.watcher.run("game cancel");
    await startBattle(server);
    await server.bo.run("game substitute", { player: server.watcher.person });
    await server.watcher.run("game accept");
    expect((await server.watcher.run("orders")).text).toContain("**Ambush**: Only with at least even odds");
  });
});
