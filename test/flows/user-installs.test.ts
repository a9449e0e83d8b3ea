import { describe, expect, it } from "vitest";
import { MAX_TEXT, pagesOf } from "../../src/discord/messages/post.js";
import { withinFollowUpLimit } from "../../src/discord/routing/follow-up-limit.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { startBattle } from "../support/battles.js";
import { appearanceOf, buttonsOn, entriesOn, textOf } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const EVERYWHERE = ["attack", "hangar", "help", "melee", "odds", "roll", "rules", "unit"];
const HANGAR = ["add", "delete", "edit", "list", "show"].map((name) => `hangar ${name}`);
const OFFERED = EVERYWHERE.flatMap((name) => (name === "hangar" ? HANGAR : name));
const REFUSED = "only in a server that I am in";

const PLACES = {
  "the bot's direct messages": ({ discord, ann }) => discord.directChannel(ann.person),
  "two people's direct messages": ({ discord, ann, bo }) => discord.addGroup([ann.person, bo.person]),
  "a group": ({ discord, ann, bo, watcher }) => discord.addGroup([ann.person, bo.person, watcher.person]),
  "a server without the bot": ({ discord, ann, bo }) => discord.addOtherServer([ann.person, bo.person]),
};

/** Ann has installed the app for herself, and nobody else has. */
async function away(placeIn = PLACES["a group"], options = {}) {
  const server = await startTestServer(options);
  server.discord.installFor(server.ann.person);
  const place = placeIn(server);
  return { ...server, server, place, here: server.ann.in(place) };
}

/** `attacker:Zaku range:2` as a command's values. */
function valuesIn(line: string) {
  const entries = [...line.matchAll(/(\w+):(.*?)(?= \w+:|$)/g)];
  const typed = (name, text) => ({ range: Number(text), cover: text === "True" })[name] ?? text;
  return Object.fromEntries(entries.map(([, name, text]) => [name, typed(name, text)]));
}

/** Returns a request of each kind that the dice and rules commands can answer, in one game. */
function requestsFor({ id: system, attacks }) {
  const [shot, melee] = ["attack", "melee"].map((kind) => ({ ...valuesIn(attacks.example(kind)), system }));
  return [
    ["attack", shot],
    ["melee", melee],
    ["odds", shot],
    ["unit", { name: attacks.roster[0].value, system }],
    ["rules", { system }],
    ["rules", { topic: "attack", system }],
    ["help", { system }],
    ["roll", { dice: "2d6 1d4" }],
    ["attack", { attacker: "no such unit", target: "2", system }],
    ["unit", { name: "a", system }],
    ["rules", { topic: "xyzzy", system }],
    ["roll", { dice: `d6 ${"for luck ".repeat(20)}` }],
  ];
}

describe.each(Object.entries(PLACES))("in %s", (_, placeIn) => {
  it("the commands that need no game are offered, and roll in public, with suggestions and Roll again", async () => {
    const { discord, ann, place, here, nextDice, db } = await away(placeIn);
    expect(
      discord
        .commands(ann.person, place)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(OFFERED);
    nextDice([6, 5, 1]);
    const roll = await here.run("roll", { dice: "3d6" });
    expect(roll).toMatchObject({ ephemeral: false, channelId: place.id, text: expect.stringContaining("12") });
    nextDice([2, 2, 3]);
    expect(await ann.press(roll, "Roll again")).toMatchObject({ ephemeral: false, text: expect.stringContaining("7") });
    for (const [command, option] of [
      ["attack", "attacker"],
      ["melee", "target"],
      ["odds", "attacker"],
      ["unit", "name"],
      ["rules", "topic"],
      ["help", "system"],
    ])
      expect(await here.autocomplete(command, option), command).not.toEqual([]);
    expect(await db.player.count()).toBe(0);
  });
});

it.each(RULESETS)(
  "answers in $name as it does in a server, and takes every control that it offers",
  async (ruleset) => {
    const { discord, ann, here } = await away();
    const pressed = new Set();
    async function pressAll(message, depth: number) {
      const buttons = buttonsOn(message).flatMap(({ custom_id: value }) => (value ? { value } : []));
      for (const { menu, value } of [...buttons, ...entriesOn(message).slice(0, 2)]) {
        if (pressed.has(value)) continue;
        pressed.add(value);
        const press = menu
          ? discord.select(ann.person, message, menu, [value])
          : discord.press(ann.person, message, value);
        const { message: answer } = await press;
        expect(textOf(answer), value).not.toContain(REFUSED);
        if (depth > 1) await pressAll(answer, depth - 1);
      }
    }
    for (const [command, values] of requestsFor(ruleset)) {
      const answer = await here.run(command, values);
      if (command !== "help") expect(answer.text).toBe((await ann.run(command, values)).text);
      await pressAll(answer, 3);
    }
  },
);

describe("/help", () => {
  it.each(RULESETS)("names only what works there, and gives an example that works in $name", async ({ id, name }) => {
    const { here } = await away();
    const { text } = await here.run("help", { system: id });
    const [forHere, forGames] = text.split("Whole games");
    expect(forGames).toContain("/game new");
    expect([...new Set(forHere.match(/(?<=`\/)\w+/g))].sort()).toEqual(EVERYWHERE.filter((each) => each !== "help"));
    const roll = await here.run("attack", valuesIn(/`\/attack ([^`]+)`/.exec(text)[1]));
    expect(roll).toMatchObject({ ephemeral: false, text: expect.stringContaining(`Quick roll in ${name}`) });
  });

  it("says how to get whole games: by the invite link, or from the host of a bot that is not public", async () => {
    const { discord, here, restart } = await away();
    expect((await here.run("help")).text).toContain(`client_id=${discord.botId}&scope=bot`);
    await restart(() => discord.configureApp({ isPublic: false }));
    const { text } = await here.run("help");
    expect(text).toContain("Ask the bot's host to add me");
    expect(text).not.toContain("oauth2");
  });
});

describe("a server's games and settings", () => {
  it("change nothing that is answered outside it, even in a server that has removed the bot", async () => {
    const { server, discord, ann, organiser, channel, here } = await away();
    async function answers(place) {
      const all = [];
      for (const [command, values] of [
        ["attack", { attacker: "Zaku", target: "GM" }],
        ["odds", { attacker: "ZAK1", target: "GM1" }],
        ["unit", { name: "GM" }],
        ["rules", {}],
        ["help", {}],
      ])
        all.push(appearanceOf(await place.run(command, values), []));
      return [all, await place.autocomplete("attack", "attacker"), await place.autocomplete("unit", "name")];
    }
    const before = await answers(here);
    await startBattle(server);
    await organiser.run("settings", { system: "mechattack" });
    expect(await answers(ann)).not.toEqual(before);
    expect(await answers(here)).toEqual(before);
    discord.setStanding("removed");
    await server.notice();
    expect(await answers(ann.in(channel))).toEqual(before);
  });

  it("can't be reached by a game's control from outside", async () => {
    const { server, discord, ann, here, db } = await away();
    await startBattle(server);
    const { id: gameId } = await db.game.findFirstOrThrow();
    const roll = await here.run("roll", { dice: "d6" });
    for (const kind of ["hand", "text", "recap", "log", "concede"]) {
      const id = `${kind}|${gameId}`;
      const copy = JSON.parse(JSON.stringify(roll).replace('"roll|d6"', JSON.stringify(id)));
      const { message } = await discord.press(ann.person, copy, id);
      expect([message.ephemeral, message.attachments, textOf(message)]).toEqual([
        true,
        [],
        expect.stringContaining(REFUSED),
      ]);
    }
  });
});

it("rolls again for a stranger who presses, in their name, and counts it against their own rate limit", async () => {
  const { ann, bo, here } = await away(undefined, { rateLimit: { concurrent: 20, burst: 2, perSecond: 1 } });
  const first = await here.run("attack", { attacker: "3", target: "2" });
  const second = await bo.press(first, "Roll again");
  expect(second).toMatchObject({ ephemeral: false, text: expect.stringContaining(`by <@${bo.id}>`) });
  expect((await bo.press(second, "Roll again")).ephemeral).toBe(false);
  expect(await bo.press(second, "Roll again")).toMatchObject({
    ephemeral: true,
    text: expect.stringContaining("Wait"),
  });
  expect((await ann.press(first, "Roll again")).ephemeral).toBe(false);
});

it.each([600_000, 0])(
  "keeps every roll where Discord makes answers private (deferring at %i ms)",
  async (deferAfterMs) => {
    const placeIn = ({ discord, ann, bo }) => discord.addOtherServer([ann.person, bo.person], ["UseExternalApps"]);
    const { ann, bo, here, place } = await away(placeIn, { deferAfterMs });
    await here.run("roll", { dice: "d6" });
    await ann.press(here.sees()[0], "Roll again");
    expect(here.sees().map(textOf)).toEqual(Array(2).fill(expect.stringContaining("Rolled by")));
    expect(bo.in(place).sees()).toEqual([]);
  },
);

describe("a long answer", () => {
  it("arrives whole, even after a deferral has cost it a follow-up", async () => {
    const { here } = await away(undefined, { deferAfterMs: 0 });
    await here.run("roll", { dice: `20x ${Array(25).fill("d9999[___]").join("+")}` });
    const pages = here.sees().map(textOf);
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join("\n")).not.toContain("left out");
    expect(pages.at(-1)).toContain("Rolled by");
  });

  it("of more than five messages keeps its start and its end, and has all its text in a file", () => {
    const blocks = [..."abcdefgh"].map((letter) => letter.repeat(MAX_TEXT));
    const pages = pagesOf(withinFollowUpLimit({ as: "public", blocks }, true));
    expect(pages.map(({ content }) => content[0]).join("")).toBe("abc-h");
    expect(pages.at(-1).file.text).toBe(blocks.join("\n"));
    const withoutFile = pagesOf(withinFollowUpLimit({ as: "public", blocks }, false));
    expect([withoutFile[3].content, withoutFile[4].file]).toEqual([expect.stringContaining("Ask for less"), undefined]);
    expect(withinFollowUpLimit({ as: "public", blocks: blocks.slice(3) }, true).blocks).toEqual(blocks.slice(3));
  });
});

describe("a host who has", () => {
  it("user installs turned off still starts, and registers again only when that setting changes", async () => {
    const { discord, ann, place, hooks, restart } = await away();
    let writes = 0;
    hooks.onRequest = ({ method }) => (writes += Number(method === "PUT"));
    await restart(() => discord.configureApp({ userInstalls: false }));
    await restart();
    expect([writes, discord.commands(ann.person, place)]).toEqual([1, []]);
    expect((await ann.in(discord.directChannel(ann.person)).run("roll", { dice: "d6" })).text).toContain("Rolled by");
    await restart(() => discord.configureApp({ userInstalls: true }));
    await restart();
    expect([writes, discord.commands(ann.person, place).length]).toEqual([2, OFFERED.length]);
  });
});
