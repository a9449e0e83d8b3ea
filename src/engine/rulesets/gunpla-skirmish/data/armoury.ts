import { z } from "zod";

export const EDGES = ["slashing", "piercing", "bludgeoning"] as const;

export const weaponSchema = z.object({
  /** What players type. */
  id: z.string(),
  name: z.string(),
  /** In inches. A melee weapon has none. */
  range: z.int().optional(),
  shots: z.int(),
  ap: z.int(),
  energy: z.int().optional(),
  /** Equipment Strength, which only hand-held weapons have (GS-A4). */
  strength: z.int().optional(),
  edge: z.enum(EDGES).optional(),
  trait: z.enum(["assault", "aimed only", "beam blade"]).optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

/** GS-W1 to GS-W13. The figures are ours. */
export const ARMOURY: readonly Weapon[] = [
  { id: "vulcans", name: "Head vulcans", range: 8, shots: 3, ap: 2 },
  { id: "M68", name: "M68 Assault Machinegun", range: 18, shots: 3, ap: 4, strength: 1, trait: "assault" },
  { id: "linear", name: "Linear rifle", range: 24, shots: 2, ap: 5, strength: 1 },
  { id: "shotgun", name: "Beam shotgun", range: 6, shots: 2, ap: 5, energy: 2 },
  { id: "rifle", name: "Beam rifle", range: 24, shots: 2, ap: 7, energy: 3, strength: 1 },
  { id: "high-yield", name: "High-yield beam rifle", range: 30, shots: 2, ap: 8, energy: 2, strength: 1 },
  { id: "bazooka", name: "Bazooka", range: 24, shots: 1, ap: 8, strength: 2 },
  { id: "cannon", name: "Beam cannon", range: 36, shots: 1, ap: 9, energy: 1, trait: "aimed only" },
  {
    id: "launcher",
    name: "Hyper mega launcher",
    range: 48,
    shots: 1,
    ap: 10,
    energy: 1,
    strength: 2,
    trait: "aimed only",
  },
  { id: "saber", name: "Beam saber", shots: 1, ap: 8, strength: 2, edge: "slashing", trait: "beam blade" },
  { id: "sword", name: "Heavy sword", shots: 1, ap: 6, strength: 3, edge: "slashing" },
  { id: "lance", name: "Lance", shots: 1, ap: 4, strength: 2, edge: "piercing" },
  { id: "mace", name: "Mace", shots: 1, ap: 6, strength: 3, edge: "bludgeoning" },
];
