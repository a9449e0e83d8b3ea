import type { Seat } from "../../engine/basics/seat.js";
import type { GameEvent } from "../../engine/core/match.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import { withSetUpAsNote } from "../../engine/text/lines.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, requireSeat, type SeatRecord } from "../game.js";
import type { Person } from "../people/players.js";
import { type SeatedView, seatedView } from "../player-view.js";
import { DamagedGame, ifReadable } from "../storage/damage.js";
import { loadGame } from "../storage/loading.js";
import type { SnapshotRecord } from "../storage/pack-format.js";
import { recordsNewestFirst } from "../storage/past.js";
import type { SpokenLine } from "../story/lines.js";
import { type ActionReport, actionReportOf } from "./action-reports.js";
import type { RecordedAction } from "./history.js";
import { isPlacedLine, withLinesPlaced } from "./story.js";

/** The recent actions that have not been undone. */
export interface CatchUp {
  /** Oldest first. */
  readonly actionReports: readonly ActionReport[];
  /** The same, with players' lines among them if the range is `last turn`. The panel has no room for lines. */
  readonly story: readonly (ActionReport | SpokenLine)[];
  /** Earlier actions were left out to keep within the limit. */
  readonly isCut: boolean;
}

/** This is more actions than five other players' turns take. */
const MOST_ACTIONS = 120;

function isOwnFreeUndo({ fact }: GameEvent, seat: Seat): boolean {
  return fact.type === "taken back" && fact.isFree && fact.seat === seat;
}

/**
 * How far back to go. `last action` is the player's own latest, which in co-op holds the enemy's turn. `last turn` is the
 * end of their previous turn, or of the one before if nothing has followed it.
 */
export type CatchUpRange = "last action" | "last turn";

/**
 * Returns the snapshots in range, latest first. It stops at one more than `MOST_ACTIONS`, which shows that some are
 * left out.
 */
async function actionsWithin(
  { db }: AppContext,
  game: Game,
  seatRecord: SeatRecord,
  range: CatchUpRange,
): Promise<SnapshotRecord[]> {
  const snapshots: SnapshotRecord[] = [];
  const isOwn = ({ seatIndex, revision }: SnapshotRecord): boolean =>
    seatIndex === seatRecord.seat && revision <= seatRecord.actedAt;
  try {
    for await (const snapshot of recordsNewestFirst(db, game, range === "last action" ? seatRecord.actedAt - 1 : -1)) {
      if (snapshot.standing === "undone") continue;
      const later = snapshots.at(-1);
      const isBeforeHandOver = later !== undefined && later.turn !== snapshot.turn;
      if (isBeforeHandOver && (snapshot.turn === 0 || (isOwn(later) && snapshots.length > 1))) break;
      // A secret change of deployment has no events, and must not count towards the limit.
      if (snapshot.events !== "[]" || snapshot.turn > 0) snapshots.push(snapshot);
      if (snapshots.length > MOST_ACTIONS) break;
    }
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
  }
  return snapshots;
}

type ReportedSnapshot = Pick<RecordedAction, "first" | "to" | "standing"> & { readonly actionReport: ActionReport };

/** An action whose record is damaged has an empty report. */
function reported({ match }: Game, { seat, actedAt }: SeatRecord, snapshot: SnapshotRecord): ReportedSnapshot {
  const { events, seatIndex, revision, standing } = snapshot;
  const gameEvents = (ifReadable(() => loadEvents(match.ruleset, events)) ?? []).filter(
    (gameEvent) => !isOwnFreeUndo(gameEvent, seat),
  );
  const report = actionReportOf(match.ruleset, gameEvents, seat);
  const isOwn = seatIndex === seat && revision <= actedAt;
  const actionReport = {
    ...report,
    isOwn,
    isQueued: seatIndex === seat && !isOwn,
    news: report.news.map(withSetUpAsNote),
  };
  return { first: revision, to: revision, standing, actionReport };
}

function hasNews({ news, orders, secrets }: ActionReport): boolean {
  return news.length + orders.length + secrets.length > 0;
}

/**
 * Adds the lines that were said among these actions. Set-up's lines are all in or all out, as the revision at which the
 * actions begin could depend on a secret change of deployment.
 */
async function storyOf(app: AppContext, game: Game, actions: readonly ReportedSnapshot[]): Promise<CatchUp["story"]> {
  const isSetUp = perspectiveOf(game.match, undefined).turn === 0;
  const since = isSetUp ? 0 : (actions[0]?.first ?? game.revision) - 1;
  const story = await withLinesPlaced(app, game, actions, since);
  return story.flatMap((part): CatchUp["story"] => {
    if (isPlacedLine(part)) return part.isUndone || (part.turn === 0 && !isSetUp) ? [] : [part.line];
    return hasNews(part.actionReport) ? [part.actionReport] : [];
  });
}

async function catchUpOf(app: AppContext, game: Game, seatRecord: SeatRecord, range: CatchUpRange): Promise<CatchUp> {
  const snapshots = await actionsWithin(app, game, seatRecord, range);
  const actions = snapshots
    .slice(0, MOST_ACTIONS)
    .reverse()
    .map((snapshot) => reported(game, seatRecord, snapshot));
  const actionReports = actions.map(({ actionReport }) => actionReport).filter(hasNews);
  return {
    actionReports,
    story: range === "last turn" ? await storyOf(app, game, actions) : actionReports,
    isCut: snapshots.length > MOST_ACTIONS,
  };
}

/** Loads a player's view, with a function that reads what they have to catch up on as of that view. */
export async function loadViewWithCatchUp(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
): Promise<{ readonly playerView: SeatedView; loadCatchUp(range: CatchUpRange): Promise<CatchUp> }> {
  const game = await loadGame(app, gameRef);
  const seatRecord = requireSeat(game, person);
  return { playerView: seatedView(game, seatRecord), loadCatchUp: (range) => catchUpOf(app, game, seatRecord, range) };
}
