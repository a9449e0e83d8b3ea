import { z } from "zod";
import { chunks, present } from "../../engine/basics/lists.js";
import { MAX_NAME_LENGTH } from "../../engine/text/names.js";
import { shorten } from "../../engine/text/words.js";
import { MatchResult } from "../../generated/sqlite/enums.js";
import type { LineUps } from "../matches/outcomes.js";
import { personKey } from "../members/names.js";
import type { ImportRow } from "./duplicates.js";
import type { ReadyImportPlan } from "./planning.js";
import type { PlayerKey } from "./players.js";

/** The matches that an import adds, in a form that is quick to copy from a thread and to keep while it awaits approval. */

export const MATCHES_PER_IMPORT_PAGE = 500;
/** How many variants of a name's spacing and capitals are kept. Any further variant is stored as the first. */
const MOST_SPELLINGS = 5;

export const packedImportSchema = z.object({
  /** Each name in the file, with a member's id or the key of a name that is new to the league. */
  names: z.array(z.object({ name: z.string(), player: z.union([z.int(), z.string()]) })),
  /** The `personKey` and the spelling of each name that is new to the league. */
  newNames: z.array(z.tuple([z.string(), z.string()])),
  /** These three lists have an item for each match, in the order of play. A player is an index into `names`. */
  firsts: z.array(z.number()),
  seconds: z.array(z.number()),
  results: z.array(z.enum(MatchResult)),
  /** Each page is the JSON of the `ImportedMatchDetails` of up to `MATCHES_PER_IMPORT_PAGE` matches. */
  pages: z.array(z.string()),
});
export type PackedImport = z.infer<typeof packedImportSchema>;

const detailsSchema = z.object({
  isRated: z.boolean(),
  /** The time in the format of `toISOString`. */
  playedAt: z.string(),
  mission: z.string().optional(),
  lineUps: z.string().optional(),
});
export type ImportedMatchDetails = z.infer<typeof detailsSchema>;
const pageSchema = z.array(detailsSchema);

export type NameInFile = PackedImport["names"][number];

export interface ImportedMatch {
  readonly first: NameInFile;
  readonly second: NameInFile;
  readonly result: MatchResult;
}

function brief(text: string | undefined): string | undefined {
  return text && shorten(text, MAX_NAME_LENGTH);
}

function lineUpsOf({ firstForce, secondForce }: ImportRow): string | undefined {
  if (!firstForce && !secondForce) return undefined;
  const lineUps: LineUps = [firstForce, secondForce].map((force) => ({ force: brief(force), units: [] }));
  return JSON.stringify(lineUps);
}

/** `missionId` returns the id for a mission's name, if the league's system has that mission. */
export function packImport(
  { fresh, newNames }: ReadyImportPlan,
  missionId: (written: string) => string | undefined,
): PackedImport {
  const names: NameInFile[] = [];
  const spellings = new Map<string, number[]>();
  function placeOf(name: string, player: PlayerKey): number {
    const places = spellings.get(personKey(name)) ?? [];
    const known =
      places.find((place) => names[place]?.name === name) ?? (places.length === MOST_SPELLINGS ? places[0] : undefined);
    if (known !== undefined) return known;
    spellings.set(personKey(name), [...places, names.length]);
    return names.push({ name, player }) - 1;
  }
  const detailsOf = (row: ImportRow): ImportedMatchDetails => ({
    isRated: row.isRated,
    playedAt: new Date(row.at).toISOString(),
    mission: row.mission && (missionId(row.mission) ?? brief(row.mission)),
    lineUps: lineUpsOf(row),
  });
  const places = fresh.map(
    ({ first, second, players }) => [placeOf(first, players[0]), placeOf(second, players[1])] as const,
  );
  return {
    names,
    newNames: [...newNames],
    firsts: places.map(([first]) => first),
    seconds: places.map(([, second]) => second),
    results: fresh.map(({ result }) => result),
    pages: chunks(fresh, MATCHES_PER_IMPORT_PAGE).map((rows) => JSON.stringify(rows.map(detailsOf))),
  };
}

export function importedMatchesIn({ names, firsts, seconds, results }: PackedImport): ImportedMatch[] {
  const nameAt = (place = -1): NameInFile => present(names[place], "a name");
  return results.map((result, index) => ({ first: nameAt(firsts[index]), second: nameAt(seconds[index]), result }));
}

export function parseMatchDetails(page: string): ImportedMatchDetails[] {
  return pageSchema.parse(JSON.parse(page));
}

export function detailsOfMatch({ pages }: PackedImport, index: number): ImportedMatchDetails {
  return present(
    parseMatchDetails(pages[Math.floor(index / MATCHES_PER_IMPORT_PAGE)] ?? "[]")[index % MATCHES_PER_IMPORT_PAGE],
    "a match",
  );
}
