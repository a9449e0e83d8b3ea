import { present, sum } from "../../../basics/lists.js";
import { dotted, signed } from "../../../text/words.js";
import type { Weapon } from "../data/armoury.js";
import { type Equipment, MOUNTS, type Pilot, type Suit } from "../data/roster.js";

/** What one side may bring to one game. */
export interface Limits {
  readonly points: number;
  readonly hangar: readonly Suit[];
  readonly pilots: readonly Pilot[];
  readonly equipment: readonly Equipment[];
  readonly armoury: readonly Weapon[];
}

/** A suit as it is bought (GS-G1, GS-G3). */
export interface Design {
  readonly suit: Suit;
  /** Present if the player calls it something other than the suit's name. */
  readonly givenName?: string;
  readonly pilot: Pilot;
  readonly equipment: readonly Equipment[];
}

export type Force = readonly Design[];

type Armament = Weapon & { mount: (typeof MOUNTS)[number]; charges?: number };

/** The first pilot flies a suit whose pilot is not named. */
export function stockDesign(suit: Suit, { pilots }: Limits): Design {
  return { suit, pilot: present(pilots[0], "a pilot"), equipment: [] };
}

export function costOf({ suit, pilot, equipment }: Design): number {
  return suit.points + pilot.points + sum(equipment.map(({ points }) => points));
}

export function withName(design: Design, name: string): Design {
  return { ...design, givenName: name === design.suit.name ? undefined : name };
}

export function has({ equipment }: Design, name: Equipment["name"]): boolean {
  return equipment.some((item) => item.name === name);
}

export function mounted(weapon: Weapon, mount: Armament["mount"]): Armament {
  return weapon.energy === undefined ? { ...weapon, mount } : { ...weapon, mount, charges: weapon.energy };
}

/** GS-E4. */
export function weaponsOf(design: Design, armoury: readonly Weapon[]): Armament[] {
  const mounts = { ...design.suit.mounts, ...(has(design, "Hyper mega launcher") && { "right arm": "launcher" }) };
  return MOUNTS.filter((mount) => mounts[mount] !== undefined).map((mount) => {
    const weapon = armoury.find(({ id }) => id === mounts[mount]);
    return mounted(present(weapon, `${design.suit.name}'s weapon in the armoury`), mount);
  });
}

/** What a suit on the board began the game with. */
export function weaponsAsBuilt(
  { hangar, equipment, armoury }: Limits,
  unit: { name: string; model?: string; pilot: Pilot; equipment: readonly string[] },
): Armament[] {
  const suit = present(
    hangar.find(({ name }) => name === (unit.model ?? unit.name)),
    `${unit.name} in the hangar`,
  );
  const fitted = equipment.filter(({ name }) => unit.equipment.includes(name));
  return weaponsOf({ suit, pilot: unit.pilot, equipment: fitted }, armoury);
}

export function describeSuit({ points, mobility, armour, mounts }: Suit, armoury: readonly Weapon[]): string {
  const weapons = armoury.filter(({ id }) => Object.values(mounts).includes(id)).map(({ name }) => name);
  return dotted(`${points} points`, `Mobility ${mobility}, armour ${armour}`, weapons.join(", "));
}

export function describePilot({ accuracy, reaction, trait }: Pilot): string {
  return dotted(`Accuracy ${signed(accuracy)}, Reaction ${reaction}`, trait === "Nerves of Steel" && trait);
}
