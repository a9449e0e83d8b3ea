import type { Season } from "../../generated/sqlite/client.js";
import { byTimePlayed, type PackedMatchLog, type UnpackedMatch, unpackMatchLog } from "../match-log/packed.js";
import { lineUpsSchema } from "../matches/outcomes.js";
import { csvBytes } from "./csv.js";
import { type ExportedFile, toExportedFile } from "./exported-file.js";

export const EXPORTED_COLUMNS = [
  "playedAt",
  "firstId",
  "secondId",
  "result",
  "isRated",
  "mission",
  "lineUps",
  "seasonId",
  "round",
  "source",
] as const;

interface MatchesExport {
  readonly fileName: string;
  readonly log: PackedMatchLog<(typeof EXPORTED_COLUMNS)[number]>;
  readonly names: ReadonlyMap<number, string>;
  readonly missionLabels: ReadonlyMap<string, string>;
  readonly seasons: readonly Season[];
  /** The number of the only season that is wanted. */
  readonly season?: number;
}

const HEADINGS = [
  "Match",
  "Date",
  "Player 1",
  "Player 2",
  "Result",
  "Rated",
  "Mission",
  "Force 1",
  "Force 2",
  "Season",
  "Round",
  "Source",
];

/** Results are written as words, because a spreadsheet takes 1-0 for a date. */
const RESULTS = { first: "win", second: "loss", draw: "draw", neither: "both lose" } as const;

/** A ladder season has no pairings of its own: its matches are whichever were played while it ran. */
function seasonOf(
  { seasonId, playedAt }: UnpackedMatch<"seasonId" | "playedAt">,
  seasons: readonly Season[],
): number | undefined {
  const at = playedAt.getTime();
  const isDuring = ({ format, startedAt, closedAt }: Season): boolean =>
    format === "ladder" && startedAt.getTime() <= at && at <= (closedAt?.getTime() ?? at);
  return seasons.find((season) => (seasonId === null ? isDuring(season) : season.id === seasonId))?.number;
}

export async function writeMatchesFile({
  fileName,
  log,
  names,
  missionLabels,
  seasons,
  season,
}: MatchesExport): Promise<ExportedFile> {
  const matches = (await unpackMatchLog(log))
    .sort(byTimePlayed)
    .filter((match) => !season || seasonOf(match, seasons) === season);
  const bytes = csvBytes(HEADINGS, matches, (match) => {
    const [first, second] = match.lineUps === null ? [] : lineUpsSchema.parse(JSON.parse(match.lineUps));
    const result = match.result === null ? "void" : RESULTS[match.result];
    return [
      match.number,
      match.playedAt.toISOString().slice(0, 19).replace("T", " "),
      names.get(match.firstId),
      match.secondId === null ? undefined : names.get(match.secondId),
      match.secondId === null ? "bye" : result,
      match.isRated ? "yes" : "no",
      match.mission === null ? undefined : (missionLabels.get(match.mission) ?? match.mission),
      ...[first?.force, second?.force, seasonOf(match, seasons), match.round ?? undefined, match.source ?? undefined],
    ];
  });
  return toExportedFile(fileName, bytes);
}
