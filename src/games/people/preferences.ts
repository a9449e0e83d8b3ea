import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Player } from "../../generated/sqlite/client.js";
import { DAY } from "../../time/durations.js";
import type { AppContext } from "../app-context.js";
import { type QuietHours, quietLength } from "../clock/quiet-hours.js";
import { changeIfLive } from "../storage/commit.js";
import { setClockDue } from "../storage/tables/games.js";
import { findPlayer, savePreferences, upsertPlayer } from "../storage/tables/people.js";
import { liveGamesOfPlayer } from "../storage/tables/seats.js";
import { type Person, type Preferences, preferencesOf } from "./players.js";

/** These two limits keep a player from putting a deadline off for ever. */
const MOST_QUIET_HOURS = 12;
export const AWAY_DAYS_PER_YEAR = 45;

/** Somebody who cancels their time away within this long loses no day. */
const GRACE_PERIOD = 5 * 60_000;

export interface PersonalSettings extends Preferences {
  readonly timeZone: string;
  readonly awayDaysLeft: number;
  readonly wantsTerms: boolean;
  /** Discord refused the last direct message. */
  readonly areDirectsClosed?: boolean;
}

/** A preference that is left out stays as it is. */
interface PreferenceChanges {
  readonly timeZone?: string;
  readonly quiet?: Pick<QuietHours, "from" | "until"> | "none";
  /** How many days the person is away, counted from now. 0 ends their time away early. */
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
    awayDaysLeft: AWAY_DAYS_PER_YEAR - awayDaysTaken(player, now),
    areDirectsClosed: player.directsClosedAt !== null,
  };
}

/** Returns the columns for that many days away. Whole days that were booked and not used are given back first. */
function awayFor(player: Player, days: number, now: Date): Partial<Player> {
  const unused = Math.max(0, Math.floor((preferencesOf(player).awayUntil - now.getTime() + GRACE_PERIOD) / DAY));
  const taken = Math.max(0, awayDaysTaken(player, now) - unused);
  if (taken + days > AWAY_DAYS_PER_YEAR)
    throw new Refusal(
      `You have ${count(AWAY_DAYS_PER_YEAR - taken, "day")} away left this year. For longer, ask your opponents with /game pause.`,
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

/**
 * Recomputes the clocks of a player's live games. Only a game's own process knows its outages, so other processes'
 * games are only marked as due.
 */
async function resetClocks(app: AppContext, playerId: number): Promise<void> {
  const { db, now, serves } = app;
  for (const game of await liveGamesOfPlayer(db, playerId)) {
    if (serves(game.guildId)) await changeIfLive(app, game.id, () => ({ isUnattended: true }));
    else await setClockDue(db, game.id, now());
  }
}

/** Preferences hold in every server, and apply at once to games in progress. */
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

/** Returns the defaults for an unknown person, and stores nothing about them. */
export async function findPersonalSettings({ db, now }: AppContext, person: Person): Promise<PersonalSettings> {
  const player = await findPlayer(db, person);
  if (player) return personalSettingsOf(player, now());
  return {
    timeZone: "UTC",
    awayUntil: 0,
    awayDaysLeft: AWAY_DAYS_PER_YEAR,
    wantsDirectMessages: false,
    wantsTerms: true,
  };
}
