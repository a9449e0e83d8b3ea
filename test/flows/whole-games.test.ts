import { describe, expect, it } from "vitest";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";
import { textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const MOST_STEPS = 300;

/** Restarts the bot the first time that each named moment comes up. */
function restarter(server: TestServer) {
  const moments = new Set<string>();
  async function at(moment: string) {
    if (!moments.has(moment)) await server.restart();
    moments.add(moment);
  }
  return { at, moments };
}

function expectProperEnding(server: TestServer) {
  const posts = server.posts();
  const ending = posts.at(-1);
  expect(ending.text).toMatch(/Game over · (Red wins|Blue wins|A draw)/);
  expect(ending.text).toMatch(/Red: [\d½]+ credits?\n[\s\S]*Blue: [\d½]+ credits?/);
  expect(ending.text).toMatch(/-# (\w+\d \w+|Intel at blip \d) \([\d½]/);
  expect(ending.attachments).toHaveLength(1);

  const handOvers = posts.filter((post) => / to play\*\*/.test(post.text));
  expect(handOvers.length).toBeGreaterThan(4);
  expect(handOvers.map((post) => post.pinged.length)).toEqual(handOvers.map(() => 1));
  const turns = posts
    .filter((post) => post.attachments.length > 0)
    .map((post) => post.text.split("\n").findLast((line) => / to play\*\*|Game over/.test(line)));
  expect(new Set(turns).size).toBe(turns.length);
  expect(posts.flatMap((post) => post.attachments).filter(({ alt }) => !alt)).toEqual([]);
}

describe("a whole game", () => {
  it("is played by slash commands alone, taking autocomplete's first suggestion, across restarts", async () => {
    const server = await startTestServer();
    const restart = restarter(server);
    await server.ann.run("game new");
    await server.bo.run("game join");
    for (const player of [server.ann, server.bo]) {
      await player.run("orders", { topic: "Ace reroll", setting: "ask" });
      await player.run("force ready");
    }

    for (let step = 0; step < MOST_STEPS && !isOver(server); step++) {
      const { call, player } = lastCall(server);
      if (call.text.includes("Waiting for")) await restart.at("mid-reaction");
      if ((await typeOnce(server, player)) === "action") await restart.at("mid-turn");
    }

    expect(restart.moments).toEqual(new Set(["mid-turn", "mid-reaction"]));
    expectProperEnding(server);
    expect((await server.ann.run("game new")).text).toContain("You are Red");
  }, 120_000);

  it("is played by buttons and menus alone, across restarts", async () => {
    const server = await startTestServer({ seed: "7a" });
    const restart = restarter(server);
    const { ann, bo } = server;
    await ann.press(await ann.run("game new", { points: 4 }), "Ready");
    const waiting = await bo.press(await bo.press(server.posts()[1], "Join"), "Ready");
    const orders = await bo.choose(await bo.press(await bo.press(waiting, "More"), "Standing orders"), "Ace reroll");
    await bo.choose(orders, "Ask me");

    let steps = 0;
    while (!isOver(server) && steps < MOST_STEPS) {
      const { call, player } = lastCall(server);
      if (call.text.includes("Waiting for")) await restart.at("mid-reaction");
      let panel = await player.press(call, /^(Play|Answer)$/);
      while (lastCall(server).call.id === call.id && steps++ < MOST_STEPS) {
        panel = await pressOnce(player, panel);
        if (textOf(panel).includes("Actions left")) await restart.at("mid-turn");
      }
    }

    expect(restart.moments).toEqual(new Set(["mid-turn", "mid-reaction"]));
    expectProperEnding(server);
  }, 120_000);
});
