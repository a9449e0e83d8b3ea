import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Caller } from "../../games/game.js";
import type { Person } from "../../games/people/players.js";
import type { League, LeagueContext } from "../league.js";
import { loadMemberLookup } from "../matches/match-cards.js";
import type { MemberIdentity } from "../members/identity.js";
import { recordAudit } from "../organising/audit.js";
import { enqueuePost } from "../posts/outbox.js";
import { matchProgressOf } from "../read-models/status.js";
import { findRoundMatches } from "../storage/season-matches.js";
import { changeLeague } from "../transactions/league-transaction.js";
import { requireSeason, roundTitle } from "./season-log.js";

/** Pings the players who are holding up a match of the open round, or only one of them. Returns how many were pinged. */
export async function nudgeAwaitedPlayers(
  context: LeagueContext,
  league: League,
  caller: Caller,
  only?: Person,
): Promise<number> {
  const { app } = context;
  const season = await requireSeason(app.db, league);
  const lookUpMember = await loadMemberLookup(app.db, league.id);
  const awaited: MemberIdentity[] = [];
  for (const match of await findRoundMatches(app.db, season))
    awaited.push(...(await matchProgressOf(app, lookUpMember, match)).awaited);
  const players = awaited.filter(({ discordId }) => !only || discordId === only.discordId);
  if (players.length === 0) throw new Refusal(`${only ? `${only.name} isn't` : "Nobody is"} holding up a match.`);
  await changeLeague(context, league, async (leagueTx) => {
    await recordAudit(leagueTx, { by: caller.person, act: `nudged ${count(players.length, "player")}` });
    await enqueuePost(leagueTx, {
      kind: "nudge",
      title: await roundTitle(leagueTx.tx, season),
      players,
      deadline: season.deadline?.getTime() ?? 0,
    });
  });
  return players.length;
}
