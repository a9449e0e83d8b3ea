export const ATTACHED_CARDS = ["Shield", "Arsenal", "Ace", "Assault", "Flight Unit", "Funnels"] as const;
export const HAND_CARDS = ["Ambush", "Boobytrap", "Barrage", "Backup"] as const;
export const CARDS = [...ATTACHED_CARDS, ...HAND_CARDS] as const;

/** Comes with the Armored customisation, not from the sheet (ME-CUST-13). */
export const ARMORED_SHIELD = "Armored Shield";
export const CARRIED_CARDS = [...ATTACHED_CARDS, ARMORED_SHIELD] as const;

export type AttachedCard = (typeof ATTACHED_CARDS)[number];
export type HandCard = (typeof HAND_CARDS)[number];
export type Card = (typeof CARDS)[number];
export type CarriedCard = (typeof CARRIED_CARDS)[number];

export function isHandCard(card: string): card is HandCard {
  return HAND_CARDS.some((each) => each === card);
}

/** Copies on each player's sheet (ME-CARD-1 to ME-CARD-10). */
export const SHEET: Readonly<Record<Card, number>> = {
  Shield: 3,
  Arsenal: 3,
  Ace: 2,
  Assault: 2,
  "Flight Unit": 1,
  Funnels: 1,
  Ambush: 1,
  Boobytrap: 1,
  Barrage: 1,
  Backup: 1,
};

export const CARD_COST = 0.5;

export const CARD_TEXT: Readonly<Record<Card | CarriedCard, string>> = {
  Shield: "+1 defence die; lost in place of one hit",
  "Armored Shield": "+1 defence die; lost in place of one hit",
  Arsenal: "+1 ranged die; spent when a shot kills",
  Ace: "rerolls one die in every attack and defence",
  Assault: "+1 melee die",
  "Flight Unit": "moves twice as far",
  Funnels: "a free 2-dice shot each turn at any enemy; lost on damage",
  Ambush: "when an enemy flips a blip, an unseen unit of yours jumps to that blip and attacks at +1 die",
  Boobytrap: "a blip that an enemy collects attacks it with 2 dice",
  Barrage: "1 action: 5 dice at a visible enemy and every unit next to it",
  Backup: "a cheaper unit joins at the start of your turn after a loss",
};
