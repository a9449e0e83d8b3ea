import type { Logger } from "pino";
import type { OutboxDispatcher } from "../discord/delivery/outbox-dispatcher.js";
import { loggable } from "../discord/errors.js";
import type { LeagueOutboxDispatcher } from "../discord/league/outbox-dispatcher.js";
import type { AppContext, CommitResult } from "../games/app-context.js";
import { runAlarms } from "../games/clock/run-alarms.js";
import { type JobLimits, JobQueue } from "../games/jobs/job-queue.js";
import { playComputer } from "../games/play/computer.js";
import { countServiceOfGame } from "../games/record/service-counting.js";
import { packGame } from "../games/storage/packing.js";
import { pruneAppliedInteractions } from "../games/storage/tables/applied-interactions.js";
import { gamesToPack, gamesWaitingForComputer, gamesWithAlarmDue } from "../games/storage/tables/game-searches.js";
import { deleteExpiredCrops } from "../games/storage/tables/offered-crops.js";
import { ownersWithPostDue } from "../games/storage/tables/outbox.js";
import { messagesWithEditDue } from "../games/storage/tables/sent-messages.js";
import { gamesWithServiceCountDue } from "../games/storage/tables/service-counts.js";
import { leaguesWithJobsDue, runScheduledJobs } from "../league/scheduled-jobs.js";

/** Many computer jobs run at once, because the worker pool can be fair only among those that have reached it. */
const COMPUTER_JOBS: JobLimits = { atOnce: 200, forBacklog: 150 };

/** Ended games are packed or counted one at a time, because each takes a few megabytes and nobody waits for it. */
const ENDED_GAME_JOBS: JobLimits = { atOnce: 1, forBacklog: 1 };

/** The work that no interaction waits for. What is due is kept in the database, so a restart loses none of it. */
export class BackgroundJobs {
  readonly #app: AppContext;
  readonly #gamePosts: JobQueue<string>;
  readonly #edits: JobQueue<string>;
  readonly #computer: JobQueue<string>;
  readonly #clocks: JobQueue<string>;
  readonly #packing: JobQueue<string>;
  readonly #serviceCounts: JobQueue<string>;
  readonly #leagueJobs: JobQueue<number>;
  readonly #leaguePosts: JobQueue<number>;
  /** Each game's latest commit, kept until that game's next delivery. */
  readonly #commitResults = new Map<string, CommitResult>();
  /**
   * The leagues whose scheduled jobs are running. Their posts wait meanwhile, so that a deadline's results go out as
   * one post.
   */
  readonly #leaguesRunningJobs = new Set<number>();
  #isWindingDown = false;

  constructor(
    app: AppContext,
    dispatcher: OutboxDispatcher,
    leagueDispatcher: LeagueOutboxDispatcher,
    edits: JobQueue<string>,
    log: Logger,
  ) {
    const report =
      (message: string) =>
      <Id>(id: Id, error: unknown) =>
        log.error({ id, error: loggable(error) }, message);
    this.#app = app;
    this.#edits = edits;
    this.#gamePosts = new JobQueue((gameId) => {
      const commitResult = this.#commitResults.get(gameId);
      this.#commitResults.delete(gameId);
      return dispatcher.deliver(gameId, commitResult);
    }, report("The outbox could not be read"));
    this.#computer = new JobQueue(
      async (gameId) => {
        if (!this.#isWindingDown) await playComputer(app, gameId);
      },
      report("The computer could not move"),
      COMPUTER_JOBS,
    );
    this.#clocks = new JobQueue((gameId) => runAlarms(app, gameId), report("A clock could not be kept"));
    this.#packing = new JobQueue(
      (gameId) => packGame(app, gameId),
      report("A game could not be packed"),
      ENDED_GAME_JOBS,
    );
    this.#serviceCounts = new JobQueue(
      (gameId) => countServiceOfGame(app, gameId),
      report("A game could not be added to service records"),
      ENDED_GAME_JOBS,
    );
    this.#leaguePosts = new JobQueue(async (id) => {
      if (!this.#leaguesRunningJobs.has(id)) await leagueDispatcher.deliver(id);
    }, report("A league's posts could not be read"));
    this.#leagueJobs = new JobQueue((id) => this.#runLeagueJobs(id), report("A league's scheduled jobs failed"));
  }

  onGameChanged(gameId: string, commitResult?: CommitResult): void {
    if (commitResult) this.#commitResults.set(gameId, commitResult);
    this.#gamePosts.request(gameId);
    if (commitResult?.waitsForBot ?? true) this.#computer.request(gameId);
  }

  onLeagueChanged(leagueId: number): void {
    this.#leaguePosts.request(leagueId);
    this.#leagueJobs.request(leagueId);
  }

  /** Picks up whatever a failure or a restart left behind. */
  async sweep(): Promise<void> {
    const due = await ownersWithPostDue(this.#app);
    this.#gamePosts.catchUp(due.games);
    this.#leaguePosts.catchUp(due.leagues);
    this.#edits.catchUp(await messagesWithEditDue(this.#app));
    this.#computer.catchUp(await gamesWaitingForComputer(this.#app));
    this.#packing.catchUp(await gamesToPack(this.#app));
    this.#serviceCounts.catchUp(await gamesWithServiceCountDue(this.#app.db));
    await pruneAppliedInteractions(this.#app);
    await deleteExpiredCrops(this.#app);
  }

  /** Call this only when the bot is connected, and any outage has been recorded. */
  async runDueAlarms(): Promise<void> {
    this.#clocks.catchUp(await gamesWithAlarmDue(this.#app));
    this.#leagueJobs.catchUp(await leaguesWithJobsDue(this.#app));
  }

  /** Lets the running jobs finish. The rest of the computer's turn, and any backlog, wait for the next start. */
  windDown(): void {
    this.#isWindingDown = true;
    for (const jobs of this.#all) jobs.closeBacklog();
  }

  async idle(): Promise<void> {
    // Each kind of job can request more of another.
    while (!this.#all.every(({ isIdle }) => isIdle)) await Promise.all(this.#all.map((jobs) => jobs.idle()));
  }

  async #runLeagueJobs(leagueId: number): Promise<void> {
    this.#leaguesRunningJobs.add(leagueId);
    try {
      await runScheduledJobs(this.#app, leagueId);
    } finally {
      this.#leaguesRunningJobs.delete(leagueId);
      this.#leaguePosts.request(leagueId);
      this.#gamePosts.catchUp((await ownersWithPostDue(this.#app)).games);
    }
  }

  get #all(): readonly (JobQueue<string> | JobQueue<number>)[] {
    return [
      this.#clocks,
      this.#leagueJobs,
      this.#computer,
      this.#gamePosts,
      this.#leaguePosts,
      this.#edits,
      this.#packing,
      this.#serviceCounts,
    ];
  }
}
