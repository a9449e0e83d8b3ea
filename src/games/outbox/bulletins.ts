import { present } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { type GameEvent, loadEvents } from "../../engine/core/match.js";
import { publicNews } from "../../engine/core/narration.js";
import { type Line, text } from "../../engine/text/lines.js";
import type { Aftermath, Game, Games } from "../game.js";
import { isReachable } from "../places/venue.js";
import { type Ending, endingOf } from "../record/ending.js";
import { type Sitting, spectatorSitting } from "../sitting.js";
import { Damaged, ifReadable } from "../storage/damage.js";
import { loadGame, loadRevision } from "../storage/loading.js";
import type { Intent } from "./intents.js";
import type { Batch } from "./outbox.js";

/** What a batch has to say, in public facts only. */
export interface Bulletin {
  /** The game as the batch left it. */
  readonly sitting: Sitting;
  readonly intent: Intent;
  /** One list for each action. */
  readonly entries: readonly (readonly Line[])[];
  /** Those whose turn was skipped in these actions. */
  readonly skipped: readonly Seat[];
  /** Only in a game's last post. */
  readonly ending?: Ending;
}

/** A game that was cut off or had no thread has been changed by the courier since the batch was claimed. */
function isAsCommitted({ version, venue }: Batch, revision: number, game: Game): boolean {
  return game.version === version && game.revision === revision && isReachable(venue);
}

/** If that revision is damaged, or was undone and has lost its position, the present one stands in for it. This throws `Damaged` if both are. */
function gameAt(games: Games, gameId: string, revision: number): Promise<Game> {
  return loadRevision(games, gameId, revision).catch((error: unknown) => {
    if (error instanceof Damaged) return loadGame(games, { gameId });
    throw error;
  });
}

function entryFrom({ match }: Game, gameEvents: readonly GameEvent[] | undefined): readonly Line[] {
  const missing = text("Part of this game's record is damaged, so a report is missing here. See /board.");
  return (gameEvents && ifReadable(() => publicNews(match.ruleset, gameEvents))) ?? [missing];
}

export async function bulletinOf(games: Games, batch: Batch, aftermath?: Aftermath): Promise<Bulletin> {
  const { gameId, rows, intent, isLast } = batch;
  const { revision } = present(rows.at(-1), "a row in the batch");
  const isFresh = aftermath && isAsCommitted(batch, revision, aftermath.game);
  const game = isFresh ? aftermath.game : await gameAt(games, gameId, revision);
  const told = intent.kind === "entry" || intent.kind === "lobby" ? rows : rows.slice(0, -1);
  const actions = told.map(({ events }) => ifReadable(() => loadEvents(events ?? "")));
  // Whatever has happened since would make its call to play out of date.
  const isOvertaken = (intent.kind === "reached" && !isLast) || game.revision !== revision;
  const sitting = spectatorSitting({ ...game, status: "live" });
  // Nobody is called to play a finished game, so that prompt stands in for a result that could not be read.
  const meant: Intent = intent.kind === "prompt" && isLast && sitting.outcome ? { kind: "result" } : intent;
  return {
    sitting,
    intent: isOvertaken ? { kind: "entry" } : meant,
    entries: actions.map((gameEvents) => entryFrom(game, gameEvents)),
    skipped: actions.flatMap((each) => each ?? []).flatMap(({ fact }) => (fact.type === "skipped" ? fact.seat : [])),
    ending: await endingOf(games, game, meant),
  };
}
