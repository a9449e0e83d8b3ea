import { Refusal } from "../engine/refusal.js";
import { DAY } from "../games/clock/pace.js";
import type { Caller } from "../games/game.js";
import { type Person, playerIdOf } from "../games/people/players.js";
import type { LeagueMatch, MatchResult } from "../generated/sqlite/client.js";
import { audit, auditInPublic, named } from "./audit.js";
import type { Card } from "./cards.js";
import { resultWords } from "./cards.js";
import { atDesk, type Desk } from "./desk.js";
import type { League, Leagues } from "./league.js";
import { addMatch, between, cardFor, matchNumbered, openMatchBetween, record, updateMatch, VOID } from "./matches.js";
import { findMember, isErased, memberFor } from "./members.js";
import { type Correction, correctionSchema } from "./notices.js";
import { post } from "./outbox.js";
import { resultFrom } from "./reports.js";
import type { Verdict } from "./rules.js";
import { podiumOf } from "./season/closing.js";
import { pairAgain } from "./season/rounds.js";

export interface Corrected {
  readonly card: Card;
  /** It is the organiser's own match, so nothing has changed yet. */
  readonly isAwaitingApproval: boolean;
}

const LATELY = 7 * DAY;

type Wanted = Pick<Correction, "result" | "isRated" | "reason" | "source">;

function outcomeWords({ firstId, secondId }: LeagueMatch, result: MatchResult | null): string {
  const [first, second] = [named(firstId), named(secondId ?? firstId)];
  return result === null ? `${first} v ${second}` : resultWords(result, first, second);
}

function actOf(match: LeagueMatch, { result, isRated }: Wanted): string {
  const before = outcomeWords(match, match.status === "done" ? match.result : null);
  if (result === "void") return `voided #${match.number} (${before})`;
  const after = `${outcomeWords(match, result)}${isRated ? "" : ", unrated"}`;
  return match.status === "done"
    ? `amended #${match.number} from “${before}” to “${after}”`
    : `entered #${match.number}: ${after}`;
}

async function apply(desk: Desk, match: LeagueMatch, by: Person, wanted: Wanted, approval = ""): Promise<LeagueMatch> {
  const { result, isRated, reason, source = "organiser" } = wanted;
  const { first, second } = await cardFor(desk, match);
  const hadResult = match.result !== null || match.source !== null;
  const affected = hadResult ? [first, second].flatMap((player) => player?.discordId ?? []) : [];
  await auditInPublic(desk, { by, act: `${actOf(match, wanted)}${approval}`, reason }, affected);
  const season = match.seasonId === null ? null : await desk.tx.season.findUnique({ where: { id: match.seasonId } });
  const [before] = season?.closedAt ? await podiumOf(desk, season) : [];
  // A voided result keeps its source, so that entering it again puts it back where it was in the log.
  const after = await record(
    desk,
    match,
    result === "void" ? { ...VOID, source: match.source } : { result, source, isRated },
  );
  if (season && !season.closedAt) await pairAgain(desk);
  const [champion] = season?.closedAt ? await podiumOf(desk, season) : [];
  if (season && champion && champion.id !== before?.id)
    await post(desk, { kind: "new champion", season: season.number, champion });
  return after;
}

/** An organiser's change to their own match waits for approval. An erased player may have been that organiser. */
export async function correct(desk: Desk, match: LeagueMatch, by: Person, wanted: Wanted): Promise<Corrected> {
  const { tx, league } = desk;
  if (match.status === "challenge" || match.status === "preview" || match.secondId === null)
    throw new Refusal(
      `#${match.number} is ${match.status === "done" ? "a bye" : "not being played yet"}, so it has no result to change.`,
    );
  const isAsItIs =
    wanted.result === "void"
      ? match.status === "void"
      : match.status === "done" && match.result === wanted.result && match.isRated === wanted.isRated;
  if (isAsItIs) throw new Refusal(`#${match.number} is like that already.`);
  const own = await findMember(tx, league, by);
  const players = await tx.member.findMany({ where: { id: { in: [match.firstId, match.secondId] } } });
  if (!players.some((player) => player.id === own?.id || isErased(player)))
    return { card: await cardFor(desk, await apply(desk, match, by, wanted)), isAwaitingApproval: false };

  await audit(desk, { by, act: `${actOf(match, wanted)}, subject to confirmation`, reason: wanted.reason });
  const serial = await tx.auditEntry.count({ where: { leagueId: league.id } });
  const correction = { ...wanted, by: await playerIdOf(tx, by), serial };
  const card = await cardFor(desk, await updateMatch(desk, match, { correction: JSON.stringify(correction) }));
  await post(desk, { kind: "correction asked", card, correction, by: { discordId: by.discordId, name: by.name } });
  return { card, isAwaitingApproval: true };
}

interface Entered {
  readonly match?: number;
  /** The result is this player's. With a match, they can be left out for a draw or a double loss. */
  readonly player?: Person;
  readonly opponent?: Person;
  readonly verdict: Verdict | "both lose";
  readonly isRated: boolean;
  /** It is another match, although the two have played lately. */
  readonly isAnother?: boolean;
  readonly reason: string;
}

/** A new match stays void until its result is applied. */
async function matchEntered(desk: Desk, { match, player, opponent, isAnother }: Entered): Promise<LeagueMatch> {
  if (match !== undefined) return matchNumbered(desk, match);
  if (!player || !opponent)
    throw new Refusal("Say which match: pick it with the match option, or give both player and opponent.");
  if (player.discordId === opponent.discordId) throw new Refusal("The player and the opponent are the same person.");
  const [first, second] = [await memberFor(desk, player), await memberFor(desk, opponent)];
  const open = await openMatchBetween(desk, first.id, second.id);
  if (open) return open;
  const playedAt = { gt: new Date(desk.now.getTime() - LATELY) };
  const where = { ...between(first.id, second.id), status: "done" as const, playedAt };
  const recent = isAnother ? null : await desk.tx.leagueMatch.findFirst({ where, orderBy: { playedAt: "desc" } });
  if (recent)
    throw new Refusal(
      `Those two have just played #${recent.number}. To amend that, add match:${recent.number}. If they have played again, add another:True.`,
    );
  return addMatch(desk, { firstId: first.id, secondId: second.id, status: "void" });
}

async function resultEntered(
  desk: Desk,
  match: LeagueMatch,
  { player, opponent, verdict }: Entered,
): Promise<MatchResult> {
  if (verdict === "both lose") return "neither";
  if (verdict === "draw") return "draw";
  // Naming only the opponent lets an organiser amend a match whose other player is not on Discord.
  const person = player ?? opponent;
  if (!person) throw new Refusal(`Say whose ${verdict} it is: add the player option.`);
  const id = (await findMember(desk.tx, desk.league, person))?.id;
  if (id !== match.firstId && id !== match.secondId)
    throw new Refusal(`${person.name} did not play in #${match.number}.`);
  return resultFrom(verdict, (id === match.firstId) === (player !== undefined));
}

export function enterResult(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  entered: Entered,
): Promise<Corrected> {
  return atDesk(leagues, league, async (desk) => {
    const match = await matchEntered(desk, entered);
    const result = await resultEntered(desk, match, entered);
    return correct(desk, match, person, {
      result,
      isRated: entered.isRated && result !== "neither",
      reason: entered.reason,
    });
  });
}

export function voidResult(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  number: number,
  reason: string,
): Promise<Corrected> {
  return atDesk(leagues, league, async (desk) =>
    correct(desk, await matchNumbered(desk, number), person, { result: "void", isRated: false, reason }),
  );
}

/** For the organiser's opponent, or a second organiser. Whoever asked can only take it back. */
export function answerCorrection(
  leagues: Leagues,
  league: League,
  { person, isOrganiser }: Caller,
  answer: "approve" | "reject",
  { number, serial }: { readonly number: number; readonly serial?: number },
): Promise<Card> {
  return atDesk(leagues, league, async (desk) => {
    const { tx } = desk;
    const match = await matchNumbered(desk, number);
    const correction = match.correction === null ? undefined : correctionSchema.parse(JSON.parse(match.correction));
    if (!correction || (serial ?? correction.serial) !== correction.serial)
      throw new Refusal(`That change to #${number} is no longer waiting.`);
    const asker = await tx.player.findUnique({ where: { id: correction.by } });
    const own = await findMember(tx, league, person);
    const isPlaying = own?.id === match.firstId || own?.id === match.secondId;
    if ((!isPlaying && !isOrganiser) || (answer === "approve" && asker?.discordId === person.discordId))
      throw new Refusal("That needs the organiser's opponent, or a second organiser.");
    if (answer === "reject" || !asker) {
      await auditInPublic(desk, { by: person, act: `turned down the change to #${number}` });
      return cardFor(desk, await updateMatch(desk, match, { correction: null }));
    }
    await audit(desk, { by: person, act: `confirmed the change to #${number}` });
    return cardFor(desk, await apply(desk, match, asker, correction, ", with confirmation"));
  });
}
