import { type Seat, sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { settle } from "../../engine/core/referee.js";
import type { Game as GameRow } from "../../generated/sqlite/client.js";
import { clockSchema } from "../clock/clock.js";
import { DAY } from "../clock/pace.js";
import { timeCutOff } from "../clock/stops.js";
import { delayingSeat, type TimeTaken, timeTaken, timeTakenWords } from "../clock/time-taken.js";
import type { Game, Games } from "../game.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { ifReadable } from "../storage/damage.js";
import { findGame } from "../storage/loading.js";

/** Deciding a league game that its players have not finished. */

const LONGEST_CUT_OFF = DAY;

/** Sortie can't tell who made a thread unreachable, so neither the time taken nor the score can decide such a game. */
export function wasCutOff({ obstacle, clock }: Pick<GameRow, "obstacle" | "clock">, now: Date): boolean {
  const stops = ifReadable(() => clockSchema.parse(JSON.parse(clock)))?.stops ?? [];
  return obstacle !== null || timeCutOff(stops, now.getTime()) > LONGEST_CUT_OFF;
}

function decided({ match }: Game, winners: readonly Seat[], reason: string, isOnScore = false): Change {
  return { entry: { actionResult: settle(match, { type: "adjudicated", winners: [...winners], isOnScore, reason }) } };
}

export function lostBy(game: Game, loser: Seat, reason: string): Change {
  const winners = game.chairs.map(({ seat }) => seat).filter((seat) => seat !== loser);
  return decided(game, winners, reason);
}

function atDeadline(game: Game, times: TimeTaken, by: "score" | "draw"): Change {
  const { turn, view, awaited, ruleset } = perspectiveOf(game.match, undefined);
  const [absent, another] = game.chairs.filter(({ seat, actedAt }) => turn === 0 && !actedAt && awaited.includes(seat));
  if (absent && !another)
    return lostBy(game, absent.seat, `${sideName(absent.seat)} had not chosen a force by the deadline.`);

  const passed = "The deadline has passed";
  const slower = delayingSeat(times);
  if (slower !== undefined && !absent)
    return lostBy(game, slower, `${passed}. ${timeTakenWords(times)}, so ${sideName(slower)} loses for delay.`);
  if (turn === 0 && awaited.length === game.chairs.length)
    return { isCancelled: true, intents: [{ kind: "closed", cause: "no-show" }] };
  if (turn <= game.chairs.length) return decided(game, [], `${passed} before both players had finished a turn.`);
  if (by === "draw") return decided(game, [], `${passed}, and this league draws unfinished games.`);
  const reason = `${passed}. ${timeTakenWords(times)}, so neither loses for delay, and the score decides.`;
  return decided(game, ruleset.rules.leaders(view), reason, true);
}

/** Ends a game at its season's deadline. */
export function adjudicate(games: Games, gameId: string, by: "score" | "draw"): Promise<void> {
  return retrying(async () => {
    const game = await findGame(games, { gameId });
    if (game?.status !== "live") return;
    await commit(games, game, { ...atDeadline(game, await timeTaken(games, game), by), isUnattended: true });
  });
}
