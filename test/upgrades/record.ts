import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";
import { commandDefinition } from "../../src/discord/routing/registration.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { canAsk } from "../../src/engine/core/standing-orders.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { controlsIn } from "../../src/practice/stand-in/message-layout.js";
import { backUp } from "../../src/store/backup.js";
import { storeAt } from "../../src/store/database.js";
import { startBattle } from "../support/battles.js";
import { everythingIn } from "../support/databases.js";
import {
  begin,
  importRows,
  type LeagueTestServer,
  linkName,
  openLeague,
  openTables,
  reportWin,
} from "../support/leagues.js";
import { concede } from "../support/players.js";
import { scratchFolder } from "../support/scratch.js";
import { playOn, storedGame } from "../support/stored-games.js";
import { FIXTURES } from "./fixtures.js";
import { commandLine, everyControl } from "./promises.js";

const turnOf = ({ match }) => perspectiveOf(match, undefined).turn;
const askingOrders = ({ orders }) =>
  orders.flatMap((topic) => {
    const setting = topic.settings.findLast(({ id }) => canAsk(topic, id));
    return setting ? [{ topic: topic.id, setting: setting.id }] : [];
  });

const STAGES = {
  "set-up": (game) => game.revision > 0,
  battle: (game) => turnOf(game) >= 3 && !game.match.pause,
  reaction: (game) => game.match.pause,
  finished: (game) => game.status === "finished",
};

async function recordGame(server: LeagueTestServer, ruleset, stage: string, mission?: string, attempt = 0) {
  const channel = server.discord.addChannel(`${ruleset.id}-${mission ?? stage}`);
  const players = [server.member(`Red in ${channel.name}`), server.member(`Blue in ${channel.name}`)];
  await players[0].in(channel).run("game new", { system: ruleset.id, ...(mission && { mission, players: 2 }) });
  await players[1].in(channel).run("game join");
  for (const order of stage === "reaction" ? askingOrders(ruleset) : [])
    for (const player of players) await player.in(channel).run("orders", order);
  const { id } = await server.db.game.findUniqueOrThrow({ where: { liveChannelId: channel.id } });
  for (let game = await storedGame(server.db, id); !STAGES[stage](game); game = await storedGame(server.db, id)) {
    // Some forces never give rise to a question.
    if (game.status === "finished") {
      await server.db.game.delete({ where: { id } });
      return recordGame(server, ruleset, stage, mission, attempt + 1);
    }
    await playOn(server, id, `${attempt} `);
  }
  for (const player of players) await player.in(channel).run("play");
  const { scenario, snapshots } = await server.db.game.findUniqueOrThrow({
    where: { id },
    include: { scenario: true, snapshots: { orderBy: { revision: "desc" }, take: 1 } },
  });
  const saved = { system: ruleset.id, scenario: scenario.json, match: snapshots[0].match };
  return { name: channel.name, saved, channel, players };
}

async function recordLeague(server: LeagueTestServer) {
  const { organiser } = server;
  await importRows(organiser, "2029-05-01,P1,P2", "2029-05-02,P1,Old Tom");
  await linkName(organiser, "Old Tom", server.players[2]);
  await organiser.run("league import", {
    file: { name: "past.csv", bytes: Buffer.from("Date,Winner,Loser\n2029-06-01,P3,P4") },
  });
  await begin(server);
  const [first] = await openTables(server);
  await reportWin(first.red, first.blue);

  // A game that is conceded, and an organiser's change to their own match.
  await organiser.run("ladder join");
  await first.red.run("ladder challenge", { opponent: organiser.person });
  await organiser.run("ladder accept");
  const { number, game } = await server.db.leagueMatch.findFirstOrThrow({
    where: { round: null, status: "playing" },
    include: { game: true },
  });
  const thread = server.discord.channels(organiser.person).find(({ id }) => id === game.channelId);
  for (const player of [first.red, organiser]) await player.in(thread).run("force ready");
  await concede(organiser.in(thread));
  await organiser.run("league void", { match: String(number), reason: "A slip" });
}

async function recordUndoAndQueue(server: LeagueTestServer) {
  const channel = server.discord.addChannel("queued");
  const players = [server.member("Mover"), server.member("Planner")].map((each) => each.in(channel));
  await players[0].run("game new", { system: "mechastellar" });
  await players[1].run("game join");
  for (const player of players) await player.run("force ready");
  const { id } = await server.db.game.findUniqueOrThrow({ where: { liveChannelId: channel.id } });
  const [seat] = perspectiveOf((await storedGame(server.db, id)).match, undefined).awaited;
  const [mover, planner] = [players[seat], players[1 - seat]];
  await playOn(server, id);
  await mover.run("undo");
  const [unit] = await planner.autocomplete("queue add", "unit", { action: "end" });
  await planner.run("queue add", { action: "end", unit: unit.value });
  await planner.run("game pause");
}

/** Stores every other kind of row, so that no table is left empty. */
async function recordTheRest(server: LeagueTestServer, { channel, players }) {
  const { ann, organiser, discord } = server;
  await startBattle(server, { blue: "Ball; Hand: Ambush", at: { GUN1: "G9", BAL2: "G3" }, blips: ["Intel at H7"] });
  await ann.run("move", { to: "G7", say: "Launching!" });
  await ann.run("me", { timezone: "Europe/Paris", quiet: "23-7", dms: true });
  await ann.run("force save", { name: "Mine", text: "Gundam; Zaku" });
  await ann.run("force import", { file: { name: "force.txt", bytes: Buffer.from("Gundam\nNo such suit") } });
  await ann.run("roll", { dice: `2d6 ${"for a long reason ".repeat(6)}` });
  await organiser.run("settings", { system: "ms-era", organisers: discord.addRole("Marshals") });
  const drawing = Array.from({ length: 14 }, () => ".".repeat(12)).join("\n");
  await organiser.press(
    await organiser.run("map add", { name: "Plain", file: { name: "map.txt", bytes: Buffer.from(drawing) } }),
    /^Add/,
  );
  await players[0].in(channel).run("game substitute", { player: ann.person });
  await ann.in(channel).run("game accept");
  await players[1].in(channel).run("game accept");
  await players[1].in(channel).run("game draw");
  await server.restart(() => (server.clock.time += 60_000));
  discord.failNext({ method: "POST", path: /^\/channels\//, status: 500, times: 100 });
  await server.bo.in(discord.addChannel("solo")).run("game new", { computer: "easy" });
  await organiser.run("league void", { match: "1", reason: "Entered twice" });
  await server.db.removal.create({ data: { guildId: "100000000000000009", at: new Date(server.clock.time) } });
}

it("records what this version stores, and what it promises", async () => {
  const folder = join(FIXTURES, JSON.parse(readFileSync("package.json", "utf8")).version);
  const server = await openLeague(4);
  await recordLeague(server);
  const games = [];
  for (const ruleset of RULESETS)
    for (const stage of Object.keys(STAGES).filter((each) => each !== "reaction" || askingOrders(ruleset).length > 0))
      games.push(await recordGame(server, ruleset, stage));
  for (const ruleset of RULESETS)
    for (const { value } of ruleset.setUp.missions.slice(1))
      games.push(await recordGame(server, ruleset, "battle", value));
  await recordUndoAndQueue(server);
  await recordTheRest(server, games[1]);
  const tables = Object.entries(await everythingIn(server.db));
  expect(tables.filter(([, rows]) => rows.length === 0).map(([name]) => name)).toEqual([]);
  const { seat, leagueMatch, snapshot } = Object.fromEntries(tables);
  expect([
    seat.some(({ queue }) => queue),
    snapshot.some(({ standing }) => standing === "undone"),
    leagueMatch.some(({ correction, lineUps }) => correction && lineUps),
  ]).toEqual([true, true, true]);

  const people = [
    server.ann,
    server.bo,
    server.organiser,
    ...server.players,
    ...games.flatMap(({ players }) => players),
  ];
  const controls = people
    .flatMap(({ person }) =>
      server.discord.channels(person).flatMap((channel) => server.discord.messages(channel, person)),
    )
    .flatMap(({ components }) => controlsIn(components))
    .flatMap(({ custom_id, options }) => options?.map(({ value }) => value) ?? custom_id ?? []);
  const oneOfEachShape = new Map(controls.map((id) => [`${id.split("|")[0]} ${id.split("|").length}`, id]));

  const backup = join(scratchFolder(), "sortie.db");
  await backUp(await storeAt(server.databaseUrl), backup);
  const write = (name: string, value: unknown) =>
    writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "games"), { recursive: true });
  writeFileSync(join(folder, "sortie.db.gz"), gzipSync(readFileSync(backup), { level: 9 }));
  write("commands.json", SLASH_COMMANDS.map(commandDefinition));
  write("controls.json", [...oneOfEachShape.values(), ...everyControl()].sort());
  write("command-line.json", await commandLine());
  for (const { name, saved } of games) write(`games/${name}.json`, saved);
});
