import type { Logger } from "pino";
import type { OutboxDispatcher } from "./discord/delivery/outbox-dispatcher.js";
import { loggable } from "./discord/errors.js";
import type { LeagueOutboxDispatcher } from "./discord/league/outbox-dispatcher.js";
import { type JobLimits, Jobs } from "./games/background/jobs.js";
import { gamesWithAlarmDue, keepTime } from "./games/clock/timekeeping.js";
import type { Aftermath, Games } from "./games/game.js";
import { ownersWithPostDue } from "./games/outbox/outbox-table.js";
import { messagesWithEditDue } from "./games/outbox/sent-messages.js";
import { gamesWaitingForComputer, playComputer } from "./games/play/computer.js";
import { pruneAppliedInteractions } from "./games/storage/applied-interactions.js";
import { gamesToPack, packGame } from "./games/storage/packing.js";
import { leaguesWithJobsDue, runScheduledJobs } from "./league/scheduled-jobs.js";

/** These mostly wait for the worker pool, which can be fair only among those that have reached it. */
const COMPUTER_JOBS: JobLimits = { atOnce: 200, forBacklog: 150 };

/** Each holds a few megabytes, and nobody waits for it. */
const PACKING_JOBS: JobLimits = { atOnce: 1, forBacklog: 1 };

/** The work that no interaction waits for. What is due is kept in the database, so a restart loses none of it. */
export class Background {
  readonly #games: Games;
  readonly #post: Jobs<string>;
  readonly #edits: Jobs<string>;
  readonly #computer: Jobs<string>;
  readonly #clocks: Jobs<string>;
  readonly #packing: Jobs<string>;
  readonly #chores: Jobs<number>;
  readonly #leaguePost: Jobs<number>;
  /** Each is kept until its game's next delivery. */
  readonly #aftermaths = new Map<string, Aftermath>();
  /** A deadline ends a league's games one by one. Its posts wait meanwhile, so that the results go out as one. */
  readonly #leaguesAtChores = new Set<number>();
  #isWindingDown = false;

  constructor(
    games: Games,
    dispatcher: OutboxDispatcher,
    leagueCourier: LeagueOutboxDispatcher,
    edits: Jobs<string>,
    log: Logger,
  ) {
    const report =
      (message: string) =>
      <Id>(id: Id, error: unknown) =>
        log.error({ id, error: loggable(error) }, message);
    this.#games = games;
    this.#edits = edits;
    this.#post = new Jobs((gameId) => {
      const aftermath = this.#aftermaths.get(gameId);
      this.#aftermaths.delete(gameId);
      return dispatcher.deliver(gameId, aftermath);
    }, report("The outbox could not be read"));
    this.#computer = new Jobs(
      async (gameId) => {
        if (!this.#isWindingDown) await playComputer(games, gameId);
      },
      report("The computer could not move"),
      COMPUTER_JOBS,
    );
    this.#clocks = new Jobs((gameId) => keepTime(games, gameId), report("A clock could not be kept"));
    this.#packing = new Jobs((gameId) => packGame(games, gameId), report("A game could not be packed"), PACKING_JOBS);
    this.#leaguePost = new Jobs(async (id) => {
      if (!this.#leaguesAtChores.has(id)) await leagueCourier.deliver(id);
    }, report("A league's posts could not be read"));
    this.#chores = new Jobs((id) => this.#doChores(id), report("A league's chores could not be done"));
  }

  attendTo(gameId: string, aftermath?: Aftermath): void {
    if (aftermath) this.#aftermaths.set(gameId, aftermath);
    this.#post.request(gameId);
    if (aftermath?.waitsForBot ?? true) this.#computer.request(gameId);
  }

  attendToLeague(leagueId: number): void {
    this.#leaguePost.request(leagueId);
    this.#chores.request(leagueId);
  }

  /** Picks up whatever a failure or a restart left behind. */
  async sweep(): Promise<void> {
    const due = await ownersWithPostDue(this.#games);
    this.#post.catchUp(due.games);
    this.#leaguePost.catchUp(due.leagues);
    this.#edits.catchUp(await messagesWithEditDue(this.#games));
    this.#computer.catchUp(await gamesWaitingForComputer(this.#games));
    this.#packing.catchUp(await gamesToPack(this.#games));
    await pruneAppliedInteractions(this.#games);
  }

  /** Only for when the bot is connected, and any outage has been recorded. */
  async ringAlarms(): Promise<void> {
    this.#clocks.catchUp(await gamesWithAlarmDue(this.#games));
    this.#chores.catchUp(await leaguesWithJobsDue(this.#games));
  }

  /** What is in hand is finished. The rest of the computer's turn, and any backlog, wait for the next start. */
  windDown(): void {
    this.#isWindingDown = true;
    for (const jobs of this.#all) jobs.closeBacklog();
  }

  async idle(): Promise<void> {
    // Each kind of work can ask for more of another.
    while (!this.#all.every(({ isIdle }) => isIdle)) await Promise.all(this.#all.map((jobs) => jobs.idle()));
  }

  async #doChores(leagueId: number): Promise<void> {
    this.#leaguesAtChores.add(leagueId);
    try {
      await runScheduledJobs(this.#games, leagueId);
    } finally {
      this.#leaguesAtChores.delete(leagueId);
      this.#leaguePost.request(leagueId);
      this.#post.catchUp((await ownersWithPostDue(this.#games)).games);
    }
  }

  get #all(): readonly (Jobs<string> | Jobs<number>)[] {
    return [this.#clocks, this.#chores, this.#computer, this.#post, this.#leaguePost, this.#edits, this.#packing];
  }
}
