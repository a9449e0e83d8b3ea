import { present } from "../../engine/basics/lists.js";
import { memoisedWeakly } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { GameEvent } from "../../engine/core/match.js";
import { narratePublic } from "../../engine/core/narration.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import { type Line, text } from "../../engine/text/lines.js";
import type { AppContext, CommitResult } from "../app-context.js";
import type { Game } from "../game.js";
import { isReachable } from "../locations/location.js";
import { type PlayerView, spectatorView } from "../player-view.js";
import { type FinalPostData, finalPostDataOf } from "../record/final-post.js";
import { DamagedGame, ifReadable } from "../storage/damage.js";
import { loadGame, loadRevision } from "../storage/loading.js";
import type { GameOutboxRow } from "../storage/tables/outbox.js";
import { findLine } from "../storage/tables/spoken-lines.js";
import type { SpokenLine } from "../story/lines.js";
import { spokenLineOf } from "../story/speakers.js";
import type { OutboxBatch } from "./batches.js";
import { lineIdIn, type OutboxItem } from "./items.js";

/** The facts from which a batch's post is worded. All of them are public. */
export interface PostData {
  /** A spectator's view of the game as the batch left it. */
  readonly playerView: PlayerView;
  readonly outboxItem: OutboxItem;
  /** The report of each action, and players' own lines, in order. */
  readonly entries: readonly (readonly Line[] | SpokenLine)[];
  /** The seats whose turns were skipped in these actions. */
  readonly skipped: readonly Seat[];
  /** Only in a game's last post. */
  readonly ending?: FinalPostData;
}

/**
 * Whether the game from the commit still fits the batch. Delivery changes a game that was cut off or had no thread,
 * after claiming its batch.
 */
function isAsCommitted({ version, location }: OutboxBatch, revision: number, game: Game): boolean {
  return game.version === version && game.revision === revision && isReachable(location);
}

/**
 * Loads the game at a revision. If that is damaged, or was undone and has lost its position, the latest revision stands
 * in. Throws `DamagedGame` if neither can be read.
 */
function gameAt(app: AppContext, gameId: string, revision: number): Promise<Game> {
  return loadRevision(app, gameId, revision).catch((error: unknown) => {
    if (error instanceof DamagedGame) return loadGame(app, { gameId });
    throw error;
  });
}

function entryFrom({ match }: Game, gameEvents: readonly GameEvent[] | undefined): readonly Line[] {
  const missing = text("Part of this game's record is damaged, so a report is missing here. See /board.");
  return (gameEvents && ifReadable(() => narratePublic(match.ruleset, gameEvents))) ?? [missing];
}

async function entriesOf(
  { db }: AppContext,
  game: Game,
  rows: readonly GameOutboxRow[],
): Promise<Pick<PostData, "entries" | "skipped">> {
  const entries: (readonly Line[] | SpokenLine)[] = [];
  const skipped: Seat[] = [];
  for (const { intent, events } of rows) {
    const lineId = lineIdIn(intent);
    if (lineId === undefined) {
      const gameEvents = ifReadable(() => loadEvents(game.match.ruleset, events ?? ""));
      entries.push(entryFrom(game, gameEvents));
      skipped.push(...(gameEvents ?? []).flatMap(({ fact }) => (fact.type === "skipped" ? fact.seat : [])));
    } else {
      const line = await findLine(db, lineId);
      if (line) entries.push(spokenLineOf(game.models, line));
    }
  }
  return { entries, skipped };
}

function viewToPost(game: Game): PlayerView {
  return spectatorView({ ...game, status: "live" });
}

/** The view of the posts that follow a commit, unless the game changes first. It is always the same object. */
export const viewAfter = memoisedWeakly(({ game }: CommitResult) => viewToPost(game));

export async function postDataOf(app: AppContext, batch: OutboxBatch, commitResult?: CommitResult): Promise<PostData> {
  const { gameId, rows, outboxItem, isLast } = batch;
  const { revision } = present(rows.at(-1), "a row in the batch");
  const isFresh = commitResult && isAsCommitted(batch, revision, commitResult.game);
  const game = isFresh ? commitResult.game : await gameAt(app, gameId, revision);
  const told = ["entry", "said", "lobby"].includes(outboxItem.kind) ? rows : rows.slice(0, -1);
  // A later change to the game would make the batch's call to play out of date.
  const isOvertaken = (outboxItem.kind === "reached" && !isLast) || game.revision !== revision;
  const playerView = isFresh ? viewAfter(commitResult) : viewToPost(game);
  // A prompt in a finished game can only be the fallback for a result that could not be read.
  const meant: OutboxItem =
    outboxItem.kind === "prompt" && isLast && playerView.outcome ? { kind: "result" } : outboxItem;
  return {
    playerView,
    outboxItem: isOvertaken || meant.kind === "said" ? { kind: "entry" } : meant,
    ...(await entriesOf(app, game, told)),
    ending: await finalPostDataOf(app, game, meant),
  };
}
