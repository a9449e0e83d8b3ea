/** Whole hours of the day, in the player's own time zone. */
export interface QuietHours {
  readonly from: number;
  readonly until: number;
  readonly timeZone: string;
}

/** Every time zone's offset is a whole number of quarter hours. */
const STEP = 15 * 60_000;

export function quietLength({ from, until }: Pick<QuietHours, "from" | "until">): number {
  return (until - from + 24) % 24;
}

function quietTest(hours: QuietHours): (moment: number) => boolean {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone: hours.timeZone, hour: "numeric", hourCycle: "h23" });
  return (moment) => quietLength({ from: hours.from, until: Number(format.format(moment)) }) < quietLength(hours);
}

export function isQuiet(hours: QuietHours | undefined, moment: number): boolean {
  return hours !== undefined && quietTest(hours)(moment);
}

/** Returns the nearest moment in that direction that is outside the quiet hours, which may be the moment itself. */
export function outsideQuiet(hours: QuietHours | undefined, moment: number, way: "earlier" | "later"): number {
  const test = hours && quietTest(hours);
  if (!test?.(moment)) return moment;
  let moved = moment - (moment % STEP);
  while (test(moved)) moved += way === "later" ? STEP : -STEP;
  return moved;
}
