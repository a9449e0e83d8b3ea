import { Refusal } from "../../engine/basics/refusal.js";
import type { Caller, Games } from "../../games/game.js";
import { withWholeLog } from "../desk.js";
import type { League, Leagues } from "../league.js";
import { RECORDED, readLog } from "../log/reading.js";
import { logTask } from "../log/tasks.js";
import { distinctNames, membersOf } from "../members.js";
import { standingsOf } from "../reading/standings.js";
import { missionLabels } from "../rules.js";
import { inReadersTurn } from "../turns.js";
import { whoIs } from "../who.js";
import type { Attachment } from "./attachment.js";
import { type Cell, formatCsv } from "./csv.js";
import { EXPORTED_COLUMNS, writeMatchesFile } from "./matches-file.js";

export async function standingsCsv({ db, now }: Games, league: League, season?: number): Promise<string> {
  const { rows, format } = await standingsOf(db, league, now(), season);
  const byPoints = <T>(...cells: T[]): T[] => (format === "ladder" ? [] : cells);
  return formatCsv([
    [
      "Place",
      "Player",
      ...byPoints("Points", "Buchholz", "Sonneborn-Berger", "Dropped"),
      "Wins",
      "Draws",
      "Losses",
      "Rating",
      "Deviation",
      "Provisional",
    ],
    ...rows.map(({ who, placing, wins, draws, losses, rating, deviation, isProvisional }, index) => [
      index + 1,
      who.name,
      ...byPoints<Cell>(placing?.points, placing?.opposition, placing?.beaten, placing?.isDropped ? "yes" : "no"),
      ...[wins, draws, losses, Math.round(rating), Math.round(deviation)],
      isProvisional ? "yes" : "no",
    ]),
  ]);
}

const writeInPool = logTask(writeMatchesFile, new URL("./matches-file.js", import.meta.url), ({ log }) => log.matches);

/** It can be imported into another league. Season 0 is every match, as those make the ratings. */
export async function matchesFile(
  { games, person }: Leagues & Pick<Caller, "person">,
  league: League,
  fileName: string,
  season?: number,
): Promise<Attachment> {
  const { db } = games;
  const seasons = await db.season.findMany({ where: { leagueId: league.id }, orderBy: { number: "asc" } });
  if (season && !seasons.some(({ number }) => number === season))
    throw new Refusal(`${league.name} has had no season ${season}.`);
  return inReadersTurn(games, person.discordId, async () => {
    // In the league's turn, so that no import or link is made between two pages.
    const record = await withWholeLog(games, league.id, async () => ({
      names: distinctNames((await membersOf(db, league)).map(whoIs)),
      log: await readLog(db, league.id, EXPORTED_COLUMNS, RECORDED),
    }));
    return writeInPool(
      { ...record, fileName, missionLabels: missionLabels(league.rules), seasons, season },
      person.discordId,
    );
  });
}
