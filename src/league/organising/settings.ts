import { Refusal } from "../../engine/basics/refusal.js";
import { checkNameLength, keyAmong } from "../../engine/text/names.js";
import type { Caller } from "../../games/game.js";
import type { CommandChannel } from "../../games/servers/default-systems.js";
import { wakeOutbox } from "../../games/storage/tables/outbox.js";
import type { Transaction } from "../../store/database.js";
import { isUniqueViolation } from "../../store/transient-errors.js";
import { type League, type LeagueContext, parseLeague } from "../league.js";
import { MOST_LEAGUES_IN_SERVER } from "../limits.js";
import { enqueueStandingsUpdate } from "../posts/outbox.js";
import { changedRules, type LeagueRules } from "../rules.js";
import { countLeaguesInServer, findLeaguesInServer, insertLeague, updateLeague } from "../storage/leagues.js";
import { replaceUnlistedMissions } from "../storage/matches.js";
import { setRunningSeasonRules } from "../storage/seasons.js";
import { changeLeague, lockLeague } from "../transactions/league-transaction.js";
import { escapePlaceholders, recordAudit } from "./audit.js";

async function checkedNameAndKey(
  db: Transaction,
  guildId: string,
  name: string,
): Promise<{ name: string; key: string }> {
  checkNameLength(name);
  return { name, key: keyAmong(name, await findLeaguesInServer(db, guildId)) };
}

function refuseIfNameTaken(error: unknown): never {
  throw isUniqueViolation(error)
    ? new Refusal("This server already has a league of that name. See /ladder list.")
    : error;
}

export async function createLeague(
  context: LeagueContext,
  caller: Caller & CommandChannel,
  name: string,
  given: Partial<LeagueRules>,
): Promise<League> {
  const { app } = context;
  const { guildId, channelId, person } = caller;
  const data = {
    guildId,
    channelId,
    ...(await checkedNameAndKey(app.db, guildId, name)),
    rules: JSON.stringify(changedRules({}, given)),
    creditedUntil: app.now(),
  };
  const league = await app.db
    .$transaction(async (tx) => {
      if ((await countLeaguesInServer(tx, guildId)) >= MOST_LEAGUES_IN_SERVER)
        throw new Refusal(
          `A server can have ${MOST_LEAGUES_IN_SERVER} leagues. Give one of them a new name and season, with /league settings and /league start.`,
        );
      const leagueTx = await lockLeague(app, tx, (await insertLeague(tx, data)).id);
      await recordAudit(leagueTx, { by: person, act: "created the league" });
      await enqueueStandingsUpdate(leagueTx);
      return leagueTx.league;
    })
    .catch(refuseIfNameTaken);
  context.onLeagueChanged(league.id);
  return league;
}

interface SettingsChange {
  readonly rules: Partial<LeagueRules>;
  readonly name?: string;
  /** The channel to move the league to. */
  readonly channelId?: string;
  /** The changed settings under the names of the command's options, for the audit log. */
  readonly options: Readonly<Record<string, unknown>>;
}

export function describeSettingsChange({ options }: SettingsChange): string {
  const settings = Object.entries(options).filter(([, value]) => value !== undefined);
  return `set ${settings.map(([setting, value]) => `${setting} to ${escapePlaceholders(String(value))}`).join(", ")}`;
}

/** A running season takes the new rules too. Games that have begun keep their own. */
export function changeSettings(
  context: LeagueContext,
  league: League,
  { person }: Caller,
  change: SettingsChange,
): Promise<League> {
  const { name, channelId } = change;
  return changeLeague(context, league, async (leagueTx) => {
    const { tx, league: before } = leagueTx;
    const rules = changedRules(before.rules, change.rules);
    if (rules.system !== before.rules.system && before.matchCount > 0)
      throw new Refusal("This league has matches, so its system can't change. Make another with /league new.");
    const moving = channelId === undefined ? {} : { channelId, standingsMessageId: null };
    const data = {
      rules: JSON.stringify(rules),
      ...(name === undefined ? {} : await checkedNameAndKey(tx, before.guildId, name)),
      ...moving,
    };
    const after = parseLeague(await updateLeague(tx, before.id, data));
    await setRunningSeasonRules(tx, before.id, data.rules);
    // A mission that is no longer one of the league's may not be playable at the new points.
    await replaceUnlistedMissions(tx, before.id, rules.missions);
    await wakeOutbox(tx, leagueTx.now, { leagueId: before.id });
    await recordAudit(leagueTx, { by: person, act: describeSettingsChange(change) });
    await enqueueStandingsUpdate(leagueTx);
    return after;
  }).catch(refuseIfNameTaken);
}
