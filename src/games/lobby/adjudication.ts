import { type Seat, sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { settle } from "../../engine/core/play.js";
import type { Game as GameRow } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import { clockSchema } from "../clock/clock.js";
import { timeCutOff } from "../clock/stops.js";
import { delayingSeat, type TimeTaken, timeTaken, timeTakenWords } from "../clock/time-taken.js";
import type { Game } from "../game.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { ifReadable } from "../storage/damage.js";
import { findGame } from "../storage/loading.js";

/** Deciding a league game that its players have not finished. */

const LONGEST_CUT_OFF = DAY;

/**
 * Whether the game is cut off, or was for long. Sortie can't tell whose fault that is, so neither time taken nor score
 * can decide it.
 */
export function wasCutOff({ obstacle, clock }: Pick<GameRow, "obstacle" | "clock">, now: Date): boolean {
  const stops = ifReadable(() => clockSchema.parse(JSON.parse(clock)))?.stops ?? [];
  return obstacle !== null || timeCutOff(stops, now.getTime()) > LONGEST_CUT_OFF;
}

function adjudicationChange({ match }: Game, winners: readonly Seat[], reason: string, isOnScore = false): GameChange {
  return {
    snapshot: { actionResult: settle(match, { type: "adjudicated", winners: [...winners], isOnScore, reason }) },
  };
}

export function forfeitChange(game: Game, loser: Seat, reason: string): GameChange {
  const winners = game.seatRecords.map(({ seat }) => seat).filter((seat) => seat !== loser);
  return adjudicationChange(game, winners, reason);
}

function deadlineChange(game: Game, times: TimeTaken, by: "score" | "draw"): GameChange {
  const { turn, view, awaited, ruleset } = perspectiveOf(game.match, undefined);
  const [absent, another] = game.seatRecords.filter(
    ({ seat, actedAt }) => turn === 0 && !actedAt && awaited.includes(seat),
  );
  if (absent && !another)
    return forfeitChange(game, absent.seat, `${sideName(absent.seat)} had not chosen a force by the deadline.`);

  const passed = "The deadline has passed";
  const slower = delayingSeat(times);
  if (slower !== undefined && !absent)
    return forfeitChange(game, slower, `${passed}. ${timeTakenWords(times)}, so ${sideName(slower)} loses for delay.`);
  if (turn === 0 && awaited.length === game.seatRecords.length)
    return { isCancelled: true, outboxItems: [{ kind: "closed", cause: "no-show" }] };
  if (turn <= game.seatRecords.length)
    return adjudicationChange(game, [], `${passed} before both players had finished a turn.`);
  if (by === "draw") return adjudicationChange(game, [], `${passed}, and this league draws unfinished games.`);
  const reason = `${passed}. ${timeTakenWords(times)}, so neither loses for delay, and the score decides.`;
  return adjudicationChange(game, ruleset.rules.leaders(view), reason, true);
}

/** Ends a game at its season's deadline. */
export function adjudicate(app: AppContext, gameId: string, by: "score" | "draw"): Promise<void> {
  return retryOnConflict(async () => {
    const game = await findGame(app, { gameId });
    if (game?.status !== "live") return;
    await commit(app, game, { ...deadlineChange(game, await timeTaken(app, game), by), isUnattended: true });
  });
}
