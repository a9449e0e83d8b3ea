import { present } from "../engine/lists.js";
import { loadHappenings } from "../engine/match.js";
import { publicNews } from "../engine/news.js";
import { type Line, text } from "../engine/report.js";
import { Damaged, reading } from "./damage.js";
import type { Aftermath, Game, Games } from "./game.js";
import type { Intent } from "./intents.js";
import { loadGame, loadRevision } from "./loading.js";
import type { Batch } from "./outbox.js";
import { isReachable } from "./places/venue.js";
import { type Ending, endingOf } from "./record/ending.js";
import { type Sitting, spectatorSitting } from "./sitting.js";

/** What a batch has to say, in public facts only. */
export interface Bulletin {
  /** The game as the batch left it. */
  readonly sitting: Sitting;
  readonly intent: Intent;
  /** One list for each action. */
  readonly entries: readonly (readonly Line[])[];
  /** Only in a game's last post. */
  readonly ending?: Ending;
}

/** A game that was cut off or had no thread has been changed by the courier since the batch was claimed. */
function isAsCommitted({ version, venue }: Batch, revision: number, game: Game): boolean {
  return game.version === version && game.revision === revision && isReachable(venue);
}

async function readBulletin(games: Games, batch: Batch, committed: Game | undefined): Promise<Bulletin> {
  const { gameId, rows, isLast } = batch;
  const { intent, revision } = present(rows.at(-1), "a row in the batch");
  const game =
    committed && isAsCommitted(batch, revision, committed) ? committed : await loadRevision(games, gameId, revision);
  const told = rows.filter(({ intent: { kind } }) => kind === "entry" || kind === "lobby");
  return {
    sitting: spectatorSitting({ ...game, status: "live" }),
    // Whatever has happened since would make its call to play out of date.
    intent: intent.kind === "reached" && !isLast ? { kind: "entry" } : intent,
    entries: reading(gameId, "history", () =>
      told.map(({ events }) => publicNews(game.match.ruleset, loadHappenings(events ?? ""))),
    ),
    ending: await endingOf(games, game, intent),
  };
}

/** If only the game's past is damaged, it goes on without that report. Otherwise this throws `Damaged`. */
export async function bulletinOf(games: Games, batch: Batch, aftermath?: Aftermath): Promise<Bulletin> {
  try {
    return await readBulletin(games, batch, aftermath?.game);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    const game = await loadGame(games, { gameId: batch.gameId });
    if (game.status !== "live") throw error;
    const entries = [[text("Part of this game's record is damaged, so a report is missing here. See /board.")]];
    return { sitting: spectatorSitting(game), intent: { kind: batch.isLast ? "prompt" : "entry" }, entries };
  }
}
