import { DAY } from "../../games/clock/pace.js";
import type { LeagueMatch, Season } from "../../generated/sqlite/client.js";
import { cardsOf } from "../cards.js";
import type { Desk } from "../desk.js";
import { isUnsettled, settleNoShow } from "../matches.js";
import { post } from "../outbox.js";
import { closeSeason } from "./closing.js";
import { matchesOfRound, roundTitle, runningSeason } from "./log.js";
import { isDecisive } from "./placings.js";
import { finishRound, openRound, USUAL_ROUND_DAYS } from "./rounds.js";

/** Players are reminded when this much of a round is left, or a third of it if that is less. */
const NOTICE = 2 * DAY;

function reminderAt({ deadline, days }: Season): Date | null {
  return deadline && new Date(deadline.getTime() - Math.min(NOTICE, ((days ?? USUAL_ROUND_DAYS) * DAY) / 3));
}

/** When the running season next needs looking at, if nobody does anything. */
export async function seasonDueAt({ tx, league, now }: Desk): Promise<Date | null> {
  const season = await runningSeason(tx, league);
  if (!season?.deadline) return null;
  const hasRoundOpen = season.stage === "open" && season.format !== "ladder";
  const due = hasRoundOpen && !season.isReminded ? reminderAt(season) : season.deadline;
  return due && due > now ? due : null;
}

export function isKnockOutUndecided({ league }: Pick<Desk, "league">, season: Season, match: LeagueMatch): boolean {
  const needsWinner = season.firstKnockOutRound !== null && league.rules.knockOutDraw === "organiser";
  return needsWinner && !isUnsettled(match) && !isDecisive(match);
}

/** Says whether it has been settled, or its game is about to be ended, with no need of an organiser. */
async function settlesItself(desk: Desk, match: LeagueMatch): Promise<boolean> {
  const { gameId, needsGame } = match;
  const game = await desk.tx.game.findUnique({ where: { id: gameId ?? "" }, select: { status: true, obstacle: true } });
  if (game?.status === "damaged") return false;
  if (game?.status !== "live" && !needsGame) return settleNoShow(desk, match);
  return desk.league.rules.unfinished !== "organiser" && !game?.obstacle;
}

/** Settles the matches that nobody turned up to. Gives those that only an organiser can settle. */
async function applyDeadline(desk: Desk, season: Season): Promise<LeagueMatch[]> {
  const held: LeagueMatch[] = [];
  for (const match of await matchesOfRound(desk.tx, season)) {
    if (match.status === "disputed" || (match.status === "playing" && !(await settlesItself(desk, match))))
      held.push(match);
  }
  return held;
}

async function watchRound(desk: Desk, season: Season, deadline: Date): Promise<void> {
  const { tx, league, now } = desk;
  const overdue = deadline <= now ? await applyDeadline(desk, season) : [];
  const matches = await matchesOfRound(tx, season);
  const held = [...overdue, ...matches.filter((match) => isKnockOutUndecided(desk, season, match))];
  if (held.length === 0 && !matches.some(isUnsettled)) return finishRound(desk, season);

  const title = await roundTitle(tx, season);
  const where = { id: season.id };
  const isHeld = held.length > 0;
  if (isHeld && !season.isHeld) await post(desk, { kind: "held", title, cards: await cardsOf(tx, league, held) });
  if (isHeld !== season.isHeld) await tx.season.update({ where, data: { isHeld } });
  if (!season.isReminded && (reminderAt(season) ?? now) <= now) {
    const cards = await cardsOf(
      tx,
      league,
      matches.filter(({ status }) => status === "playing"),
    );
    if (cards.length > 0 && deadline > now)
      await post(desk, { kind: "reminder", title, cards, deadline: deadline.getTime() });
    await tx.season.update({ where, data: { isReminded: true } });
  }
}

/** Opens, reminds, settles and closes whatever the time or the results call for. */
export async function moveSeasonOn(desk: Desk): Promise<void> {
  const season = await runningSeason(desk.tx, desk.league);
  if (!season?.deadline) return;
  const isDue = season.deadline <= desk.now;
  if (season.format === "ladder") return isDue ? closeSeason(desk, season) : undefined;
  if (season.stage === "open") await watchRound(desk, season, season.deadline);
  else if (isDue) await openRound(desk, season);
  else return;
  // A round of nothing but byes is over as it opens.
  const after = await runningSeason(desk.tx, desk.league);
  if (after?.round !== season.round || after.stage !== season.stage) await moveSeasonOn(desk);
}
