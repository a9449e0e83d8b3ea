import { range } from "../../../engine/basics/lists.js";
import { memoisedText } from "../../../engine/basics/memo.js";
import { DAY } from "../../../time/durations.js";

export const DATE_ORDERS = ["day first", "month first", "year first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/**
 * The time that a date means under each order, in milliseconds since 1970. They differ only for a date such as
 * 3/4/2026.
 */
export type DateCandidates = Partial<Record<DateOrder, number>>;

/** The names of each month, in several languages. */
const MONTHS = range(0, 11).map((month) =>
  ["en", "de", "es", "fr", "it", "nl", "pt"].map((language) =>
    new Date(Date.UTC(2000, month)).toLocaleDateString(language, { month: "long", timeZone: "UTC" }).toLowerCase(),
  ),
);
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const TIME =
  /(?:t|,?\s+(?:at\s+)?)(\d{1,2}):(\d{2})(?::(\d{2})(?:\.\d+)?)?\s*(am|pm)?\s*(?:z|utc|gmt)?(?:[+-]\d{1,2}(?::?\d{2})?)?$/;
/** A spreadsheet's own count of days, which it shows when a cell has lost its format. */
const SERIAL = { pattern: /^\d{5}(?:[.,]\d+)?$/, dayZero: Date.UTC(1899, 11, 30) };
const FILLER = /(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|de)\b|[-–/.,'年月日년월일]/g;

function dayOf(year = "", month = "", day = ""): number | undefined {
  if (!/^(?:\d\d){1,2} \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return undefined;
  const century = Number(year) < 70 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 2 ? century : 0);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  const isReal = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return fullYear >= 1970 && isReal ? date.getTime() : undefined;
}

function inAnyOrder(moment: number | undefined): DateCandidates {
  return { "day first": moment, "month first": moment, "year first": moment };
}

function monthNamed(word: string): string | undefined {
  const [month, another] = range(1, 12).filter((each) => MONTHS[each - 1]?.some((name) => name.startsWith(word)));
  return word.length >= 3 && another === undefined ? month?.toString() : undefined;
}

const parseDay = memoisedText((text): DateCandidates => {
  if (SERIAL.pattern.test(text)) return inAnyOrder(SERIAL.dayZero + Math.round(Number(text.replace(",", ".")) * DAY));
  const words = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1 $2 $3").replace(FILLER, " ");
  const parts = words.match(/\d+|[^\d\s]+/g) ?? [];
  if (parts.length !== 3) return {};
  const monthName = parts.find((part) => /^\D/.test(part));
  const [a, b, c] = parts.filter((part) => part !== monthName);
  if (monthName) {
    const month = monthNamed(monthName);
    return inAnyOrder(Number(a) > 31 ? dayOf(a, month, b) : dayOf(b, month, a));
  }
  if (Number(a) > 31 || /[年년]/.test(text)) return inAnyOrder(dayOf(a, b, c));
  const [dayFirst, yearFirst] = [dayOf(c, b, a), dayOf(a, b, c)];
  // A date with dots never has the month first.
  return {
    "day first": dayFirst,
    "month first": text.includes(".") ? dayFirst : dayOf(c, a, b),
    "year first": yearFirst,
  };
});

/** Any time of day is kept, to put the matches in order. It is read as UTC, so that the day stays as it is written. */
export function parseDateCell(cell: string): DateCandidates {
  const text = cell.normalize("NFKC").trim().toLowerCase().replace(WEEKDAY, "");
  const [time = "", hours = "0", minutes = "0", seconds = "0", half] = TIME.exec(text) ?? [];
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return {};
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const sinceMidnight = ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
  const days = parseDay(text.slice(0, text.length - time.length));
  const at = (order: DateOrder): number | undefined =>
    days[order] === undefined ? undefined : days[order] + sinceMidnight;
  return { "day first": at("day first"), "month first": at("month first"), "year first": at("year first") };
}

export function hasDateCandidate(date: DateCandidates): boolean {
  return DATE_ORDERS.some((order) => date[order] !== undefined);
}

export function isDate(cell: string): boolean {
  return hasDateCandidate(parseDateCell(cell));
}
