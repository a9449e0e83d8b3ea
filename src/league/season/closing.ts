import type { Season } from "../../generated/sqlite/client.js";
import type { Who } from "../cards.js";
import type { Desk } from "../desk.js";
import { record, UNSETTLED, VOID } from "../matches.js";
import { post, refreshStandings } from "../outbox.js";
import { rerate } from "../ratings/rerating.js";
import { seasonStandings } from "../reading/standings.js";

const PODIUM = 3;

/** Nobody who dropped out, or who never played. */
export async function podiumOf({ tx, league, now }: Desk, season: Season): Promise<Who[]> {
  const { rows } = await seasonStandings(tx, league, season, now);
  const placed = rows.filter(
    ({ wins, draws, losses, placing }) => placing?.cutSeed || (wins + draws + losses > 0 && !placing?.isDropped),
  );
  return placed.slice(0, PODIUM).map(({ who }) => who);
}

/** Matches that are still open are voided. The archive is the season's own matches and rules, which stay. */
export async function closeSeason(desk: Desk, running: Season, resetsRatings = running.resetsRatings): Promise<void> {
  const { tx, league, now } = desk;
  await tx.leagueMatch.deleteMany({ where: { seasonId: running.id, status: "preview" } });
  for (const match of await tx.leagueMatch.findMany({
    where: { seasonId: running.id, status: { in: [...UNSETTLED] } },
  }))
    await record(desk, match, VOID);
  const season = await tx.season.update({
    where: { id: running.id },
    data: { stage: "closed", closedAt: now, deadline: null, resetsRatings },
  });
  const podium = await podiumOf(desk, season);
  await post(desk, { kind: "closed", season: season.number, format: season.format, podium, resetsRatings });
  if (resetsRatings) {
    await tx.league.update({ where: { id: league.id }, data: { ratingsFrom: now } });
    await rerate({ ...desk, league: { ...league, ratingsFrom: now } });
  }
  await refreshStandings(desk);
}
