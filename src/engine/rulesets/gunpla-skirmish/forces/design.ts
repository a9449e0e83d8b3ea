import { z } from "zod";
import { present, sum } from "../../../basics/lists.js";
import { count, dotted, signed } from "../../../text/words.js";
import { type Weapon, weaponSchema } from "../data/armoury.js";
import {
  type Equipment,
  equipmentSchema,
  MOUNTS,
  type Pilot,
  pilotSchema,
  type Suit,
  suitSchema,
} from "../data/roster.js";

/** What one side may bring to one game. */
export interface Limits {
  readonly points: number;
  /** The roster. */
  readonly hangar: readonly Suit[];
  readonly pilots: readonly Pilot[];
  readonly equipment: readonly Equipment[];
  readonly armoury: readonly Weapon[];
}

/** A suit as it is bought (GS-G1, GS-G3). */
export const designSchema = z.object({
  suit: suitSchema,
  /** Present if the player calls it something other than the suit's name. */
  givenName: z.string().optional(),
  pilot: pilotSchema,
  equipment: z.array(equipmentSchema).readonly(),
});
export type Design = Readonly<z.infer<typeof designSchema>>;

export type Force = readonly Design[];

/** Marks a design wherever its figures are shown. */
export const DESIGN_NOTE = "A player's design, by Sortie's rules and prices, not the author's (GS-B1).";

/** A weapon on a suit. Its `strength` is what is left, and `charges` is what is left of its energy. */
export const armamentSchema = weaponSchema.extend({ mount: z.enum(MOUNTS), charges: z.int().optional() });
export type Armament = z.infer<typeof armamentSchema>;

/** The first pilot flies a suit whose pilot is not named. */
export function stockDesign(suit: Suit, { pilots }: Limits): Design {
  return { suit, pilot: present(pilots[0], "a pilot"), equipment: [] };
}

export function costOf({ suit, pilot, equipment }: Design): number {
  return suit.points + pilot.points + sum(equipment.map(({ points }) => points));
}

export function withName(design: Design, name: string): Design {
  if (design.suit.isDesigned) return { ...design, suit: { ...design.suit, name } };
  return { ...design, givenName: name === design.suit.name ? undefined : name };
}

export function has({ equipment }: Design, name: Equipment["name"]): boolean {
  return equipment.some((item) => item.name === name);
}

export function mounted(weapon: Weapon, mount: Armament["mount"]): Armament {
  return weapon.energy === undefined ? { ...weapon, mount } : { ...weapon, mount, charges: weapon.energy };
}

/** GS-E4. */
function armamentsOn(own: Suit["mounts"], hasLauncher: boolean, armoury: readonly Weapon[]): Armament[] {
  const mounts = { ...own, ...(hasLauncher && { "right arm": "launcher" }) };
  return MOUNTS.filter((mount) => mounts[mount] !== undefined).map((mount) => {
    const weapon = armoury.find(({ id }) => id === mounts[mount]);
    return mounted(present(weapon, `${mounts[mount]} in the armoury`), mount);
  });
}

export function weaponsOf(design: Design, armoury: readonly Weapon[]): Armament[] {
  return armamentsOn(design.suit.mounts, has(design, "Hyper mega launcher"), armoury);
}

/** What a suit on the board began the game with. */
export function weaponsAsBuilt(
  { hangar, armoury }: Limits,
  unit: { name: string; model?: string; mounts?: Suit["mounts"]; equipment: readonly Equipment["name"][] },
): Armament[] {
  const mounts = unit.mounts ?? hangar.find(({ name }) => name === (unit.model ?? unit.name))?.mounts;
  const hasLauncher = unit.equipment.includes("Hyper mega launcher");
  return armamentsOn(present(mounts, `${unit.name} on the roster`), hasLauncher, armoury);
}

export function describeWeapon({ range, shots, ap, edge, trait }: Weapon): string {
  const reach = range === undefined ? edge : `${range}", ${count(shots, "shot")}`;
  return dotted(`${reach}, AP ${ap}`, trait === "assault" ? `Assault ${shots}` : trait);
}

export function describeSuit({ points, mobility, armour, mounts }: Suit, armoury: readonly Weapon[]): string {
  const weapons = armoury.filter(({ id }) => Object.values(mounts).includes(id)).map(({ name }) => name);
  return dotted(`${points} points`, `Mobility ${mobility}, armour ${armour}`, weapons.join(", "));
}

export function describePilot({ accuracy, reaction, trait }: Pilot): string {
  return dotted(`Accuracy ${signed(accuracy)}, Reaction ${reaction}`, trait === "Nerves of Steel" && trait);
}
