import { type Happening, loadHappenings } from "../../engine/match.js";
import { isOrderReport, privateNews, publicNews } from "../../engine/news.js";
import { type Line, withSetUpAsNote } from "../../engine/report.js";
import type { Seat } from "../../engine/seat.js";
import { type Chair, type Game, type Games, requireChair, type Where } from "../game.js";
import type { Person } from "../people/players.js";
import { type PlayerSitting, playerSitting } from "../sitting.js";
import { Damaged, ifReadable } from "../storage/damage.js";
import { loadGame } from "../storage/loading.js";
import type { SnapshotRecord } from "../storage/pack-format.js";
import { recordsNewestFirst } from "../storage/past.js";

/** One action, as a seat may know it. */
export interface Episode {
  /** The seat's own, played from its queue. */
  readonly isQueued: boolean;
  readonly news: readonly Line[];
  /** What the seat's standing orders answered. */
  readonly orders: readonly Line[];
  /** Anything else that it was told alone. */
  readonly secrets: readonly Line[];
}

/** What has happened since a player last acted, and still stands. */
export interface CatchUp {
  /** Oldest first. */
  readonly episodes: readonly Episode[];
  /** There was more before them. */
  readonly isCut: boolean;
}

/** More than five other players' turns take. */
const MOST_EPISODES = 120;

function isOwnFreeUndo({ fact }: Happening, seat: Seat): boolean {
  return fact.type === "taken back" && fact.isFree && fact.seat === seat;
}

/** The latest first, and one more than are told if there are so many. */
async function actionsSince({ db }: Games, game: Game, revision: number): Promise<SnapshotRecord[]> {
  const snapshots: SnapshotRecord[] = [];
  try {
    for await (const snapshot of recordsNewestFirst(db, game, revision)) {
      // A secret change of deployment has no events, and must not count towards the limit.
      if (snapshot.standing !== "undone" && snapshot.events !== "[]") snapshots.push(snapshot);
      if (snapshots.length > MOST_EPISODES) break;
    }
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
  }
  return snapshots;
}

/** Whatever is damaged is left out. */
async function catchUpOf(games: Games, game: Game, { seat, actedAt }: Chair): Promise<CatchUp> {
  const { ruleset } = game.match;
  const snapshots = await actionsSince(games, game, actedAt);
  const episodes = snapshots.slice(0, MOST_EPISODES).map(({ events, seatIndex }): Episode => {
    const happenings = (ifReadable(() => loadHappenings(events)) ?? []).filter(
      (happening) => !isOwnFreeUndo(happening, seat),
    );
    const others = happenings.filter((happening) => !isOrderReport(happening));
    return {
      isQueued: seatIndex === seat,
      news: publicNews(ruleset, happenings).map(withSetUpAsNote),
      orders: privateNews(ruleset, happenings.filter(isOrderReport), seat),
      secrets: privateNews(ruleset, others, seat),
    };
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
): Promise<{ readonly sitting: PlayerSitting; readonly catchUp: CatchUp }> {
  const game = await loadGame(games, where);
  const chair = requireChair(game, person);
  return { sitting: playerSitting(game, chair), catchUp: await catchUpOf(games, game, chair) };
}
