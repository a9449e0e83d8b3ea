import { z } from "zod";
import { sum } from "../../../basics/lists.js";
import { theOneNamed } from "../../../text/names.js";
import { type Design, designSchema } from "../data/design.js";
import { ARMOR_SAVE, ARMY, MOMENTUM } from "../data/figures.js";
import { PILOTS, ROLE_RULES, TRAIT_RULES, TRAITS } from "../data/traits.js";
import type { Blade, Gun } from "../data/weapons.js";
import { finished } from "./frames.js";

/** A roster suit or a bare Frame, as a player has named it and fitted it out. */
export const recruitSchema = designSchema
  .pick({ name: true, role: true, pilot: true, performance: true, guns: true, blade: true })
  .extend({
    stock: designSchema,
    /** Beyond those that the suit comes with. */
    bought: z.array(z.enum(TRAITS)).readonly(),
  });
export type Recruit = Readonly<z.infer<typeof recruitSchema>>;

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
  const refitted = {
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
      (fittings.role === stock.role ? 0 : ARMY.roleChangeCost) +
      sum(bought.map((trait) => TRAIT_RULES[trait].cost)),
  };
  return stock.isDesigned ? finished(refitted) : refitted;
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
