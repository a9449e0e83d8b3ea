import { describe, expect, it } from "vitest";
import { type Club, openClub } from "../support/club.js";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";
import { textOf } from "../support/reading.js";

const MOST_STEPS = 300;

/** Restarts the bot the first time that each named moment comes up. */
function restarter(club: Club) {
  const moments = new Set<string>();
  async function at(moment: string) {
    if (!moments.has(moment)) await club.restart();
    moments.add(moment);
  }
  return { at, moments };
}

function expectProperEnding(club: Club) {
  const posts = club.posts();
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
    const club = await openClub();
    const restart = restarter(club);
    await club.ann.run("game new");
    await club.bo.run("game join");
    for (const player of [club.ann, club.bo]) {
      await player.run("orders", { topic: "Ace reroll", setting: "ask" });
      await player.run("force ready");
    }

    for (let step = 0; step < MOST_STEPS && !isOver(club); step++) {
      const { call, player } = lastCall(club);
      if (call.text.includes("Waiting for")) await restart.at("mid-reaction");
      if ((await typeOnce(club, player)) === "action") await restart.at("mid-turn");
    }

    expect(restart.moments).toEqual(new Set(["mid-turn", "mid-reaction"]));
    expectProperEnding(club);
    expect((await club.ann.run("game new")).text).toContain("You are Red");
  }, 120_000);

  it("is played by buttons and menus alone, across restarts", async () => {
    const club = await openClub({ seed: "7a" });
    const restart = restarter(club);
    const { ann, bo } = club;
    await ann.press(await ann.run("game new", { points: 4 }), "Ready");
    const waiting = await bo.press(await bo.press(club.posts()[1], "Join"), "Ready");
    const orders = await bo.choose(await bo.press(await bo.press(waiting, "More"), "Standing orders"), "Ace reroll");
    await bo.choose(orders, "Ask me");

    let steps = 0;
    while (!isOver(club) && steps < MOST_STEPS) {
      const { call, player } = lastCall(club);
      if (call.text.includes("Waiting for")) await restart.at("mid-reaction");
      let panel = await player.press(call, /^(Play|Answer)$/);
      while (lastCall(club).call.id === call.id && steps++ < MOST_STEPS) {
        panel = await pressOnce(player, panel);
        if (textOf(panel).includes("Actions left")) await restart.at("mid-turn");
      }
    }

    expect(restart.moments).toEqual(new Set(["mid-turn", "mid-reaction"]));
    expectProperEnding(club);
  }, 120_000);
});
