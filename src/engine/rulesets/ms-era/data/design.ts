import { z } from "zod";
import { sum } from "../../../basics/lists.js";
import { SILHOUETTES, type Silhouette } from "../../../core/scene.js";
import { count, dotted } from "../../../text/words.js";
import { CUSTOMISATION_RULES, CUSTOMISATIONS, type Customisation } from "./customisations.js";

const fittingSchema = z.object({ name: z.enum(CUSTOMISATIONS), lowers: z.enum(["R", "M"]).optional() });

/** A customisation as taken, with the builder's choice of penalty where there is one. */
export type Fitting = z.infer<typeof fittingSchema>;

export const designSchema = z.object({
  name: z.string(),
  base: z.int(),
  customisations: z.array(fittingSchema),
  /** Only suits jump and ride in Transports (ME-UNIT-3). */
  body: z.enum(["suit", "tank", "vehicle", "core", "turret"]),
  silhouette: z.enum(SILHOUETTES),
  ranged: z.int(),
  melee: z.int(),
  defence: z.int(),
  cost: z.number(),
});

/** A kind of unit, as it stands on the roster. */
export type Design = z.infer<typeof designSchema>;

export const MAX_BASE = 5;
export const MAX_CUSTOMISATIONS = 2;
export const HALF_COST = 0.5;

export function has(unit: { readonly customisations: readonly Fitting[] }, customisation: Customisation): boolean {
  return unit.customisations.some(({ name }) => name === customisation);
}

/** ME-FORCE-1. */
function costOfBase(base: number): number {
  return base === 1 ? HALF_COST : base - 1;
}

/** Works out the figures (ME-FORCE-1, ME-FORCE-2). The result may be illegal. */
export function design(
  name: string,
  base: number,
  customisations: readonly Fitting[] = [],
  body: Design["body"] = "suit",
  silhouette?: Silhouette,
): Design {
  const change = (figure: "ranged" | "melee", letter: "R" | "M"): number =>
    sum(customisations.map(({ name, lowers }) => (lowers === letter ? -1 : (CUSTOMISATION_RULES[name][figure] ?? 0))));
  const parts = { name, base, customisations: [...customisations], body };
  return {
    ...parts,
    silhouette: silhouette ?? silhouetteFor(parts),
    ranged: base + change("ranged", "R"),
    melee: (base === 1 ? 0 : base) + change("melee", "M"),
    defence: base,
    cost: costOfBase(base),
  };
}

function silhouetteFor(unit: Pick<Design, "base" | "customisations" | "body">): Silhouette {
  if (has(unit, "Fortress")) return "fortress";
  if (unit.body === "tank") return "tank";
  if (unit.body !== "suit") return has(unit, "Jet") ? "aircraft" : "truck";
  if (has(unit, "Melee")) return "melee-suit";
  if (has(unit, "Artillery")) return "artillery-suit";
  return has(unit, "Armored") || unit.base === MAX_BASE ? "heavy-suit" : "suit";
}

/** "R4 M4 D4" */
export function figuresOf({ ranged, melee, defence }: Design): string {
  return `R${ranged} M${melee} D${defence}`;
}

/** "R4 M4 D4, Core" */
export function profileOf(unit: Design): string {
  return [figuresOf(unit), ...unit.customisations.map(({ name }) => name)].join(", ");
}

export function describeDesign(unit: Design): { label: string; note: string } {
  return { label: unit.name, note: dotted(count(unit.cost, "point"), profileOf(unit)) };
}

/** ME-FORCE-10. */
export function isSameType(a: Design, b: Design): boolean {
  const type = ({ base, customisations }: Design): string =>
    [base, ...customisations.map(({ name, lowers }) => `${name}${lowers ?? ""}`).sort()].join();
  return type(a) === type(b);
}
