import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../engine/basics/refusal.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import type { Caller } from "../../games/game.js";
import { workerTask } from "../../workers/pool.js";
import { type AwaitingApproval, applyOrRequestApproval } from "../approval/requesting.js";
import { type League, type LeagueContext, requireLeague } from "../league.js";
import { identityOf, type MemberWithPlayer } from "../members/identity.js";
import { aliasesOf } from "../members/names.js";
import { consumePreview, loadPreviewProgress, loadPreviewText } from "../storage/import-previews.js";
import { findAllMembers } from "../storage/members.js";
import { inReadQueue } from "../transactions/change-queue.js";
import { changeLeague } from "../transactions/league-transaction.js";
import { loadImportInput, REVIEW_WORKER } from "./previewing.js";
import type { packFile } from "./review.js";

const packInWorker = workerTask<typeof packFile>({ ...REVIEW_WORKER, name: "packFile" });

const MOST_TRIES = 3;

interface SaveOutcome {
  /** How many matches were added, or are waiting for approval. */
  readonly matches: number;
  readonly waiting?: AwaitingApproval;
}

/** Returns everything about a league that an import plan depends on, so that a change to it can be detected. */
function basisOf({ logVersion, rules }: League, members: readonly MemberWithPlayer[]): unknown {
  return [logVersion, rules.system, members.map((member) => [identityOf(member), aliasesOf(member)])];
}

/** Plans the import outside the transaction. Returns undefined, and saves nothing, if the league changes meanwhile. */
async function trySaving(
  context: LeagueContext,
  { guildId, id: leagueId }: League,
  caller: Caller,
  id: number,
): Promise<SaveOutcome | undefined> {
  const { app } = context;
  const league = await requireLeague(context, guildId, leagueId);
  const { answers } = await loadPreviewProgress(app, league, id);
  const file = await loadImportInput(app, league, await loadPreviewText(app, league, id), answers);
  const missions = rulesetNamed(league.rules.system).setUp.missions.map(({ value, label }) => ({ value, label }));
  const packed = await packInWorker({ ...file, missions }, caller.person.discordId);
  return changeLeague(context, league, async (leagueTx) => {
    const { tx } = leagueTx;
    if (!isDeepStrictEqual(basisOf(league, file.members), basisOf(leagueTx.league, await findAllMembers(tx, league))))
      return undefined;
    await consumePreview(tx, id);
    if (!packed)
      throw new Refusal("The league has changed since the preview, and nothing was saved. Send /league import again.");
    const matches = packed.results.length;
    if (matches === 0) return { matches };
    const waiting = await applyOrRequestApproval(leagueTx, caller, {
      kind: "import",
      ...packed,
      checkedUpTo: leagueTx.league.matchCount,
    });
    return { matches, waiting };
  });
}

/** Imports the whole of a previewed file, or none of it. */
export function saveImport(context: LeagueContext, league: League, caller: Caller, id: number): Promise<SaveOutcome> {
  return inReadQueue(context.app, caller.person.discordId, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const saved = await trySaving(context, league, caller, id);
      if (saved) return saved;
    }
    throw new Refusal(
      "The league kept changing while I checked the file against it, so nothing was saved. Press Import again.",
    );
  });
}
