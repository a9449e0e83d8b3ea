/** Whole hours of the day, in the player's own time zone. */
export interface QuietHours {
  readonly from: number;
  readonly until: number;
  readonly timeZone: string;
}

/** Every time zone is offset by a whole number of these. */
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

/** The moment itself, unless it is in the quiet hours. Then it is the nearest in that direction that is not. */
export function outsideQuiet(hours: QuietHours | undefined, moment: number, way: "earlier" | "later"): number {
  const test = hours && quietTest(hours);
  if (!test?.(moment)) return moment;
  let moved = moment - (moment % STEP);
  while (test(moved)) moved += way === "later" ? STEP : -STEP;
  return moved;
}
