import { z } from "zod";
import { sum } from "../../../basics/lists.js";
import { SILHOUETTES } from "../../../core/scene.js";
import { theOneNamed } from "../../../text/names.js";
import { ARMOR_SAVE, ARMY, MOMENTUM } from "../data/figures.js";
import { PILOTS, ROLE_RULES, ROLES, TRAIT_RULES, TRAITS, type Trait } from "../data/traits.js";
import { type Blade, bladeSchema, type Gun, gunSchema } from "../data/weapons.js";

/** MST-UNIT-1. */
export const designSchema = z.object({
  name: z.string(),
  nickname: z.string().optional(),
  namedPilot: z.string().optional(),
  silhouette: z.enum(SILHOUETTES),
  role: z.enum(ROLES),
  pilot: z.int(),
  points: z.int(),
  frame: z.int(),
  performance: z.int(),
  hp: z.int(),
  move: z.int(),
  sensors: z.int(),
  shooting: z.int(),
  evade: z.int(),
  melee: z.int(),
  save: z.int(),
  guns: z.array(gunSchema),
  blade: bladeSchema,
  traits: z.array(z.enum(TRAITS)),
});
export type Design = z.infer<typeof designSchema>;

/** A roster suit as a player has named it and fitted it out. */
export interface Recruit extends Pick<Design, "name" | "role" | "pilot" | "performance" | "guns" | "blade"> {
  readonly stock: Design;
  /** Beyond those that the suit comes with. */
  readonly bought: readonly Trait[];
}

export type Force = readonly Recruit[];

/** What one side may bring to one game. */
export interface Limits {
  readonly points: number;
  readonly roster: readonly Design[];
  readonly guns: readonly Gun[];
  readonly blades: readonly Blade[];
}

export function recruitOf(stock: Design): Recruit {
  const { name, role, pilot, performance, guns, blade } = stock;
  return { stock, name, role, pilot, performance, guns, blade, bought: [] };
}

/** MST-ARMY-2, MST-ARMY-6, MST-BLD-2, MST-BLD-3, MST-DMG-4. */
export function designOf({ stock, bought, ...fittings }: Recruit): Design {
  const role = ROLE_RULES[fittings.role];
  const stockRole = ROLE_RULES[stock.role];
  const tuning = fittings.performance - stock.performance;
  const thrusters = Number(bought.includes("Thrusters"));
  return {
    ...stock,
    ...fittings,
    traits: [...stock.traits, ...bought],
    move: stock.move - stockRole.move + role.move + tuning,
    shooting: stock.shooting - stockRole.shooting + role.shooting - thrusters,
    evade: stock.evade - stockRole.evade + role.evade + (role.evade > 0 ? 0 : thrusters),
    melee: stock.melee - stockRole.melee + role.melee,
    save: bought.includes("Indomitable") ? ARMOR_SAVE.bestBonus : stock.save,
    points:
      stock.points +
      tuning * ARMY.performanceCost +
      (fittings.pilot - stock.pilot) * ARMY.pilotLevelCost +
      sum(bought.map((trait) => TRAIT_RULES[trait].cost)),
  };
}

/** MST-MOM-1. */
export function startingMomentum(army: readonly Pick<Design, "pilot">[]): number {
  return MOMENTUM.base + sum(army.map(({ pilot }) => pilot));
}

export function namesOfSuit({ name, nickname = name, namedPilot = name }: Design): [string, ...string[]] {
  return [name, `${name}s`, nickname, `${nickname}s`, namedPilot, `${name} ${namedPilot}`];
}

export function suitNamed(name: string, roster: readonly Design[], what = "a unit on the roster"): Design {
  return theOneNamed(name, roster, namesOfSuit, what);
}

export function pilotName(level: number): string {
  return PILOTS[level] ?? PILOTS[0];
}

/** Shooting, Evade and Melee: "S8 E+2 M4". */
export function profileOf({ shooting, evade, melee }: Design): string {
  return `S${shooting} E+${evade} M${melee}`;
}
