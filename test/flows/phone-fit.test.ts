import { describe, expect, it } from "vitest";
import { readRulebooks } from "../../src/discord/rules/rulebook.js";
import { pictureRoomOf } from "../../src/discord/screens/phone.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { hasControl } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const rulebooks = readRulebooks();

function fitsPhone({ components }) {
  return pictureRoomOf({ blocks: [], rows: components }) >= 0;
}

describe.each(RULESETS)("on a phone, in $name", (ruleset) => {
  const system = ruleset.id;

  it("/rules alone fits, a page at a time, and its pages have each rule's main topic", async () => {
    const { ann } = await startTestServer();
    const pages = [await ann.run("rules", { system })];
    while (hasControl(pages.at(-1), /▶/)) pages.push(await ann.press(pages.at(-1), /▶/));
    expect(pages.filter((page) => !fitsPhone(page)).map(({ text }) => text)).toEqual([]);
    const text = pages.map(({ text }) => text).join();
    const topics = rulebooks.get(ruleset).rules.map(({ topics }) => topics[0]);
    expect(topics.filter((topic) => !text.includes(topic))).toEqual([]);
  });

  // The dice give out roles and hand cards.
  it.each(["5e", "7a", "13", "c4", "63", "08"])(
    "each side's force screen fits in every mission, beside a saved force (%s)",
    async (seed) => {
      const { ann, bo, discord } = await startTestServer({ seed });
      const overflowing = [];
      for (const { value: mission } of await ann.autocomplete("game new", "mission", { system })) {
        const channel = discord.addChannel(mission);
        const [host, guest] = [ann.in(channel), bo.in(channel)];
        await host.run("game new", { system, mission });
        await guest.run("game join");
        for (const player of [host, guest]) {
          await player.run("force save", { name: mission });
          const screen = await player.run("play");
          if (!fitsPhone(screen)) overflowing.push(screen.text);
        }
      }
      expect(overflowing).toEqual([]);
    },
  );
});
