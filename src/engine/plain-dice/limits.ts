/** The limits of one `/roll` command. docs/dice.md states them to players. */

export const MAX_LENGTH = 300;
/** This counts every die thrown, including repeats, rerolls and explosions. */
export const MAX_DICE = 500;
/** Each repeat counts as one roll. */
export const MAX_ROLLS = 20;
/** A term is a set of dice such as `2d6`. The limit keeps a reply within the few messages that Discord allows. */
export const MAX_TERMS = 30;
export const MAX_SIDES = 10_000;
export const MAX_NUMBER = 1_000_000;
export const MAX_TOTAL = 1_000_000_000_000;
export const MAX_NESTING = 10;
