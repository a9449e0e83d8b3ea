// The test server fails a test if Discord refuses anything, so these go on to check that nothing is cut off.

import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { lastCall } from "../support/players.js";
import { buttonsOn, entriesOn, hasControl, textOf } from "../support/reading.js";
import { startTestServer, type TestUser } from "../support/test-server.js";

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** A name of 32 characters, most of which double when escaped or take two UTF-16 units. */
const longName = (index: number) => `${`A${index}`.padEnd(26, "_|@")}🐉🐉🐉`;

const MAP = times(26, (row) => (row % 5 === 2 ? "..*..#..~" : "").padEnd(26, ".")).join("/");

/** Every message of an answer. */
async function wholeAnswer(member: TestUser, command: string, values = {}) {
  const before = member.sees().length;
  await member.run(command, values);
  return member.sees().slice(before).map(textOf).join("\n");
}

async function openLargest(options, list: string, players = 2) {
  const server = await startTestServer({ names: times(2, longName) });
  const { ann, bo, organiser } = server;
  const guests = [bo, ...times(players - 2, (index) => server.member(longName(index + 2)))];
  await organiser.press(await organiser.run("map add", { name: longName(0), text: MAP }), "Add the map");
  await ann.run("game new", { map: longName(0), ...options });
  for (const guest of guests) await guest.run("game join");
  const { text: forceScreen } = await ann.run("force build", { text: list });
  for (const guest of guests) await guest.run("force build", { text: list });
  for (const player of [ann, ...guests]) await player.run("force ready");
  return { ...server, forceScreen };
}

describe("on a 26 by 26 map", () => {
  it("six players' 72 units are all on the text board, with every row", async () => {
    const list = times(12, (index) => `${longName(index)} (base 1)`).join("; ");
    const { ann } = await openLargest({ points: 6, players: 6 }, list, 6);
    const board = await wholeAnswer(ann, "board", { "as-text": true });
    const grid = board.match(/```[^`]+```/g).join("\n");
    expect(grid.match(/^[ \d]\d .{26}$/gm)).toHaveLength(2 * 26);
    expect(board.match(/🐉 at [A-Z]\d+/g)).toHaveLength(72);
    for (const command of ["hand", "orders", "game status", "game list", "game log"]) await ann.run(command);
  });

  it("each of an army's 30 units is listed, and can be chosen and given an order by menu", async () => {
    const server = await openLargest({ system: "mechastellar", points: 1500 }, "30x Zaku II");
    const { player } = lastCall(server);
    expect(server.forceScreen.match(/^- Zaku II/gm)).toHaveLength(30);
    for (const screen of [await player.run("play"), await player.run("orders", { topic: "stance" })]) {
      const entries = [screen, await player.choose(screen, "More units…")].flatMap(entriesOn);
      expect(new Set(entries.flatMap(({ label }) => /^(?:Only )?(ZAK\d+) /.exec(label)?.[1] ?? [])).size).toBe(30);
    }
    const asked = await player.run("unit", { name: "Zaku II" });
    const labels = [...buttonsOn(asked), ...entriesOn(asked)].map(({ label }) => label);
    expect(new Set(labels.filter((label) => /^ZAK\d+$/.test(label))).size).toBe(60);
    expect((await player.choose(asked, labels.at(-1))).text).toContain(`${labels.at(-1)} Zaku II`);
    const { text: rosterCard } = await player
      .in(server.discord.addChannel("lobby"))
      .run("unit", { name: "Zaku II", system: "mechastellar" });
    expect((await player.press(asked, "Zaku II (roster)")).text).toBe(rosterCard);
  });
});

it("offers every force that a player can keep", async () => {
  const { ann } = await startTestServer();
  const force = (system: string, unit: string, index: number) =>
    `Force: ${longName(index)}\nSystem: ${system}\n3x ${unit}`;
  const text = RULESETS.flatMap(({ id, attacks }) =>
    times(25, (index) => force(id, attacks.roster[0].value, index)),
  ).join("\n\n");
  await ann.run("force import", { file: { name: "forces.txt", bytes: Buffer.from(text) } });
  expect((await wholeAnswer(ann, "force list")).match(/🐉🐉🐉/g)).toHaveLength(125);
  expect(entriesOn(ann.sees().at(-1))).toHaveLength(125);
  expect(await ann.autocomplete("force show", "name", { name: "A24" })).toHaveLength(5);
});

it("shows the largest rolls whole, and can roll them again", async () => {
  const { ann } = await startTestServer();
  const roll = await ann.run("roll", { dice: "100d1000 ".padEnd(200, "|%*") });
  expect(/```([^`]+)```/.exec(roll.text)[1].match(/ \d+/g).length).toBeGreaterThanOrEqual(100);
  const shot = await ann.run("attack", { system: "mechattack", attacker: "100", target: "100" });
  for (const each of [roll, shot]) expect((await ann.press(each, "Roll again")).text).toBe(each.text);
});

it("pings every player of a league too large for one message, and pages through its table", async () => {
  const size = 110;
  const server = await startTestServer();
  const { organiser, discord, db } = server;
  await organiser.run("league new", { name: longName(0), "report-only": true });
  const { id: leagueId } = await db.league.findFirstOrThrow();
  const people = times(size, (index) => discord.addPerson(longName(index)));
  await db.player.createMany({ data: people.map(({ id, name }) => ({ discordId: id, name })) });
  const players = await db.player.findMany({ where: { discordId: { in: people.map(({ id }) => id) } } });
  await db.member.createMany({ data: players.map(({ id }) => ({ leagueId, playerId: id, isActive: true })) });

  await organiser.run("league start", { format: "swiss" });
  for (const command of ["league open", "league nudge"]) {
    const before = server.posts().length;
    await organiser.run(command);
    expect(
      server
        .posts()
        .slice(before)
        .flatMap(({ pinged }) => pinged)
        .sort(),
    ).toEqual(people.map(({ id }) => id));
  }
  let table = await organiser.run("ladder standings");
  while (hasControl(table, /▶/)) table = await organiser.press(table, /▶/);
  expect(table.text).toMatch(new RegExp(`^${size} A\\d+`, "m"));
});
