import { z } from "zod";

/** MST-UNIT-2. */
export const gunSchema = z.object({
  name: z.string(),
  range: z.int(),
  shots: z.int(),
  rapidFire: z.int(),
  damage: z.int(),
  pen: z.int(),
  tag: z.enum(["Overwatch", "Indirect", "Single use"]).optional(),
});
export type Gun = z.infer<typeof gunSchema>;

export const bladeSchema = z.object({ name: z.string(), pen: z.int() });
export type Blade = z.infer<typeof bladeSchema>;

/** MST-WPN-1 to MST-WPN-7, which say whose each figure is. */
// biome-ignore format: a table reads best one row to a line.
export const GUNS = {
  machineGun: { name: "Machine gun", range: 16, shots: 5, rapidFire: 5, damage: 200, pen: 0, tag: "Overwatch" },
  beamRifle: { name: "Beam rifle", range: 20, shots: 3, rapidFire: 2, damage: 300, pen: 4 },
  hiPowerRifle: { name: "Hi-power beam rifle", range: 20, shots: 3, rapidFire: 1, damage: 400, pen: 5 },
  bazooka: { name: "Giant bazooka", range: 18, shots: 2, rapidFire: 2, damage: 700, pen: 2 },
  cannon: { name: "Ballistic cannon", range: 36, shots: 3, rapidFire: 0, damage: 400, pen: 2, tag: "Indirect" },
  sniper: { name: "Beam sniper", range: 36, shots: 3, rapidFire: 0, damage: 400, pen: 4 },
  missile: { name: "Anti-ship missile", range: 30, shots: 3, rapidFire: 0, damage: 600, pen: 3, tag: "Single use" },
} satisfies Record<string, Gun>;

/** MST-WPN-8 to MST-WPN-10. */
export const BLADES = {
  saber: { name: "Beam saber", pen: 5 },
  heatBlade: { name: "Heat blade", pen: 3 },
  claw: { name: "Claw", pen: 3 },
  unarmed: { name: "Unarmed", pen: 0 },
} satisfies Record<string, Blade>;

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  [BLADES.saber.name]: ["Beam sabre", "Sabre"],
  [BLADES.heatBlade.name]: ["Heat hawk", "Heat axe", "Heat sword"],
};

/** "Giant bazooka" also answers to "bazooka". */
export function weaponNames({ name }: Blade): [string, ...string[]] {
  return [name, ...name.split(" ").slice(1).slice(-1), ...(ALIASES[name] ?? [])];
}
