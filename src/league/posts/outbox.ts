import { readJson } from "../../engine/basics/read-json.js";
import type { AppContext } from "../../games/app-context.js";
import { isQuiet } from "../../games/clock/quiet-hours.js";
import { preferencesOf } from "../../games/people/players.js";
import { addOutboxRows, claimOutboxRows, type OutboxClaim, type OutboxRow } from "../../games/storage/tables/outbox.js";
import type { League as LeagueRow } from "../../generated/sqlite/client.js";
import type { League } from "../league.js";
import { findPlayersWithQuietHours } from "../storage/members.js";
import {
  deleteOutboxRowsWithIntent,
  findFirstOutboxRows,
  findLastOutboxRow,
  replaceUntriedIntent,
} from "../storage/outbox.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { type LeaguePostData, leaguePostDataSchema } from "./post-data.js";

/** Queues a league's posts in the outbox. Each row holds the data of one post, and is sent by itself. */

export type LeagueOutboxRow = OutboxRow & { readonly league: LeagueRow };

/** Enough results for a full round. There is a limit because adding a result parses all of those before it. */
const MOST_RESULTS_IN_POST = 250;
const STANDINGS: LeaguePostData = { kind: "standings" };

/**
 * Adds results to the last queued post, if that is an untried post of results, and returns whether it did. A deadline
 * can settle a hundred matches at once.
 */
async function mergeIntoLastPost(
  { tx, league }: LeagueTransaction,
  { results }: Extract<LeaguePostData, { kind: "results" }>,
): Promise<boolean> {
  const last = await findLastOutboxRow(tx, league.id, JSON.stringify(STANDINGS));
  const earlier = last && readJson(leaguePostDataSchema, last.intent);
  if (!last || earlier?.kind !== "results" || earlier.results.length >= MOST_RESULTS_IN_POST) return false;
  const intent = JSON.stringify({ ...earlier, results: [...earlier.results, ...results] });
  return replaceUntriedIntent(tx, last.id, intent);
}

export async function enqueuePost(leagueTx: LeagueTransaction, postData: LeaguePostData): Promise<void> {
  const { tx, league, now } = leagueTx;
  if (postData.kind === "results" && (await mergeIntoLastPost(leagueTx, postData))) return;
  const owner = { leagueId: league.id };
  // The standings are read as they are sent, so only the last request for them matters.
  if (postData.kind === "standings") await deleteOutboxRowsWithIntent(tx, league.id, JSON.stringify(postData));
  await addOutboxRows(tx, now, owner, [postData]);
}

export function enqueueStandingsUpdate(leagueTx: LeagueTransaction): Promise<void> {
  return enqueuePost(leagueTx, STANDINGS);
}

export async function claimLeaguePost(
  app: AppContext,
  leagueId: number,
): Promise<OutboxClaim<LeagueOutboxRow> | undefined> {
  const owner = { leagueId };
  // The second row shows whether the first is the last.
  const rows = await findFirstOutboxRows(app.db, leagueId, 2);
  const waiting = rows.flatMap(({ league, ...row }) => (league ? { ...row, league, guildId: league.guildId } : []));
  return claimOutboxRows(app, owner, waiting, 1);
}

/** Discord does not tell the bot who holds a role, so any of a league's members or organisers may hear a ping of one. */
export async function isAnybodyQuietIn({ db, now }: AppContext, { id: leagueId }: League): Promise<boolean> {
  const players = await findPlayersWithQuietHours(db, leagueId);
  return players.some((player) => isQuiet(preferencesOf(player).quietHours, now().getTime()));
}
