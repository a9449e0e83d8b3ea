export const PILOTS = ["Basic", "Skilled", "Ace"] as const;
export const ACE = 2;

export const ROLES = ["Gunner", "Battler", "Interceptor", "Raid"] as const;
type Role = (typeof ROLES)[number];

/** MST-ROL-1 to MST-ROL-4. The roster's figures include these. */
export const ROLE_RULES: Readonly<Record<Role, Record<"actions" | "shooting" | "evade" | "melee" | "move", number>>> = {
  Gunner: { actions: 2, shooting: 2, evade: -1, melee: 0, move: -1 },
  Battler: { actions: 1, shooting: 1, evade: 0, melee: 2, move: 0 },
  Interceptor: { actions: 1, shooting: 1, evade: 1, melee: 1, move: 0 },
  Raid: { actions: 1, shooting: 0, evade: 1, melee: 1, move: 4 },
};

export const TRAITS = [
  "Gunnery Expert",
  "Close Combat Expert",
  "Newtype",
  "Furious Fusillade",
  "Practiced Professional",
  "Headhunter",
  "Gunner's Gambit",
  "Flight Mode",
  "Shield",
  "Super Shield",
  "Indomitable",
  "Thrusters",
] as const;
export type Trait = (typeof TRAITS)[number];

/** MST-TRT-1 to MST-TRT-8, MST-ARMY-7. */
export const TRAIT_RULES: Readonly<Record<Trait, { readonly cost: number; readonly text: string }>> = {
  "Gunnery Expert": { cost: 10, text: "+1 Shot in its first shooting attack of a turn" },
  "Close Combat Expert": { cost: 10, text: "+1 die in its first melee attack of a turn" },
  Newtype: { cost: 20, text: "+1 Shot or die in its first attack of a turn" },
  "Furious Fusillade": { cost: 20, text: "+1 Shot" },
  "Practiced Professional": { cost: 20, text: "+1 Hit against basic pilots" },
  Headhunter: { cost: 20, text: "+1 Hit against Skilled and Ace pilots" },
  "Gunner's Gambit": { cost: 0, text: "may take +1 Shot for −1 Evade until its next turn" },
  "Flight Mode": { cost: 20, text: "may fly: +1 Evade and crosses buildings, but no cover or High Ground" },
  Shield: { cost: 10, text: "blocks 1 Hit of a shot, or of a melee on Guard" },
  "Super Shield": { cost: 30, text: "blocks 2 Hits of a shot, or of a melee on Guard" },
  Indomitable: { cost: 20, text: "+1 on Armor Saves" },
  Thrusters: { cost: 10, text: "+1 Evade unless it is a Raid or an Interceptor, and −1 Shooting" },
};
