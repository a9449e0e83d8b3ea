import { present, sum } from "../../../basics/lists.js";
import type { Weapon } from "../data/armoury.js";
import { type Equipment, MOUNTS, type Pilot, type Suit } from "../data/roster.js";
import type { Armament, Scenario, Unit } from "../state.js";

/** A suit as it is bought (GS-G1, GS-G3). */
export interface Design {
  readonly suit: Suit;
  /** Present if the player calls it something other than the suit's name. */
  readonly givenName?: string;
  readonly pilot: Pilot;
  readonly equipment: readonly Equipment[];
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
export function weaponsAsBuilt({ hangar, equipment, armoury }: Scenario, unit: Unit): Armament[] {
  const suit = present(
    hangar.find(({ name }) => name === (unit.model ?? unit.name)),
    `${unit.name} in the hangar`,
  );
  const fitted = equipment.filter(({ name }) => unit.equipment.includes(name));
  return weaponsOf({ suit, pilot: unit.pilot, equipment: fitted }, armoury);
}

export function problemsWithDesign(design: Design, armoury: readonly Weapon[]): string[] {
  const { suit, equipment } = design;
  const repeated = new Set(equipment.map(({ name }) => name).filter((name, index, all) => all.indexOf(name) < index));
  const hasSolidBlade = weaponsOf(design, armoury).some(({ edge, trait }) => edge && trait !== "beam blade");
  return [
    ...[...repeated].map((name) => `${suit.name} can have only one ${name}.`),
    ...(has(design, "Anti-beam coating") && !hasSolidBlade
      ? [`${suit.name} has no solid melee weapon for Anti-beam coating to protect.`]
      : []),
  ];
}
