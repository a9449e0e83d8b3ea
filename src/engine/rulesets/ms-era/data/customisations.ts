export const CUSTOMISATIONS = [
  "Melee",
  "Marine",
  "Artillery",
  "Armored",
  "Core",
  "Jet",
  "Recon",
  "Worker",
  "Transform",
  "Fortress",
  "Transport",
] as const;
export type Customisation = (typeof CUSTOMISATIONS)[number];

interface CustomisationRule {
  readonly ranged?: number;
  readonly melee?: number;
  /** Costs a point of Ranged or of Melee, as the builder chooses (ME-CUST-12). */
  readonly lowersEither?: true;
  readonly text: string;
}

/** ME-CUST-1 to ME-CUST-11. */
export const CUSTOMISATION_RULES: Readonly<Record<Customisation, CustomisationRule>> = {
  Melee: { ranged: -1, melee: 1, text: "Melee +1, Ranged −1" },
  Marine: { text: "no water penalties; no Shield" },
  Artillery: { melee: -1, text: "range is 1 stick longer; Melee −1" },
  Armored: { lowersEither: true, text: "a free extra Shield; Ranged or Melee −1" },
  Core: { text: "leaves a core unit when destroyed" },
  Jet: { text: "crosses water; a free shot on a straight double Move; no Shield" },
  Recon: { lowersEither: true, text: "scans face-down blips; Ranged or Melee −1" },
  Worker: { ranged: -1, text: "+1 repair die; Ranged −1" },
  Transform: { text: "MA form moves 2 sticks, at −1 melee and repair die" },
  Fortress: { text: "splits a shot among targets; one Move a turn" },
  Transport: { melee: -1, text: "carries as many suits as its base; Melee −1" },
};
