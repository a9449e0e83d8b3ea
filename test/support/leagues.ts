import { expect } from "vitest";
import { ratingsFrom } from "../../src/league/ratings/glicko.js";
import { hasControl, textOf } from "./reading.js";
import { startTestServer, type TestServer, type TestUser } from "./test-server.js";

/** Starts a test server with one league, which `size` players have joined. They are called P1, P2 and so on. */
export async function openLeague(size: number, options = {}, settings = {}) {
  const server = await startTestServer();
  await server.organiser.run("league new", { name: "Cup", ...options });
  if (Object.keys(settings).length > 0) await server.organiser.run("league settings", settings);
  const players: TestUser[] = [];
  for (let number = 1; number <= size; number++) {
    players.push(server.member(`P${number}`));
    await players.at(-1).run("ladder join");
  }
  return { ...server, players };
}

export type LeagueTestServer = Awaited<ReturnType<typeof openLeague>>;

/** A member as a command's handler is given them. */
export function personOfUser({ id, name }: TestUser) {
  return { discordId: id, name, isBot: false };
}

export function postSaying({ posts }: TestServer, words: string | RegExp) {
  const post = posts().findLast((each) => textOf(each).match(words));
  if (!post) throw new Error(`Nothing says ${words} in:\n${posts().map(textOf).join("\n")}`);
  return post;
}

/** Previews the rows and presses Import. */
export async function importRows(organiser: TestUser, ...rows: string[]) {
  const file = { name: "past.csv", bytes: Buffer.from(["Date,Winner,Loser", ...rows].join("\n")) };
  return organiser.press(await organiser.run("league import", { file }), "Import");
}

export async function linkName(organiser: TestUser, name: string, { person }: TestUser) {
  return organiser.press(await organiser.run("league link", { "imported-name": name, player: person }), "Link them");
}

export async function reportWin(winner: TestUser, loser: TestUser, result = "win") {
  const reply = await winner.run("ladder report", { result, opponent: loser.person });
  if (hasControl(reply, "Another game")) await winner.press(reply, "Another game");
  const { text } = await loser.run("ladder confirm", { opponent: winner.person });
  expect(text).toContain("confirmed");
}

/** The present round's tables that have no result yet, with the better seed first. */
export async function openTables({ db, players, discord, organiser }: LeagueTestServer) {
  const include = { player: true };
  const matches = await db.leagueMatch.findMany({
    where: { status: "playing" },
    include: { first: { include }, second: { include }, game: true },
    orderBy: { number: "asc" },
  });
  return matches.map(({ number, first, second, game }) => {
    const [red, blue] = [first, second].map((member) => players.find(({ id }) => id === member.player.discordId));
    const [better, worse] = players.filter((player) => player === red || player === blue);
    return {
      number,
      red,
      blue,
      better,
      worse,
      thread: discord.channels(organiser.person).find(({ id }) => id === game?.channelId),
    };
  });
}

export async function begin({ organiser }: LeagueTestServer, options = {}) {
  await organiser.press(await organiser.run("league start", { format: "swiss", ...options }), "Open the round");
}

export async function favouritesWin(server: LeagueTestServer) {
  for (const { better, worse } of await openTables(server)) await reportWin(better, worse);
}

/** The lines of the table, with single spaces. */
export function tableIn(text: string) {
  return /```\n.*\n([^`]*)\n```/
    .exec(text)[1]
    .split("\n")
    .map((line) => line.trim().replace(/ +/g, " "));
}

export async function expectRatingsToFollowLog({ db }: TestServer) {
  const { ratingsFrom: from } = await db.league.findFirstOrThrow();
  const log = await db.leagueMatch.findMany({ orderBy: [{ playedAt: "asc" }, { id: "asc" }] });
  const rated = log.filter(({ status, isRated, playedAt }) => status === "done" && isRated && playedAt > (from ?? 0));
  const scores = { first: 1, second: 0, draw: 0.5 };
  const fresh = ratingsFrom(
    rated.map((match) => ({ ...match, score: scores[match.result], at: match.playedAt.getTime() })),
  );
  const members = await db.member.findMany({ where: { rating: { not: null } } });
  expect(new Map(members.map(({ id, rating }) => [id, JSON.parse(rating)]))).toEqual(fresh);
}
