import { describeResult } from "../matches/outcomes.js";
import type { DuplicateRow } from "./duplicates.js";
import type { ReadyImportPlan } from "./planning.js";
import { type PlayerRecord, recordsIn, whyLeftOut } from "./row-report.js";
import type { DateOrder } from "./sheet/dates.js";
import type { ParsedSheet } from "./sheet/rows.js";

/** What the preview of a file that is ready to import shows. It stays small however long the file is. */

const ROWS_KEPT = 10;

/** Rows of one kind: how many, and the numbers of the first few. */
export interface RowGroup {
  readonly total: number;
  readonly rows: readonly number[];
}

export interface ImportSummary {
  readonly matches: number;
  /** Absent if there is nothing to add. */
  readonly span?: { readonly from: number; readonly to: number; readonly row: number; readonly outcome: string };
  readonly newNames: number;
  readonly dateOrder?: DateOrder;
  readonly records: readonly PlayerRecord[];
  /** Each group's wording is that of its first row. */
  readonly unread: readonly (RowGroup & { readonly why: string; readonly detail: string })[];
  readonly duplicates: readonly (RowGroup & { readonly kind: DuplicateRow["kind"]; readonly why: string })[];
  readonly warnings: readonly (RowGroup & { readonly text: string })[];
}

function grouped<T extends { readonly row: number }>(
  items: readonly T[],
  kindOf: (item: T) => string,
): (T & RowGroup)[] {
  const groups = new Map<string, T & { total: number; rows: number[] }>();
  for (const item of items) {
    const group = groups.get(kindOf(item)) ?? { ...item, total: 0, rows: [] as number[] };
    if (group.total++ < ROWS_KEPT) group.rows.push(item.row);
    groups.set(kindOf(item), group);
  }
  return [...groups.values()];
}

export function summariseImport({ leftOut }: ParsedSheet, plan: ReadyImportPlan): ImportSummary {
  const { fresh, newNames, dateOrder } = plan;
  const [earliest, latest] = [fresh[0], fresh.at(-1)];
  const duplicates = plan.duplicates.map((each) => ({ row: each.row.row, kind: each.kind, why: whyLeftOut(each) }));
  const warnings = fresh.flatMap(({ row, warnings }) => warnings.map((warning) => ({ ...warning, row })));
  return {
    matches: fresh.length,
    span: earliest &&
      latest && {
        from: earliest.at,
        to: latest.at,
        row: earliest.row,
        outcome: describeResult(earliest.result, earliest.first, earliest.second),
      },
    newNames: newNames.size,
    dateOrder,
    records: recordsIn(plan),
    unread: grouped(leftOut, ({ why }) => why),
    duplicates: grouped(duplicates, ({ kind }) => kind),
    warnings: grouped(
      warnings.sort((a, b) => a.row - b.row),
      ({ kind }) => kind,
    ),
  };
}
