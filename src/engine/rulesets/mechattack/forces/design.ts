import { sum } from "../../../basics/lists.js";
import { count, dotted } from "../../../text/words.js";
import type { Design } from "../data/design.js";
import { CREW_MODIFIERS, FORCE_COSTS, ITEM_RULES } from "../data/items.js";

export const MAX_SIZE = 5;
const INFANTRY_ARMOUR = 2;

/** What one side may bring to one game. */
export interface Limits {
  readonly points: number;
  readonly roster: readonly Design[];
}

export function isInfantry({ body }: Pick<Design, "body">): boolean {
  return body === "standard" || body === "support";
}

/** MA-B10. */
export function costOf({ body, size, crew }: Pick<Design, "body" | "size" | "crew">): number {
  if (body === "standard" || body === "support") return FORCE_COSTS[body];
  return size * (FORCE_COSTS.perSize + CREW_MODIFIERS[crew]);
}

/** MA-B6, MA-I4. */
export function armourOf(design: Design): number {
  return isInfantry(design) ? INFANTRY_ARMOUR : design.size + design.items.filter((item) => item === "Armour").length;
}

/** MA-B5. */
export function packsInRack(size: number): number {
  return 2 * size;
}

/** MA-B2. */
export function buildPointsOf(size: number): number {
  return 2 * size;
}

export function buildPointsLeft({ size, items }: Design): number {
  return buildPointsOf(size) - sum(items.map((item) => ITEM_RULES[item].cost));
}

/** "2x Class 1", "PDS" */
export function tallied(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const copies = names.filter((each) => each === name).length;
    return copies > 1 ? `${copies}x ${name}` : name;
  });
}

/** "Veteran Size 2 mecha" */
export function kindOf(design: Pick<Design, "body" | "size" | "crew">): string {
  if (isInfantry(design)) return "Infantry";
  return `${design.crew === "Trained" ? "" : `${design.crew} `}Size ${design.size} ${design.body}`;
}

/** Its items, but for Armour, which its armour class shows. */
export function weaponsInWords({ items }: Design): string {
  return tallied(items.filter((item) => item !== "Armour")).join(", ") || "unarmed";
}

export function describeDesign(design: Design): string {
  return dotted(count(costOf(design), "point"), kindOf(design), `armour ${armourOf(design)}`, weaponsInWords(design));
}

/** As the author writes them (MA-U1 to MA-U4). */
const FULL_NAMES = ["Bobcat GP Suit", "Raptor GP mecha", "Seeker Light AutoMecha", "Strider Combat AutoMecha"];

export function rosterNames({ name }: Design): [string, ...string[]] {
  return [
    name,
    `${name}s`,
    name.replace(/ infantry$/, ""),
    ...FULL_NAMES.filter((full) => full.startsWith(`${name} `)),
  ];
}
