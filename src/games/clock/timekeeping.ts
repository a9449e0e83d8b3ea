import { Refusal } from "../../engine/refusal.js";
import { type Seat, sideName } from "../../engine/seat.js";
import { answerBySilence, skipTurn } from "../../engine/silence.js";
import { retryAfter } from "../background/leases.js";
import { type Caller, type Game, type Games, requireChair, type Where } from "../game.js";
import { givingUp } from "../play/concession.js";
import { surroundingsOf } from "../play/ruling.js";
import { type Change, commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { findGame, loadLiveGame } from "../storage/loading.js";
import { type Alarm, alarmDue } from "./alarms.js";
import { extended, type Wait, withWait } from "./clock.js";
import { quietHoursIn } from "./timing.js";

export async function gamesWithAlarmDue({ db, now, serves }: Games): Promise<string[]> {
  const rows = await db.game.findMany({ where: { clockDueAt: { lte: now() } }, select: { id: true, guildId: true } });
  return rows.filter(({ guildId }) => serves(guildId)).map(({ id }) => id);
}

export function resuming({ clock }: Game): Change {
  return { clock: { ...clock, pausedUntil: undefined }, intents: [{ kind: "resumed" }] };
}

function outOfTime(games: Games, game: Game, wait: Wait): Change {
  const { clock, match } = game;
  if (wait.about === "question") return { entry: { ruling: answerBySilence(match, surroundingsOf(games, game)) } };
  if (!clock.forfeits)
    return { clock: withWait(clock, wait, { stage: "late" }), intents: [{ kind: "late", seat: wait.seat }] };
  return givingUp(game, wait.seat, "out of time");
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
      return { isCancelled: true, intents: [{ kind: "closed", cause: "idle" }] };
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

export const REMEDIES = ["win", "skip", "more time"] as const;
export type Remedy = (typeof REMEDIES)[number];

function lateWait({ clock }: Game, own: Seat, seat: Seat | undefined): Wait {
  const wait = clock.waits.find(
    (each) => each.stage === "late" && each.seat !== own && (seat ?? each.seat) === each.seat,
  );
  const isPaused = clock.pausedUntil !== undefined;
  if (wait && !isPaused) return wait;
  if (seat === own) throw new Refusal("That choice is for the other players. You can still take your turn: /play.");
  if (isPaused) throw new Refusal("The clocks are paused. Start them again with /game resume.");
  const who = seat === undefined ? "Nobody else is" : `${sideName(seat)} is no longer`;
  throw new Refusal(`${who} out of time. /game status shows the clocks.`);
}

/** What another player chooses when somebody's time has run out in a friendly game. Gives the late seat. */
export function remedyLateness(games: Games, where: Where, caller: Caller, remedy: Remedy, seat?: Seat): Promise<Seat> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const wait = lateWait(game, requireChair(game, caller.person).seat, seat);
    const changes: Record<Remedy, () => Change> = {
      win: () => givingUp(game, wait.seat, "out of time"),
      skip: () => ({ entry: { ruling: skipTurn(game.match, wait.seat, surroundingsOf(games, game)) } }),
      "more time": () => ({
        clock: extended(game.clock, wait, games.now().getTime()),
        intents: [{ kind: "extended", seat: wait.seat }],
      }),
    };
    await commit(games, game, changes[remedy]());
    return wait.seat;
  });
}

/** Counts as activity, so that an idle game is not closed. */
export function keepOpen(games: Games, where: Where, caller: Caller): Promise<void> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    requireChair(game, caller.person);
    await commit(games, game, {});
  });
}
