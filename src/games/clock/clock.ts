import { z } from "zod";
import { range } from "../../engine/basics/lists.js";
import { type Seat, seatSchema } from "../../engine/basics/seat.js";
import { HOUR } from "../../time/durations.js";
import { ALLOWANCES, PACES, type Pace } from "./pace.js";
import { clockStopSchema } from "./stops.js";

// Times are milliseconds, and moments are milliseconds since 1970.

const waitSchema = z.object({
  seat: seatSchema,
  about: z.enum(["turn", "question"]),
  /** Distinguishes this wait from the seat's next wait of the same kind. */
  number: z.int(),
  /** The time charged before `runsFrom`. */
  used: z.number(),
  /**
   * When time starts to count. It is in the future while the player is away, and null while the game is paused or cut
   * off.
   */
  runsFrom: z.number().nullable(),
  stage: z.enum(["running", "reminded", "warned", "late"]),
});

/** A period in which the game waits for one player. */
export type Wait = z.infer<typeof waitSchema>;
export type WaitKey = Pick<Wait, "seat" | "about" | "number">;

export const clockSchema = z.object({
  /** Absent in a game with no clock. */
  pace: z.enum(PACES).optional(),
  /** If true, running out of time loses the game at once. If false, the opponent chooses what happens. */
  forfeits: z.boolean(),
  /** When the pause ends by itself. Absent unless the game is paused. */
  pausedUntil: z.number().optional(),
  /** Each seat's banked time, as it stood before the current waits began. */
  banks: z.array(z.number()),
  waits: z.array(waitSchema),
  /**
   * The seats that the game waits for, with or without time running. Absent before the game's first change, and in
   * games saved by 0.1.0.
   */
  awaited: z.array(seatSchema).optional(),
  /** When a person last did anything. */
  activeAt: z.number(),
  idleWarnedAt: z.number().optional(),
  /** Outages up to this moment have been allowed for. */
  asOf: z.number(),
  /** The periods in which the clocks stood still. Only a league game records them. */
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

/** Returns the total time that a wait may take. */
export function timeAllowed({ pace, banks }: Clock, { seat, about }: WaitKey): number {
  if (!pace) return Number.POSITIVE_INFINITY;
  const { free, reaction } = ALLOWANCES[pace];
  return about === "question" ? reaction : free + (banks[seat] ?? 0);
}

/**
 * Gives back the time that each wait lost to outages since the clock was stored. It advances `asOf`, so no outage
 * counts twice.
 */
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

/** Ends the waits that are over, banks their unused time, and starts the new ones. */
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

/** Refills a seat's bank, so that a substitute does not pay for the previous player's slowness. */
export function withBankRefilled(clock: Clock, seat: Seat): Clock {
  const least = clock.pace ? ALLOWANCES[clock.pace].bank : 0;
  return {
    ...clock,
    banks: clock.banks.map((bank, index) => (index === seat ? Math.max(bank, least) : bank)),
    waits: clock.waits.filter((wait) => wait.seat !== seat),
  };
}

/**
 * Resets the waits after an undo that crosses a hand-over. The player who had received the turn neither pays for their
 * wait nor banks anything. A `seat` that undoes without consent has already banked its free time, and gets none again.
 */
export function withHandOverUndone(clock: Clock, turn: number, seat: Seat | undefined): Clock {
  if (!clock.pace || seat === undefined) return { ...clock, waits: [] };
  const used = ALLOWANCES[clock.pace].free;
  return { ...clock, waits: [{ seat, about: "turn", number: turn, used, runsFrom: null, stage: "reminded" }] };
}
