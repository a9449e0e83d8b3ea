import { DAY } from "../../games/clock/pace.js";

export const DATE_ORDERS = ["day first", "month first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a date could mean, in milliseconds since 1970. Only one such as 3/4/2026 depends on the order. */
export type Readings = Partial<Record<DateOrder, number>>;

const MONTHS = [
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
];
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const TIME =
  /(?:t|,?\s+(?:at\s+)?)(\d{1,2}):(\d{2})(?::(\d{2})(?:\.\d+)?)?\s*(am|pm)?\s*(?:z|utc|gmt|[+-]\d{2}:?\d{2})?$/;
/** A spreadsheet's own count of days, which it shows when a cell has lost its format. */
const SERIAL = { pattern: /^\d{5}(?:[.,]\d+)?$/, dayZero: Date.UTC(1899, 11, 30) };

function dayOf(year: number, month: number, day: number): number | undefined {
  const fullYear = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  return fullYear >= 1970 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

function either(moment: number | undefined): Readings {
  return { "day first": moment, "month first": moment };
}

function readDay(text: string): Readings {
  if (SERIAL.pattern.test(text)) return either(SERIAL.dayZero + Math.round(Number(text.replace(",", ".")) * DAY));
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, " ").replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const parts = words.match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return {};
  const monthName = parts.find((part) => /^[a-z]/.test(part));
  const [a = 0, b = 0, c = 0] = parts.filter((part) => part !== monthName).map(Number);
  if (monthName) {
    const month = monthName.length < 3 ? 0 : 1 + MONTHS.findIndex((each) => each.startsWith(monthName));
    return either(a > 31 ? dayOf(a, month, b) : dayOf(b, month, a));
  }
  if (a > 31) return either(dayOf(a, b, c));
  // Nobody who writes dots puts the month first.
  if (text.includes(".")) return either(dayOf(c, b, a));
  return { "day first": dayOf(c, b, a), "month first": dayOf(c, a, b) };
}

/** Any time of day is kept, for the order of the matches, and taken as UTC. */
export function readDate(cell: string): Readings {
  const text = cell.trim().toLowerCase().replace(WEEKDAY, "");
  const [time = "", hours = "0", minutes = "0", seconds = "0", half] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return {};
  const sinceMidnight = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const days = readDay(text.slice(0, text.length - time.length));
  const at = (order: DateOrder): number | undefined =>
    days[order] === undefined ? undefined : days[order] + sinceMidnight;
  return { "day first": at("day first"), "month first": at("month first") };
}
