import { z } from "zod";
import { range } from "../../engine/basics/lists.js";
import { type Seat, seatSchema } from "../../engine/basics/seat.js";
import { ALLOWANCES, HOUR, PACES, type Pace } from "./pace.js";
import { clockStopSchema } from "./stops.js";

// Times are milliseconds, and moments are milliseconds since 1970.

const waitSchema = z.object({
  seat: seatSchema,
  about: z.enum(["turn", "question"]),
  /** Tells it from the seat's next wait of the same kind. */
  number: z.int(),
  /** The time charged before `runsFrom`. */
  used: z.number(),
  /** It is later than now while the player is away, and null while the game is paused or cannot be reached. */
  runsFrom: z.number().nullable(),
  stage: z.enum(["running", "reminded", "warned", "late"]),
});

/** The game waiting for one player. */
export type Wait = z.infer<typeof waitSchema>;
export type WaitKey = Pick<Wait, "seat" | "about" | "number">;

export const clockSchema = z.object({
  /** Absent in a game with no clock. */
  pace: z.enum(PACES).optional(),
  /** Running out of time loses the game at once. Otherwise the opponent chooses. */
  forfeits: z.boolean(),
  /** Present while it is paused. */
  pausedUntil: z.number().optional(),
  /** By seat, as they stood before any present wait. */
  banks: z.array(z.number()),
  waits: z.array(waitSchema),
  /** The seats that the game waits for, with or without time running. Absent until its first change, and in 0.1.0. */
  awaited: z.array(seatSchema).optional(),
  /** When a person last did anything. */
  activeAt: z.number(),
  idleWarnedAt: z.number().optional(),
  /** Outages up to this moment have been allowed for. */
  asOf: z.number(),
  /** Only in a league's game. */
  stops: z.array(clockStopSchema).optional(),
});
export type Clock = z.infer<typeof clockSchema>;

export interface Outage {
  readonly from: number;
  readonly until: number;
}

export function newClock(pace: Pace | undefined, forfeits: boolean, seats: number, now: number): Clock {
  const banks = range(1, seats).map(() => (pace ? ALLOWANCES[pace].bank : 0));
  return { pace, forfeits, banks, waits: [], activeAt: now, asOf: now };
}

function elapsed({ used, runsFrom }: Wait, now: number): number {
  return used + (runsFrom === null ? 0 : Math.max(0, now - runsFrom));
}

/** All the time that the wait may take. */
export function timeAllowed({ pace, banks }: Clock, { seat, about }: WaitKey): number {
  if (!pace) return Number.POSITIVE_INFINITY;
  const { free, reaction } = ALLOWANCES[pace];
  return about === "question" ? reaction : free + (banks[seat] ?? 0);
}

/** Stops every wait for each outage since the clock was stored. That moves `asOf` on, so none counts twice. */
export function withOutagesCredited(stored: Clock, outages: readonly Outage[]): Clock {
  let clock = stored;
  for (const outage of outages) {
    if (outage.until <= clock.asOf) continue;
    const from = Math.max(outage.from, clock.asOf);
    const gap = outage.until - from;
    clock = {
      ...clock,
      waits: clock.waits.map((wait) => ({
        ...wait,
        used: elapsed(wait, from),
        runsFrom: wait.runsFrom === null ? null : Math.max(wait.runsFrom, outage.until),
      })),
      activeAt: clock.activeAt + gap,
      idleWarnedAt: clock.idleWarnedAt === undefined ? undefined : clock.idleWarnedAt + gap,
      asOf: outage.until,
      // The time that a game spent set aside as damaged is recorded nowhere else.
      stops: clock.stops && gap > HOUR ? [...clock.stops, { cause: "outage", from, until: outage.until }] : clock.stops,
    };
  }
  return clock;
}

function isSame(a: WaitKey, b: WaitKey): boolean {
  return a.seat === b.seat && a.about === b.about && a.number === b.number;
}

/** Ends the waits that are over, banking what they left, and starts those that are new. */
export function withWaitsUpdated(
  clock: Clock,
  wanted: readonly WaitKey[],
  now: number,
  runsFrom: (seat: Seat) => Wait["runsFrom"],
): Clock {
  if (!clock.pace) return { ...clock, asOf: now };
  const { cap } = ALLOWANCES[clock.pace];
  const ended = clock.waits.filter((wait) => wait.about === "turn" && !wanted.some((each) => isSame(each, wait)));
  const banks = clock.banks.map((bank, seat) => {
    const wait = ended.find((each) => each.seat === seat);
    return wait ? Math.min(cap, Math.max(0, timeAllowed(clock, wait) - elapsed(wait, now))) : bank;
  });
  const waits = wanted.map((each): Wait => {
    const wait = clock.waits.find((other) => isSame(each, other));
    return {
      ...each,
      runsFrom: runsFrom(each.seat),
      used: wait ? elapsed(wait, now) : 0,
      stage: wait?.stage ?? "running",
    };
  });
  return { ...clock, banks, waits, asOf: now };
}

export function withWait(clock: Clock, wait: Wait, change: Partial<Wait>): Clock {
  return { ...clock, waits: clock.waits.map((each) => (isSame(each, wait) ? { ...each, ...change } : each)) };
}

/** Gives a late player one more allowance of free time, from now. */
export function withTimeExtended(clock: Clock, wait: Wait, now: number): Clock {
  return withWait(clock, wait, { used: clock.banks[wait.seat] ?? 0, runsFrom: now, stage: "reminded" });
}

/** A substitute does not pay for the last player's slowness. */
export function withBankRefilled(clock: Clock, seat: Seat): Clock {
  const least = clock.pace ? ALLOWANCES[clock.pace].bank : 0;
  return {
    ...clock,
    banks: clock.banks.map((bank, index) => (index === seat ? Math.max(bank, least) : bank)),
    waits: clock.waits.filter((wait) => wait.seat !== seat),
  };
}

/**
 * For a hand-over that is taken back. Whoever it had gone to neither pays for the wait nor banks anything. A seat that
 * takes it back unasked has already banked its free time, and gets none again.
 */
export function withHandOverUndone(clock: Clock, turn: number, seat: Seat | undefined): Clock {
  if (!clock.pace || seat === undefined) return { ...clock, waits: [] };
  const used = ALLOWANCES[clock.pace].free;
  return { ...clock, waits: [{ seat, about: "turn", number: turn, used, runsFrom: null, stage: "reminded" }] };
}
