import { present } from "../../engine/basics/lists.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import { loadMatch, loadScenario } from "../../engine/saves/saved-match.js";
import type { Database } from "../../store/database.js";
import type { AppContext } from "../app-context.js";
import { clockSchema, withOutagesCredited } from "../clock/clock.js";
import type { Game, GameRef, SeatRecord } from "../game.js";
import { entriesFor } from "../hangar/model.js";
import { locationOf } from "../locations/location.js";
import { metTermsOf } from "../people/met-terms.js";
import { preferencesOf } from "../people/players.js";
import { PhotoSource } from "../photos/photo-source.js";
import { proposalsSchema } from "../proposals/proposal.js";
import { loadQueue } from "../queue/queue.js";
import { usageSchema } from "../usage.js";
import { DamagedGame, parseSaved, setAside } from "./damage.js";
import { loadRestores } from "./restores.js";
import { findGameRow, type GameRow, type GameRowOptions, type SeatRow } from "./tables/game-row.js";
import { modelsOfPlayers } from "./tables/hangar-models.js";
import { savedForcesOfPlayers } from "./tables/saved-forces.js";

type ReadOptions = Pick<GameRowOptions, "skipsNotices">;

type Belongings = Pick<SeatRecord, "savedForces" | "hangar">;

/** Returns a function that gives what each of these players could build a force from. */
async function belongingsOf(
  db: Database,
  ruleset: Ruleset,
  playerIds: readonly number[],
): Promise<(playerId: number | null) => Belongings> {
  const savedForces = await savedForcesOfPlayers(db, ruleset.id, playerIds);
  const hangar = entriesFor(await modelsOfPlayers(db, ruleset.id, playerIds), ruleset);
  return (playerId) => ({
    savedForces: savedForces.filter((each) => each.playerId === playerId),
    hangar: hangar.filter((each) => each.playerId === playerId),
  });
}

function seatRecordFrom(ruleset: Ruleset, { columns, orders, notices }: SeatRow, belongings: Belongings): SeatRecord {
  const { index: seat, computer, isInvited, step, actedAt, cautioned, draft, queue } = columns;
  const player = columns.discordId === null ? undefined : columns;
  return {
    seat,
    person: player && { discordId: player.discordId, name: player.name },
    preferences: player && preferencesOf(player),
    metTerms: player && metTermsOf(player),
    computer: computer ?? undefined,
    isInvited,
    step,
    actedAt,
    cautioned: cautioned ?? undefined,
    draft: draft ?? undefined,
    ...belongings,
    orders: orders.map(({ topic, unit, setting }) => ({ seat, topic, unit: unit || undefined, setting })),
    queue: loadQueue(queue),
    notices: notices.map(({ revision, events }) => ({ revision, gameEvents: loadEvents(ruleset, events) })),
  };
}

/** Builds a game from its rows. Throws `DamagedGame` if any part cannot be read. */
export async function gameFrom(
  { db, now, outages }: AppContext,
  { columns: row, seats, models }: GameRow,
  revision = row.revision,
): Promise<Game> {
  const { id, status } = row;
  if (status === "damaged") throw new DamagedGame(id, "It has been set aside");
  const ruleset = parseSaved(id, "system", () => rulesetNamed(row.system));
  const scenario = row.scenario ?? "";
  parseSaved(id, "scenario", () => loadScenario(ruleset, scenario));
  const { match, progress } = parseSaved(id, `position ${revision}`, () => {
    const match = loadMatch(ruleset, scenario, present(row.match ?? undefined, "a snapshot"));
    return { match, progress: ruleset.rules.progress(ruleset.rules.view(match.state, undefined)) };
  });
  if (seats.length !== progress.seats) throw new DamagedGame(id, "One of its seats is missing");
  const choosers = progress.turn > 0 ? [] : seats.flatMap(({ columns }) => columns.playerId ?? []);
  const ownedBy = await belongingsOf(db, ruleset, choosers);
  return {
    id,
    location: locationOf(row),
    fixture: row.fixture ?? undefined,
    status,
    revision,
    version: row.version,
    diceSecret: row.diceSecret,
    restores: parseSaved(id, "list of restores", () => loadRestores(row.restores)),
    computerSeed: row.computerSeed,
    match,
    models,
    photoSource: new PhotoSource(db, row.guildId),
    freeFor: row.freeFor ?? undefined,
    clock: withOutagesCredited(
      parseSaved(id, "clock", () => clockSchema.parse(JSON.parse(row.clock))),
      outages(row.guildId),
    ),
    proposals: parseSaved(id, "requests", () => proposalsSchema.parse(JSON.parse(row.proposals))),
    usage: parseSaved(id, "usage", () => usageSchema.parse(JSON.parse(row.usage ?? "{}"))),
    loadedAt: now().getTime(),
    seatRecords: parseSaved(id, "seats", () =>
      seats.map((seat) => seatRecordFrom(ruleset, seat, ownedBy(seat.columns.playerId))),
    ),
  };
}

/** A live game that cannot be read is also set aside. */
async function readGame(
  app: AppContext,
  gameRef: GameRef,
  options?: ReadOptions,
): Promise<Game | DamagedGame | undefined> {
  const row = await findGameRow(app.db, gameRef, options);
  try {
    return row ? await gameFrom(app, row) : undefined;
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
    if (row?.columns.status === "live") await setAside(app, row.columns, error);
    return error;
  }
}

/** For a channel, returns its live game, or else its last one. A damaged game counts as none. */
export async function findGame(app: AppContext, gameRef: GameRef, options?: ReadOptions): Promise<Game | undefined> {
  const game = await readGame(app, gameRef, options);
  return game instanceof DamagedGame ? undefined : game;
}

/**
 * Loads a game at an earlier revision. Use it only while the game is live or has posts to send, as it cannot read
 * packs.
 */
export async function loadRevision(app: AppContext, gameId: string, revision: number): Promise<Game> {
  return gameFrom(app, present(await findGameRow(app.db, { gameId }, { revision }), "the game"), revision);
}

/** The refusal for a channel with no live game. The caller's game may be in another channel. */
export class NoGameHere extends Refusal {}

export async function loadGame(app: AppContext, gameRef: GameRef): Promise<Game> {
  const game = await readGame(app, gameRef);
  if (game instanceof DamagedGame) throw game;
  if (game) return game;
  throw "gameId" in gameRef
    ? new Refusal("That game no longer exists. Start one with /game new.")
    : new NoGameHere("There is no game in this channel. Start one with /game new.");
}

export async function loadLiveGame(app: AppContext, gameRef: GameRef): Promise<Game> {
  const game = await loadGame(app, gameRef);
  if (game.status === "live") return game;
  throw new NoGameHere(
    `That game ${game.status === "finished" ? "is over" : "was cancelled"}. Start another with /game new.`,
  );
}
