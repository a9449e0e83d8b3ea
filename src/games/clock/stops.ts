import { z } from "zod";
import { sum } from "../../engine/basics/lists.js";
import { seatSchema } from "../../engine/basics/seat.js";

export const clockStopSchema = z.object({
  cause: z.enum(["pause", "cut off", "outage"]),
  from: z.number(),
  /** Absent while the stop lasts. */
  until: z.number().optional(),
  /** The seat that asked for a pause. Absent if an organiser made it. */
  askedBy: seatSchema.optional(),
});

/** A period in which a league game's clocks stood still for everybody. */
export type ClockStop = z.infer<typeof clockStopSchema>;

export function currentStop(stops: readonly ClockStop[] | undefined, cause: ClockStop["cause"]): ClockStop | undefined {
  return stops?.find((stop) => stop.cause === cause && stop.until === undefined);
}

export function withStopEnded(stops: readonly ClockStop[], cause: ClockStop["cause"], now: number): ClockStop[] {
  const current = currentStop(stops, cause);
  return stops.map((stop) => (stop === current ? { ...stop, until: now } : stop));
}

export function timeCutOff(stops: readonly ClockStop[], now: number): number {
  return sum(stops.filter(({ cause }) => cause === "cut off").map(({ from, until = now }) => until - from));
}
