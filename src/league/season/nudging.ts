import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import { audit } from "../audit.js";
import { rollOf } from "../cards.js";
import { atDesk } from "../desk.js";
import type { League, Leagues } from "../league.js";
import { post } from "../outbox.js";
import { progressOf } from "../reading/status.js";
import type { Who } from "../who.js";
import { matchesOfRound, requireSeason, roundTitle } from "./log.js";

/** Pings whoever is holding up a match of the open round, or just one of them. Gives how many. */
export async function nudge(leagues: Leagues, league: League, caller: Caller, only?: Person): Promise<number> {
  const { games } = leagues;
  const season = await requireSeason(games.db, league);
  const roll = await rollOf(games.db, league.id);
  const awaited: Who[] = [];
  for (const match of await matchesOfRound(games.db, season))
    awaited.push(...(await progressOf(games, roll, match)).awaited);
  const players = awaited.filter(({ discordId }) => !only || discordId === only.discordId);
  if (players.length === 0) throw new Refusal(`${only ? `${only.name} isn't` : "Nobody is"} holding up a match.`);
  await atDesk(leagues, league, async (desk) => {
    await audit(desk, { by: caller.person, act: `nudged ${count(players.length, "player")}` });
    await post(desk, {
      kind: "nudge",
      title: await roundTitle(desk.tx, season),
      players,
      deadline: season.deadline?.getTime() ?? 0,
    });
  });
  return players.length;
}
