import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { linesBetween } from "../storage/tables/spoken-lines.js";
import type { SpokenLine } from "../story/lines.js";
import { spokenLineOf } from "../story/speakers.js";
import type { RecordedAction } from "./history.js";

/** Puts players' lines among a game's actions, for the replay, the log and the recap. */

export interface PlacedLine {
  readonly line: SpokenLine;
  readonly turn: number;
  /** It came with an action that has been taken back. */
  readonly isUndone: boolean;
}

/** An action, or a part of one. */
type Happened = Pick<RecordedAction, "first" | "to" | "standing">;

export function isPlacedLine(part: object): part is PlacedLine {
  return "line" in part;
}

/**
 * Returns the actions, oldest first, with the lines that were said since the revision `since`. A line comes before the
 * action that it was given with. One that was said while an action waited for an answer comes after all of that action.
 */
export async function withLinesPlaced<Action extends Happened>(
  { db }: AppContext,
  game: Game,
  actions: readonly Action[],
  since = 0,
): Promise<(Action | PlacedLine)[]> {
  const story: (Action | PlacedLine)[] = [];
  let next = 0;
  for (const stored of await linesBetween(db, game.id, since, game.revision)) {
    const { revision, turn, isWithAction } = stored;
    // This line and its action have been stored since the game was loaded.
    if (isWithAction && revision === game.revision) break;
    for (let action = actions[next]; action && action.first <= revision; action = actions[++next]) story.push(action);
    const isKept = [actions[next - 1], actions[next]].some(
      (action) => action?.standing === "kept" && action.first <= revision + 1 && revision < action.to,
    );
    story.push({ line: spokenLineOf(game.models, stored), turn, isUndone: isWithAction && !isKept });
  }
  return [...story, ...actions.slice(next)];
}
