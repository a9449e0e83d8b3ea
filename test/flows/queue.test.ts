import { describe, expect, it } from "vitest";
import { parseSquare } from "../../src/engine/board/square.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState } from "../support/battles.js";
import { type Club, type Member, openClub } from "../support/club.js";
import { since } from "../support/news.js";
import { endTurn, lastCall } from "../support/players.js";
import { appearanceOf, buttonsOn, entriesOn, hasControl } from "../support/reading.js";

const EVADED = [10, 10, 10, 10, 10];

async function begin(club: Club, system: string, lists?: { red: string; blue: string }) {
  await club.ann.run("game new", { system });
  await club.bo.run("game join");
  if (lists) {
    await club.ann.run("force build", { text: lists.red });
    await club.bo.run("force build", { text: lists.blue });
  }
  for (const player of [club.ann, club.bo]) await player.run("force ready");
  return club;
}

/** MechaStellar in the open, with Ann (Red) to play. */
async function standOff() {
  const club = await begin(await openClub(), "mechastellar", { red: "Zaku; Dom; Zaku", blue: "Zaku; Dom; Zaku" });
  const squares = { ZAK1: "A9", DOM1: "C9", ZAK2: "A4", DOM2: "C4", ZAK3: "E12", ZAK4: "E1" };
  await alterState(club, (state) => {
    state.turn.seat = 0;
    for (const unit of state.units) unit.at = parseSquare(squares[unit.tag]);
  });
  return club;
}

async function queue(player: Member, ...steps: string[]) {
  for (const step of steps) {
    const [action, unit, list] = step.split(" ");
    const answer = await player.run("queue add", { action, ...(unit && { unit }), ...(list && { with: list }) });
    expect(answer.text).toContain("Your queue**");
  }
}

async function hold(player: Member, unit: string) {
  for (const _ of [1, 2]) await player.run("end", { unit });
}

describe.each(RULESETS.filter(({ activations }) => activations))("the queue in $name", ({ id }) => {
  it("is filled by menus, and plays an activation without pinging its owner", async () => {
    const club = await begin(await openClub(), id);
    const { player: first } = lastCall(club);
    const second = first === club.ann ? club.bo : club.ann;

    let screen = await second.press(await second.run("play"), "Queue your next");
    const place = entriesOn(screen).find(({ menu, label }) => menu === "menu|go" && /^[A-Z]\d+$/.test(label));
    screen = await second.choose(screen, place.label);
    if (screen.text.includes("facing which way")) screen = await second.press(screen, buttonsOn(screen)[0].label);
    screen = await second.press(screen, /^End /);
    expect(screen.text).toMatch(new RegExp(`Move ${place.label}.* → End`));

    const channel = since(club);
    await endTurn(first);
    expect(channel.text()).toMatch(new RegExp(`moves.* ${place.label}\\b`));
    expect(channel.text()).not.toMatch(/queue/i);
    expect(channel.pinged()).toEqual([first.id]);
    expect((await second.run("play")).text).toMatch(new RegExp(`Queued: .*${place.label}`));
  });
});

it("says how to end a queued activation, as /end would be refused", async () => {
  const club = await standOff();
  await queue(club.bo, "move ZAK2 A5");
  const answer = await club.bo.run("queue add", { action: "move", unit: "DOM2", with: "C5" });
  expect(answer.text).toContain("Finish it with /queue add action:end first.");
});

describe("a queue", () => {
  it("shoots from where it has moved to, and goes on to the next activation a turn later", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end", "move DOM2 C5", "end");
    const channel = since(club);
    club.nextDice(EVADED);
    await hold(club.ann, "DOM1");
    expect(channel.text()).toMatch(/ZAK2 Zaku II moves[\s\S]*ZAK2 Zaku II (shoots|fires)/);
    expect(channel.text()).not.toContain("DOM2 Dom moves");
    expect((await club.bo.run("play")).text).toContain("You have 1 activation queued");
    await hold(club.ann, "ZAK1");
    expect(channel.text()).toContain("DOM2 Dom moves");
  });

  it("stops if its target has moved, says why, and shows nobody else that it was there", async () => {
    async function played(isQueued: boolean) {
      const club = await standOff();
      if (isQueued) await queue(club.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end");
      for (const command of ["play", "game status", "game list", "hand"]) await club.ann.run(command);
      await club.ann.run("move", { unit: "ZAK1", to: "A8" });
      await endTurn(club.ann);
      const seen = [...club.ann.hasSeen(), ...club.watcher.hasSeen()].map((each) =>
        appearanceOf(each, [club.ann, club.bo]),
      );
      return { club, seen: seen.map((each) => each.replace(/<#\d+>|<t:\d+/g, "")) };
    }
    const [queued, unqueued] = [await played(true), await played(false)];
    expect(queued.seen).toEqual(unqueued.seen);
    const { bo } = queued.club;
    expect(queued.club.lastPost().pinged).toEqual([bo.id]);
    expect((await bo.run("play")).text).toContain("Your queue has stopped. ZAK1 has moved.");
    expect((await bo.run("move", { unit: "ZAK2", to: "A5" })).text).toContain("ZAK1 has moved");
    expect((await bo.run("play")).text).not.toContain("queue");
  });

  it.each([
    ["been damaged", (state) => state.units.find(({ tag }) => tag === "ZAK2").hpLeft--],
    ["left the game", (state) => (state.units = state.units.filter(({ tag }) => tag !== "ZAK2"))],
  ])("stops if its unit has %s", async (change, alter) => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "end");
    await alterState(club, alter);
    expect((await club.bo.run("queue show")).text).toContain(`This would stop the queue. ZAK2 has ${change}.`);
    await hold(club.ann, "DOM1");
    expect((await club.bo.run("queue show")).text).toContain(`It has stopped. ZAK2 has ${change}.`);
  });

  it("stops if the rules now call for another unit (MST-RND-4)", async () => {
    const club = await standOff();
    await queue(club.bo, "move DOM2 C5", "end");
    club.nextDice(EVADED);
    await club.ann.run("attack", { attacker: "ZAK1", target: "ZAK2" });
    await endTurn(club.ann);
    expect((await club.bo.run("play")).text).toContain("ZAK2 was attacked, so it must act next");
  });

  it("pings its owner to finish an activation that it does not end", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5");
    const channel = since(club);
    await hold(club.ann, "DOM1");
    expect(channel.text()).toContain("ZAK2 Zaku II moves");
    expect(channel.pinged()).toEqual([club.bo.id]);
  });

  it("waits for the other player's answer, and then carries on without a ping", async () => {
    const club = await standOff();
    await club.ann.run("orders", { topic: "negate", setting: "ask" });
    await queue(club.bo, "attack ZAK2 ZAK1", "end");
    const channel = since(club);
    club.nextDice([1, 1, 10, 10, 10]);
    await hold(club.ann, "DOM1");
    expect(club.lastPost().text).toContain("Waiting for Red: Negate");
    await club.restart();
    await club.ann.run("use", { action: "1" });
    expect(club.lastPost().text).toContain("Red to play");
    expect(channel.pinged()).toEqual([club.ann.id, club.ann.id]);
  });

  it("survives restarts, and is played once", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "end");
    await club.restart();
    const channel = since(club);
    await hold(club.ann, "DOM1");
    await club.restart();
    await hold(club.ann, "ZAK1");
    expect(channel.text().match(/ZAK2 Zaku II moves/g)).toHaveLength(1);
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
  });

  it("can be shortened and cleared, and each of its buttons works once", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "attack ZAK2 ZAK1", "end");
    const [screen, copy] = [await club.bo.run("queue show"), await club.bo.run("queue show")];
    expect((await club.bo.press(screen, "Remove last")).text).not.toContain("→ End");
    expect((await club.bo.press(copy, "Remove last")).text).toContain("out of date");
    expect((await club.bo.run("queue remove")).text).toMatch(/Move A5\n/);
    expect(hasControl(await club.bo.run("queue clear"), "Clear queue")).toBe(false);
    const channel = since(club);
    await hold(club.ann, "DOM1");
    expect(channel.text()).not.toContain("moves");
  });

  it("outlasts the opponent's free undo", async () => {
    const club = await standOff();
    await club.ann.run("move", { unit: "DOM1", to: "C8" });
    await queue(club.bo, "move ZAK2 A5", "end");
    await club.ann.run("undo");
    const channel = since(club);
    await hold(club.ann, "DOM1");
    expect(channel.text()).toMatch(/ZAK2.*A5/);
  });

  it("is cleared by an agreed undo", async () => {
    const club = await standOff();
    await hold(club.ann, "DOM1");
    await hold(club.bo, "ZAK2");
    await queue(club.bo, "end ZAK4");
    await club.ann.press(await club.ann.run("undo"), "Ask to undo it");
    await club.bo.run("game accept");
    await hold(club.ann, "DOM1");
    expect(club.lastPost().pinged).toEqual([club.bo.id]);
    expect((await club.bo.run("play")).text).toContain("Your queue has stopped. An action was taken back.");
  });

  it("is cleared by a referee's change, even to another unit", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "end");
    await club.organiser.run("referee remove", { unit: "ZAK3", reason: "A slip" });
    expect((await club.bo.run("play")).text).toContain("Your queue has stopped. A referee changed the game.");
  });

  it("does not turn down a draw that its owner has yet to see", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "end");
    await club.ann.run("game draw");
    await hold(club.ann, "DOM1");
    expect((await club.bo.run("game accept")).text).toContain("for a draw is granted");
  });

  it("is not left to a substitute", async () => {
    const club = await standOff();
    await queue(club.bo, "move ZAK2 A5", "end");
    await club.bo.run("game substitute", { player: club.watcher.person });
    await club.watcher.run("game accept");
    await hold(club.ann, "DOM1");
    expect(club.lastPost().pinged).toEqual([club.watcher.id]);
    expect((await club.watcher.run("play")).text).not.toMatch(/queue/i);
  });

  it("refuses what could not be played, naming the cause", async () => {
    const club = await standOff();
    const add = async (player: Member, values) => (await player.run("queue add", values)).text;
    expect(await add(club.ann, { action: "end" })).toContain("It is your turn");
    expect(await add(club.watcher, { action: "end" })).toContain("You aren't playing");
    expect(await add(club.bo, { action: "shot" })).toContain("Did you mean Shoot?");
    expect(await add(club.bo, { action: "move", unit: "ZAK2", with: "P16" })).toContain("P16");
    expect((await club.bo.run("queue clear")).text).toContain("Your queue is empty");
    expect((await club.bo.run("move", { unit: "ZAK2", to: "A5" })).text).toContain("/queue add");
    expect(await club.bo.suggestions("queue add", "with", { action: "attack", unit: "ZAK2" })).toContainEqual(
      expect.objectContaining({ value: "ZAK1" }),
    );
  });

  it("is not offered where a whole side acts at once", async () => {
    const club = await begin(await openClub(), "ms-era");
    const waiting = lastCall(club).player === club.ann ? club.bo : club.ann;
    expect(hasControl(await waiting.run("play"), /queue/i)).toBe(false);
    expect((await waiting.run("queue add", { action: "end" })).text).toContain("a whole side acts at once");
  });
});
