import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { isOver, lastCall, pressOnce, typeOnce } from "../support/players.js";
import { startTestServer } from "../support/test-server.js";

const MOST_STEPS = 600;
const TURNS_BY_BUTTONS = 3;

/** Parses options such as "attacker:3 target:2". */
function optionsIn(example: string) {
  return Object.fromEntries([...example.matchAll(/(\w+):(\S+)/g)].map(([, name, value]) => [name, value]));
}

describe.each(RULESETS)("$name", (ruleset) => {
  const system = ruleset.id;

  // The default system has whole games of its own, by each way of playing.
  it.skipIf(ruleset === RULESETS[0])(
    "plays a whole game, first by buttons and then by commands, across a restart",
    async () => {
      const server = await startTestServer();
      await server.ann.press(await server.ann.run("game new", { system }), "Ready");
      expect(server.posts()[0].text).toMatch(/Expect about \d+ hand-overs/);
      await server.bo.press(await server.bo.press(server.posts()[1], "Join"), "Ready");

      let steps = 0;
      for (let turn = 0; turn < TURNS_BY_BUTTONS && !isOver(server); turn++) {
        const { call, player } = lastCall(server);
        let panel = await player.press(call, /^(Play|Answer)$/);
        while (lastCall(server).call.id === call.id && steps++ < MOST_STEPS) panel = await pressOnce(player, panel);
      }
      await server.restart();
      while (!isOver(server) && steps++ < MOST_STEPS) await typeOnce(server, lastCall(server).player);

      const posts = server.posts();
      expect(posts.at(-1)).toMatchObject({
        text: expect.stringContaining("Game over"),
        attachments: [{ alt: expect.any(String) }],
      });
      expect(posts.filter(({ text }) => text.includes("```"))).not.toEqual([]);
      expect(posts.filter(({ text }) => text.includes("Waiting for"))).toEqual([]);
    },
    180_000,
  );

  it.each(["attack", "melee"] as const)(
    "rolls a quick /%s and gives its odds, by figures and by roster names",
    async (kind) => {
      const { ann } = await startTestServer();
      const roster = await ann.autocomplete(kind, "attacker", { system });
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
    const { ann, organiser } = await startTestServer();
    await organiser.run("settings", { system, scope: "channel" });
    const [unit] = await ann.autocomplete("unit", "name");
    expect(unit.value).toBe(ruleset.attacks.roster[0].value);
    expect((await ann.run("unit", { name: unit.value })).text).toContain(`**${unit.value}`);
    expect((await ann.press(await ann.run("help"), "Rules")).text).toContain(`${ruleset.name} in brief`);
    expect((await ann.run("rules")).text).toContain(ruleset.name);
    expect((await ann.run("rules", { topic: unit.value })).text).toMatch(/-# (The author's rule|Our )/);
  });
});

describe("/settings", () => {
  const [usual, other, third] = RULESETS;

  it("lets a channel's default outrank the server's, and takes either back", async () => {
    const { ann, organiser } = await startTestServer();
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
    const server = await startTestServer();
    expect((await server.ann.run("settings", { system: other.id })).text).toContain("Only an organiser");
    expect(await server.db.defaultSystem.count()).toBe(0);
  });
});

describe("a quick roll", () => {
  it.each([
    [
      "attack",
      "thirty-minute-missions",
      { attacker: "d4", target: "Breacher", with: "heavy, kinetic" },
      "ignores resistance",
    ],
    ["attack", "thirty-minute-missions", { attacker: "d4", with: "cm" }, "no range to measure"],
    ["attack", "thirty-minute-missions", { attacker: "d4", cover: true }, "The cover option means nothing"],
    ["melee", "mechastellar", { attacker: "4", target: "3", with: "target pen 1" }, "“target pen” has no effect"],
    ["attack", "mechattack", { attacker: "3", target: "2", with: "infantry, target elite" }, "always Trained"],
    ["attack", "mechattack", { attacker: "3", target: "2", part: "head" }, "The part option means nothing"],
  ])("refuses by name what /%s in %s would ignore: %o", async (command, system, options, reason) => {
    const { ann } = await startTestServer();
    expect(await ann.run(command, { ...options, system })).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining(reason),
    });
  });

  it("knows a unit by its author's full name", async () => {
    const { ann } = await startTestServer();
    // Class 1 against Armour 1 is 11 in 35.
    const odds = await ann.run("odds", {
      system: "mechattack",
      attacker: "Bobcat GP Suit",
      weapon: "Class 1",
      target: "Seeker Light AutoMecha",
    });
    expect(odds.text).toContain("At least one hit: 31.4%");
  });
});

it("keeps a player's longest, oddest name out of the builder's control ids", async () => {
  const { ann } = await startTestServer();
  await ann.run("game new", { system: "mechattack" });
  const screen = await ann.run("force build", { text: `A${"%".repeat(31)} (size 2) with Class 1; Raptor` });
  expect((await ann.choose(screen, "Fit an item")).text).toContain("Which unit?");
});

async function started(options) {
  const server = await startTestServer();
  await server.ann.press(await server.ann.run("game new", options), "Ready");
  await server.bo.press(await server.bo.press(server.posts()[1], "Join"), "Ready");
  return server;
}

it("reads a quick roll's range in the centimetres of the channel's game", async () => {
  const { ann } = await started({ system: "thirty-minute-missions", measure: "centimetres" });
  for (const words of ["sharpshooter", "sharpshooter, cm"]) {
    expect((await ann.run("odds", { attacker: "d4", range: 20, with: words })).text).toMatch(/at 20 ?cm/);
  }
});

describe.each(["mechastellar", "mechattack"])("%s, whose units alternate,", (system) => {
  it("warns before /end spends a unit that has not acted", async () => {
    const server = await started({ system });
    expect((await lastCall(server).player.run("end")).text).toMatch(/has not acted|can still attack/);
  });

  it("says why all cannot advance together", async () => {
    const server = await started({ system });
    expect((await lastCall(server).player.run("move", { unit: "all" })).text).toContain("one at a time");
  });
});
