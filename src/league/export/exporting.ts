import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../../games/app-context.js";
import type { Caller } from "../../games/game.js";
import type { League, LeagueContext } from "../league.js";
import { matchLogTask } from "../match-log/worker-tasks.js";
import { identityOf } from "../members/identity.js";
import { distinctNames } from "../members/names.js";
import { standingsOf } from "../read-models/standings.js";
import { missionLabels } from "../rules.js";
import { readRecordedMatches } from "../storage/match-log.js";
import { findAllMembers } from "../storage/members.js";
import { findAllSeasons } from "../storage/seasons.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { afterPendingImport } from "../transactions/league-transaction.js";
import { type CsvCell, formatCsv } from "./csv.js";
import type { ExportedFile } from "./exported-file.js";
import { EXPORTED_COLUMNS, writeMatchesFile } from "./matches-file.js";

export async function standingsCsv({ db, now }: AppContext, league: League, season?: number): Promise<string> {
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
      ...byPoints<CsvCell>(placing?.points, placing?.opposition, placing?.beaten, placing?.isDropped ? "yes" : "no"),
      ...[wins, draws, losses, Math.round(rating), Math.round(deviation)],
      isProvisional ? "yes" : "no",
    ]),
  ]);
}

const writeInPool = matchLogTask(
  writeMatchesFile,
  new URL("./matches-file.js", import.meta.url),
  ({ log }) => log.matches,
);

/** Exports matches as a CSV file that another league can import. Season 0 means every match. */
export async function matchesFile(
  { app, person }: LeagueContext & Pick<Caller, "person">,
  league: League,
  fileName: string,
  season?: number,
): Promise<ExportedFile> {
  const { db } = app;
  const seasons = await findAllSeasons(db, league.id);
  if (season && !seasons.some(({ number }) => number === season))
    throw new Refusal(`${league.name} has had no season ${season}.`);
  return inReadQueue(app, person.discordId, async () => {
    // Reading in the league's change queue ensures that no import or link is made between two pages of the log.
    const record = await afterPendingImport(app, league.id, async () => ({
      names: distinctNames((await findAllMembers(db, league)).map(identityOf)),
      log: await readRecordedMatches(db, league.id, EXPORTED_COLUMNS),
    }));
    return writeInPool(
      { ...record, fileName, missionLabels: missionLabels(league.rules), seasons, season },
      person.discordId,
    );
  });
}
