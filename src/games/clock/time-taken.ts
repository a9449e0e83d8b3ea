import { type Seat, sideName } from "../../engine/basics/seat.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { count, listOf } from "../../engine/text/words.js";
import { DAY, HOUR } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import type { Game, GameRef } from "../game.js";
import { DamagedGame } from "../storage/damage.js";
import { loadGame } from "../storage/loading.js";
import type { SnapshotRecord } from "../storage/pack-format.js";
import { positionReader, snapshotRecordsOf } from "../storage/past.js";
import type { ClockStop } from "./stops.js";

/**
 * How long each player has kept a league game waiting. That decides the game if it is unfinished at the season's
 * deadline.
 */

/** The slower player loses if they have taken more than this percentage of both players' time. */
const MOST_PERCENT = 60;
/** Neither player loses for delay if their times differ by no more than this. */
const ALLOWED_GAP = 12 * HOUR;
/**
 * The slower player also loses if the game has waited this long for them at the end. Stalling would otherwise protect a
 * lead.
 */
const LONGEST_LAST_WAIT = 48 * HOUR;

export const DELAY_RULE = `whoever has taken over ${ALLOWED_GAP / HOUR} hours more than their opponent loses, if that is over ${MOST_PERCENT}% of the players' time or they have kept it waiting for the last ${LONGEST_LAST_WAIT / HOUR} hours`;

/** The time that a game has waited for each player, in milliseconds. */
export interface TimeTaken {
  readonly bySeat: readonly number[];
  /** The latest stretch for which the game has waited for one player, without a hand-over. */
  readonly lastWait?: { readonly seat: Seat; readonly time: number };
}

/** The time between one action and the next. With no seat, the game was waiting for both players. */
interface Interval {
  readonly from: number;
  readonly until: number;
  readonly seat?: Seat;
}

async function awaitedAfter(
  app: AppContext,
  game: Game,
  { revision, awaited }: SnapshotRecord,
): Promise<readonly Seat[]> {
  if (awaited !== null) return awaited === "" ? [] : awaited.split(",").map(Number);
  try {
    return perspectiveOf(await positionReader(app.db, game)(revision), undefined).awaited;
  } catch (error) {
    if (error instanceof DamagedGame) return [];
    throw error;
  }
}

async function intervalsOf(app: AppContext, game: Game, now: number): Promise<Interval[]> {
  const snapshots = await snapshotRecordsOf(app.db, game);
  const intervals: Interval[] = [];
  for (const [index, snapshot] of snapshots.entries()) {
    const { turn, createdAt } = snapshot;
    const next = snapshots[index + 1];
    // In battle, whoever acted next was the one awaited.
    const actor = turn > 0 && next?.standing !== "undo" ? next?.seatIndex : undefined;
    const awaited = typeof actor === "number" ? [actor] : await awaitedAfter(app, game, snapshot);
    const seat = awaited.length === 1 ? awaited[0] : undefined;
    intervals.push({ from: createdAt.getTime(), until: next?.createdAt.getTime() ?? now, seat });
  }
  return intervals;
}

/**
 * Returns the seat that pays for a moment. A pause is charged to whoever asked for it, and any other stop to nobody.
 */
function chargedAt(moment: number, awaited: Seat | undefined, stops: readonly ClockStop[]): Seat | undefined {
  const current = stops.filter(({ from, until }) => from <= moment && (until === undefined || moment < until));
  if (current.length === 0) return awaited;
  return current.every(({ cause }) => cause === "pause") ? current[0]?.askedBy : undefined;
}

/** Measures calendar time, so days away, quiet hours and banked time all count. */
export async function timeTaken(app: AppContext, game: Game): Promise<TimeTaken> {
  const now = app.now().getTime();
  const outages = app
    .outages(game.location.guildId)
    .map(({ from, until }): ClockStop => ({ cause: "outage", from, until }));
  const allStops = [...(game.clock.stops ?? []), ...outages];
  const bySeat = game.seatRecords.map(() => 0);
  let lastWait: TimeTaken["lastWait"];
  for (const { from, until, seat } of await intervalsOf(app, game, now)) {
    const stops = allStops.filter((stop) => stop.from < until && (stop.until ?? now) > from);
    const edges = stops.flatMap((stop) => [stop.from, stop.until ?? now]).filter((at) => at > from && at < until);
    const starts = [from, ...edges].sort((a, b) => a - b);
    for (const [index, start] of starts.entries()) {
      const charged = chargedAt(start, seat, stops);
      if (charged === undefined) continue;
      const time = (starts[index + 1] ?? until) - start;
      bySeat[charged] = (bySeat[charged] ?? 0) + time;
      lastWait = { seat: charged, time: time + (lastWait?.seat === charged ? lastWait.time : 0) };
    }
  }
  return { bySeat, lastWait };
}

/** The seat that loses by `DELAY_RULE`, if either does. */
export function delayingSeat({ bySeat: [first = 0, second = 0], lastWait }: TimeTaken): Seat | undefined {
  if (Math.abs(first - second) <= ALLOWED_GAP) return undefined;
  const slower = first > second ? 0 : 1;
  const isMuchSlower = 100 * Math.max(first, second) > MOST_PERCENT * (first + second);
  return isMuchSlower || isStalling(lastWait, slower) ? slower : undefined;
}

function isStalling(lastWait: TimeTaken["lastWait"], seat: Seat): boolean {
  return lastWait?.seat === seat && lastWait.time > LONGEST_LAST_WAIT;
}

function duration(time: number): string {
  const hours = Math.round(time / HOUR);
  return hours < 72 ? count(hours, "hour") : `${Number((time / DAY).toFixed(1))} days`;
}

/** "Red has taken 9.5 days and Blue 20 hours", with a long last wait if there is one. */
export function timeTakenWords({ bySeat, lastWait }: TimeTaken): string {
  const totals = bySeat.map((time, seat) => `${sideName(seat)} ${seat === 0 ? "has taken " : ""}${duration(time)}`);
  if (!lastWait || !isStalling(lastWait, lastWait.seat)) return listOf(totals);
  return `${listOf(totals)}, with the game waiting for ${sideName(lastWait.seat)} for the last ${duration(lastWait.time)}`;
}

/** Returns a note on the time taken in a live league game, or undefined for any other game. */
export async function timeTakenNote(app: AppContext, gameRef: GameRef): Promise<string | undefined> {
  const game = await loadGame(app, gameRef);
  if (game.fixture === undefined || game.status !== "live") return undefined;
  const times = await timeTaken(app, game);
  const slower = delayingSeat(times);
  const now = slower === undefined ? "neither player" : sideName(slower);
  return `${timeTakenWords(times)}. If a season's deadline ends this game, ${DELAY_RULE}. Now that is ${now}.`;
}
