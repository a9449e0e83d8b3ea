import { present } from "../engine/lists.js";
import { loadHappenings, loadMatch, type Match } from "../engine/match.js";
import { Refusal } from "../engine/refusal.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import type { Prisma } from "../generated/sqlite/client.js";
import type { Database } from "../store/database.js";
import { clockSchema, credited } from "./clock/clock.js";
import { Damaged, reading, setAside } from "./damage.js";
import type { Chair, Game, Games, SavedDraft, Where } from "./game.js";
import { venueOf } from "./places/venue.js";
import { habitsOf } from "./players.js";
import { proposalsSchema } from "./proposals/proposal.js";
import { loadQueue } from "./queue/queue.js";

const NOTICES_KEPT = 6;

const BELONGINGS = {
  scenario: true,
  seats: {
    orderBy: { index: "asc" },
    include: { player: true, orders: true, notices: { orderBy: { revision: "desc" }, take: NOTICES_KEPT } },
  },
} as const;

export type GameRow = Prisma.GameGetPayload<{ include: typeof BELONGINGS }>;

/** In a channel, the live game, or else the last one. */
export function findRow({ db }: Games, where: Where): Promise<GameRow | null> {
  return db.game.findFirst({
    where: "gameId" in where ? { id: where.gameId } : { channelId: where.channelId, needsThread: false },
    orderBy: [{ liveChannelId: { sort: "desc", nulls: "last" } }, { createdAt: "desc" }],
    include: BELONGINGS,
  });
}

async function savedForcesAtTable(
  db: Database,
  { ruleset, state }: Match,
  seats: GameRow["seats"],
): Promise<(SavedDraft & { readonly playerId: number })[]> {
  const { rules, id: system } = ruleset;
  if (rules.progress(rules.view(state, undefined)).turn > 0) return [];
  const players = seats.flatMap(({ playerId }) => playerId ?? []);
  return db.savedForce.findMany({ where: { system, playerId: { in: players } }, orderBy: { key: "asc" } });
}

function chairFrom(row: GameRow["seats"][number], savedForces: readonly SavedDraft[]): Chair {
  const { index: seat, player, computer, isInvited, step, actedAt, cautioned, draft, orders, queue, notices } = row;
  return {
    seat,
    person: player ? { discordId: player.discordId, name: player.name } : undefined,
    habits: player ? habitsOf(player) : undefined,
    computer: computer ?? undefined,
    isInvited,
    step,
    actedAt,
    cautioned: cautioned ?? undefined,
    draft: draft ?? undefined,
    savedForces,
    orders: orders.map(({ topic, unit, setting }) => ({ seat, topic, unit: unit || undefined, setting })),
    queue: loadQueue(queue),
    notices: notices.map(({ revision, events }) => ({ revision, happenings: loadHappenings(events) })).reverse(),
  };
}

/** Throws `Damaged` if any of it cannot be read. */
export async function gameFrom({ db, now, outages }: Games, row: GameRow, revision = row.revision): Promise<Game> {
  const { id, status } = row;
  if (status === "damaged") throw new Damaged(id, "It has been set aside");
  const snapshot = await db.snapshot.findUnique({
    where: { gameId_revision: { gameId: id, revision } },
    select: { match: true, freeFor: true },
  });
  const match = reading(id, `position ${revision}`, () =>
    loadMatch(
      rulesetNamed(row.system),
      present(row.scenario?.json, "a scenario"),
      present(snapshot?.match, "a snapshot"),
    ),
  );
  const savedForces = await savedForcesAtTable(db, match, row.seats);
  const ownedBy = (playerId: number | null): SavedDraft[] => savedForces.filter((each) => each.playerId === playerId);
  return {
    id,
    venue: venueOf(row),
    fixture: row.fixture ?? undefined,
    status,
    revision,
    version: row.version,
    diceSecret: row.diceSecret,
    computerSeed: row.computerSeed,
    match,
    freeFor: snapshot?.freeFor ?? undefined,
    clock: credited(
      reading(id, "clock", () => clockSchema.parse(JSON.parse(row.clock))),
      outages(row.guildId),
    ),
    proposals: reading(id, "requests", () => proposalsSchema.parse(JSON.parse(row.proposals))),
    loadedAt: now().getTime(),
    chairs: reading(id, "seats", () => row.seats.map((seat) => chairFrom(seat, ownedBy(seat.playerId)))),
  };
}

/** A live game that cannot be read is set aside on the way. */
async function readGame(games: Games, where: Where): Promise<Game | Damaged | undefined> {
  const row = await findRow(games, where);
  try {
    return row ? await gameFrom(games, row) : undefined;
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    if (row?.status === "live") await setAside(games, row, error);
    return error;
  }
}

/** In a channel, the live game, or else the last one. A damaged one counts as none. */
export async function findGame(games: Games, where: Where): Promise<Game | undefined> {
  const game = await readGame(games, where);
  return game instanceof Damaged ? undefined : game;
}

/** The game with an earlier position in place of its present one. */
export async function loadRevision(games: Games, gameId: string, revision: number): Promise<Game> {
  return gameFrom(games, present((await findRow(games, { gameId })) ?? undefined, "the game"), revision);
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
