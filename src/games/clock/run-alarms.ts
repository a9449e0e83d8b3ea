import { sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { answerByDefault } from "../../engine/core/time-outs.js";
import { DAY } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import type { Game } from "../game.js";
import { retryAfter } from "../jobs/retries.js";
import { forfeitChange } from "../lobby/adjudication.js";
import { concessionChange } from "../play/concession.js";
import { engineContextOf } from "../play/engine-context.js";
import { commit, type GameChange } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { findGame } from "../storage/loading.js";
import { setClockDue } from "../storage/tables/games.js";
import { type Alarm, alarmDue } from "./alarms.js";
import { type Wait, withWait } from "./clock.js";
import { IDLE } from "./pace.js";
import { idleLoserIn, quietHoursIn } from "./timing.js";

export function resumeChange({ clock }: Game): GameChange {
  return { clock: { ...clock, pausedUntil: undefined }, outboxItems: [{ kind: "resumed" }] };
}

function timeOutChange(app: AppContext, game: Game, wait: Wait): GameChange {
  const { clock, match } = game;
  if (wait.about === "question")
    return { snapshot: { actionResult: answerByDefault(match, engineContextOf(app, game)) } };
  if (!clock.forfeits)
    return { clock: withWait(clock, wait, { stage: "late" }), outboxItems: [{ kind: "late", seat: wait.seat }] };
  return concessionChange(game, wait.seat, "out of time");
}

function idleClosingChange(game: Game): GameChange {
  const loser = idleLoserIn({ ...perspectiveOf(game.match, undefined), fixture: game.fixture });
  if (loser === undefined) return { isCancelled: true, outboxItems: [{ kind: "closed", cause: "idle" }] };
  return forfeitChange(game, loser, `${sideName(loser)} has not played for ${IDLE.limit / DAY} days.`);
}

function changeFor(app: AppContext, game: Game, alarm: Alarm, now: number): GameChange {
  switch (alarm.type) {
    case "reminded":
    case "warned":
      return {
        clock: withWait(game.clock, alarm.wait, { stage: alarm.type }),
        outboxItems: [{ kind: "reminder", seat: alarm.wait.seat, isLast: alarm.type === "warned" }],
      };
    case "late":
      return timeOutChange(app, game, alarm.wait);
    case "resumed":
      return resumeChange(game);
    case "idle":
      return { clock: { ...game.clock, idleWarnedAt: now }, outboxItems: [{ kind: "idle" }] };
    case "abandoned":
      return idleClosingChange(game);
  }
}

/**
 * Applies the oldest due alarm, and returns whether there was one. If an outage has delayed them all, it only stores
 * the new due time.
 */
async function runNextAlarm(app: AppContext, gameId: string): Promise<boolean> {
  const game = await findGame(app, { gameId });
  if (game?.status !== "live") return false;
  const now = app.now().getTime();
  const alarm = alarmDue(game.clock, quietHoursIn(game), now);
  await commit(app, game, { ...(alarm && changeFor(app, game, alarm, now)), isUnattended: true });
  return alarm !== undefined;
}

/** Sends the game's reminders and applies its deadlines, until none is due. */
export async function runAlarms(app: AppContext, gameId: string): Promise<void> {
  try {
    while (await retryOnConflict(() => runNextAlarm(app, gameId)));
  } catch (error) {
    await setClockDue(app.db, gameId, retryAfter(error, app.now()));
    throw error;
  }
}
