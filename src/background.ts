import type { Logger } from "pino";
import type { Courier } from "./discord/courier.js";
import { loggable } from "./discord/failures.js";
import { gamesWithAlarmDue, keepTime } from "./games/clock/timekeeping.js";
import { gamesWaitingForComputer, playComputer } from "./games/computer.js";
import type { Games } from "./games/game.js";
import { gamesWithPostDue } from "./games/outbox.js";
import { Rounds } from "./games/rounds.js";

/** The work that no interaction waits for. What is due is kept in the database, so a restart loses none of it. */
export class Background {
  readonly #games: Games;
  readonly #post: Rounds;
  readonly #computer: Rounds;
  readonly #clocks: Rounds;
  #isWindingDown = false;

  constructor(games: Games, courier: Courier, log: Logger) {
    const report = (message: string) => (gameId: string, error: unknown) =>
      log.error({ gameId, error: loggable(error) }, message);
    this.#games = games;
    this.#post = new Rounds((gameId) => courier.deliver(gameId), report("The outbox could not be read"));
    this.#computer = new Rounds(async (gameId) => {
      if (!this.#isWindingDown) await playComputer(games, gameId);
    }, report("The computer could not move"));
    this.#clocks = new Rounds((gameId) => keepTime(games, gameId), report("A clock could not be kept"));
  }

  attendTo(gameId: string): void {
    this.#post.request(gameId);
    this.#computer.request(gameId);
  }

  /** Picks up whatever a failure or a restart left behind. */
  async sweep(): Promise<void> {
    this.#post.catchUp(await gamesWithPostDue(this.#games));
    this.#computer.catchUp(await gamesWaitingForComputer(this.#games));
  }

  /** Only for when the bot is connected, and any outage has been recorded. */
  async ringAlarms(): Promise<void> {
    this.#clocks.catchUp(await gamesWithAlarmDue(this.#games));
  }

  /** The computer finishes the action in hand, and leaves the rest of its turn for the next start. */
  windDown(): void {
    this.#isWindingDown = true;
  }

  async idle(): Promise<void> {
    await this.#clocks.idle();
    await this.#computer.idle();
    await this.#post.idle();
  }
}
