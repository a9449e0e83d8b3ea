import { Refusal } from "../engine/basics/refusal.js";
import { checkNameLength, keyAmong } from "../engine/text/names.js";
import type { Caller } from "../games/game.js";
import { wake } from "../games/outbox/outbox-table.js";
import type { Place } from "../games/servers/default-systems.js";
import type { Transaction } from "../store/database.js";
import { isUniqueViolation } from "../store/troubles.js";
import { audit, namingNobody } from "./audit.js";
import { atDesk, openDesk } from "./desk.js";
import { type League, type Leagues, leagueFrom } from "./league.js";
import { MOST_LEAGUES_IN_SERVER } from "./limits.js";
import { refreshStandings } from "./outbox.js";
import { changedRules, type Rules } from "./rules.js";

async function naming(db: Transaction, guildId: string, name: string): Promise<{ name: string; key: string }> {
  checkNameLength(name);
  return { name, key: keyAmong(name, await db.league.findMany({ where: { guildId } })) };
}

function nameTaken(error: unknown): never {
  throw isUniqueViolation(error)
    ? new Refusal("This server already has a league of that name. See /ladder list.")
    : error;
}

export async function createLeague(
  leagues: Leagues,
  caller: Caller & Place,
  name: string,
  given: Partial<Rules>,
): Promise<League> {
  const { games } = leagues;
  const { guildId, channelId, person } = caller;
  const data = {
    guildId,
    channelId,
    ...(await naming(games.db, guildId, name)),
    rules: JSON.stringify(changedRules({}, given)),
    creditedUntil: games.now(),
  };
  const league = await games.db
    .$transaction(async (tx) => {
      if ((await tx.league.count({ where: { guildId } })) >= MOST_LEAGUES_IN_SERVER)
        throw new Refusal(
          `A server can have ${MOST_LEAGUES_IN_SERVER} leagues. Give one of them a new name and season, with /league settings and /league start.`,
        );
      const desk = await openDesk(games, tx, (await tx.league.create({ data })).id);
      await audit(desk, { by: person, act: "created the league" });
      await refreshStandings(desk);
      return desk.league;
    })
    .catch(nameTaken);
  leagues.onLeagueChanged(league.id);
  return league;
}

interface SettingsChange {
  readonly rules: Partial<Rules>;
  readonly name?: string;
  /** Moves it here. */
  readonly channelId?: string;
  /** The same, under the names that the organiser knows, for the audit log. */
  readonly options: Readonly<Record<string, unknown>>;
}

export function settingsWords({ options }: SettingsChange): string {
  const settings = Object.entries(options).filter(([, value]) => value !== undefined);
  return `set ${settings.map(([setting, value]) => `${setting} to ${namingNobody(String(value))}`).join(", ")}`;
}

/** A running season takes the new rules too. Games that have begun keep their own. */
export function changeSettings(
  leagues: Leagues,
  league: League,
  { person }: Caller,
  change: SettingsChange,
): Promise<League> {
  const { name, channelId } = change;
  return atDesk(leagues, league, async (desk) => {
    const { tx, league: before } = desk;
    const rules = changedRules(before.rules, change.rules);
    if (rules.system !== before.rules.system && before.matchCount > 0)
      throw new Refusal("This league has matches, so its system can't change. Make another with /league new.");
    const moving = channelId === undefined ? {} : { channelId, standingsMessageId: null };
    const data = {
      rules: JSON.stringify(rules),
      ...(name === undefined ? {} : await naming(tx, before.guildId, name)),
      ...moving,
    };
    const after = leagueFrom(await tx.league.update({ where: { id: before.id }, data }));
    await tx.season.updateMany({ where: { leagueId: before.id, closedAt: null }, data: { rules: data.rules } });
    // A mission that has left the pool may not be playable at the new points.
    await tx.leagueMatch.updateMany({
      where: {
        leagueId: before.id,
        mission: { notIn: rules.missions },
        OR: [{ status: { in: ["challenge", "preview"] } }, { needsGame: true }],
      },
      data: { mission: rules.missions[0] },
    });
    await wake(tx, desk.now, { leagueId: before.id });
    await audit(desk, { by: person, act: settingsWords(change) });
    await refreshStandings(desk);
    return after;
  }).catch(nameTaken);
}
