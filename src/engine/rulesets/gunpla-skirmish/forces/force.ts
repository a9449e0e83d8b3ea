import type { Square } from "../../../board/square.js";
import { present, sum } from "../../../lists.js";
import type { Seat } from "../../../seat.js";
import type { Weapon } from "../data/armoury.js";
import { type Equipment, MOUNTS, type Pilot, type Suit } from "../data/hangar.js";
import type { Armament, Scenario, Unit } from "../state.js";
import { newActivity } from "../unit.js";

/** A suit as it is bought (GS-G1, GS-G3). */
export interface Design {
  readonly suit: Suit;
  readonly pilot: Pilot;
  readonly equipment: readonly Equipment[];
}

export type Force = readonly Design[];

export function costOf({ suit, pilot, equipment }: Design): number {
  return suit.points + pilot.points + sum(equipment.map(({ points }) => points));
}

function has({ equipment }: Design, name: Equipment["name"]): boolean {
  return equipment.some((item) => item.name === name);
}

export function mounted(weapon: Weapon, mount: Armament["mount"]): Armament {
  return weapon.energy === undefined ? { ...weapon, mount } : { ...weapon, mount, charges: weapon.energy };
}

/** GS-E4. */
function weaponsOf(design: Design, armoury: readonly Weapon[]): Armament[] {
  const mounts = { ...design.suit.mounts, ...(has(design, "Hyper mega launcher") && { "right arm": "launcher" }) };
  return MOUNTS.filter((mount) => mounts[mount] !== undefined).map((mount) => {
    const weapon = armoury.find(({ id }) => id === mounts[mount]);
    return mounted(present(weapon, `${design.suit.name}'s weapon in the armoury`), mount);
  });
}

/** What a suit on the board began the game with. */
export function weaponsAsBuilt({ hangar, equipment, armoury }: Scenario, unit: Unit): Armament[] {
  const suit = present(
    hangar.find(({ name }) => name === unit.name),
    `${unit.name} in the hangar`,
  );
  const fitted = equipment.filter(({ name }) => unit.equipment.includes(name));
  return weaponsOf({ suit, pilot: unit.pilot, equipment: fitted }, armoury);
}

export function unitOf(
  design: Design,
  armoury: readonly Weapon[],
  place: { tag: string; seat: Seat; at: Square },
): Unit {
  const { mounts, callSign, ...suit } = design.suit;
  return {
    ...suit,
    ...place,
    points: costOf(design),
    mobility: suit.mobility + Number(has(design, "Psychoframe")),
    pilot: { ...design.pilot },
    equipment: design.equipment.map(({ name }) => name),
    weapons: weaponsOf(design, armoury),
    lost: [],
    torsoHits: 0,
    posture: "standing",
    burnsFrom: 1,
    activity: newActivity(),
  };
}

function problemsWithDesign(design: Design, armoury: readonly Weapon[]): string[] {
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

export function problemsWith(force: Force, { points, armoury }: Scenario): string[] {
  const spent = sum(force.map(costOf));
  return [
    ...new Set(force.flatMap((design) => problemsWithDesign(design, armoury))),
    ...(spent > points ? [`That force costs ${spent} points, ${spent - points} over this game's ${points}.`] : []),
  ];
}
