import { chunks } from "../../engine/lists.js";
import { allNamed, MAX_NAME_LENGTH } from "../../engine/names.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { shorten } from "../../engine/words.js";
import { Prisma } from "../../generated/sqlite/client.js";
import type { Desk } from "../desk.js";
import { type LineUps, takeNumbers } from "../matches.js";
import type { NewRow, PlayerKey } from "./planning.js";

const ROWS_A_STATEMENT = 500;

function brief(text: string | undefined): string | undefined {
  return text && shorten(text, MAX_NAME_LENGTH);
}

function missionOf({ league }: Desk, { mission }: NewRow): string | null {
  if (!mission) return null;
  const { missions } = rulesetNamed(league.rules.system).setUp;
  const [known] = allNamed(mission, missions, ({ label, value }) => [label, value]);
  return known?.value ?? shorten(mission, MAX_NAME_LENGTH);
}

function lineUpsOf({ firstForce, secondForce }: NewRow): string | null {
  const lineUps: LineUps = [firstForce, secondForce].map((force) => ({ force: brief(force), units: [] }));
  return firstForce || secondForce ? JSON.stringify(lineUps) : null;
}

/** In SQL, because `createMany` takes six times as long, and every other write waits for an import. */
export async function storePastMatches(
  desk: Desk,
  rows: readonly NewRow[],
  idOf: (player: PlayerKey) => number,
): Promise<void> {
  const first = await takeNumbers(desk, rows.length);
  for (const batch of chunks([...rows.entries()], ROWS_A_STATEMENT)) {
    const values = batch.map(
      ([index, row]) => Prisma.sql`(
        ${desk.league.id}, ${first + index}, ${idOf(row.players[0])}, ${idOf(row.players[1])}, 'done', 'import',
        ${row.result}, ${row.isRated}, ${new Date(row.at)}, ${missionOf(desk, row)}, ${lineUpsOf(row)})`,
    );
    await desk.tx.$executeRaw`
      INSERT INTO "LeagueMatch" (
        "leagueId", "number", "firstId", "secondId", "status", "source",
        "result", "isRated", "playedAt", "mission", "lineUps")
      VALUES ${Prisma.join(values)}`;
  }
}
