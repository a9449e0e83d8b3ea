import { highToLow, sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { count, dotted } from "../../text/words.js";
import type { Design } from "./data/design.js";
import { GUNS, type Item } from "./data/items.js";
import { armourOf, kindOf, packsInRack, tallied } from "./forces/design.js";
import type { Fighter, Position, Unit, Weapon } from "./state.js";

/** MA-T4. */
export const ACTIONS = 2;

/** How every unit starts a round. */
export const REFRESHED = { actionsLeft: ACTIONS, travelled: 0, hasAssaulted: false, isReadied: false } as const;

export function newWeapon(item: Item, size: number): Weapon {
  return { item, packs: item === "Swarm" ? packsInRack(size) : 0 };
}

export function fighterOf(design: Design, tag = ""): Fighter {
  const { items, ...rest } = design;
  const weapons = items.filter((item) => item !== "Armour").map((item) => newWeapon(item, design.size));
  return { ...rest, tag, armour: armourOf(design), weapons, knockouts: [] };
}

export function copiesOf({ weapons }: Fighter, item: Item): number {
  return weapons.filter((weapon) => weapon.item === item).length;
}

export function has(fighter: Fighter, item: Item): boolean {
  return copiesOf(fighter, item) > 0;
}

/** The Class of each ballistic weapon, the heaviest first. */
export function gunsOf(fighter: Fighter): number[] {
  const guns: readonly Item[] = GUNS;
  const classes = fighter.weapons.map(({ item }) => 1 + guns.indexOf(item));
  return highToLow(classes.filter((gun) => gun > 0));
}

export function packsOf({ weapons }: Fighter): number {
  return sum(weapons.map(({ packs }) => packs));
}

/** One rack is emptied before the next is started, and an empty rack is no longer a weapon (MA-L5, MA-D5). */
export function spendPacks(fighter: Fighter, packs: number): void {
  let owed = packs;
  for (const weapon of fighter.weapons) {
    const taken = Math.min(owed, weapon.packs);
    weapon.packs -= taken;
    owed -= taken;
  }
  fighter.weapons = fighter.weapons.filter((weapon) => weapon.item !== "Swarm" || weapon.packs > 0);
}

export function weaponName({ item, packs }: Weapon): string {
  return item === "Swarm" ? `Swarm (${count(packs, "pack")})` : item;
}

export function isShutDown({ knockouts }: Fighter): boolean {
  return knockouts.includes("Systems KO");
}

/** The units of a side that still have actions this round. */
export function waitingUnits({ units }: Position, seat: Seat): Unit[] {
  return units.filter((unit) => unit.seat === seat && unit.actionsLeft > 0);
}

export function armamentOf({ weapons }: Fighter): string {
  return tallied(weapons.map(weaponName)).join(", ") || "unarmed";
}

export function profileOf(fighter: Fighter): string {
  return dotted(kindOf(fighter), `armour ${fighter.armour}`, armamentOf(fighter));
}
