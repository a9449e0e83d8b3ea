import { present } from "../../../basics/lists.js";
import { type Design, design } from "./design.js";

/** The author's own examples (ME-UNIT-1). */
const AUTHORS_UNITS: readonly Design[] = [
  design("Ball", 1, [], "vehicle", "pod"),
  design("Magella Attack", 1, [], "tank"),
  design("Zaku", 2),
  design("GM", 2),
  design("Gaza C", 2),
  design("Rick Dias", 3),
  design("Dom", 3, [{ name: "Jet" }]),
  design("Guncannon", 3, [{ name: "Artillery" }]),
  design("Gelgoog", 4),
  design("Gundam", 4, [{ name: "Core" }]),
  design("Gaplant", 4, [{ name: "Transform" }]),
  design("Ziong", 5, [{ name: "Core" }]),
  design("ZZ", 5),
  design("Alpha Azieru", 5, [], "vehicle", "fortress"),
];

/** The customisations are the author's; the base values and the choice of penalty are our stand-ins (ME-UNIT-2). */
const STAND_IN_UNITS: readonly Design[] = [
  design("Gouf", 2, [{ name: "Melee" }]),
  design("Gyan", 3, [{ name: "Melee" }]),
  design("Zugock", 3, [{ name: "Marine" }]),
  design("Hygog", 3, [{ name: "Marine" }]),
  design("Guntank", 2, [{ name: "Artillery" }, { name: "Core" }], "tank"),
  design("The O", 5, [{ name: "Armored", lowers: "R" }]),
  design("FAZZ", 4, [{ name: "Armored", lowers: "M" }]),
  design("Core Booster", 2, [{ name: "Jet" }], "vehicle"),
  design("Eyezack", 2, [{ name: "Recon", lowers: "M" }]),
  design("Hovertruck", 1, [{ name: "Recon", lowers: "R" }], "vehicle"),
  design("Geze", 2, [{ name: "Worker" }]),
  design("Zakutank", 2, [{ name: "Worker" }], "tank"),
  design("Methuss", 2, [{ name: "Transform" }]),
  design("Zeta Gundam", 4, [{ name: "Transform" }]),
  design("Bigzam", 5, [{ name: "Fortress" }], "vehicle"),
  design("Psycho Gundam", 5, [{ name: "Fortress" }]),
  design("Gallop", 3, [{ name: "Transport" }], "vehicle"),
  design("Zakutanker", 2, [{ name: "Transport" }], "vehicle"),
];

export const ROSTER: readonly Design[] = [...AUTHORS_UNITS, ...STAND_IN_UNITS];

export function isStandIn({ name }: Design): boolean {
  return STAND_IN_UNITS.some((unit) => unit.name === name);
}

/** ME-CUST-5. */
export const CORE_UNIT: Design = design("Core unit", 1, [], "core", "aircraft");

/** Our stand-in for the author's Turret card (ME-CARD-11). */
export const TURRET: Design = { ...design("Turret", 1, [], "turret", "turret"), ranged: 2 };

/** It never moves or attacks, and has no cost (ME-ESCAPE-3, ME-ESCAPE-6). */
export const SHUTTLE: Design = { ...design("Shuttle", 4, [], "vehicle", "aircraft"), ranged: 0, melee: 0, cost: 0 };

/** ME-STRONG-5. */
export const MOBILE_ARMOUR: Design = design("Mobile armour", 5, [], "vehicle", "fortress");

/** ME-STRONG-8. */
export const ARMORED_MOBILE_ARMOUR: Design = design(
  "Mobile armour",
  5,
  [{ name: "Armored", lowers: "M" }],
  "vehicle",
  "fortress",
);

export function rosterUnit(name: string): Design {
  return present(
    ROSTER.find((unit) => unit.name === name),
    `${name} on the roster`,
  );
}
