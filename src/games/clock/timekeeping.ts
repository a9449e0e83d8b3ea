import { sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { answerByDefault } from "../../engine/core/time-outs.js";
import { retryAfter } from "../background/leases.js";
import type { Game, Games } from "../game.js";
import { lostBy } from "../lobby/adjudication.js";
import { givingUp } from "../play/concession.js";
import { surroundingsOf } from "../play/ruling.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { findGame } from "../storage/loading.js";
import { type Alarm, alarmDue } from "./alarms.js";
import { type Wait, withWait } from "./clock.js";
import { DAY, IDLE } from "./pace.js";
import { idleLoserIn, quietHoursIn } from "./timing.js";

export async function gamesWithAlarmDue({ db, now, serves }: Games): Promise<string[]> {
  const rows = await db.game.findMany({ where: { clockDueAt: { lte: now() } }, select: { id: true, guildId: true } });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

export function resuming({ clock }: Game): Change {
  return { clock: { ...clock, pausedUntil: undefined }, intents: [{ kind: "resumed" }] };
}

function outOfTime(games: Games, game: Game, wait: Wait): Change {
  const { clock, match } = game;
  if (wait.about === "question")
    return { entry: { actionResult: answerByDefault(match, surroundingsOf(games, game)) } };
  if (!clock.forfeits)
    return { clock: withWait(clock, wait, { stage: "late" }), intents: [{ kind: "late", seat: wait.seat }] };
  return givingUp(game, wait.seat, "out of time");
}

function abandoning(game: Game): Change {
  const loser = idleLoserIn({ ...perspectiveOf(game.match, undefined), fixture: game.fixture });
  if (loser === undefined) return { isCancelled: true, intents: [{ kind: "closed", cause: "idle" }] };
  return lostBy(game, loser, `${sideName(loser)} has not played for ${IDLE.limit / DAY} days.`);
}

function changeFor(games: Games, game: Game, alarm: Alarm, now: number): Change {
  switch (alarm.type) {
    case "reminded":
    case "warned":
      return {
        clock: withWait(game.clock, alarm.wait, { stage: alarm.type }),
        intents: [{ kind: "reminder", seat: alarm.wait.seat, isLast: alarm.type === "warned" }],
      };
    case "late":
      return outOfTime(games, game, alarm.wait);
    case "resumed":
      return resuming(game);
    case "idle":
      return { clock: { ...game.clock, idleWarnedAt: now }, intents: [{ kind: "idle" }] };
    case "abandoned":
      return abandoning(game);
  }
}

/** Says whether there was one. If an outage has put them all off, it only stores the new time. */
async function ringOnce(games: Games, gameId: string): Promise<boolean> {
  const game = await findGame(games, { gameId });
  if (game?.status !== "live") return false;
  const now = games.now().getTime();
  const alarm = alarmDue(game.clock, quietHoursIn(game), now);
  await commit(games, game, { ...(alarm && changeFor(games, game, alarm, now)), isUnattended: true });
  return alarm !== undefined;
}

/** Sends the game's reminders and applies its deadlines, as far as they are due. */
export async function keepTime(games: Games, gameId: string): Promise<void> {
  const { db, now } = games;
  try {
    while (await retrying(() => ringOnce(games, gameId)));
  } catch (error) {
    const clockDueAt = retryAfter(error, now());
    await db.game.updateMany({ where: { id: gameId, status: "live" }, data: { clockDueAt } });
    throw error;
  }
}
