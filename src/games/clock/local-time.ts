import { allNamed, didYouMean, normalise } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import { quoted } from "../../engine/words.js";
import type { QuietHours } from "./quiet-hours.js";

/** Reads what people type about their own time of day. */

export function timeZones(): string[] {
  return ["UTC", ...Intl.supportedValuesOf("timeZone")];
}

function cityOf(zone: string): string {
  return zone.split("/").at(-1)?.replaceAll("_", " ") ?? zone;
}

function canonical(zone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A zone's name, its city, or whole hours from UTC. */
export function timeZoneNamed(text: string): string {
  const [, sign, offset] = /^(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?00)?$/i.exec(text) ?? [];
  // The Etc zones count westward.
  const name = offset === undefined ? text.replaceAll(" ", "_") : `Etc/GMT${sign === "+" ? "-" : "+"}${Number(offset)}`;
  // Abbreviations mislead: Intl takes BST for Bangladesh.
  const exact = name.includes("/") ? canonical(name) : undefined;
  const zone = exact ?? allNamed(text, timeZones(), (each) => [each, cityOf(each)])[0];
  if (zone) return zone;
  const advice = didYouMean(text, timeZones().map(cityOf)) || " Type a large city near you, and choose from the list.";
  throw new Refusal(`I don't know the time zone ${quoted(text)}.${advice}`);
}

function parseHour(text: string): number | undefined {
  const [, digits, half] = /^(\d{1,2})(?:[:.]?00)?\s*(am|pm)?$/i.exec(text.trim()) ?? [];
  if (digits === undefined || Number(digits) > (half ? 12 : 24)) return undefined;
  return half ? (Number(digits) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(digits) % 24;
}

/** "23-7", "23:00 to 07:00", "11pm-7am" or "none". */
export function parseQuietHours(text: string): Pick<QuietHours, "from" | "until"> | "none" {
  if (["none", "off", "no"].includes(normalise(text))) return "none";
  const parts = text.split(/[-–—]|to/i);
  const [from, until] = parts.map(parseHour);
  if (parts.length === 2 && from !== undefined && until !== undefined) return { from, until };
  throw new Refusal(`I can't read ${quoted(text)} as quiet hours. Give two whole hours, such as 23-7, or none.`);
}
