import { createHash, createHmac, createSecretKey, randomBytes } from "node:crypto";
import seedrandom from "seedrandom";
import { range } from "../basics/lists.js";

export interface RollRequest {
  /** How many earlier actions of the game rolled dice. */
  readonly counter: number;
  /** Names the roll within its action. */
  readonly key: string;
  readonly count: number;
  readonly sides: number;
}

/** A roll as it was made, which anybody who knows the secret can make again. */
export interface DiceRoll extends Omit<RollRequest, "count"> {
  readonly faces: readonly number[];
}

export type Dice = (request: RollRequest) => number[];

export function newDiceSecret(): string {
  return randomBytes(32).toString("hex");
}

/** Hashes the secret's text as it is written, so that any SHA-256 tool can check it. */
export function hashOfSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Every roll has its own generator, so that seeing one roll tells nothing about another. */
export function secretDice(secret: string): Dice {
  const secretKey = createSecretKey(secret, "hex");
  return ({ counter, key, count, sides }) => {
    const random = seedrandom(createHmac("sha256", secretKey).update(`${counter}:${key}`).digest("hex"));
    return range(1, count).map(() => 1 + Math.floor(random() * sides));
  };
}
