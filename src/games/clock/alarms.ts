import { best } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { HOUR } from "../../time/durations.js";
import { type Clock, timeAllowed, type Wait } from "./clock.js";
import { ALLOWANCES, IDLE } from "./pace.js";
import { outsideQuiet, type QuietHours } from "./quiet-hours.js";

export type Alarm = { readonly at: number } & (
  | { readonly type: "reminded" | "warned" | "late"; readonly wait: Wait }
  | { readonly type: "idle" | "abandoned" | "resumed" }
);

export type QuietHoursOf = (seat: Seat) => QuietHours | undefined;

/** A question's time never runs out during the player's quiet hours, or within this long after them. */
const TIME_TO_WAKE = HOUR;

/** Returns when the wait runs out of time, or undefined while its clock is stopped. */
export function deadlineOf(clock: Clock, wait: Wait, quiet: QuietHours | undefined): number | undefined {
  if (wait.runsFrom === null) return undefined;
  const deadline = wait.runsFrom - wait.used + timeAllowed(clock, wait);
  if (wait.about === "turn") return deadline;
  const lastQuiet = Math.max(...[deadline - TIME_TO_WAKE, deadline].map((at) => wakingAfter(quiet, at)));
  return Math.max(deadline, lastQuiet + TIME_TO_WAKE);
}

function wakingAfter(quiet: QuietHours | undefined, moment: number): number {
  const waking = outsideQuiet(quiet, moment, "later");
  return waking === moment ? 0 : waking;
}

/**
 * Returns a wait's remaining alarms, in order. The reminder is when the free time is gone, or at half time if that is
 * sooner. The warning is a quarter of the free time before the deadline. Neither falls in the quiet hours.
 */
function alarmsFor(clock: Clock, wait: Wait, quiet: QuietHours | undefined): Alarm[] {
  const deadline = deadlineOf(clock, wait, quiet);
  if (!clock.pace || deadline === undefined || wait.stage === "late") return [];
  const late: Alarm = { type: "late", wait, at: deadline };
  if (wait.about === "question" || wait.stage === "warned") return [late];
  const { free } = ALLOWANCES[clock.pace];
  const total = timeAllowed(clock, wait);
  const warning: Alarm = { type: "warned", wait, at: outsideQuiet(quiet, deadline - free / 4, "earlier") };
  const at = outsideQuiet(quiet, deadline - total + Math.min(free, total / 2), "later");
  return wait.stage === "running" && at < warning.at
    ? [{ type: "reminded", wait, at }, warning, late]
    : [warning, late];
}

export function idleClosingTime({ activeAt, idleWarnedAt }: Clock): number {
  return idleWarnedAt === undefined ? activeAt + IDLE.limit : idleWarnedAt + IDLE.notice;
}

function idleAlarm(clock: Clock): Alarm {
  const at = idleClosingTime(clock);
  return clock.idleWarnedAt === undefined ? { type: "idle", at: at - IDLE.notice } : { type: "abandoned", at };
}

function schedules(clock: Clock, quietOf: QuietHoursOf): Alarm[][] {
  const resuming: Alarm[] = clock.pausedUntil === undefined ? [] : [{ type: "resumed", at: clock.pausedUntil }];
  return [[idleAlarm(clock)], resuming, ...clock.waits.map((wait) => alarmsFor(clock, wait, quietOf(wait.seat)))];
}

export function nextAlarmAt(clock: Clock, quietOf: QuietHoursOf): Date {
  return new Date(Math.min(...schedules(clock, quietOf).flatMap((alarms) => alarms.map(({ at }) => at))));
}

/** Returns the oldest alarm that is due. A reminder is skipped if a later alarm for the same wait is due too. */
export function alarmDue(clock: Clock, quietOf: QuietHoursOf, now: number): Alarm | undefined {
  const due = schedules(clock, quietOf).flatMap((alarms) => alarms.findLast(({ at }) => at <= now) ?? []);
  return best(due, ({ at }) => -at);
}
