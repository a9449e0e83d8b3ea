import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { openClub } from "../support/club.js";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";

const MOST_STEPS = 600;
const TURNS_BY_BUTTONS = 3;

/** The options of "attacker:3 target:2". */
function optionsIn(example: string) {
  return Object.fromEntries([...example.matchAll(/(\w+):(\S+)/g)].map(([, name, value]) => [name, value]));
}

describe.each(RULESETS)("$name", (ruleset) => {
  const system = ruleset.id;

  // The default system has whole games of its own, by each way of playing.
  it.skipIf(ruleset === RULESETS[0])(
    "plays a whole game, first by buttons and then by commands, across a restart",
    async () => {
      const club = await openClub();
      await club.ann.press(await club.ann.run("game new", { system }), "Ready");
      expect(club.posts()[0].content).toMatch(/Expect about \d+ hand-overs/);
      await club.bo.press(await club.bo.press(club.posts()[0], "Join"), "Ready");

      let steps = 0;
      for (let turn = 0; turn < TURNS_BY_BUTTONS && !isOver(club); turn++) {
        const { call, player } = lastCall(club);
        let panel = await player.press(call, /^(Play|Answer)$/);
        while (lastCall(club).call.id === call.id && steps++ < MOST_STEPS) panel = await pressOnce(player, panel);
      }
      await club.restart();
      while (!isOver(club) && steps++ < MOST_STEPS) await typeOnce(club, lastCall(club).player);

      const posts = club.posts();
      expect(posts.at(-1)).toMatchObject({
        content: expect.stringContaining("Game over"),
        attachments: [{ alt: expect.any(String) }],
      });
      expect(posts.filter(({ content }) => content.includes("```"))).not.toEqual([]);
      expect(posts.filter(({ content }) => content.includes("Waiting for"))).toEqual([]);
    },
    180_000,
  );

  it.each(["attack", "melee"] as const)(
    "rolls a quick /%s and gives its odds, by figures and by roster names",
    async (kind) => {
      const { ann } = await openClub();
      const roster = await ann.suggestions(kind, "attacker", { system });
      // Not every unit can make both kinds of attack.
      const pairs = roster.slice(0, 4).map(({ value }) => ({ attacker: value, target: roster[2].value }));
      const answers = await Promise.all(pairs.map((pair) => ann.run(kind, { ...pair, system })));
      const named = pairs[answers.findIndex(({ ephemeral }) => !ephemeral)];
      for (const options of [optionsIn(ruleset.attacks.example(kind)), named]) {
        const roll = await ann.run(kind, { ...options, system });
        expect(roll, roll.text).toMatchObject({
          ephemeral: false,
          text: expect.stringContaining(`Quick roll in ${ruleset.name}`),
        });
        expect((await ann.press(roll, "Roll again")).text).toBe(roll.text);
        expect((await ann.run("odds", { ...options, kind, system })).text).toMatch(/\d\.\d%\*\*$/);
      }
    },
  );

  it("answers /help, /rules and /unit once it is the channel's default", async () => {
    const { ann, organiser } = await openClub();
    await organiser.run("settings", { system, scope: "channel" });
    const [unit] = await ann.suggestions("unit", "name");
    expect(unit.value).toBe(ruleset.attacks.roster[0].value);
    expect((await ann.run("unit", { name: unit.value })).text).toContain(`**${unit.value}`);
    expect((await ann.run("help")).text).toContain(`${ruleset.name} in brief`);
    expect((await ann.run("rules")).text).toContain(ruleset.name);
    expect((await ann.run("rules", { topic: unit.value })).text).toMatch(/-# (The author's rule|Our )/);
  });
});

describe("/settings", () => {
  const [usual, other, third] = RULESETS;

  it("lets a channel's default outrank the server's, and takes either back", async () => {
    const { ann, organiser } = await openClub();
    await organiser.run("settings", { system: other.id });
    await organiser.run("settings", { system: third.name, scope: "channel" });
    expect((await ann.run("settings")).text).toContain(`here is ${third.name}`);
    expect((await organiser.run("settings", { system: "none", scope: "channel" })).text).toContain(
      `here is ${other.name}`,
    );
    await ann.run("game new");
    expect((await ann.run("game status")).text).toContain(other.name);
    expect((await organiser.run("settings", { system: "none" })).text).toContain(`here is ${usual.name}`);
  });

  it("is changed only with Manage Server", async () => {
    const club = await openClub();
    expect((await club.ann.run("settings", { system: other.id })).text).toContain("Only somebody with Manage Server");
    expect(await club.db.defaultSystem.count()).toBe(0);
  });
});
