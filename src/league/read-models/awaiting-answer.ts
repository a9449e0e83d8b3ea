import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../../games/app-context.js";
import type { Caller } from "../../games/game.js";
import { canAnswer, parseApprovers } from "../approval/approvers.js";
import { organiserChangeSchema } from "../approval/changes.js";
import type { League } from "../league.js";
import { loadMatchCards, type MatchCard } from "../matches/match-cards.js";
import { resolvePlaceholders } from "../organising/audit.js";
import type { ResultCorrection } from "../organising/result-corrections.js";
import { findMember } from "../storage/members.js";
import { findReportsToAnswer } from "../storage/open-matches.js";
import { findMatchesOfChanges, findPendingChanges, findSerialOfChangeToMatch } from "../storage/pending-changes.js";

/** Finds what /ladder confirm and /ladder dispute can answer. Their autocomplete uses this too, so the two always agree. */

type ConfirmOrDispute = "confirm" | "dispute";

export interface PendingChangeSummary {
  readonly serial: number;
  /** "Di asked to drop Bo" */
  readonly words: string;
  /** Present only for a change to a single result. */
  readonly match?: { readonly card: MatchCard; readonly correction: ResultCorrection };
  readonly canAnswer: boolean;
  /** True if the caller requested the change, or is affected by it. */
  readonly isOwn: boolean;
}

/** The oldest change comes first. */
export async function summarisePendingChanges(
  { db }: AppContext,
  league: League,
  { person, isOrganiser }: Caller,
  answer: ConfirmOrDispute,
): Promise<PendingChangeSummary[]> {
  const member = await findMember(db, league, person);
  const rows = await findPendingChanges(db, league.id);
  const matches = await findMatchesOfChanges(
    db,
    rows.map(({ id }) => id),
  );
  const cards = await loadMatchCards(db, league, matches);
  const acts = await resolvePlaceholders(
    db,
    league.id,
    rows.map(({ entry }) => entry.act),
  );
  return rows.map(({ id, serial, player, ...row }, index) => {
    const position = matches.findIndex(({ correction }) => correction === id);
    const [card, saved] = [cards[position], matches[position]?.pendingChange?.change];
    const change = saved === undefined ? undefined : organiserChangeSchema.parse(JSON.parse(saved));
    const approvers = parseApprovers(row.approvers);
    const isAsker = player.discordId === person.discordId;
    return {
      serial,
      words: `${player.name} ${acts[index]}`,
      match: card && change?.kind === "result" ? { card, correction: change } : undefined,
      canAnswer: canAnswer(approvers, answer, { member, isAsker, isOrganiser }),
      isOwn: isAsker || [...approvers.wanted, ...approvers.affected].includes(member?.id ?? 0),
    };
  });
}

interface AwaitingAnswer {
  readonly reports: readonly MatchCard[];
  readonly changes: readonly PendingChangeSummary[];
}

/**
 * If a match has both a report and a pending change, only one is listed: the change if the report is disputed, and
 * otherwise the report.
 */
export async function awaitingAnswer(
  app: AppContext,
  league: League,
  caller: Caller,
  answer: ConfirmOrDispute,
): Promise<AwaitingAnswer> {
  const { db } = app;
  const id = (await findMember(db, league, caller.person))?.id ?? 0;
  const reported = await findReportsToAnswer(db, id);
  const changes = (await summarisePendingChanges(app, league, caller, answer)).filter(
    ({ canAnswer, match }) =>
      canAnswer && !reported.some(({ number, status }) => status === "reported" && number === match?.card.number),
  );
  const reports = reported.filter(({ number }) => !changes.some(({ match }) => match?.card.number === number));
  return { reports: await loadMatchCards(db, league, reports), changes };
}

/**
 * Returns the serial of the pending change that the caller means, or undefined if they mean a report. Without a match
 * number, the change must be the only one that concerns them, and no undisputed report may be waiting.
 */
export async function resolvePendingChange(
  app: AppContext,
  league: League,
  caller: Caller,
  answer: ConfirmOrDispute,
  number?: number,
): Promise<number | undefined> {
  const { reports, changes } = await awaitingAnswer(app, league, caller, answer);
  if (number === undefined) {
    if (reports.some(({ status }) => status === "reported")) return undefined;
    const own = changes.filter(({ isOwn }) => isOwn);
    if (own.length > 1) throw new Refusal("Several changes are waiting. Pick one with the match option.");
    if (own.length === 0 && changes.length > 0 && reports.length === 0)
      throw new Refusal(
        "Nothing is waiting for you alone. To answer an organiser's change, pick it with the match option.",
      );
    return own[0]?.serial;
  }
  if (reports.some((card) => card.number === number)) return undefined;
  // A change that the caller can't answer is returned too, because answering it gives a clearer refusal.
  return findSerialOfChangeToMatch(app.db, league.id, number);
}
