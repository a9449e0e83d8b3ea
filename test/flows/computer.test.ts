import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { alterState } from "../support/battles.js";
import { concede, endTurn, isOver, typeOnce } from "../support/players.js";
import { appearanceOf, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

async function startAgainstComputer(server: TestServer, options = {}) {
  await server.ann.run("game new", { computer: "easy", ...options });
  await server.ann.run("force ready");
}

/** Holds up each of the computer's decisions until it is released. */
function holdThoughts(server: TestServer) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const began = new Promise<void>((resolve) => {
    server.hooks.beforeThought = () => {
      resolve();
      return released;
    };
  });
  return { began, release };
}

async function actionsOf({ db }: TestServer) {
  const snapshots = await db.snapshot.findMany({ orderBy: { revision: "asc" }, select: { events: true } });
  return snapshots.map(({ events }) => events);
}

describe("the computer", () => {
  it.each(RULESETS.map(({ id }) => id))(
    "picks a force, deploys and plays its turns of %s",
    async (system) => {
      const server = await startTestServer();
      await startAgainstComputer(server, { system });
      const forms = [];
      server.hooks.beforeThought = ({ seat }) => forms.push(seat);
      for (let step = 0; step < 30 && forms.length < 6 && !isOver(server); step++) await typeOnce(server, server.ann);

      expect(forms.length).toBeGreaterThanOrEqual(6);
      expect(new Set(forms)).toEqual(new Set([1]));
      expect((await server.ann.run("game status")).text).toMatch(/Blue \\?\(easy computer\\?\)[\s\S]*Waiting for Red/);
    },
    60_000,
  );

  it("plays a whole game, told as a person's would be, and pings only the person", async () => {
    const server = await startTestServer();
    await startAgainstComputer(server);
    await server.ann.run("orders", { topic: "Sacrifice", setting: "never" });
    for (let turn = 0; turn < 5 && !isOver(server); turn++) await endTurn(server.ann);

    const posts = server.posts();
    expect(posts.at(-1).text).toContain("Game over · Blue wins");
    expect(posts.map(textOf).join("\n")).toMatch(/[A-Z]+[246].* moves/);
    expect(new Set(posts.flatMap(({ pinged }) => pinged))).toEqual(new Set([server.ann.id]));
  }, 60_000);

  it("takes an empty seat when a player asks, and not when a spectator does", async () => {
    const { ann, watcher, posts } = await startTestServer();
    await ann.run("game new");
    expect((await watcher.run("game join", { computer: "hard" })).text).toContain("Only somebody who is playing");
    expect((await ann.run("game join", { computer: "hard" })).text).toContain("The hard computer plays Blue.");
    expect(posts().map(textOf).join("\n")).toContain("Blue has chosen a force.");
  });

  it("is told the same, and does the same, whatever the secrets that it cannot know", async () => {
    async function play(card: string, blip: string) {
      const server = await startTestServer();
      await startAgainstComputer(server, { computer: "hard" });
      await server.ann.run("orders", { topic: "Sacrifice", setting: "never" });
      await alterState(server, (state) => {
        state.sides[0].hand = [card];
        // Too far from Blue to be flipped in one turn.
        state.blips = [{ number: 1, kind: blip, at: state.units.find(({ seat }) => seat === 0).at, isFaceUp: false }];
      });
      const thoughts = [];
      server.hooks.beforeThought = async (situation) => {
        thoughts.push(situation);
        // Entries that wait are merged, so the posts would otherwise depend on how soon each was sent.
        await expect.poll(() => server.db.outbox.count(), { interval: 5, timeout: 30_000 }).toBe(0);
      };
      await endTurn(server.ann);
      return { thoughts, posts: server.posts().map((post) => appearanceOf(post, [server.ann])) };
    }

    const first = await play("Ambush", "Intel");
    expect(first.thoughts.length).toBeGreaterThan(2);
    expect(await play("Barrage", "Resistance")).toEqual(first);
  }, 60_000);

  it("holds up no interaction while it thinks", async () => {
    const server = await startTestServer();
    const { began, release } = holdThoughts(server);
    const { discord, channel, ann, bo } = server;
    await discord.command(ann.person, channel, "game new", { computer: "hard" });
    await began;

    const roll = await discord.command(bo.person, channel, "attack", { attacker: "3", target: "2" });
    const ready = await discord.command(ann.person, channel, "force ready", {});
    expect(textOf(roll.message)).toContain("Quick roll");
    expect(textOf(ready.message)).toContain("Waiting for Blue");
    release();
    await server.settle();
    expect((await ann.run("game status")).text).toContain("Round 1");
  }, 60_000);

  it("carries on after a restart in the middle of its turn, just as it would have", async () => {
    const steady = await startTestServer();
    await startAgainstComputer(steady);
    await endTurn(steady.ann);

    const server = await startTestServer();
    await startAgainstComputer(server);
    const { revisions } = await server.stored();
    const { began, release } = holdThoughts(server);
    await server.discord.command(server.ann.person, server.channel, "end", {});
    await began;
    let revisionsAtStop = 0;
    const restarting = server.restart(async () => ({ revisions: revisionsAtStop } = await server.stored()));
    release();
    await restarting;

    expect(revisionsAtStop).toBe(revisions + 2);
    expect((await server.stored()).revisions).toBeGreaterThan(revisionsAtStop);
    expect(await actionsOf(server)).toEqual(await actionsOf(steady));
  }, 60_000);

  it("tries again later after failing, and the game waits unharmed", async () => {
    const server = await startTestServer();
    server.hooks.beforeThought = () => Promise.reject(new Error("out of memory"));
    await startAgainstComputer(server);
    expect(server.takeErrors().map(({ msg }) => msg)).toContain("The computer could not move");

    server.hooks.beforeThought = () => undefined;
    server.clock.time += 11 * 60_000;
    await server.settle();
    expect((await server.ann.run("game status")).text).toContain("Round 1");
  });
});

describe("a game for more than two", () => {
  it("lets each player choose a side, and goes on with the computer when one of three concedes", async () => {
    const { ann, bo, watcher: cy, posts } = await startTestServer();
    await ann.run("game new", { players: 3 });
    expect((await bo.run("game join", { side: "Red" })).text).toMatch(/Red is taken. Choose Blue or \w+/);
    await bo.run("game join", { side: "Green" });
    await cy.run("game join");
    for (const player of [ann, bo, cy]) await player.run("force ready");

    expect((await concede(bo)).text).toContain("The computer plays on in your seat.");
    expect((await ann.run("game status")).text).toMatch(/Red.*Ann.*Blue.*Cy.*Green.*easy computer/s);
    expect(posts().map(textOf).join()).not.toContain("Game over");
  }, 60_000);
});
