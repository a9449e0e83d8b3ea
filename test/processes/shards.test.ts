import { fork } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import { range } from "../../src/engine/basics/lists.js";
import { startStandIn } from "../../src/practice/stand-in/index.js";
import { openDatabase } from "../../src/store/database.js";
import { scratchDatabase } from "../support/databases.js";
import { expectRatingsToFollowLog } from "../support/leagues.js";
import { buttonOn } from "../support/reading.js";
import { scratchFolder } from "../support/scratch.js";
import { isCaution, nextUse, storedGame } from "../support/stored-games.js";

const HOUR = 3_600_000;
/** A server id for each of two shards, by Discord's formula. */
const SERVER_ON_SHARD = [String(100n << 22n), String((101n << 22n) + 1n)];

/** Starts one process for each shard id given, all at once on an empty database. Each shard has one server. */
async function cluster(shardIds: number[]) {
  const DATABASE_URL = await scratchDatabase();
  const clock = { time: Date.UTC(2030, 0, 1) };
  const servers = await Promise.all(
    [...new Set(shardIds)].map(async (shard) => {
      const sends = [];
      const discord = await startStandIn({
        guildId: SERVER_ON_SHARD[shard],
        now: () => clock.time,
        onRequest: ({ method, path, body }) =>
          void (method === "POST" && path.endsWith("/messages") && sends.push(body.nonce)),
      });
      onTestFinished(() => discord.close());
      return { discord, sends, organiser: discord.addPerson("Di", { organiser: true }) };
    }),
  );
  const processes = shardIds.map((shard) => {
    const { token, apiUrl } = servers[shard].discord;
    const env = {
      DATABASE_URL,
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      SHARD_COUNT: "2",
      SHARD_IDS: `${shard}`,
    };
    const child = fork(new URL("clocked-bot.mjs", import.meta.url), [`${clock.time}`], {
      env,
      execArgv: [],
      cwd: scratchFolder(),
    });
    const exit = once(child, "exit");
    onTestFinished(async () => void (child.kill("SIGKILL") && (await exit)));
    return child;
  });
  async function allAnswer() {
    for (const [{ errors }] of await Promise.all(processes.map((child) => once(child, "message"))))
      expect(errors).toEqual([]);
  }
  await allAnswer();
  const db = await openDatabase(DATABASE_URL);
  onTestFinished(() => db.$disconnect());

  /** Moves every process's clock on, so that they all find the same things due at the same moment. */
  async function pass(hours: number) {
    clock.time += hours * HOUR + 1;
    for (const { discord } of servers) await discord.caughtUp();
    for (const child of processes) child.send(clock);
    await allAnswer();
  }
  await pass(0);
  return { db, servers, pass };
}

async function startFriendly({ db, pass }, { discord }, name: string) {
  const channel = discord.addChannel(name);
  const people = ["Red", "Blue"].map((side) => discord.addPerson(`${side} ${name}`));
  await discord.command(people[0], channel, "game new", { pace: "brisk" });
  await pass(0);
  await discord.command(people[1], channel, "game join");
  await pass(0);
  const { id } = await db.game.findUniqueOrThrow({ where: { liveChannelId: channel.id } });
  return {
    id,
    posts: () => discord.messages(channel, people[0]).filter(({ ephemeral }) => !ephemeral),
    async act() {
      const { person, options } = nextUse(await storedGame(db, id));
      const player = people.find((each) => each.id === person.discordId);
      const { message } = await discord.command(player, channel, "use", options);
      return { player, message };
    },
  };
}

describe.each([
  ["that split the shards", [0, 1]],
  ["that both have one shard, as when a new one starts before the old one stops", [0, 0]],
])("two processes %s", (_, shardIds) => {
  const isSplit = shardIds[0] !== shardIds[1];

  function expectEachPostSentOnce({ discord, sends }) {
    expect(sends.filter((nonce, index) => sends.indexOf(nonce) !== index)).toEqual([]);
    // Only the race to answer an interaction that both heard may be lost.
    expect(discord.refusals.filter(({ code }) => isSplit || code !== 40060)).toEqual([]);
  }

  it("apply each action once, and send each reminder once", async () => {
    const all = await cluster(shardIds);
    const { db, servers, pass } = all;
    const tables = [];
    for (const server of servers)
      for (const number of range(1, 3)) tables.push(await startFriendly(all, server, `t${number}`));

    const revisions = async () => (await db.game.findMany({ orderBy: { id: "asc" } })).map(({ revision }) => revision);
    let applied = 0;
    for (const _ of range(1, 10)) {
      const before = await revisions();
      const answers = await Promise.all(tables.map(({ act }) => act()));
      await pass(0);
      const gains = (await revisions()).map((revision, index) => revision - before[index]);
      expect(Math.max(...gains)).toBeLessThanOrEqual(1);
      const gained = gains.filter(Boolean).length;
      expect(gained).toBe(answers.filter(({ message }) => !isCaution(message)).length);
      applied += gained;
    }
    expect(applied).toBeGreaterThan(5 * tables.length);

    const before = tables.map(({ posts }) => posts().length);
    for (const _ of range(1, 36)) await pass(1);
    for (const [index, { posts }] of tables.entries()) {
      const calls = posts()
        .slice(before[index])
        .map(({ text }) => text);
      expect(calls).toEqual([
        expect.stringMatching(/waiting for you/),
        expect.stringMatching(/nearly up/),
        expect.stringMatching(/out of time/),
      ]);
    }
    servers.forEach(expectEachPostSentOnce);
  });

  it("pair each round once, with one game and one thread for each table", async () => {
    const { db, servers, pass } = await cluster(shardIds);
    for (const { discord, organiser } of servers) {
      const hall = discord.addChannel("league");
      const commands = [
        [organiser, "league new", { name: "Cup" }],
        [organiser, "league settings", { "preview-hours": 0 }],
        ...range(1, 6).map((number) => [discord.addPerson(`P${number}`), "ladder join", {}]),
        [organiser, "league start", { format: "round robin", days: 1 }],
        [organiser, "league open", {}],
      ];
      for (const [person, command, options] of commands) {
        await discord.command(person, hall, command, options);
        await pass(0);
      }
    }
    // Nobody turns up, so deadlines alone drive all five rounds.
    for (const _ of range(1, 12)) await pass(13);

    expect(await db.season.findMany()).toMatchObject(servers.map(() => ({ stage: "closed" })));
    const matches = await db.leagueMatch.findMany();
    const pairs = matches.map(({ firstId, secondId }) => [firstId, secondId].sort().join());
    expect([pairs.length, new Set(pairs).size, await db.game.count()]).toEqual(
      range(1, 3).map(() => 15 * servers.length),
    );
    for (const { discord, organiser } of servers)
      expect(discord.channels(organiser).filter(({ thread }) => thread)).toHaveLength(15);
    await expectRatingsToFollowLog({ db });
    servers.forEach(expectEachPostSentOnce);
  });
});

it("carries a person's settings and erasure to their game on another process's shard", async () => {
  const all = await cluster([0, 1]);
  const [home, away] = all.servers;
  const table = await startFriendly(all, away, "away");
  for (const _ of range(1, 2)) await table.act();
  const { person } = nextUse(await storedGame(all.db, table.id));
  const atHome = home.discord.addPerson(person.name, { id: person.discordId });
  const channel = home.discord.addChannel("home");
  const dueAt = async () => (await all.db.game.findFirstOrThrow()).clockDueAt.getTime();
  const before = await dueAt();

  await home.discord.command(atHome, channel, "me", { away: 3 });
  await all.pass(0);
  expect(Math.round(((await dueAt()) - before) / HOUR)).toBe(72);

  const { message } = await home.discord.command(atHome, channel, "me", { data: "erase" });
  await home.discord.press(atHome, message, buttonOn(message, "Erase my data").custom_id);
  await all.pass(0);
  expect(table.posts().at(-1).text).toContain("Game over");
  expect([...home.sends, ...home.discord.refusals]).toEqual([]);
});
