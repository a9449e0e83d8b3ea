import type { Seat } from "../../engine/basics/seat.js";
import { type GameEvent, loadEvents } from "../../engine/core/match.js";
import { withSetUpAsNote } from "../../engine/text/lines.js";
import { type Chair, type Game, type Games, requireChair, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { type PlayerSitting, playerSitting } from "../sitting.js";
import { Damaged, ifReadable } from "../storage/damage.js";
import { loadGame } from "../storage/loading.js";
import type { SnapshotRecord } from "../storage/pack-format.js";
import { recordsNewestFirst } from "../storage/past.js";
import { type Episode, episodeOf } from "./episodes.js";

/** What has happened lately, and still stands. */
export interface CatchUp {
  /** Oldest first. */
  readonly episodes: readonly Episode[];
  /** There was more before them. */
  readonly isCut: boolean;
}

/** More than five other players' turns take. */
const MOST_EPISODES = 120;

function isOwnFreeUndo({ fact }: GameEvent, seat: Seat): boolean {
  return fact.type === "taken back" && fact.isFree && fact.seat === seat;
}

/**
 * How far back to go. `last action` is the player's own latest, which in co-op holds the enemy's turn. `last turn` is the
 * end of their previous turn, or of the one before if nothing has followed it.
 */
export type Reach = "last action" | "last turn";

/** The latest first, and one more than are told if there are so many. */
async function actionsWithin({ db }: Games, game: Game, chair: Chair, reach: Reach): Promise<SnapshotRecord[]> {
  const snapshots: SnapshotRecord[] = [];
  const isOwn = ({ seatIndex, revision }: SnapshotRecord): boolean =>
    seatIndex === chair.seat && revision <= chair.actedAt;
  try {
    for await (const snapshot of recordsNewestFirst(db, game, reach === "last action" ? chair.actedAt - 1 : -1)) {
      if (snapshot.standing === "undone") continue;
      const later = snapshots.at(-1);
      const isBeforeHandOver = later !== undefined && later.turn !== snapshot.turn;
      if (isBeforeHandOver && (snapshot.turn === 0 || (isOwn(later) && snapshots.length > 1))) break;
      // A secret change of deployment has no events, and must not count towards the limit.
      if (snapshot.events !== "[]" || snapshot.turn > 0) snapshots.push(snapshot);
      if (snapshots.length > MOST_EPISODES) break;
    }
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
  }
  return snapshots;
}

/** Whatever is damaged is left out. */
async function catchUpOf(games: Games, game: Game, chair: Chair, reach: Reach): Promise<CatchUp> {
  const { seat, actedAt } = chair;
  const snapshots = await actionsWithin(games, game, chair, reach);
  const episodes = snapshots.slice(0, MOST_EPISODES).map(({ events, seatIndex, revision }) => {
    const gameEvents = (ifReadable(() => loadEvents(events)) ?? []).filter(
      (gameEvent) => !isOwnFreeUndo(gameEvent, seat),
    );
    const episode = episodeOf(game.match.ruleset, gameEvents, seat);
    const isOwn = seatIndex === seat && revision <= actedAt;
    return { ...episode, isOwn, isQueued: seatIndex === seat && !isOwn, news: episode.news.map(withSetUpAsNote) };
  });
  return {
    episodes: episodes
      .filter(({ news, orders, secrets }) => news.length + orders.length + secrets.length > 0)
      .reverse(),
    isCut: snapshots.length > MOST_EPISODES,
  };
}

export async function loadCatchUp(
  games: Games,
  where: Where,
  person: Person,
  reach: Reach = "last action",
): Promise<{ readonly sitting: PlayerSitting; readonly catchUp: CatchUp }> {
  const game = await loadGame(games, where);
  const chair = requireChair(game, person);
  return { sitting: playerSitting(game, chair), catchUp: await catchUpOf(games, game, chair, reach) };
}
