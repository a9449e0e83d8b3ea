import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState } from "../support/battles.js";
import { channelTextFromNow } from "../support/channel-text.js";
import { endTurn, lastCall } from "../support/players.js";
import { appearanceOf, buttonsOn, entriesOn, hasControl } from "../support/reading.js";
import { startTestServer, type TestServer, type TestUser } from "../support/test-server.js";

const EVADED = [10, 10, 10, 10, 10];

async function begin(server: TestServer, system: string, lists?: { red: string; blue: string }) {
  await server.ann.run("game new", { system });
  await server.bo.run("game join");
  if (lists) {
    await server.ann.run("force build", { text: lists.red });
    await server.bo.run("force build", { text: lists.blue });
  }
  for (const player of [server.ann, server.bo]) await player.run("force ready");
  return server;
}

/** MechaStellar in the open, with Ann (Red) to play. */
async function standOff() {
  const server = await begin(await startTestServer(), "mechastellar", {
    red: "Zaku; Dom; Zaku",
    blue: "Zaku; Dom; Zaku",
  });
  const squares = { ZAK1: "A9", DOM1: "C9", ZAK2: "A4", DOM2: "C4", ZAK3: "E12", ZAK4: "E1" };
  await alterState(server, (state) => {
    state.turn.seat = 0;
    for (const unit of state.units) unit.at = parseSquare(squares[unit.tag]);
  });
  return server;
}

async function queue(player: TestUser, ...steps: string[]) {
  for (const step of steps) {
    const [action, unit, list] = step.split(" ");
    const answer = await player.run("queue add", { action, ...(unit && { unit }), ...(list && { with: list }) });
    expect(answer.text).toContain("Your queue**");
  }
}

async function hold(player: TestUser, unit: string) {
  for (const _ of [1, 2]) await player.run("end", { unit });
}

describe.each(RULESETS.filter(({ activations }) => activations))("the queue in $name", ({ id }) => {
  it("is filled by menus, and plays an activation without pinging its owner", async () => {
    const server = await begin(await startTestServer(), id);
    const { player: first } = lastCall(server);
    const second = first === server.ann ? server.bo : server.ann;

    let screen = await second.press(await second.run("play"), "Queue your next");
    const place = entriesOn(screen).find(({ menu, label }) => menu === "menu|go" && /^[A-Z]\d+$/.test(label));
    screen = await second.choose(screen, place.label);
    if (screen.text.includes("facing which way")) screen = await second.press(screen, buttonsOn(screen)[0].label);
    screen = await second.press(screen, /^End /);
    expect(screen.text).toMatch(new RegExp(`Move ${place.label}.* → End`));

    const channel = channelTextFromNow(server);
    await endTurn(first);
    expect(channel.text()).toMatch(new RegExp(`moves.* ${place.label}\\b`));
    expect(channel.text()).not.toMatch(/queue/i);
    expect(channel.pinged()).toEqual([first.id]);
    expect((await second.run("play")).text).toMatch(new RegExp(`Queued: .*${place.label}`));
  });
});

it("says how to end a queued activation, as /end would be refused", async () => {
  const server = await standOff();
  await queue(server.bo, "move ZAK2 A5");
  const answer = await server.bo.run("queue add", { action: "move", unit: "DOM2", with: "C5" });
  expect(answer.text).toContain("Finish it with /queue add action:end first.");
});

describe("a queue", () => {
  it("shoots from where it has moved to, and goes on to the next activation a turn later", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end", "move DOM2 C5", "end");
    const channel = channelTextFromNow(server);
    server.nextDice(EVADED);
    await hold(server.ann, "DOM1");
    expect(channel.text()).toMatch(/ZAK2 Zaku II moves[\s\S]*ZAK2 Zaku II (shoots|fires)/);
    expect(channel.text()).not.toContain("DOM2 Dom moves");
    expect((await server.bo.run("play")).text).toContain("You have 1 activation queued");
    await hold(server.ann, "ZAK1");
    expect(channel.text()).toContain("DOM2 Dom moves");
  });

  it("stops if its target has moved, says why, and shows nobody else that it was there", async () => {
    async function played(isQueued: boolean) {
      const server = await standOff();
      if (isQueued) await queue(server.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end");
      for (const command of ["play", "game status", "game list", "hand"]) await server.ann.run(command);
      await server.ann.run("move", { unit: "ZAK1", to: "A8" });
      await endTurn(server.ann);
      const seen = [...server.ann.hasSeen(), ...server.watcher.hasSeen()].map((each) =>
        appearanceOf(each, [server.ann, server.bo]),
      );
      return { server, seen: seen.map((each) => each.replace(/<#\d+>|<t:\d+/g, "")) };
    }
    const [queued, unqueued] = [await played(true), await played(false)];
    expect(queued.seen).toEqual(unqueued.seen);
    const { bo } = queued.server;
    expect(queued.server.lastPost().pinged).toEqual([bo.id]);
    expect((await bo.run("play")).text).toContain("Your queue has stopped. ZAK1 has moved.");
    expect((await bo.run("move", { unit: "ZAK2", to: "A5" })).text).toContain("ZAK1 has moved");
    expect((await bo.run("play")).text).not.toContain("queue");
  });

  it.each([
    ["been damaged", (state) => state.units.find(({ tag }) => tag === "ZAK2").hpLeft--],
    ["left the game", (state) => (state.units = state.units.filter(({ tag }) => tag !== "ZAK2"))],
  ])("stops if its unit has %s", async (change, alter) => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "end");
    await alterState(server, alter);
    expect((await server.bo.run("queue show")).text).toContain(`This would stop the queue. ZAK2 has ${change}.`);
    await hold(server.ann, "DOM1");
    expect((await server.bo.run("queue show")).text).toContain(`It has stopped. ZAK2 has ${change}.`);
  });

  it("stops if the rules now call for another unit (MST-RND-4)", async () => {
    const server = await standOff();
    await queue(server.bo, "move DOM2 C5", "end");
    server.nextDice(EVADED);
    await server.ann.run("attack", { attacker: "ZAK1", target: "ZAK2" });
    await endTurn(server.ann);
    expect((await server.bo.run("play")).text).toContain("ZAK2 was attacked, so it must act next");
  });

  it("pings its owner to finish an activation that it does not end", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5");
    const channel = channelTextFromNow(server);
    await hold(server.ann, "DOM1");
    expect(channel.text()).toContain("ZAK2 Zaku II moves");
    expect(channel.pinged()).toEqual([server.bo.id]);
  });

  it("waits for the other player's answer, and then carries on without a ping", async () => {
    const server = await standOff();
    await server.ann.run("orders", { topic: "negate", setting: "ask" });
    await queue(server.bo, "attack ZAK2 ZAK1", "end");
    const channel = channelTextFromNow(server);
    server.nextDice([1, 1, 10, 10, 10]);
    await hold(server.ann, "DOM1");
    expect(server.lastPost().text).toContain("Waiting for Red: Negate");
    await server.restart();
    await server.ann.run("use", { action: "1" });
    expect(server.lastPost().text).toContain("Red to play");
    expect(channel.pinged()).toEqual([server.ann.id, server.ann.id]);
  });

  it("survives restarts, and is played once", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "end");
    await server.restart();
    const channel = channelTextFromNow(server);
    await hold(server.ann, "DOM1");
    await server.restart();
    await hold(server.ann, "ZAK1");
    expect(channel.text().match(/ZAK2 Zaku II moves/g)).toHaveLength(1);
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
  });

  it("can be shortened and cleared, and each of its buttons works once", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end");
    const [screen, copy] = [await server.bo.run("queue show"), await server.bo.run("queue show")];
    expect((await server.bo.press(screen, "Remove last")).text).not.toContain("→ End");
    expect((await server.bo.press(copy, "Remove last")).text).toContain("out of date");
    expect((await server.bo.run("queue remove")).text).toMatch(/Move A5\n/);
    expect(hasControl(await server.bo.run("queue clear"), "Clear queue")).toBe(false);
    const channel = channelTextFromNow(server);
    await hold(server.ann, "DOM1");
    expect(channel.text()).not.toContain("moves");
  });

  it("outlasts the opponent's free undo", async () => {
    const server = await standOff();
    await server.ann.run("move", { unit: "DOM1", to: "C8" });
    await queue(server.bo, "move ZAK2 A5", "end");
    await server.ann.run("undo");
    const channel = channelTextFromNow(server);
    await hold(server.ann, "DOM1");
    expect(channel.text()).toMatch(/ZAK2.*A5/);
  });

  it("is cleared by an agreed undo", async () => {
    const server = await standOff();
    await hold(server.ann, "DOM1");
    await hold(server.bo, "ZAK2");
    await queue(server.bo, "end ZAK4");
    await server.ann.press(await server.ann.run("undo"), "Ask to undo it");
    await server.bo.run("game accept");
    await hold(server.ann, "DOM1");
    expect(server.lastPost().pinged).toEqual([server.bo.id]);
    expect((await server.bo.run("play")).text).toContain("Your queue has stopped. An action was taken back.");
  });

  it("is cleared by a referee's change, even to another unit", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "end");
    await server.organiser.run("referee remove", { unit: "ZAK3", reason: "A slip" });
    expect((await server.bo.run("play")).text).toContain("Your queue has stopped. A referee changed the game.");
  });

  it("does not turn down a draw that its owner has yet to see", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "end");
    await server.ann.run("game draw");
    await hold(server.ann, "DOM1");
    expect((await server.bo.run("game accept")).text).toContain("for a draw is granted");
  });

  it("is not left to a substitute", async () => {
    const server = await standOff();
    await queue(server.bo, "move ZAK2 A5", "end");
    await server.bo.run("game substitute", { player: server.watcher.person });
    await server.watcher.run("game accept");
    await hold(server.ann, "DOM1");
    expect(server.lastPost().pinged).toEqual([server.watcher.id]);
    expect((await server.watcher.run("play")).text).not.toMatch(/queue/i);
  });

  it("refuses what could not be played, naming the cause", async () => {
    const server = await standOff();
    const add = async (player: TestUser, values) => (await player.run("queue add", values)).text;
    expect(await add(server.ann, { action: "end" })).toContain("It is your turn");
    expect(await add(server.watcher, { action: "end" })).toContain("You aren't playing");
    expect(await add(server.bo, { action: "shot" })).toContain("Did you mean Shoot?");
    expect(await add(server.bo, { action: "move", unit: "ZAK2", with: "P16" })).toContain("P16");
    expect((await server.bo.run("queue clear")).text).toContain("Your queue is empty");
    expect((await server.bo.run("move", { unit: "ZAK2", to: "A5" })).text).toContain("/queue add");
    expect(await server.bo.autocomplete("queue add", "with", { action: "attack", unit: "ZAK2" })).toContainEqual(
      expect.objectContaining({ value: "ZAK1" }),
    );
  });

  it("is not offered where a whole side acts at once", async () => {
    const server = await begin(await startTestServer(), "ms-era");
    const waiting = lastCall(server).player === server.ann ? server.bo : server.ann;
    expect(hasControl(await waiting.run("play"), /queue/i)).toBe(false);
    expect((await waiting.run("queue add", { action: "end" })).text).toContain("a whole side acts at once");
  });
});
