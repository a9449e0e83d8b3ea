import { present } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { GameEvent } from "../../engine/core/match.js";
import { publicNews } from "../../engine/core/narration.js";
import { loadEvents } from "../../engine/saves/saved-events.js";
import { type Line, text } from "../../engine/text/lines.js";
import type { AppContext, CommitResult, Game } from "../game.js";
import { isReachable } from "../locations/location.js";
import { type PlayerView, spectatorView } from "../player-view.js";
import { type FinalPostData, finalPostDataOf } from "../record/final-post.js";
import { DamagedGame, ifReadable } from "../storage/damage.js";
import { loadGame, loadRevision } from "../storage/loading.js";
import type { OutboxBatch } from "./batches.js";
import type { OutboxItem } from "./items.js";

/** What a batch has to say, in public facts only. */
export interface PostData {
  /** The game as the batch left it. */
  readonly playerView: PlayerView;
  readonly outboxItem: OutboxItem;
  /** One list for each action. */
  readonly entries: readonly (readonly Line[])[];
  /** Those whose turn was skipped in these actions. */
  readonly skipped: readonly Seat[];
  /** Only in a game's last post. */
  readonly ending?: FinalPostData;
}

/** A game that was cut off or had no thread has been changed by the courier since the batch was claimed. */
function isAsCommitted({ version, location }: OutboxBatch, revision: number, game: Game): boolean {
  return game.version === version && game.revision === revision && isReachable(location);
}

/** If that revision is damaged, or was undone and has lost its position, the present one stands in for it. This throws `Damaged` if both are. */
function gameAt(app: AppContext, gameId: string, revision: number): Promise<Game> {
  return loadRevision(app, gameId, revision).catch((error: unknown) => {
    if (error instanceof DamagedGame) return loadGame(app, { gameId });
    throw error;
  });
}

function entryFrom({ match }: Game, gameEvents: readonly GameEvent[] | undefined): readonly Line[] {
  const missing = text("Part of this game's record is damaged, so a report is missing here. See /board.");
  return (gameEvents && ifReadable(() => publicNews(match.ruleset, gameEvents))) ?? [missing];
}

export async function postDataOf(app: AppContext, batch: OutboxBatch, commitResult?: CommitResult): Promise<PostData> {
  const { gameId, rows, outboxItem, isLast } = batch;
  const { revision } = present(rows.at(-1), "a row in the batch");
  const isFresh = commitResult && isAsCommitted(batch, revision, commitResult.game);
  const game = isFresh ? commitResult.game : await gameAt(app, gameId, revision);
  const told = outboxItem.kind === "entry" || outboxItem.kind === "lobby" ? rows : rows.slice(0, -1);
  const actions = told.map(({ events }) => ifReadable(() => loadEvents(game.match.ruleset, events ?? "")));
  // Whatever has happened since would make its call to play out of date.
  const isOvertaken = (outboxItem.kind === "reached" && !isLast) || game.revision !== revision;
  const playerView = spectatorView({ ...game, status: "live" });
  // Nobody is called to play a finished game, so that prompt stands in for a result that could not be read.
  const meant: OutboxItem =
    outboxItem.kind === "prompt" && isLast && playerView.outcome ? { kind: "result" } : outboxItem;
  return {
    playerView,
    outboxItem: isOvertaken ? { kind: "entry" } : meant,
    entries: actions.map((gameEvents) => entryFrom(game, gameEvents)),
    skipped: actions.flatMap((each) => each ?? []).flatMap(({ fact }) => (fact.type === "skipped" ? fact.seat : [])),
    ending: await finalPostDataOf(app, game, meant),
  };
}
