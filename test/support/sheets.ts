import { planImport } from "../../src/league/import/planning.js";
import { parseSheet } from "../../src/league/import/sheet/rows.js";

const NOW = new Date("2030-01-01");

export function sheetMember(id: number, name: string, aliases: string[] = []) {
  return { id, playerId: id, name: null, aliases: JSON.stringify(aliases), player: { name, discordId: `10${id}` } };
}

/** A sheet with a date put before its headings and before each row. */
export const datedSheet = (headings: string, ...rows: string[]) =>
  [`Date,${headings}`, ...rows.map((row) => `2026-03-07,${row}`)].join("\n");

/** Plans the import of the text. `say` answers questions in turn, each by the label of a choice. */
export async function planOf(text: string, { answers = {}, members = [], log = [], say = [] } = {}) {
  const given = { players: [], meanings: [], ...answers };
  const reading = await parseSheet(text, given);
  const plan = await planImport(reading, given, members, log, NOW);
  if (say.length === 0) return { ...plan, leftOut: reading.leftOut, reading };
  const [label, ...later] = say;
  const [value] = Object.entries(plan.question?.choices ?? {}).find(([, each]) => each === label) ?? [];
  if (!value) throw new Error(`${label} is no answer to ${JSON.stringify(plan)}`);
  const meanings = [...given.meanings, [plan.question.topic, value]];
  return planOf(text, { answers: { ...given, meanings }, members, log, say: later });
}

export function outcomeIn({ first, second, result, isRated }) {
  const level = [first, second].sort().join(result === "draw" ? " = " : " x ");
  const words = { first: `${first} > ${second}`, second: `${second} > ${first}` }[result] ?? level;
  return isRated ? words : `${words}, unrated`;
}

/**
 * Returns "Ann > Bo" for each match to add, "Ann = Bo" for a draw and "Ann x Bo" if both lost, or else what stops the
 * import.
 */
export async function outcomesOf(text: string, options = {}) {
  const plan = await planOf(text, options);
  return plan.fresh?.map(outcomeIn) ?? plan.mistakes?.map(({ row, why }) => `Row ${row}: ${why}`) ?? plan.type;
}
