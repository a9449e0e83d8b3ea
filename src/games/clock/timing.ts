import type { Seat } from "../../engine/basics/seat.js";
import type { Perspective } from "../../engine/core/perspective.js";
import { type Chair, type Game, isVacant } from "../game.js";
import { isReachable } from "../places/venue.js";
import { closingOf, deadlineOf, type QuietHoursOf } from "./alarms.js";
import { type Clock, following, type Wanted } from "./clock.js";
import { currentStop, type Stop, withStopEnded } from "./stops.js";

/** A game's clock, as anybody may know it. */
export interface Timing extends Pick<Clock, "pace" | "forfeits" | "pausedUntil"> {
  readonly seats: readonly SeatTiming[];
  /** When it will be closed if nobody does anything. */
  readonly closesAt: number;
}

interface SeatTiming {
  readonly seat: Seat;
  readonly bank: number;
  /** Present while its time is running. */
  readonly deadline?: number;
  readonly isLate: boolean;
  readonly awayUntil?: number;
}

export function quietHoursIn({ chairs }: Pick<Game, "chairs">): QuietHoursOf {
  return (seat) => chairs[seat]?.habits?.quietHours;
}

type Timed = Pick<Game, "clock" | "loadedAt"> & { readonly chairs: readonly Pick<Chair, "seat" | "habits">[] };

export function timingOf({ clock, chairs, loadedAt }: Timed): Timing {
  const seats = chairs.map(({ seat, habits }): SeatTiming => {
    const waits = clock.waits.filter((wait) => wait.seat === seat);
    const deadlines = waits.flatMap((wait) => deadlineOf(clock, wait, habits?.quietHours) ?? []);
    return {
      seat,
      bank: clock.banks[seat] ?? 0,
      deadline: deadlines.length > 0 ? Math.min(...deadlines) : undefined,
      isLate: waits.some(({ stage }) => stage === "late"),
      awayUntil: habits && habits.awayUntil > loadedAt ? habits.awayUntil : undefined,
    };
  });
  const { pace, forfeits, pausedUntil } = clock;
  return { pace, forfeits, pausedUntil, seats, closesAt: closingOf(clock) };
}

/** A league game that is closed as idle is lost by whoever it waits for, or idling would be a way out of it. */
export function idleLoserIn({
  fixture,
  awaited,
}: Pick<Game, "fixture"> & Pick<Perspective, "awaited">): Seat | undefined {
  return fixture !== undefined && awaited.length === 1 ? awaited[0] : undefined;
}

/** No time runs until every seat is taken, or when only one person is playing. */
function wantedIn({ status, chairs, match, revision, fixture }: Game, { awaited, turn }: Perspective): Wanted[] {
  const isFull = chairs.every((chair) => !isVacant(chair) && !chair.isInvited);
  if (status !== "live" || !isFull || chairs.filter(({ person }) => person).length < 2) return [];
  // A league's pair may mean to play on a real table, so their clock waits for one of them to choose a force.
  if (fixture !== undefined && turn === 0 && awaited.length === chairs.length) return [];
  const { pause } = match;
  return awaited
    .filter((seat) => chairs[seat]?.person)
    .flatMap((seat): Wanted[] => [
      ...(pause ? [{ seat, about: "question", number: revision } as const] : []),
      ...(pause && pause.seat !== seat ? [] : [{ seat, about: "turn", number: turn } as const]),
    ]);
}

function stopsIn({ clock, venue }: Game, now: number): Stop[] {
  const { stops: before = [], pausedUntil } = clock;
  const stops = pausedUntil === undefined ? withStopEnded(before, "pause", now) : before;
  if (!venue.obstacle) return withStopEnded(stops, "cut off", now);
  return currentStop(stops, "cut off") ? stops : [...stops, { cause: "cut off", from: now }];
}

/** The game's clock, set to run against whoever is now awaited, if they can reach the game. */
export function clockFor(game: Game, seen: Perspective, now: number): Clock {
  const { clock, chairs, venue } = game;
  const isStopped = clock.pausedUntil !== undefined || !isReachable(venue);
  const runsFrom = (seat: Seat): number | null =>
    isStopped ? null : Math.max(now, chairs[seat]?.habits?.awayUntil ?? 0);
  const stops = game.fixture === undefined ? undefined : stopsIn(game, now);
  return following({ ...clock, stops, awaited: [...seen.awaited] }, wantedIn(game, seen), now, runsFrom);
}
