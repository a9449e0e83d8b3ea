import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../engine/basics/refusal.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import type { Caller } from "../../games/game.js";
import { workerTask } from "../../workers/pool.js";
import { makeOrAsk, type Waiting } from "../approval/asking.js";
import { atDesk } from "../desk.js";
import { type League, type Leagues, leagueWithId } from "../league.js";
import { aliasesOf, membersOf } from "../members.js";
import { inReadersTurn } from "../turns.js";
import { type NamedMember, whoIs } from "../who.js";
import { fileInLeague, REVIEWING } from "./importing.js";
import { GONE, loadProgress, loadText } from "./previews.js";
import type { packFile } from "./review.js";

const packInWorker = workerTask<typeof packFile>({ ...REVIEWING, name: "packFile" });

const MOST_TRIES = 3;

interface Saved {
  /** How many were added, or are waiting for approval. */
  readonly matches: number;
  readonly waiting?: Waiting;
}

/** All of a league that a file's plan depends on. */
function basisOf({ logVersion, rules }: League, members: readonly NamedMember[]): unknown {
  return [logVersion, rules.system, members.map((member) => [whoIs(member), aliasesOf(member)])];
}

/** Plans outside the transaction. Returns nothing, and saves nothing, if the league changes meanwhile. */
async function trySaving(
  leagues: Leagues,
  { guildId, id: leagueId }: League,
  caller: Caller,
  id: number,
): Promise<Saved | undefined> {
  const { games } = leagues;
  const league = await leagueWithId(leagues, guildId, leagueId);
  const { answers } = await loadProgress(games, league, id);
  const file = await fileInLeague(games, league, await loadText(games, league, id), answers);
  const missions = rulesetNamed(league.rules.system).setUp.missions.map(({ value, label }) => ({ value, label }));
  const packed = await packInWorker({ ...file, missions }, caller.person.discordId);
  return atDesk(leagues, league, async (desk) => {
    const { tx } = desk;
    if (!isDeepStrictEqual(basisOf(league, file.members), basisOf(desk.league, await membersOf(tx, league))))
      return undefined;
    if ((await tx.pendingImport.deleteMany({ where: { id } })).count === 0) throw new Refusal(GONE);
    if (!packed)
      throw new Refusal("The league has changed since the preview, and nothing was saved. Send /league import again.");
    const matches = packed.results.length;
    if (matches === 0) return { matches };
    const waiting = await makeOrAsk(desk, caller, { kind: "import", ...packed, checkedUpTo: desk.league.matchCount });
    return { matches, waiting };
  });
}

/** All or nothing. */
export function saveImport(leagues: Leagues, league: League, caller: Caller, id: number): Promise<Saved> {
  return inReadersTurn(leagues.games, caller.person.discordId, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const saved = await trySaving(leagues, league, caller, id);
      if (saved) return saved;
    }
    throw new Refusal(
      "The league kept changing while I checked the file against it, so nothing was saved. Press Import again.",
    );
  });
}
