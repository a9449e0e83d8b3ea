export const BLIP_KINDS = ["Weapons Cache", "Intel", "Resources", "Minoffski Screen", "Tragedy", "Resistance"] as const;
export type BlipKind = (typeof BLIP_KINDS)[number];

/** One set of twelve. The author's mix was not recovered, so this is our stand-in (ME-BLIP-3). */
export const BLIP_SET: Readonly<Record<BlipKind, number>> = {
  "Weapons Cache": 3,
  Intel: 3,
  Resources: 1,
  "Minoffski Screen": 2,
  Tragedy: 2,
  Resistance: 1,
};

export const BLIP_TEXT: Readonly<Record<BlipKind, string>> = {
  "Weapons Cache": "pick it up for a card, or to repair 1 damage",
  Intel: "pick it up for 1 credit",
  Resources: "a successful repair roll beside it earns 1 credit, once a turn",
  "Minoffski Screen": "gives cover within 1 stick",
  Tragedy: "+1 die on the finder's next attack",
  Resistance: "guerrillas shoot the finder with 1 die",
};
