/** What the planner cares about, and how much. Every weight is above 0, or is 0 to turn its term off. */
export interface Weights {
  /** What a unit will yet do for its side: so much for its price, and so much for the harm that it can do in a turn. */
  readonly price: number;
  readonly firepower: number;
  /** With this many rounds left, a unit has about two thirds of that still to give. */
  readonly horizon: number;
  /** The lead, in units, that wins about three games in four: as a game ends, and how much more early on. */
  readonly lateSwing: number;
  readonly swing: number;
  /** The odds on a wound leading to a kill, early in a game and in its last round. */
  readonly wear: number;
  readonly lateWear: number;
  /** How much attacks on one target help each other. */
  readonly focus: number;
  /** How much a melee's harm to the attacker counts. */
  readonly risk: number;
  /** How much an enemy's best attack counts, and the share of that for one that has had its activation. */
  readonly fear: number;
  readonly laterFear: number;
  /** The odds on an enemy attacking a unit that is not its best target. */
  readonly secondTarget: number;
  /** How quickly further threats to one unit cease to matter. */
  readonly overkill: number;
  /** How far harming an enemy takes away its threat. */
  readonly suppression: number;
  /** By the last round, how much more a side that is ahead fears, and how much less one that is level or behind. */
  readonly guard: number;
  readonly press: number;
  readonly chase: number;
  /** How much the attack that a unit lines up for its next turn counts. */
  readonly prospects: number;
  /** The cost of each square to the nearest enemy, for a unit with no attack lined up, and the odds of that for one with. */
  readonly closing: number;
  readonly crowding: number;
  /** The share of that cost for a side that is ahead, and how much it grows by the last round for one that is not. */
  readonly closingAhead: number;
  readonly urgency: number;
  /** What that cost grows by in any case, for a unit with no attack lined up on a side that is level. */
  readonly push: number;
  /** The share of a game after which a side that is level plays as if it were behind. Above 1, it never does. */
  readonly standOff: number;
  /** Where sides alternate units, the worth of keeping one back while enemies have yet to act. */
  readonly patience: number;
  /** How much an errand counts, and the share of that if it is in reach for the next turn. */
  readonly errand: number;
  readonly nextErrand: number;
  readonly duty: number;
  readonly reserves: number;
}

/** `easy` is bold: it closes with the enemy at once, and gives little weight to the reply. */
export const EASY_WEIGHTS: Weights = {
  price: 0.8,
  firepower: 0,
  horizon: 2,
  lateSwing: 1,
  swing: 4,
  wear: 2,
  lateWear: 0.4,
  focus: 0.5,
  risk: 1,
  fear: 0,
  laterFear: 0.5,
  secondTarget: 0.3,
  overkill: 0.5,
  suppression: 0.7,
  guard: 0.5,
  press: 1,
  chase: 2,
  prospects: 0.2,
  closing: 0.01,
  crowding: 0.3,
  closingAhead: 1,
  urgency: 1,
  push: 0.03,
  standOff: 2,
  patience: 0,
  errand: 1,
  nextErrand: 0.5,
  duty: 1,
  reserves: 1,
};

/** `hard`'s weights in a game that has not been fitted, and where fitting starts. */
export const UNFITTED_WEIGHTS: Weights = {
  ...EASY_WEIGHTS,
  price: 0.5,
  firepower: 0.7,
  fear: 0.9,
  standOff: 0.5,
  patience: 1,
  prospects: 0.1,
  closing: 0.005,
};

/**
 * For judging where a rollout has got to. The swing is so wide that a gain counts the same whoever is ahead. An errand that
 * is still to do counts for less than one that is done, or it could be put off for ever.
 */
export const OUTLOOK_WEIGHTS: Weights = {
  ...EASY_WEIGHTS,
  lateSwing: 50,
  fear: 0.7,
  prospects: 0.05,
  closing: 0.002,
  push: 0,
  standOff: UNFITTED_WEIGHTS.standOff,
  errand: 0.5,
};
