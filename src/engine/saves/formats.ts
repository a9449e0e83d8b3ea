import { z } from "zod";
import { FROM_FORMAT_1 } from "./format-1/index.js";
import type { Upgrade } from "./upgrade.js";

/** For each earlier format, oldest first, the upgrade of each game system by its id. Adding one begins a new format. */
const UPGRADES: readonly Readonly<Record<string, Upgrade>>[] = [FROM_FORMAT_1];

/** The format in which games are saved. */
export const FORMAT = UPGRADES.length + 1;

/** Something was saved by a later version of Sortie. Nothing is wrong with it, but this version cannot read it. */
export class LaterFormat extends Error {
  constructor(readonly format: number) {
    super(`Format ${format} is later than format ${FORMAT}, which is the latest that this version reads`);
  }
}

function requireKnown(format: number): number {
  if (format > FORMAT) throw new LaterFormat(format);
  return format;
}

/**
 * Throws `LaterFormat` in place of any other fault, as a later format may differ in any way. Format 1 marked only
 * positions with their format, and not scenarios or events.
 */
export const formatSchema = z.int().min(1).transform(requireKnown).default(1);

/** Returns the upgrades that bring something stored in `format` up to date, in the order in which to apply them. */
export function upgradesFrom(format: number, system: string): Upgrade[] {
  return UPGRADES.slice(format - 1).flatMap((upgrades) => upgrades[system] ?? []);
}
