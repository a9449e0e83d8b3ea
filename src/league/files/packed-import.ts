import { z } from "zod";
import { chunks, present } from "../../engine/lists.js";
import { MAX_NAME_LENGTH } from "../../engine/names.js";
import { shorten } from "../../engine/words.js";
import { MatchResult } from "../../generated/sqlite/enums.js";
import { personKey } from "../members.js";
import { inStretches } from "../stretches.js";
import type { NewRow, PlayerKey, ReadyPlan } from "./planning.js";

/** The matches that an import adds, in a form that is quick to copy from a thread and to keep while it awaits approval. */

const ROWS_A_PAGE = 1000;
/** More ways of spacing and capitalising one name are taken as its first. */
const MOST_SPELLINGS = 5;

export const packedImportSchema = z.object({
  /** Each name in the file, with a member's id or the key of a name that is new to the league. */
  names: z.array(z.object({ name: z.string(), player: z.union([z.int(), z.string()]) })),
  /** Each is the JSON of some rows, in the order in which they were played. */
  pages: z.array(z.string()),
  /** Each key, with its name. */
  newNames: z.array(z.tuple([z.string(), z.string()])),
});
export type PackedImport = z.infer<typeof packedImportSchema>;

/** The players are places in `names`. */
const rowSchema = z.object({
  first: z.number(),
  second: z.number(),
  result: z.enum(MatchResult),
  isRated: z.boolean(),
  at: z.number(),
  mission: z.string().optional(),
  firstForce: z.string().optional(),
  secondForce: z.string().optional(),
});
const pageSchema = z.array(rowSchema);

type NameInFile = PackedImport["names"][number];
export type ImportedRow = Omit<z.infer<typeof rowSchema>, "first" | "second"> & Record<"first" | "second", NameInFile>;

function brief(text: string | undefined): string | undefined {
  return text && shorten(text, MAX_NAME_LENGTH);
}

/** `missionId` gives the id of a mission that the league's system has. */
export function packImport(
  { fresh, newNames }: ReadyPlan,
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
  function packed({
    players,
    first,
    second,
    result,
    isRated,
    at,
    mission,
    firstForce,
    secondForce,
  }: NewRow): z.infer<typeof rowSchema> {
    return {
      first: placeOf(first, players[0]),
      second: placeOf(second, players[1]),
      result,
      isRated,
      at,
      mission: mission && (missionId(mission) ?? brief(mission)),
      firstForce: brief(firstForce),
      secondForce: brief(secondForce),
    };
  }
  const pages = chunks(fresh, ROWS_A_PAGE).map((rows) => JSON.stringify(rows.map(packed)));
  return { names, pages, newNames: [...newNames] };
}

export async function unpackImport({ names, pages }: PackedImport): Promise<ImportedRow[]> {
  const rows: ImportedRow[] = [];
  const nameAt = (place: number): NameInFile => present(names[place], "a name");
  for await (const stretch of inStretches(pages, 4)) {
    for (const row of stretch.flatMap((page) => pageSchema.parse(JSON.parse(page))))
      rows.push({ ...row, first: nameAt(row.first), second: nameAt(row.second) });
  }
  return rows;
}
