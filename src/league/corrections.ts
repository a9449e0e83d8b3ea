import { Refusal } from "../engine/basics/refusal.js";
import type { Person } from "../games/people/players.js";
import type { LeagueMatch, MatchResult } from "../generated/sqlite/client.js";
import type { ChangeOf, PreparedChange } from "./approval/changes.js";
import { auditInPublic, named } from "./audit.js";
import type { Desk } from "./desk.js";
import { cardFor, matchNumbered, record, VOID } from "./matches.js";
import { post } from "./outbox.js";
import { resultWords } from "./outcomes.js";
import { podiumOf } from "./season/closing.js";
import { pairAgain } from "./season/rounds.js";

/** The result that an organiser wants a match to have. */
export type Correction = Omit<ChangeOf<"result">, "kind" | "number">;

const DONE = { void: "voided", amend: "amended", enter: "entered" } as const;

function outcomeWords({ firstId, secondId }: LeagueMatch, result: MatchResult | null): string {
  const [first, second] = [named(firstId), named(secondId ?? firstId)];
  return result === null ? `${first} v ${second}` : resultWords(result, first, second);
}

/** The result that stands. A report is only a claim. */
function standingResult({ status, result }: LeagueMatch): MatchResult | null {
  return status === "done" ? result : null;
}

function wordsFor(match: LeagueMatch, { result, isRated }: Correction): [verb: keyof typeof DONE, object: string] {
  const before = outcomeWords(match, standingResult(match));
  if (result === "void") return ["void", `#${match.number} (${before})`];
  const after = `${outcomeWords(match, result)}${isRated ? "" : ", unrated"}`;
  return match.status === "done"
    ? ["amend", `#${match.number} from “${before}” to “${after}”`]
    : ["enter", `#${match.number}: ${after}`];
}

/** Gives a match an organiser's result. It asks nobody, so it is only for a change that has passed `makeOrAsk`. */
export async function correct(
  desk: Desk,
  match: LeagueMatch,
  by: Person,
  correction: Correction & { readonly reason?: string },
): Promise<void> {
  const { result, isRated, reason, source = "organiser" } = correction;
  const { first, second } = await cardFor(desk, match);
  const hadResult = match.result !== null || match.source !== null;
  const affected = hadResult ? [first, second].flatMap((player) => player?.discordId ?? []) : [];
  const [verb, object] = wordsFor(match, correction);
  await auditInPublic(desk, { by, act: `${DONE[verb]} ${object}`, reason, matchNumber: match.number }, affected);
  const season = match.seasonId === null ? null : await desk.tx.season.findUnique({ where: { id: match.seasonId } });
  const [before] = season?.closedAt ? await podiumOf(desk, season) : [];
  // A voided result keeps its source, so that entering it again puts it back where it was in the log.
  await record(desk, match, result === "void" ? { ...VOID, source: match.source } : { result, source, isRated });
  if (season && !season.closedAt) await pairAgain(desk);
  const [champion] = season?.closedAt ? await podiumOf(desk, season) : [];
  if (season && champion && champion.id !== before?.id)
    await post(desk, { kind: "new champion", season: season.number, champion });
}

export async function prepareCorrection(desk: Desk, change: ChangeOf<"result">): Promise<PreparedChange> {
  const match = await matchNumbered(desk, change.number);
  const { number, status, firstId, secondId } = match;
  if (status === "challenge" || status === "preview" || secondId === null)
    throw new Refusal(
      `#${number} is ${status === "done" ? "a bye" : "not being played yet"}, so it has no result to change.`,
    );
  const { result, isRated } = change;
  const isAsItIs =
    result === "void" ? status === "void" : standingResult(match) === result && match.isRated === isRated;
  if (isAsItIs) throw new Refusal(`#${number} is like that already.`);
  return {
    request: wordsFor(match, change).join(" "),
    effects: [
      { players: [firstId, secondId], before: standingResult(match), after: result === "void" ? null : result },
    ],
    affected: [firstId, secondId],
    // The players of a disputed match have asked for a ruling. They have not asked that neither should score.
    isRoutine: status === "disputed" && result !== "void" && result !== "neither",
    isNeverRefused: true,
    apply: ({ person }, reason) => correct(desk, match, person, { ...change, reason }),
  };
}
