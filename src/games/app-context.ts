import type { Dice } from "../engine/core/dice.js";
import type { Outcome } from "../engine/core/ruleset.js";
import type { ActionKey } from "../engine/forms/legal-actions.js";
import type { DecisionRequest } from "../opponent/decide.js";
import type { Database, Transaction } from "../store/database.js";
import type { Outage } from "./clock/clock.js";
import type { Game } from "./game.js";
import type { Person } from "./people/players.js";

/** The database, clock, dice and callbacks that `bot.ts` gives to everything that works on games. */
export interface AppContext {
  readonly db: Database;
  /** The interaction that is being answered, with a random id for this delivery of it. Absent in background work. */
  readonly interaction?: { readonly id: string; readonly delivery: string };
  /** How players can reach whoever runs the bot, if that is set. */
  readonly hostContact?: string;
  now(): Date;
  /** 32 random bytes, in hexadecimal. */
  newSecret(): string;
  /** Returns the dice that a secret generates. */
  dice(secret: string): Dice;
  /** Returns the periods in which the server's players could not reach the bot, oldest first. */
  outages(guildId: string): readonly Outage[];
  /** Whether the server is on one of this process's shards. Only that process does its games' background work. */
  serves(guildId: string): boolean;
  /** Asks the computer player for a move. `ownerId` names whose share of the worker pool that uses. */
  decideMove(request: DecisionRequest, ownerId: string): Promise<ActionKey>;
  /** Called after every change to a game, which may have left a post in its outbox or a move for the computer. */
  onChanged(gameId: string, commitResult?: CommitResult): void;
  /**
   * Called when a damaged game is set aside, and at each start while it stays so. `fault` holds none of the game's
   * secrets.
   */
  onDamaged(gameId: string, fault: string): void;
  /** Called in the transaction that ends a game. Any function that it returns is called after the commit. */
  onFinished(transaction: Transaction, result: GameResult): Promise<(() => void) | undefined>;
}

/**
 * What a commit passes to the background jobs, so that they need not load the game again. Only `games` reads `game`.
 */
export interface CommitResult {
  readonly waitsForBot: boolean;
  /** The commit has passed the turn to a person, whose call to play will have a picture. */
  readonly callsPerson: boolean;
  readonly game: Game;
}

export interface GameResult {
  readonly gameId: string;
  /** Absent for a game that was cancelled or closed. */
  readonly outcome?: Outcome;
  /** The game was closed because nobody turned up. */
  readonly isDeserted: boolean;
  readonly cancelledBy?: Person;
}
