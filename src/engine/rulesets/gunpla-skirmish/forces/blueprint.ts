import { present, sum } from "../../../basics/lists.js";
import { memoisedWeakly } from "../../../basics/memo.js";
import { listOf } from "../../../text/words.js";
import type { Weapon } from "../data/armoury.js";
import { BODIES, MOBILITIES, ROOM, WEAPON_OFFERS, type WeaponOffer } from "../data/design-prices.js";
import { MOUNTS, type Suit } from "../data/roster.js";

/** Makes a suit from what a player chooses for a design of their own (GS-B1 to GS-B4). */

export type OfferedWeapon = Weapon & WeaponOffer;

export interface Blueprint extends Pick<Suit, "name" | "mobility" | "armour"> {
  readonly weapons: readonly OfferedWeapon[];
}

/** The weapons of a game's armoury that a design can buy. Guns come before melee weapons. */
export const weaponsOnOffer = memoisedWeakly((armoury: readonly Weapon[]): OfferedWeapon[] =>
  WEAPON_OFFERS.flatMap((offer) =>
    armoury.filter(({ id }) => id === offer.id).map((weapon) => ({ ...weapon, ...offer })),
  ),
);

function weaponsAt(weapons: readonly OfferedWeapon[], place: WeaponOffer["place"]): OfferedWeapon[] {
  return weapons.filter((weapon) => weapon.place === place);
}

function whyNoRoom({ name, weapons }: Blueprint, place: WeaponOffer["place"], room: string): string | undefined {
  const names = weaponsAt(weapons, place).map((weapon) => weapon.name);
  return names.length > ROOM[place] ? `${name} has ${room}. Leave out the ${listOf(names, "or")}.` : undefined;
}

/** GS-B1. */
export function whyNotBuild(blueprint: Blueprint): string | undefined {
  const { name, mobility, armour, weapons } = blueprint;
  const mobilities = MOBILITIES.map((each) => String(each.mobility));
  const armours = BODIES.map((each) => each.armour);
  const repeated = weapons.find((weapon, index) => weapons.indexOf(weapon) < index);
  if (!mobilities.includes(String(mobility)))
    return `${name} can't have Mobility ${mobility}. A design has Mobility ${listOf(mobilities, "or")}.`;
  if (!armours.includes(armour))
    return `${name} can't have armour ${armour}. A design has armour ${listOf(armours, "or")}.`;
  if (repeated) return `${name} can have only one ${repeated.name}.`;
  return whyNoRoom(blueprint, "hand", "only two hands") ?? whyNoRoom(blueprint, "torso", "room for one torso weapon");
}

/** A gun goes in the right hand and a melee weapon in the left. A second of either takes the other hand. */
function mountsFor(weapons: readonly OfferedWeapon[]): Suit["mounts"] {
  const held = weaponsAt(weapons, "hand");
  const [right, left] = [...held.filter(({ edge }) => !edge), ...held.filter(({ edge }) => edge)];
  const [head] = weaponsAt(weapons, "head");
  const [torso] = weaponsAt(weapons, "torso");
  return {
    ...(right && { [right.edge && !left ? "left arm" : "right arm"]: right.id }),
    ...(left && { "left arm": left.id }),
    ...(head && { head: head.id }),
    ...(torso && { torso: torso.id }),
  };
}

function silhouetteOf({ armour, weapons }: Blueprint): Suit["silhouette"] {
  const held = weaponsAt(weapons, "hand");
  if (weapons.some(({ trait }) => trait === "aimed only")) return "artillery-suit";
  if (held.length > 0 && held.every(({ edge }) => edge)) return "melee-suit";
  return armour === "A" || armour === "B" ? "heavy-suit" : "suit";
}

/** The blueprint must be one that `whyNotBuild` allows. */
export function suitFrom(blueprint: Blueprint): Suit {
  const { name, mobility, armour, weapons } = blueprint;
  const body = present(
    BODIES.find((each) => each.armour === armour),
    "the armour's price",
  );
  const drive = present(
    MOBILITIES.find((each) => each.mobility === mobility),
    "the Mobility's price",
  );
  return {
    name,
    isDesigned: true,
    points: sum([body, drive, ...weapons].map(({ points }) => points)),
    mobility,
    armour,
    blast: body.blast,
    isAssaulter: weapons.some(({ edge }) => edge),
    silhouette: silhouetteOf(blueprint),
    mounts: mountsFor(weapons),
  };
}

export function blueprintOf({ name, mobility, armour, mounts }: Suit, armoury: readonly Weapon[]): Blueprint {
  const weapons = MOUNTS.flatMap((mount) => weaponsOnOffer(armoury).filter(({ id }) => id === mounts[mount]));
  return { name, mobility, armour, weapons };
}
