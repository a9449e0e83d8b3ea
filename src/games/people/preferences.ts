import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Player } from "../../generated/sqlite/client.js";
import { DAY } from "../clock/pace.js";
import { type QuietHours, quietLength } from "../clock/quiet-hours.js";
import type { AppContext } from "../game.js";
import { changeIfLive } from "../storage/commit.js";
import { setClockDue } from "../storage/tables/games.js";
import { findPlayer, savePreferences, upsertPlayer } from "../storage/tables/people.js";
import { liveGamesOfPlayer } from "../storage/tables/seats.js";
import { type Person, type Preferences, preferencesOf } from "./players.js";

/** Both keep a player from putting a deadline off for ever. */
const MOST_QUIET_HOURS = 12;
export const AWAY_DAYS_A_YEAR = 45;

/** Somebody who changes their mind this soon loses no day. */
const GRACE_PERIOD = 5 * 60_000;

export interface PersonalSettings extends Preferences {
  readonly timeZone: string;
  readonly awayDaysLeft: number;
  readonly wantsTerms: boolean;
  /** Discord refused the last direct message. */
  readonly areDirectsClosed?: boolean;
}

/** What is left out stays as it is. */
interface PreferenceChanges {
  readonly timeZone?: string;
  readonly quiet?: Pick<QuietHours, "from" | "until"> | "none";
  /** From now. 0 comes back early. */
  readonly awayDays?: number;
  readonly wantsDirectMessages?: boolean;
  readonly wantsTerms?: boolean;
}

function awayDaysTaken({ awayDays, awayYear }: Pick<Player, "awayDays" | "awayYear">, now: Date): number {
  return awayYear === now.getUTCFullYear() ? awayDays : 0;
}

function personalSettingsOf(player: Player, now: Date): PersonalSettings {
  return {
    ...preferencesOf(player),
    timeZone: player.timeZone,
    wantsTerms: player.wantsTerms,
    awayDaysLeft: AWAY_DAYS_A_YEAR - awayDaysTaken(player, now),
    areDirectsClosed: player.directsClosedAt !== null,
  };
}

/** Whole days that were booked and have not been used are given back. */
function awayFor(player: Player, days: number, now: Date): Partial<Player> {
  const unused = Math.max(0, Math.floor((preferencesOf(player).awayUntil - now.getTime() + GRACE_PERIOD) / DAY));
  const taken = Math.max(0, awayDaysTaken(player, now) - unused);
  if (taken + days > AWAY_DAYS_A_YEAR)
    throw new Refusal(
      `You have ${count(AWAY_DAYS_A_YEAR - taken, "day")} away left this year. For longer, ask your opponents with /game pause.`,
    );
  return { awayUntil: new Date(now.getTime() + days * DAY), awayDays: taken + days, awayYear: now.getUTCFullYear() };
}

function quietFor(quiet: NonNullable<PreferenceChanges["quiet"]>): Partial<Player> {
  if (quiet === "none") return { quietFrom: null, quietUntil: null };
  const hours = quietLength(quiet);
  if (hours === 0 || hours > MOST_QUIET_HOURS)
    throw new Refusal(`Quiet hours can last from 1 to ${MOST_QUIET_HOURS} hours, and that is ${hours || 24}.`);
  return { quietFrom: quiet.from, quietUntil: quiet.until };
}

/** Only a game's own process knows of its outages, so another's games are marked for it to look at. */
async function resetClocks(app: AppContext, playerId: number): Promise<void> {
  const { db, now, serves } = app;
  for (const game of await liveGamesOfPlayer(db, playerId)) {
    if (serves(game.guildId)) await changeIfLive(app, game.id, () => ({ isUnattended: true }));
    else await setClockDue(db, game.id, now());
  }
}

/** They hold in every server, and for games in progress too. */
export async function changePreferences(
  app: AppContext,
  person: Person,
  changes: PreferenceChanges,
): Promise<PersonalSettings> {
  const { timeZone, quiet, awayDays, wantsDirectMessages, wantsTerms } = changes;
  const now = app.now();
  const player = await app.db.$transaction(async (transaction) => {
    const before = await upsertPlayer(transaction, person);
    const away = awayDays === undefined ? {} : awayFor(before, awayDays, now);
    const directs = wantsDirectMessages !== undefined && {
      wantsDirectMessages,
      directChannelId: null,
      directsClosedAt: null,
    };
    const columns = { timeZone, wantsTerms, ...directs, ...(quiet && quietFor(quiet)), ...away };
    return savePreferences(transaction, before.id, columns);
  });
  if (timeZone !== undefined || quiet !== undefined || awayDays !== undefined) await resetClocks(app, player.id);
  return personalSettingsOf(player, now);
}

/** Stores nothing about somebody who only looks. */
export async function findPersonalSettings({ db, now }: AppContext, person: Person): Promise<PersonalSettings> {
  const player = await findPlayer(db, person);
  if (player) return personalSettingsOf(player, now());
  return {
    timeZone: "UTC",
    awayUntil: 0,
    awayDaysLeft: AWAY_DAYS_A_YEAR,
    wantsDirectMessages: false,
    wantsTerms: true,
  };
}
