import { chunks, present } from "../../engine/lists.js";
import { Refusal } from "../../engine/refusal.js";
import { count } from "../../engine/words.js";
import { playersIn } from "../approval/approvers.js";
import type { ChangeOf, MatchEffect, PreparedChange } from "../approval/changes.js";
import { tallyLines } from "../approval/tallies.js";
import { auditInPublic, named, namingNobody } from "../audit.js";
import { countMatches } from "../capacity.js";
import { discordIdsOf } from "../cards.js";
import type { Desk } from "../desk.js";
import { figure, MOST_MATCHES } from "../limits.js";
import { ROWS_A_CREATE } from "../matches.js";
import { MOST_MEMBERS } from "../members.js";
import { refreshStandings } from "../outbox.js";
import { resultWords } from "../outcomes.js";
import { rerate } from "../ratings/rerating.js";
import { type IdOf, storePastMatches } from "./inserting.js";
import { type ImportedRow, type PackedImport, unpackImport } from "./packed-import.js";
import type { PlayerKey } from "./planning.js";
import { type NamesUsed, rememberNames } from "./remembering.js";

function namesUsed(rows: readonly ImportedRow[], importNumber: number, idOf: IdOf): NamesUsed {
  const used = new Map<number, Map<string, number[]>>();
  for (const [index, { first, second }] of rows.entries()) {
    for (const { name, player } of [first, second]) {
      const names = used.get(idOf(player)) ?? new Map<string, number[]>();
      if (!names.get(name)?.push(importNumber + index)) used.set(idOf(player), names.set(name, [importNumber + index]));
    }
  }
  return used;
}

async function addImport(desk: Desk, rows: readonly ImportedRow[], newNames: PackedImport["newNames"]): Promise<void> {
  const data = newNames.map(([, name]) => ({ leagueId: desk.league.id, name, isActive: false }));
  const ids = new Map<string | null, number>();
  for (const batch of chunks(data, ROWS_A_CREATE))
    for (const { id, name } of await desk.tx.member.createManyAndReturn({ data: batch })) ids.set(name, id);
  const created = new Map(newNames.map(([key, name]) => [key, ids.get(name)]));
  const idOf: IdOf = (player) => (typeof player === "number" ? player : present(created.get(player), "a new member"));
  const importNumber = await storePastMatches(desk, rows, idOf);
  await rememberNames(desk, importNumber, namesUsed(rows, importNumber, idOf));
  await rerate(desk);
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
function sampleOf(rows: readonly ImportedRow[]): string[] {
  const ofMembers = rows.filter(
    ({ first, second }) => typeof first.player === "number" || typeof second.player === "number",
  );
  const nameOf = ({ player, name }: ImportedRow["first"]): string =>
    typeof player === "number" ? named(player) : namingNobody(name);
  const lines = ofMembers.slice(-ROWS_SHOWN).map(({ at, result, first, second }) => {
    const outcome = resultWords(result, nameOf(first), nameOf(second));
    return `${new Date(at).toISOString().slice(0, 10)}: ${outcome}`;
  });
  return ofMembers.length > ROWS_SHOWN ? [...lines, `and ${ofMembers.length - ROWS_SHOWN} more`] : lines;
}

export async function prepareImport(desk: Desk, change: ChangeOf<"import">): Promise<PreparedChange> {
  const idOf = (player: PlayerKey): number | undefined => (typeof player === "number" ? player : undefined);
  const rows = await unpackImport(change);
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
    details: [...(await tallyLines(desk, effects)), ...sampleOf(rows)],
    effects,
    affected,
    isNeverRefused: true,
    async apply({ person }) {
      await addImport(desk, rows, change.newNames);
      await auditInPublic(desk, { by: person, act: `imported ${matches}` }, await discordIdsOf(desk.tx, affected));
      await refreshStandings(desk);
    },
  };
}
