import type { Design, Weapon } from "./design.js";

const PLAIN = { isFinesse: false, isHeavy: false };

function weapon(name: string, reach: Weapon["reach"], type: Weapon["type"], die: Weapon["die"]): Weapon {
  return { name, reach, type, die, ...PLAIN };
}

/** All ours: TMM-U1 to TMM-U7. */
export const ROSTER: readonly Design[] = [
  {
    name: "Breacher",
    speed: 6,
    hp: { arm: 2, legs: 1, torso: 1, head: 1 },
    resists: "Kinetic",
    ability: "Close Quarters Shooter",
    weapons: [weapon("Carbine", "ranged", "Kinetic", 4), weapon("Knife", "melee", "Energy", 4)],
  },
  {
    name: "Bruiser",
    speed: 6,
    hp: { arm: 1, legs: 1, torso: 2, head: 1 },
    resists: "Kinetic",
    ability: "Heavy Brawler",
    weapons: [{ ...weapon("Hammer", "melee", "Kinetic", 4), isHeavy: true }, weapon("Pistol", "short", "Energy", 6)],
  },
  {
    name: "Bulwark",
    speed: 4,
    hp: { arm: 2, legs: 1, torso: 2, head: 1 },
    resists: "Energy",
    ability: "Phalanx Mode",
    weapons: [{ ...weapon("Cannon", "ranged", "Kinetic", 4), isHeavy: true }, weapon("Laser", "ranged", "Energy", 8)],
  },
  {
    name: "Duellist",
    speed: 8,
    hp: { arm: 1, legs: 1, torso: 1, head: 1 },
    resists: "Energy",
    ability: "Mobile",
    weapons: [{ ...weapon("Rapier", "melee", "Energy", 6), isFinesse: true }, weapon("Axe", "melee", "Kinetic", 4)],
  },
  {
    name: "Marksman",
    speed: 4,
    hp: { arm: 2, legs: 1, torso: 1, head: 2 },
    resists: "Energy",
    ability: "Sharpshooter",
    weapons: [weapon("Beam rifle", "ranged", "Energy", 4), weapon("Pistol", "short", "Kinetic", 6)],
  },
  {
    name: "Salvager",
    speed: 6,
    hp: { arm: 1, legs: 2, torso: 1, head: 1 },
    resists: "Kinetic",
    ability: "Battle Mechanic",
    weapons: [weapon("Cutter", "melee", "Energy", 4), weapon("Rifle", "ranged", "Kinetic", 8)],
  },
  {
    name: "Grenadier",
    speed: 6,
    hp: { arm: 1, legs: 1, torso: 2, head: 1 },
    resists: "Kinetic",
    ability: "Bombardier",
    weapons: [weapon("Laser", "ranged", "Energy", 8)],
  },
];
