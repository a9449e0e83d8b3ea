// A scenario of one person with the most live games, and a server with the most leagues.
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_LIVE_GAMES } from "../../../dist/games/lobby/game-limits.js";
import { LINE_LIMITS } from "../../../dist/games/story/lines.js";
import { MOST_LEAGUES_IN_SERVER } from "../../../dist/league/limits.js";
import { autocomplete, command, control, isLargest, READS, running } from "./case.mjs";
import { moveToNewChannel } from "./games.mjs";
import { longName } from "./inputs.mjs";

async function startMostGames(scene) {
  const players = ["Busy", "Rival"].map((name) => scene.discord.addPerson(longName(name)));
  [scene.busy] = players;
  for (const _ of range(1, MAX_LIVE_GAMES)) {
    moveToNewChannel(scene);
    await scene.run(players[0], "game new");
    await scene.run(players[1], "game join");
    for (const player of players) await scene.run(player, "force ready");
  }
}

/** Stores the longest lines that the person could have said in each of their games. */
async function sayMostLines({ db, busy }) {
  const seats = await db.seat.findMany({ where: { player: { discordId: busy.id } } });
  const text = "語".repeat(LINE_LIMITS.length);
  for (const { gameId, index: seatIndex, playerId } of seats) {
    const line = { gameId, seatIndex, playerId, revision: 0, turn: 0, isWithAction: false, text };
    await db.spokenLine.createMany({ data: range(1, LINE_LIMITS.perGame).map(() => line) });
  }
}

async function foundMostLeagues(scene) {
  for (const number of range((await scene.db.league.count()) + 1, MOST_LEAGUES_IN_SERVER)) {
    const name = longName(`L${number}`);
    await scene.run(scene.organiser, "league new", { name });
    await scene.run(scene.busy, "ladder join", { league: name });
  }
}

export const PILED_UP = {
  name: "piled up",
  when: isLargest,
  by: "busy",
  open: startMostGames,
  cases: [
    command("game list", READS),
    command("game list", { note: "the server's", options: { server: true }, ...READS }),
    control("games", { label: /▶/ }),
    command("ladder list", { before: foundMostLeagues, ...READS }),
    autocomplete("ladder standings", "league"),
    command("me", { note: "away", options: { away: 2 } }),
    command("me", { note: "export", options: { data: "export" }, ...READS }),
    command("game log", { note: "with the most lines", before: sayMostLines, ...READS }),
    command("me", { note: "export with the most lines", options: { data: "export" }, ...READS }),
    control("my data erase", { before: running("busy", "me", { data: "erase" }), says: /is erased/ }),
  ],
};
