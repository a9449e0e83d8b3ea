// Leagues at each size, and the spreadsheets that fill them.
import seedrandom from "seedrandom";
import { chunks, range } from "../../../dist/engine/basics/lists.js";
import { MOST_MATCHES, MOST_MEMBERS } from "../../../dist/league/limits.js";
import { bySize, upload } from "./inputs.mjs";

/** The cases themselves add a few members, and the matches of a few rounds. */
export const NEARLY_MOST_MEMBERS = MOST_MEMBERS - 8;
export const membersIn = bySize(24, NEARLY_MOST_MEMBERS);
export const importedIn = bySize(300, MOST_MATCHES - 2 * MOST_MEMBERS);

const BATCH = 10;

/** A name in the sheet that is nobody's in the league. */
export const FORMER_PLAYER = "Old Tom";

export function playerName(number) {
  return `Player ${String(number).padStart(3, "0")} Surname`;
}

/**
 * Sends in batches, so that the bot redraws the standings once for several changes, which makes filling a league much
 * quicker.
 */
async function inBatches(items, send) {
  for (const batch of chunks(items, BATCH)) await Promise.all(batch.map(send));
}

export async function joinLeague(scene, count) {
  const players = range(1, count).map((number) => scene.discord.addPerson(playerName(number)));
  await inBatches(players, (player) => scene.run(player, "ladder join"));
  return players;
}

/** Every date could be day first or month first, and they are in order if they are day first. */
function dateOf(row, rows) {
  const day = Math.floor((row / rows) * 12 * 12 * 20);
  return `${(day % 12) + 1}/${(Math.floor(day / 12) % 12) + 1}/${2000 + Math.floor(day / 144)}`;
}

export function sheetOf(rows) {
  return upload("results.csv", ["Date,Player 1,Player 2,Result,Mission,Force 1,Force 2", ...rows].join("\n"));
}

export const FIRST_ROW = `1/1/2000,${playerName(1)},${playerName(2)},win`;

export function randomResults(players, matches) {
  const random = seedrandom("bench sheet");
  const below = (limit) => Math.floor(random() * limit);
  return range(1, matches).map((row) => {
    const first = below(players);
    const names = [first, first + 1 + below(players - 1)].map((index) => playerName((index % players) + 1));
    const result = ["win", "loss", "draw"][below(3)];
    return [dateOf(row - 1, matches), ...names, result, "Skirmish", `Force ${below(50)}`, `Force ${below(50)}`].join();
  });
}

/** Writes a sheet whose date order, one name and one result each need a question. */
export function resultsSheet(players, matches) {
  return sheetOf([
    FIRST_ROW,
    `1/1/2000,Player-003 Surname,${playerName(4)},win`,
    `1/1/2000,${FORMER_PLAYER},${playerName(4)},+/-`,
    ...randomResults(players, matches - 3),
  ]);
}

/** Enters a result for each open match of the round but the last, and returns the options that enter that one. */
export async function finishAllButOne(scene) {
  const side = { include: { player: true } };
  const matches = await scene.db.leagueMatch.findMany({
    where: { status: "playing", round: { not: null }, league: { channelId: scene.channel.id } },
    include: { first: side, second: side },
    orderBy: { number: "asc" },
  });
  const random = seedrandom(`bench round ${matches[0].round}`);
  const results = matches.map(({ number, first }) => ({
    match: String(number),
    player: scene.players.find(({ id }) => id === first.player.discordId),
    result: random() < 0.5 ? "win" : "loss",
    reason: "Played at the club",
  }));
  // A single organiser would meet the rate limit.
  const helper = scene.discord.addPerson("Second organiser", { organiser: true });
  await inBatches(results.slice(0, -1), (options) => scene.run(helper, "league result", options));
  return results.at(-1);
}
