import { z } from "zod";
import { sum } from "../../../basics/lists.js";
import { theOneNamed } from "../../../text/names.js";
import { count, dotted } from "../../../text/words.js";
import { CREW_MODIFIERS, CREWS, GUNS, ITEM_RULES, ITEMS, type Item } from "../data/items.js";
import { FORCE_COSTS } from "../data/roster.js";

export const MAX_SIZE = 5;
const INFANTRY_ARMOUR = 2;

export const designSchema = z.object({
  name: z.string(),
  body: z.enum(["mecha", "vehicle", "standard", "support"]),
  size: z.int(),
  crew: z.enum(CREWS),
  items: z.array(z.enum(ITEMS)),
});
export type Design = z.infer<typeof designSchema>;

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

const ATTACKING_ITEMS: readonly Item[] = [...GUNS, "GMS", "Swarm", "Melee weapon"];

export function isUnarmed({ items }: Design): boolean {
  return !items.some((item) => ATTACKING_ITEMS.includes(item));
}

export function problemsWithDesign(design: Design): string[] {
  const { name, body, size, crew, items } = design;
  if (isInfantry(design)) return crew === "Trained" ? [] : [`${name} can't be ${crew}: infantry are always Trained.`];
  if (size < 1 || size > MAX_SIZE) return [`${name} can't be Size ${size}. Sizes run from 1 to ${MAX_SIZE}.`];
  const over = -buildPointsLeft(design);
  const doubled = ITEMS.filter((item) => ITEM_RULES[item].isSingle && items.indexOf(item) !== items.lastIndexOf(item));
  const problems = doubled.map((item) => `${name} can have only one ${item}.`);
  if (body === "vehicle" && items.includes("Melee weapon"))
    problems.push(`${name} is a vehicle, and only mecha can have a melee weapon.`);
  if (over > 0)
    problems.push(
      `${name} is ${count(over, "build point")} over the ${buildPointsOf(size)} of Size ${size}. Drop an item.`,
    );
  return problems;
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

export function namesOfItem(item: Item): [string, ...string[]] {
  const names = [item, ...ITEM_RULES[item].aliases];
  return [item, ...names, ...names.map((name) => `${name}s`)];
}

export function itemNamed(text: string): Item {
  return theOneNamed(text, ITEMS, namesOfItem, "an item");
}
