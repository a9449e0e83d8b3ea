import { Refusal } from "../../engine/basics/refusal.js";
import type { Person } from "../../games/people/players.js";
import type { LeagueMatch, MatchResult } from "../../generated/sqlite/client.js";
import type { ChangeOf, PreparedChange } from "../approval/changes.js";
import { loadMatchCard } from "../matches/match-cards.js";
import { describeResult } from "../matches/outcomes.js";
import { recordResult, requireMatch, VOID_RESULT } from "../matches/results.js";
import { enqueuePost } from "../posts/outbox.js";
import { podiumOf } from "../season/closing.js";
import { pairAgain } from "../season/rounds.js";
import { findSeasonOfMatch } from "../storage/seasons.js";
import type { LeagueTransaction } from "../transactions/league-transaction.js";
import { auditAndAnnounce, memberPlaceholder } from "./audit.js";

/** The result that an organiser wants a match to have. */
export type ResultCorrection = Omit<ChangeOf<"result">, "kind" | "number">;

const PAST_TENSE = { void: "voided", amend: "amended", enter: "entered" } as const;

function describeOutcome({ firstId, secondId }: LeagueMatch, result: MatchResult | null): string {
  const [first, second] = [memberPlaceholder(firstId), memberPlaceholder(secondId ?? firstId)];
  return result === null ? `${first} v ${second}` : describeResult(result, first, second);
}

/** Returns null for a result that has only been reported. */
function confirmedResult({ status, result }: LeagueMatch): MatchResult | null {
  return status === "done" ? result : null;
}

function describeCorrection(
  match: LeagueMatch,
  { result, isRated }: ResultCorrection,
): [verb: keyof typeof PAST_TENSE, object: string] {
  const before = describeOutcome(match, confirmedResult(match));
  if (result === "void") return ["void", `#${match.number} (${before})`];
  const after = `${describeOutcome(match, result)}${isRated ? "" : ", unrated"}`;
  return match.status === "done"
    ? ["amend", `#${match.number} from “${before}” to “${after}”`]
    : ["enter", `#${match.number}: ${after}`];
}

/**
 * Gives a match an organiser's result without asking anybody. Call it only for a change that `applyOrRequestApproval`
 * has allowed.
 */
export async function correctResult(
  leagueTx: LeagueTransaction,
  match: LeagueMatch,
  by: Person,
  correction: ResultCorrection & { readonly reason?: string },
): Promise<void> {
  const { result, isRated, reason, source = "organiser" } = correction;
  const { first, second } = await loadMatchCard(leagueTx, match);
  const hadResult = match.result !== null || match.source !== null;
  const affected = hadResult ? [first, second].flatMap((player) => player?.discordId ?? []) : [];
  const [verb, object] = describeCorrection(match, correction);
  await auditAndAnnounce(
    leagueTx,
    { by, act: `${PAST_TENSE[verb]} ${object}`, reason, matchNumber: match.number },
    affected,
  );
  const season = await findSeasonOfMatch(leagueTx.tx, match);
  const [before] = season?.closedAt ? await podiumOf(leagueTx, season) : [];
  // A voided result keeps its source, so that entering it again puts it back where it was in the log.
  await recordResult(
    leagueTx,
    match,
    result === "void" ? { ...VOID_RESULT, source: match.source } : { result, source, isRated },
  );
  if (season && !season.closedAt) await pairAgain(leagueTx);
  const [champion] = season?.closedAt ? await podiumOf(leagueTx, season) : [];
  if (season && champion && champion.id !== before?.id)
    await enqueuePost(leagueTx, { kind: "new champion", season: season.number, champion });
}

export async function prepareResultCorrection(
  leagueTx: LeagueTransaction,
  change: ChangeOf<"result">,
): Promise<PreparedChange> {
  const match = await requireMatch(leagueTx, change.number);
  const { number, status, firstId, secondId } = match;
  if (status === "challenge" || status === "preview" || secondId === null)
    throw new Refusal(
      `#${number} is ${status === "done" ? "a bye" : "not being played yet"}, so it has no result to change.`,
    );
  const { result, isRated } = change;
  const isAsItIs =
    result === "void" ? status === "void" : confirmedResult(match) === result && match.isRated === isRated;
  if (isAsItIs) throw new Refusal(`#${number} is like that already.`);
  return {
    request: describeCorrection(match, change).join(" "),
    effects: [
      { players: [firstId, secondId], before: confirmedResult(match), after: result === "void" ? null : result },
    ],
    affected: [firstId, secondId],
    // The players of a disputed match have asked for a ruling, so one is routine unless it lets neither of them score.
    isRoutine: status === "disputed" && result !== "void" && result !== "neither",
    isNeverRefused: true,
    apply: ({ person }, reason) => correctResult(leagueTx, match, person, { ...change, reason }),
  };
}
