import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { loadEvents, loadMatch, loadScenario } from "../../engine/core/match.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { withNamesMarked } from "../../engine/skirmish/forces/counts.js";
import type { Database } from "../../store/database.js";
import { clockSchema, credited } from "../clock/clock.js";
import type { Chair, Game, Games, SavedDraft, Where } from "../game.js";
import { metTermsOf } from "../people/met-terms.js";
import { habitsOf } from "../people/players.js";
import { venueOf } from "../places/venue.js";
import { proposalsSchema } from "../proposals/proposal.js";
import { loadQueue } from "../queue/queue.js";
import { usageSchema } from "../usage.js";
import { Damaged, reading, setAside } from "./damage.js";
import { findRow, type GameRow, type SeatRow } from "./game-row.js";
import { loadRestores } from "./restores.js";

async function savedForcesOfSeats(
  db: Database,
  system: string,
  seats: readonly SeatRow[],
): Promise<(SavedDraft & { readonly playerId: number })[]> {
  const players = seats.flatMap(({ columns }) => columns.playerId ?? []);
  const rows = await db.savedForce.findMany({ where: { system, playerId: { in: players } }, orderBy: { key: "asc" } });
  return rows.map((row) => ({ ...row, draft: withNamesMarked(row.draft) }));
}

function chairFrom({ columns, orders, notices }: SeatRow, savedForces: readonly SavedDraft[]): Chair {
  const { index: seat, computer, isInvited, step, actedAt, cautioned, draft, queue } = columns;
  const player = columns.discordId === null ? undefined : columns;
  return {
    seat,
    person: player && { discordId: player.discordId, name: player.name },
    habits: player && habitsOf(player),
    metTerms: player && metTermsOf(player),
    computer: computer ?? undefined,
    isInvited,
    step,
    actedAt,
    cautioned: cautioned ?? undefined,
    draft: draft ?? undefined,
    savedForces,
    orders: orders.map(({ topic, unit, setting }) => ({ seat, topic, unit: unit || undefined, setting })),
    queue: loadQueue(queue),
    notices: notices.map(({ revision, events }) => ({ revision, gameEvents: loadEvents(events) })),
  };
}

/** Throws `Damaged` if any of it cannot be read. */
export async function gameFrom(
  { db, now, outages }: Games,
  { columns: row, seats }: GameRow,
  revision = row.revision,
): Promise<Game> {
  const { id, status } = row;
  if (status === "damaged") throw new Damaged(id, "It has been set aside");
  const ruleset = reading(id, "system", () => rulesetNamed(row.system));
  const scenario = row.scenario ?? "";
  reading(id, "scenario", () => loadScenario(ruleset, scenario));
  const { match, progress } = reading(id, `position ${revision}`, () => {
    const match = loadMatch(ruleset, scenario, present(row.match ?? undefined, "a snapshot"));
    return { match, progress: ruleset.rules.progress(ruleset.rules.view(match.state, undefined)) };
  });
  if (seats.length !== progress.seats) throw new Damaged(id, "One of its seats is missing");
  const savedForces = progress.turn > 0 ? [] : await savedForcesOfSeats(db, ruleset.id, seats);
  const ownedBy = (playerId: number | null): SavedDraft[] => savedForces.filter((each) => each.playerId === playerId);
  return {
    id,
    venue: venueOf(row),
    fixture: row.fixture ?? undefined,
    status,
    revision,
    version: row.version,
    diceSecret: row.diceSecret,
    restores: reading(id, "list of restores", () => loadRestores(row.restores)),
    computerSeed: row.computerSeed,
    match,
    freeFor: row.freeFor ?? undefined,
    clock: credited(
      reading(id, "clock", () => clockSchema.parse(JSON.parse(row.clock))),
      outages(row.guildId),
    ),
    proposals: reading(id, "requests", () => proposalsSchema.parse(JSON.parse(row.proposals))),
    usage: reading(id, "usage", () => usageSchema.parse(JSON.parse(row.usage ?? "{}"))),
    loadedAt: now().getTime(),
    chairs: reading(id, "seats", () => seats.map((seat) => chairFrom(seat, ownedBy(seat.columns.playerId)))),
  };
}

/** A live game that cannot be read is set aside on the way. */
async function readGame(games: Games, where: Where): Promise<Game | Damaged | undefined> {
  const row = await findRow(games.db, where);
  try {
    return row ? await gameFrom(games, row) : undefined;
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    if (row?.columns.status === "live") await setAside(games, row.columns, error);
    return error;
  }
}

/** In a channel, the live game, or else the last one. A damaged one counts as none. */
export async function findGame(games: Games, where: Where): Promise<Game | undefined> {
  const game = await readGame(games, where);
  return game instanceof Damaged ? undefined : game;
}

/** The game with an earlier position in place of its present one. Only while it is live, or has posts to send. */
export async function loadRevision(games: Games, gameId: string, revision: number): Promise<Game> {
  return gameFrom(games, present(await findRow(games.db, { gameId }, revision), "the game"), revision);
}

/** The caller's game may be somewhere else. */
export class NoGameHere extends Refusal {}

export async function loadGame(games: Games, where: Where): Promise<Game> {
  const game = await readGame(games, where);
  if (game instanceof Damaged) throw game;
  if (game) return game;
  throw "gameId" in where
    ? new Refusal("That game no longer exists. Start one with /game new.")
    : new NoGameHere("There is no game in this channel. Start one with /game new.");
}

export async function loadLiveGame(games: Games, where: Where): Promise<Game> {
  const game = await loadGame(games, where);
  if (game.status === "live") return game;
  throw new NoGameHere(
    `That game ${game.status === "finished" ? "is over" : "was cancelled"}. Start another with /game new.`,
  );
}
