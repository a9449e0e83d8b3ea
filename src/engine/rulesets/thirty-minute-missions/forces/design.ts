import { sum } from "../../../basics/lists.js";
import { normalise, theOneNamed } from "../../../text/names.js";
import { dotted } from "../../../text/words.js";
import { type Design, PARTS, type Part, type Weapon } from "../data/design.js";
import { formatDistance, type Measure } from "../data/distances.js";
import { SHORT_RANGE, WEAPON_COSTS } from "../data/figures.js";

export type Force = readonly Design[];

/** What one side may bring to one game. */
export interface Limits {
  readonly roster: readonly Design[];
  readonly measure: Measure;
}

export function everyPart(amount: number): Record<Part, number> {
  return { arm: amount, legs: amount, torso: amount, head: amount };
}

/** TMM-M1. */
export function blankMecha(name: string): Design {
  return { name, speed: 0, hp: everyPart(1), resists: "Kinetic", weapons: [] };
}

/** TMM-W2. */
export function blankWeapon(name: string): Weapon {
  return { name, reach: "ranged", type: "Kinetic", die: 4, isFinesse: false, isHeavy: false };
}

/** In the singular and the plural (TMM-A6). */
export function namesOfPart(part: Part): [string, ...string[]] {
  return [part, `${part}s`, part.replace(/s$/, "")];
}

export function partNamed(text: string): Part {
  return theOneNamed(text, PARTS, namesOfPart, "a part");
}

/** A Bombardier's grenades are not among its weapons, but players name them as one (TMM-X7). */
export function isGrenade(text: string): boolean {
  return ["grenade", "grenades"].includes(normalise(text));
}

export function totalHp({ hp }: Design): number {
  return sum(Object.values(hp));
}

/** TMM-W1, TMM-W2. */
export function costOf({ die, reach, isFinesse, isHeavy }: Weapon): number {
  const costs = WEAPON_COSTS;
  const traits = (isFinesse ? costs.finesse[reach] : 0) + (isHeavy ? costs.heavy : 0);
  return Math.max(costs.least, Math.ceil(costs.blank + costs.die[die] + costs.reach[reach] + traits));
}

export function traitsOf({ isFinesse, isHeavy }: Pick<Weapon, "isFinesse" | "isHeavy">): string[] {
  return [...(isFinesse ? ["Finesse"] : []), ...(isHeavy ? ["Heavy"] : [])];
}

/** "Hammer (melee, d4, Kinetic, Heavy, 1 SP)" */
export function describeWeapon(weapon: Weapon, measure: Measure | undefined): string {
  const reach = weapon.reach === "short" ? `up to ${formatDistance(SHORT_RANGE, measure)}` : weapon.reach;
  const traits = [reach, `d${weapon.die}`, weapon.type, ...traitsOf(weapon), `${costOf(weapon)} SP`];
  return `${weapon.name} (${traits.join(", ")})`;
}

export function describeDesign(design: Design, measure: Measure | undefined): string {
  return dotted(
    `Speed ${formatDistance(design.speed, measure)}`,
    `${totalHp(design)} HP`,
    design.resists && `resists ${design.resists}`,
    design.ability,
    ...design.weapons.map((weapon) => describeWeapon(weapon, measure)),
  );
}
