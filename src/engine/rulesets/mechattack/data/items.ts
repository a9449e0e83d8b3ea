export const GUNS = ["Class 1", "Class 2", "Class 3", "Class 4", "Class 5"] as const;
export const ITEMS = [...GUNS, "GMS", "Swarm", "PDS", "CM", "AutoRepair", "Melee weapon", "Armour"] as const;
export type Item = (typeof ITEMS)[number];

interface ItemRule {
  /** In build points. */
  readonly cost: number;
  readonly effect: string;
  readonly aliases: readonly string[];
  /** MA-B9. */
  readonly isSingle?: true;
}

function gun(size: number): ItemRule {
  return { cost: size, effect: `a gun that rolls ${size}d6`, aliases: [`C${size}`, `Class ${size} gun`] };
}

/** MA-B3 to MA-B6. The melee weapon's cost is ours (MA-B8). */
export const ITEM_RULES: Readonly<Record<Item, ItemRule>> = {
  "Class 1": gun(1),
  "Class 2": gun(2),
  "Class 3": gun(3),
  "Class 4": gun(4),
  "Class 5": gun(5),
  GMS: { cost: 1, effect: "guided missiles: 2 × Size dice, +3 Effect", aliases: ["guided", "guided missiles"] },
  Swarm: { cost: 1, effect: "2 × Size packs of 4 dice", aliases: ["swarms", "swarm missiles", "swarm rack"] },
  PDS: { cost: 1, effect: "Size dice against missiles", aliases: ["point defence", "point defense"], isSingle: true },
  CM: { cost: 1, effect: "Size dice against missiles", aliases: ["countermeasures"], isSingle: true },
  AutoRepair: { cost: 1, effect: "a free repair roll each round", aliases: [], isSingle: true },
  "Melee weapon": { cost: 1, effect: "+2 assault dice", aliases: ["melee", "hand weapon"], isSingle: true },
  Armour: { cost: 1, effect: "+1 armour class", aliases: ["armor", "+1 armour"] },
};

export const CREWS = ["Novice", "Trained", "Veteran", "Elite"] as const;
export type Crew = (typeof CREWS)[number];

/** MA-B7. */
export const CREW_MODIFIERS: Readonly<Record<Crew, number>> = { Novice: -1, Trained: 0, Veteran: 1, Elite: 2 };

/** Ours (MA-B10). A mecha or vehicle costs its Size × (`perSize` + crew modifier). */
export const FORCE_COSTS = { perSize: 2, standard: 2, support: 3 } as const;
