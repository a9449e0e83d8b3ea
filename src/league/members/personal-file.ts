import { type ExportedFile, toExportedFile } from "../export/exported-file.js";
import { type PackedMatchLog, unpackMatchLog } from "../match-log/packed.js";

export const PERSONAL_COLUMNS = ["firstId", "secondId", "status", "result", "playedAt"] as const;

export interface PersonalLeagueData {
  readonly facts: Record<string, unknown>;
  readonly log?: PackedMatchLog<(typeof PERSONAL_COLUMNS)[number]>;
  /** The name of each of the league's members, by id. */
  readonly names: ReadonlyMap<number, string>;
  readonly actsAsOrganiser: readonly unknown[];
}

interface PersonalExport {
  /** The person's data from outside leagues. */
  readonly record: object;
  readonly leagues: readonly PersonalLeagueData[];
}

async function toExportedLeague({ facts, log, names, actsAsOrganiser }: PersonalLeagueData): Promise<object> {
  const matches = (log ? await unpackMatchLog(log) : []).map(
    ({ number, firstId, secondId, status, result, playedAt }) => ({
      number,
      first: names.get(firstId),
      second: secondId === null ? undefined : names.get(secondId),
      status,
      result: result ?? undefined,
      playedAt,
    }),
  );
  return { ...facts, matches, actsAsOrganiser };
}

export async function writePersonalFile({ record, leagues }: PersonalExport): Promise<ExportedFile> {
  const whole = { ...record, leagues: await Promise.all(leagues.map(toExportedLeague)) };
  return toExportedFile("sortie-my-data.json", Buffer.from(JSON.stringify(whole, undefined, 2)));
}
