import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import { playersIn } from "../approval/approvers.js";
import type { ChangeOf, MatchEffect, PreparedChange } from "../approval/changes.js";
import { tallyLines } from "../approval/tallies.js";
import { auditInPublic, named, namingNobody } from "../audit.js";
import { countMatches } from "../capacity.js";
import { discordIdsOf } from "../cards.js";
import type { Desk } from "../desk.js";
import { figure, MOST_MATCHES } from "../limits.js";
import { MOST_MEMBERS } from "../members.js";
import { refreshStandings } from "../outbox.js";
import { resultWords } from "../outcomes.js";
import { moveImportPages } from "./import-pages.js";
import { type IdOf, storeImportPages, storeNewNames } from "./inserting.js";
import { detailsOfMatch, type Meeting, meetingsIn, type NameInFile, type PackedImport } from "./packed-import.js";
import type { PlayerKey } from "./planning.js";
import { type NamesUsed, rememberNames } from "./remembering.js";

function namesUsed(meetings: readonly Meeting[], importNumber: number, idOf: IdOf): NamesUsed {
  const numbers = new Map<NameInFile, number[]>();
  function note(name: NameInFile, number: number): void {
    if (!numbers.get(name)?.push(number)) numbers.set(name, [number]);
  }
  for (const [index, { first, second }] of meetings.entries()) {
    note(first, importNumber + index);
    note(second, importNumber + index);
  }
  const used = new Map<number, Map<string, number[]>>();
  for (const [{ name, player }, own] of numbers)
    used.set(idOf(player), (used.get(idOf(player)) ?? new Map()).set(name, own));
  return used;
}

async function addImport(desk: Desk, packed: PackedImport, meetings: readonly Meeting[]): Promise<void> {
  const idOf = await storeNewNames(desk, packed);
  const importNumber = await storeImportPages(desk, packed, meetings, idOf);
  await rememberNames(desk, importNumber, namesUsed(meetings, importNumber, idOf));
  await moveImportPages(desk);
}

/** An import that has waited for approval may repeat a later one, or name somebody who has since been linked. */
async function checkStillFits({ tx, league }: Desk, change: ChangeOf<"import">, memberIds: number[]): Promise<void> {
  const leagueId = league.id;
  const members = new Set(
    (await tx.member.findMany({ where: { leagueId }, select: { id: true } })).map(({ id }) => id),
  );
  const since = { leagueId, number: { gt: change.checkedUpTo }, importNumber: { not: null } };
  const later = await tx.leagueMatch.findFirst({ where: since });
  if (later || memberIds.some((id) => !members.has(id)) || members.size + change.newNames.length > MOST_MEMBERS)
    throw new Refusal("The league's players or imports have changed since the preview. Send /league import again.");
}

const ROWS_SHOWN = 8;

/** The latest rows that concern a member, so that whoever confirms an import can tell whether they happened. */
function sampleOf(packed: PackedImport, rows: readonly Meeting[]): string[] {
  const ofMembers = rows.filter(
    ({ first, second }) => typeof first.player === "number" || typeof second.player === "number",
  );
  const nameOf = ({ player, name }: NameInFile): string =>
    typeof player === "number" ? named(player) : namingNobody(name);
  const lines = ofMembers.slice(-ROWS_SHOWN).map((row) => {
    const { result, first, second } = row;
    const outcome = resultWords(result, nameOf(first), nameOf(second));
    return `${detailsOfMatch(packed, rows.lastIndexOf(row)).playedAt.slice(0, 10)}: ${outcome}`;
  });
  return ofMembers.length > ROWS_SHOWN ? [...lines, `and ${ofMembers.length - ROWS_SHOWN} more`] : lines;
}

export async function prepareImport(desk: Desk, change: ChangeOf<"import">): Promise<PreparedChange> {
  const idOf = (player: PlayerKey): number | undefined => (typeof player === "number" ? player : undefined);
  const rows = meetingsIn(change);
  if ((await countMatches(desk.tx, desk.league)) + rows.length > MOST_MATCHES)
    throw new Refusal(`A league can have ${figure(MOST_MATCHES)} matches, and no longer has room for these.`);
  const effects = rows.map(
    ({ first, second, result }): MatchEffect => ({
      players: [idOf(first.player), idOf(second.player)],
      before: null,
      after: result,
    }),
  );
  const affected = playersIn(effects);
  await checkStillFits(desk, change, affected);
  const matches = count(rows.length, "past match", "past matches");
  return {
    request: `import ${matches}`,
    details: [...(await tallyLines(desk, effects)), ...sampleOf(change, rows)],
    effects,
    affected,
    isNeverRefused: true,
    async apply({ person }) {
      await addImport(desk, change, rows);
      await auditInPublic(desk, { by: person, act: `imported ${matches}` }, await discordIdsOf(desk.tx, affected));
      await refreshStandings(desk);
    },
  };
}
