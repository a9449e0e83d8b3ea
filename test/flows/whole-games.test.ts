import { describe, expect, it } from "vitest";
import { type Club, openClub } from "../support/club.js";
import { buttonsOn, entriesOn, hasControl, textOf } from "../support/reading.js";

const MOST_STEPS = 300;

function pinged(club: Club) {
  const call = club.posts().findLast((post) => post.pinged.length > 0);
  return { call, player: [club.ann, club.bo].find(({ id }) => call.pinged.includes(id)) };
}

function isOver(club: Club) {
  return club.lastPost().content.includes("Game over") || club.posts().at(-2).content.includes("Game over");
}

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
  expect(ending.content).toMatch(/Game over · (Red wins|Blue wins|A draw)/);
  expect(ending.content).toMatch(/Red: [\d½]+ credits?\n[\s\S]*Blue: [\d½]+ credits?/);
  expect(ending.content).toMatch(/-# (\w+\d \w+|Intel at blip \d) \([\d½]/);
  expect(ending.attachments).toHaveLength(1);

  const handOvers = posts.filter((post) => / to play\*\*/.test(post.content));
  expect(handOvers.length).toBeGreaterThan(4);
  expect(handOvers.map((post) => post.pinged.length)).toEqual(handOvers.map(() => 1));
  const turns = posts.filter((post) => post.attachments.length > 0).map((post) => post.content.split("\n").at(-1));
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

    async function tryCommand(player, command: string, fields: string[]) {
      const values = {};
      for (const field of fields) {
        const [first] = await player.suggestions(command, field, values);
        if (!first && field !== "with") return false;
        if (first) values[field] = first.value;
      }
      const before = await club.stored();
      const answer = await player.run(command, values);
      expect(answer.ephemeral).toBe(true);
      expect((await club.stored()).revisions, answer.text).toBe(before.revisions + 1);
      return true;
    }

    for (let step = 0; step < MOST_STEPS && !isOver(club); step++) {
      const { call, player } = pinged(club);
      if ((await player.run("game status")).text.includes("to answer")) {
        if (call.content.includes("Waiting for")) await restart.at("mid-reaction");
        await tryCommand(player, "use", ["action"]);
      } else if (
        (await tryCommand(player, "pickup", ["unit", "target", "with"])) ||
        (await tryCommand(player, "attack", ["attacker", "target"])) ||
        (await tryCommand(player, "move", ["unit", "to"]))
      ) {
        await restart.at("mid-turn");
      } else if ((await player.run("end")).text.includes("send the command again")) {
        await player.run("end");
      }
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
    const waiting = await bo.press(await bo.press(club.posts()[0], "Join"), "Ready");
    const orders = await bo.choose(
      await bo.press(await bo.press(waiting, "Hand & orders"), "Standing orders"),
      "Ace reroll",
    );
    await bo.choose(orders, "Ask me");

    async function takeStep(player, panel) {
      const deed = entriesOn(panel).find(({ label }) => /^(Pick up|Melee|Shoot): (?!blip)/.test(label));
      const entry = deed ?? entriesOn(panel).find(({ menu }) => /^menu\|(go|field)/.test(menu));
      if (entry) return player.choose(panel, entry.label);
      return player.press(panel, hasControl(panel, "End turn") ? "End turn" : buttonsOn(panel)[0].label);
    }

    let steps = 0;
    while (!isOver(club) && steps < MOST_STEPS) {
      const { call, player } = pinged(club);
      if (call.content.includes("Waiting for")) await restart.at("mid-reaction");
      let panel = await player.press(call, /^(Play|Answer)$/);
      while (pinged(club).call.id === call.id && steps++ < MOST_STEPS) {
        panel = await takeStep(player, panel);
        expect(panel.ephemeral).toBe(true);
        if (textOf(panel).includes("Actions left")) await restart.at("mid-turn");
      }
    }

    expect(restart.moments).toEqual(new Set(["mid-turn", "mid-reaction"]));
    expectProperEnding(club);
  }, 120_000);
});
