import { createHmac, createSecretKey, hash, randomBytes } from "node:crypto";
import seedrandom from "seedrandom";
import { type Random, seededRandom } from "../basics/seeded-random.js";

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
  return hash("sha256", secret);
}

function facesFrom(random: Random, count: number, sides: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(1 + Math.floor(random() * sides));
  return faces;
}

/** Every roll has its own generator, so that seeing one roll tells nothing about another. */
export function secretDice(secret: string): Dice {
  const secretKey = createSecretKey(secret, "hex");
  return ({ counter, key, count, sides }) => {
    const random = seedrandom(createHmac("sha256", secretKey).update(`${counter}:${key}`).digest("hex"));
    return facesFrom(random, count, sides);
  };
}

/** Dice for a simulated game, which all come from one cheap generator. They can be predicted, and not rolled again. */
export function seededDice(seed: string): Dice {
  const random = seededRandom(seed);
  return ({ count, sides }) => facesFrom(random, count, sides);
}
