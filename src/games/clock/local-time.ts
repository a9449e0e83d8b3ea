import { memoised } from "../../engine/basics/memo.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { allNamed, didYouMean, normalise } from "../../engine/text/names.js";
import { quoted } from "../../engine/text/words.js";
import type { QuietHours } from "./quiet-hours.js";

/** Parses the time zones and quiet hours that people type. */

/** What people call a zone, where the runtime's own list has another name or none. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  UTC: ["UTC", "GMT"],
  "Europe/London": ["UK", "BST", "Manchester", "Birmingham", "Edinburgh", "Glasgow"],
  "Europe/Berlin": ["CET", "CEST", "Munich", "Hamburg"],
  "Europe/Athens": ["EET", "EEST"],
  "Europe/Kyiv": ["Kyiv"],
  "America/New_York": ["Eastern", "EST", "EDT", "Boston", "Atlanta", "Miami", "Montreal"],
  "America/Chicago": ["Central", "CDT", "Dallas", "Houston"],
  "America/Denver": ["Mountain", "MST", "MDT"],
  "America/Los_Angeles": ["Pacific", "PST", "PDT", "San Francisco", "Seattle"],
  "Asia/Kolkata": ["India", "Kolkata", "Delhi", "Mumbai", "Bengaluru"],
  "Asia/Shanghai": ["China", "Beijing"],
  "Asia/Tokyo": ["Japan", "JST", "Osaka"],
  "Asia/Ho_Chi_Minh": ["Ho Chi Minh", "Hanoi"],
  "Australia/Sydney": ["AEST", "AEDT"],
};

const TIME_ZONE_ADVICE = "Give your country's capital, or your distance from UTC, such as UTC-5.";

/** Returns every name that a time zone can be typed as. */
export function timeZones(): { readonly name: string; readonly zone: string }[] {
  const cityOf = (zone: string): string => zone.split("/").at(-1)?.replaceAll("_", " ") ?? zone;
  return [
    ...Object.entries(OTHER_NAMES).flatMap(([zone, names]) => names.map((name) => ({ name, zone }))),
    ...Intl.supportedValuesOf("timeZone").map((zone) => ({ name: cityOf(zone), zone })),
  ];
}

/** Returns a zone's offset, such as "GMT+05:30", or undefined if there is no such zone. */
function offsetOf(zone: string, now: Date): string | undefined {
  try {
    const format = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
    return format.formatToParts(now).find(({ type }) => type === "timeZoneName")?.value;
  } catch {
    return undefined;
  }
}

/** Time zones change their offsets only on a quarter hour. */
const QUARTER_HOUR_MS = 15 * 60_000;

/** Looking up every zone's offset takes 40 ms, so the offsets are cached until the next quarter hour. */
const offsetsAt = memoised(
  (now: Date) => memoised((zone: string) => offsetOf(zone, now) ?? ""),
  (now) => Math.floor(now.getTime() / QUARTER_HOUR_MS),
  1,
);

function zoneAtOffset(text: string, now: Date): string | undefined {
  const [, sign, hours, minutes = "00"] = /^(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?(\d\d))?$/i.exec(text) ?? [];
  if (hours === undefined) return undefined;
  // The Etc zones count westward, and only in whole hours.
  if (minutes === "00") return `Etc/GMT${sign === "+" ? "-" : "+"}${Number(hours)}`;
  const wanted = `GMT${sign}${hours.padStart(2, "0")}:${minutes}`;
  return timeZones().find(({ zone }) => offsetsAt(now)(zone) === wanted)?.zone;
}

/** An Etc zone's own name has the opposite sign to the one that people use. */
export function zoneName(zone: string): string {
  return zone.replace(/^Etc\/GMT([+-])/, (_, sign) => `UTC${sign === "+" ? "-" : "+"}`);
}

/**
 * Accepts a zone's name, a city or an offset from UTC. Unlisted abbreviations are refused, as they differ from place to
 * place.
 */
export function timeZoneNamed(text: string, now: Date): string {
  const [listed] = allNamed(text, timeZones(), ({ name, zone }) => [name, zone]);
  const zone = zoneAtOffset(text, now) ?? listed?.zone ?? (text.includes("/") ? text : undefined);
  if (zone && offsetOf(zone, now)) return zone;
  const nearMiss = didYouMean(
    text,
    timeZones().map(({ name }) => name),
  );
  throw new Refusal(`I don't know the time zone ${quoted(text)}.${nearMiss} ${TIME_ZONE_ADVICE}`);
}

function parseHour(text: string): number | undefined {
  const [, digits, half] = /^(\d{1,2})(?:[:.]?00)?\s*(am|pm)?$/i.exec(text.trim()) ?? [];
  if (digits === undefined || Number(digits) > (half ? 12 : 24)) return undefined;
  return half ? (Number(digits) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(digits) % 24;
}

/** Parses "23-7", "23:00 to 07:00", "11pm-7am" or "none". */
export function parseQuietHours(text: string): Pick<QuietHours, "from" | "until"> | "none" {
  if (["none", "off", "no"].includes(normalise(text))) return "none";
  const parts = text.split(/[-–—]|to/i);
  const [from, until] = parts.map(parseHour);
  if (parts.length === 2 && from !== undefined && until !== undefined) return { from, until };
  throw new Refusal(`I can't read ${quoted(text)} as quiet hours. Give two whole hours, such as 23-7, or none.`);
}
