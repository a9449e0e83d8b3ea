import { Refusal } from "../../engine/basics/refusal.js";
import { narratePublic } from "../../engine/core/narration.js";
import type { ActionResult } from "../../engine/core/play.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, requireSeat } from "../game.js";
import type { Person } from "../people/players.js";
import { type SeatedView, seatedView } from "../player-view.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { countLines, type NewLine } from "../storage/tables/spoken-lines.js";
import { LINE_LIMITS, type SpokenLine } from "./lines.js";
import { actingSpeaker, speakerNamed, spokenLineOf } from "./speakers.js";

/** Returns how many more lines the side can say in this turn, or refuses if that is none. */
async function requireLinesLeft({ db }: AppContext, { gameId, seat, turn }: SeatedView): Promise<number> {
  const { perTurn, perGame } = LINE_LIMITS;
  const { inTurn, inGame } = await countLines(db, gameId, seat, turn);
  if (inGame >= perGame)
    throw new Refusal(`Your side has said ${perGame} lines, which is the most that a game allows. Nothing was done.`);
  if (inTurn >= perTurn)
    throw new Refusal(
      `Your side has said ${perTurn} lines, which is the most for one turn. Nothing was done: play on without a line until the turn passes.`,
    );
  return Math.min(perTurn - inTurn, perGame - inGame);
}

/** Loads the view of a player who is about to say a line, or refuses if they can't. */
export async function loadLinesLeft(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
): Promise<{ readonly playerView: SeatedView; readonly linesLeft: number }> {
  const game = await loadLiveGame(app, gameRef);
  const playerView = seatedView(game, requireSeat(game, person));
  return { playerView, linesLeft: await requireLinesLeft(app, playerView) };
}

function plainLine({ revision }: Game, { seat, turn }: SeatedView, author: Person, text: string): NewLine {
  return { author, seat, text, revision, turn, isWithAction: false };
}

/** Returns a command's `say` as a line that the side itself says, with no action. Refuses if the side has none left. */
export async function plainLineFor(
  app: AppContext,
  game: Game,
  playerView: SeatedView,
  author: Person,
  say: string | undefined,
): Promise<NewLine | undefined> {
  if (say === undefined) return undefined;
  await requireLinesLeft(app, playerView);
  return plainLine(game, playerView, author, say);
}

/**
 * Ties a plain line to the action that it was given with, and gives it to the unit with that tag. Only what the action
 * made public counts, so with a secret action the line stays exactly as it is.
 */
export function withAction(line: NewLine, before: SeatedView, tag: string | undefined, result: ActionResult): NewLine {
  const report = narratePublic(before.ruleset, result.gameEvents);
  return { ...line, speaker: actingSpeaker(before, tag, report), isWithAction: report.length > 0 };
}

export interface Narration {
  readonly playerView: SeatedView;
  readonly line: SpokenLine;
  /** How many more lines the side can say in this turn. */
  readonly linesLeft: number;
}

/**
 * Says a line, in or out of turn. `speaker` is as it was typed. The change makes no snapshot and counts as unattended, so
 * it leaves every clock, request, undo and button as it was.
 */
export function narrate(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  { text, speaker }: { readonly text: string; readonly speaker?: string },
): Promise<Narration> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const playerView = seatedView(game, requireSeat(game, person));
    const linesLeft = (await requireLinesLeft(app, playerView)) - 1;
    const line = { ...plainLine(game, playerView, person, text), speaker: speakerNamed(playerView, speaker) };
    await commit(app, game, { line, isUnattended: true });
    return { playerView, line: spokenLineOf(game.models, line), linesLeft };
  });
}
