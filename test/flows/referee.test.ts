import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState, awaitSacrifice, startBattle } from "../support/battles.js";
import { endTurn, lastCall, typeOnce } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const AT = { GUN1: "E9", ZAK2: "E5", ZAK4: "A1" };
const reason = "A misclick";
const MOVE = { unit: "GUN1", what: "position", to: "e 10", reason };

async function position(server: TestServer) {
  return JSON.parse((await server.stored()).match).state;
}

async function unit(server: TestServer, tag: string) {
  return (await position(server)).units.find((each) => each.tag === tag);
}

async function battle(options = {}) {
  const server = await startTestServer();
  await startBattle(server, { at: AT, ...options });
  return server;
}

/** Di, the organiser, plays Red. */
async function organisersOwnBattle(options = {}) {
  const server = await startTestServer();
  await startBattle({ ...server, ann: server.organiser }, { at: AT, ...options });
  return server;
}

describe("/referee", () => {
  it("corrects a unit in one post, with the reason, the organiser and a picture, and stores no name", async () => {
    const server = await battle();
    const { organiser } = server;
    const panel = await server.ann.run("play");
    const posts = server.posts().length;
    expect(await organiser.run("referee unit", MOVE)).toMatchObject({ ephemeral: true });

    expect((await unit(server, "GUN1")).at).toBe(parseSquare("E10"));
    expect(server.posts()).toHaveLength(posts + 1);
    const post = server.lastPost();
    for (const part of ["GUN1 Gundam, position: E9 → E10", "Reason: A misclick", `<@${organiser.id}>`])
      expect(textOf(post)).toContain(part);
    expect(post).toMatchObject({ attachments: [expect.anything()], pinged: [server.ann.id] });
    expect(JSON.stringify(await server.db.snapshot.findMany())).not.toMatch(new RegExp(`${organiser.id}|\\bDi\\b`));
    expect(await server.db.outbox.count()).toBe(0);
    expect((await server.ann.press(panel, /^End /)).text).toContain("out of date");
  });

  it("corrects damage, actions, cards and markers", async () => {
    const server = await battle();
    for (const to of ["E10", "E11"]) await server.ann.run("move", { to });
    for (const [what, to] of [
      ["hits left", "1"],
      ["actions left", "1"],
      ["shield", "1"],
      ["Revenge markers", "2"],
    ])
      await server.organiser.run("referee unit", { unit: "gundam", what, to, reason });
    const gundam = await unit(server, "GUN1");
    expect(gundam).toMatchObject({ damage: gundam.defence - 1, actionsLeft: 1, cards: ["Shield"], revengeMarkers: 2 });
    await server.ann.run("move", { to: "E12" });
    expect((await unit(server, "GUN1")).at).toBe(parseSquare("E12"));
  });

  it("corrects a score, and settles a special action", async () => {
    const server = await battle();
    await server.organiser.run("referee score", { side: "Blue", to: 1.5, reason });
    await server.organiser.run("referee special", {
      unit: "GUN1",
      action: "Lifts the gate",
      cost: 2,
      award: -1,
      reason,
    });
    expect(textOf(server.lastPost())).toMatch(
      /special action.*Lifts the gate.*spends 2 actions.*Red, credits: 0 → -1/s,
    );
    expect((await unit(server, "GUN1")).actionsLeft).toBe(0);
    expect((await server.watcher.run("game status")).text).toMatch(/Red: −1 credit\n.*Blue: 1½ credits/s);
  });

  it("refuses what is not an organiser's, not legal or no change, and changes nothing", async () => {
    const server = await battle();
    const before = await server.stored();
    expect((await server.ann.run("referee unit", MOVE)).text).toContain("Only an organiser");
    expect((await server.watcher.run("referee rollback", { before: "action 1", reason })).text).toContain(
      "Only an organiser",
    );
    expect(await server.ann.autocomplete("referee unit", "unit")).toEqual([]);
    for (const [command, options, cause] of [
      ["unit", { ...MOVE, reason: " " }, "reason option can't be blank"],
      ["unit", { ...MOVE, unit: "Zaku" }, "could be ZAK2 or ZAK4"],
      ["unit", { ...MOVE, what: "positon" }, "Did you mean position?"],
      ["unit", { ...MOVE, to: "E5" }, "ZAK2 is standing on E5"],
      ["unit", { ...MOVE, to: "Z40" }, "off the board"],
      ["unit", { ...MOVE, to: "E9" }, "change nothing"],
      ["unit", { ...MOVE, what: "actions left", to: "2.0" }, "change nothing"],
      ["unit", { ...MOVE, what: "actions left", to: "-1" }, "from 0 to 2"],
      ["unit", { ...MOVE, what: "hits left", to: "0" }, "from 1 to"],
      ["score", { side: "Green", to: 1, reason }, "Green"],
      ["score", { side: "Red", to: 0.3, reason }, "whole or half"],
      ["special", { unit: "GUN1", action: "Flies", cost: 3, reason }, "from 0 to 2"],
      ["rollback", { before: "action 1", reason }, "Nobody has acted"],
    ])
      expect((await server.organiser.run(`referee ${command}`, options)).text).toContain(cause);
    expect(await server.stored()).toEqual(before);
  });

  it("keeps the organiser's words as text", async () => {
    const server = await organisersOwnBattle();
    const words = `@everyone **<@${server.watcher.id}>** https://example.com`;
    await server.organiser.run("referee special", { unit: "GUN1", action: words, reason: words });
    const request = server.lastPost();
    await server.bo.run("game accept");
    for (const post of [request, server.lastPost()]) {
      expect(textOf(post)).toContain("everyone \\*\\*");
      expect(textOf(post)).not.toMatch(new RegExp(`@everyone|<@${server.watcher.id}>|https://`));
    }
  });

  it("rolls back past the opponent's turn and an earlier correction, and the dice are new", async () => {
    const server = await battle();
    const start = await position(server);
    await server.bo.run("orders", { topic: "Sacrifice", setting: "never" });
    await server.ann.run("attack", { attacker: "GUN1", target: "ZAK2" });
    const { counter } = JSON.parse((await server.stored()).match);
    await endTurn(server.ann);
    await server.organiser.run("referee unit", MOVE);

    const actions = await server.organiser.autocomplete("referee rollback", "before");
    expect(actions).toHaveLength(3);
    expect(actions[0].name).toContain("Referee: GUN1");
    await server.organiser.run("referee rollback", { before: actions[2].value, reason });
    expect(JSON.parse((await server.stored()).match)).toMatchObject({ state: start, counter });
    expect(textOf(server.lastPost())).toMatch(/rolled back.*A misclick.*3 actions.*Refereed by/s);
    expect(server.lastPost()).toMatchObject({ attachments: [expect.anything()], pinged: [server.ann.id] });
  });

  it("can't be undone for free", async () => {
    const server = await battle();
    await server.ann.run("move", { to: "E8" });
    await server.organiser.run("referee unit", MOVE);
    expect((await server.ann.run("undo")).text).toContain("needs consent");
  });

  it("makes no correction during a question, but can take its action back", async () => {
    const server = await startTestServer();
    await awaitSacrifice(server);
    expect((await server.organiser.run("referee unit", MOVE)).text).toMatch(/Blue has yet to answer.*referee rollback/);
    const [{ value }] = await server.organiser.autocomplete("referee rollback", "before");
    await server.organiser.run("referee rollback", { before: value, reason });
    expect(await unit(server, "GUN1")).toMatchObject({ actionsLeft: 2 });
    expect((await server.organiser.run("referee unit", MOVE)).text).toContain("Done");
  });

  it("does nothing during set-up", async () => {
    const server = await startTestServer();
    await server.organiser.run("game new");
    await server.bo.run("game join");
    await server.bo.run("force ready");
    expect(await server.organiser.autocomplete("referee remove", "unit")).toEqual([]);
    expect((await server.organiser.run("referee score", { side: "Red", to: 3, reason })).text).toContain(
      "hasn't begun",
    );
  });

  it("ends the game with a side's last unit only when told to, and never reopens it", async () => {
    const server = await battle();
    const removal = { unit: "GUN1", reason };
    expect((await server.organiser.run("referee remove", removal)).text).toMatch(
      /end the game.*Blue wins.*end-game:True/s,
    );
    await server.organiser.run("referee remove", { ...removal, "end-game": true });
    expect(server.posts().map(textOf).join()).toMatch(/GUN1 Gundam is removed.*Refereed by.*Blue wins/s);

    const ended = await server.stored();
    for (const [command, options] of [
      ["rollback", { before: "action 1" }],
      ["score", { side: "Red", to: 9 }],
    ])
      expect((await server.organiser.run(`referee ${command}`, { ...options, reason })).text).toContain(
        "never reopens",
      );
    expect(await server.stored()).toEqual(ended);
  });

  it("leaves a player with no units the chance to call Backup (ME-WIN-3)", async () => {
    const server = await battle();
    await alterState(server, (state) => {
      state.sides[0].hand = ["Barrage"];
      state.turn.backupBelow = 2;
    });
    await server.organiser.run("referee remove", { unit: "GUN1", reason });
    expect(textOf(server.lastPost())).toMatch(/is removed.*Red to play · last chance for Backup/s);
  });

  it.each(RULESETS.map(({ id }) => id))(
    "moves and removes a unit in %s by suggestions alone, and play goes on",
    async (system) => {
      const server = await startTestServer();
      await server.ann.run("game new", { system });
      await server.bo.run("game join");
      for (const player of [server.ann, server.bo]) await player.run("force ready");
      const values = {};
      for (const option of ["unit", "what", "to"])
        values[option] = (await server.organiser.autocomplete("referee unit", option, values))[0].value;
      await server.organiser.run("referee unit", { ...values, reason });
      expect((await unit(server, values.unit)).at).toBe(parseSquare(values.to));

      await server.organiser.run("referee remove", { unit: values.unit, reason });
      expect(await unit(server, values.unit)).toBeUndefined();
      const { revisions } = await server.stored();
      await typeOnce(server, lastCall(server).player);
      expect((await server.stored()).revisions).toBe(revisions + 1);
    },
    60_000,
  );
});

describe("/referee from an organiser who plays", () => {
  it("shows the opponent what would change and why, and waits for them alone", async () => {
    const server = await organisersOwnBattle();
    const before = await server.stored();
    await server.organiser.run("referee remove", { unit: "GUN1", reason, "end-game": true });
    expect(textOf(server.lastPost())).toMatch(/GUN1 Gundam is removed.*Blue wins.*A misclick/s);
    await server.bo.press(server.lastPost(), "Decline");

    await server.organiser.run("referee unit", MOVE);
    const request = server.lastPost();
    expect(request).toMatchObject({ text: expect.stringMatching(/E9 → E10.*A misclick/s), pinged: [server.bo.id] });
    for (const other of [server.organiser, server.watcher])
      expect((await other.press(request, "Accept")).text).toContain("isn't waiting for you");
    await server.organiser.run("referee unit", MOVE);
    expect(await server.stored()).toEqual(before);

    await server.restart();
    await server.bo.press(request, "Accept");
    expect((await unit(server, "GUN1")).at).toBe(parseSquare("E10"));
    expect(textOf(server.lastPost())).toContain(`Refereed by <@${server.organiser.id}>`);
    expect((await server.bo.press(request, "Accept")).text).toContain("no longer open");
  });

  it("loses its request when play goes on, or another replaces it", async () => {
    const server = await organisersOwnBattle();
    await server.organiser.run("referee unit", MOVE);
    const replaced = server.lastPost();
    await server.organiser.run("referee score", { side: "Red", to: 9, reason });
    const overtaken = server.lastPost();
    expect((await server.bo.press(replaced, "Accept")).text).toContain("no longer open");
    await server.organiser.run("move", { to: "E8" });
    expect((await server.bo.press(overtaken, "Accept")).text).toContain("no longer open");
  });

  it("still needs consent after leaving the seat, to roll back too", async () => {
    const server = await organisersOwnBattle();
    await server.organiser.run("move", { to: "E8" });
    await server.organiser.run("game substitute", { player: server.ann.person });
    await server.ann.run("game accept");
    await server.organiser.run("referee rollback", { before: "action 1", reason });
    expect(new Set(server.lastPost().pinged)).toEqual(new Set([server.ann.id, server.bo.id]));
    await server.ann.run("game accept");
    expect((await unit(server, "GUN1")).at).toBe(parseSquare("E8"));
    await server.bo.run("game accept", { request: "referee" });
    expect((await unit(server, "GUN1")).at).toBe(parseSquare("E9"));
  });

  it("is shown the same whatever the hands and blips are, its own included", async () => {
    async function shown(card: string, blip: string) {
      const server = await organisersOwnBattle({ blips: [`${blip} at F10`] });
      await alterState(server, (state) => {
        for (const side of state.sides) Object.assign(side, { hand: [card], scanned: [1] });
      });
      const { organiser } = server;
      const seen = [];
      for (const option of ["unit", "what", "to"])
        seen.push(
          await organiser.autocomplete("referee unit", option, { unit: "GUN1", what: "position", [option]: "" }),
        );
      seen.push((await organiser.run("referee unit", { ...MOVE, what: "Ambush" })).text);
      await organiser.run("referee unit", MOVE);
      seen.push(textOf(server.lastPost()));
      await server.bo.run("game accept");
      seen.push(
        textOf(server.lastPost()),
        server.lastPost().attachments.map(({ alt }) => alt),
      );
      return JSON.stringify(seen).replace(/<@\d+>/g, "@");
    }
    expect(await shown("Ambush", "Intel")).toBe(await shown("Backup", "Resistance"));
  });
});
