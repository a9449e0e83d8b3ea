import type { AppContext } from "../../games/app-context.js";
import { workerTask } from "../../workers/pool.js";
import type { League, LeagueContext } from "../league.js";
import { hasPairsLeft, type pairField } from "../pairing/round.js";
import { findRoundMatches } from "../storage/season-matches.js";
import { findRunningSeason } from "../storage/seasons.js";
import { runQueued } from "../transactions/change-queue.js";
import {
  afterPendingImport,
  type LeagueTransaction,
  runLeagueTransaction,
} from "../transactions/league-transaction.js";
import { placingsOf } from "./placings.js";
import { type PairedRound, pairPreviewed, roundToPair } from "./rounds.js";
import { seasonLogOf } from "./season-log.js";

/** A large round is paired in the worker pool when it is next shown or opened, so many joins cost only one pairing. */

const pairInWorker = workerTask<typeof pairField>({
  module: new URL("../pairing/round.js", import.meta.url),
  name: "pairField",
  length: "long",
});

async function pairIfNeeded({ db }: AppContext, league: League): Promise<PairedRound | undefined> {
  const season = await findRunningSeason(db, league);
  if (!season?.needsPairing) return undefined;
  const input = roundToPair(season, placingsOf(await seasonLogOf(db, season)), await findRoundMatches(db, season));
  return hasPairsLeft(input) ? { input, pairings: await pairInWorker(input, league.guildId) } : undefined;
}

/** `isNewlyPaired` says that nobody has yet seen the round's pairings as they are. */
type Work<T> = (leagueTx: LeagueTransaction, isNewlyPaired: boolean) => Promise<T>;

/** Returns undefined, without running `work`, if the round has changed since `ready` was computed. */
async function storePairingsThenRun<T>(
  leagueTx: LeagueTransaction,
  ready: PairedRound | undefined,
  work: Work<T>,
): Promise<{ result: T } | undefined> {
  const season = await findRunningSeason(leagueTx.tx, leagueTx.league);
  if (!season?.needsPairing) return { result: await work(leagueTx, false) };
  await pairPreviewed(leagueTx, season, ready);
  return (await findRunningSeason(leagueTx.tx, leagueTx.league))?.needsPairing
    ? undefined
    : { result: await work(leagueTx, true) };
}

/** Like `inLeagueTransaction`, but first brings any previewed round's pairings up to date. */
export function inTransactionWithRoundPaired<T>(app: AppContext, league: League, work: Work<T>): Promise<T> {
  return runQueued(app, `pair ${league.id}`, async () => {
    const first = await pairIfNeeded(app, league);
    // A retry stays in the league's change queue, or a stream of joins could put the round off for ever.
    return afterPendingImport(app, league.id, async () => {
      for (let ready = first; ; ready = await pairIfNeeded(app, league)) {
        const done = await runLeagueTransaction(app, league.id, (leagueTx) =>
          storePairingsThenRun(leagueTx, ready, work),
        );
        if (done) return done.result;
      }
    });
  });
}

/** Brings a previewed round's pairings up to date before they are shown. */
export async function pairForPreview({ app, onLeagueChanged }: LeagueContext, league: League): Promise<void> {
  if (!(await findRunningSeason(app.db, league))?.needsPairing) return;
  await inTransactionWithRoundPaired(app, league, async () => undefined);
  onLeagueChanged(league.id);
}
