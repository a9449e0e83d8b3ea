import { present } from "../../../engine/basics/lists.js";
import { count, quoted } from "../../../engine/text/words.js";
import type { ImportPlan } from "../../../league/import/planning.js";
import type { ImportPreview } from "../../../league/import/previewing.js";
import { type OpenImportQuestion, questionId } from "../../../league/import/sheet/questions.js";
import type { RowNote } from "../../../league/import/sheet/rows.js";
import type { League } from "../../../league/league.js";
import { button, buttonRows, menuRows } from "../../messages/components.js";
import type { Control } from "../../messages/controls.js";
import { bold, escapeMarkdown, mention, subtext } from "../../messages/markdown.js";
import type { Post } from "../../messages/post.js";
import { nameMarkdown } from "../wording.js";
import { cancelImportButton, columnLines, columnsButton, columnsScreen } from "./import-columns.js";
import { formatUtcDay, importSummaryScreen } from "./import-summary.js";

function mistakeLines(mistakes: readonly RowNote[], total: number): string[] {
  const more = total - mistakes.length;
  return [
    bold("Nothing was saved"),
    ...mistakes.map(({ row, why }) => `⚠️ ${escapeMarkdown(`Row ${row}: ${why}`)}`),
    ...(more > 0 ? [subtext(`and ${count(more, "more row")}, in the file below`)] : []),
  ];
}

function dateQuestion(
  league: League,
  id: number,
  { match, orders }: Extract<ImportPlan, { type: "which date" }>,
): Post {
  const days = orders.map((order) => formatUtcDay(present(match.date[order], "a reading")));
  const isDistinct = new Set(days).size === days.length;
  const readings = orders.map((order, index) =>
    button(`${days[index]}${isDistinct ? "" : `, ${order}`}`, ["league", league.id, "dates", id, order], "main"),
  );
  return {
    blocks: [
      escapeMarkdown(
        `Row ${match.row}: which day is ${quoted(match.dateText)}? I will read the other dates the same way.`,
      ),
    ],
    rows: buttonRows(readings),
  };
}

function playerQuestion(league: League, id: number, plan: Extract<ImportPlan, { type: "which player" }>): Post {
  const { row, name, candidates } = plan;
  const lines = candidates.map(
    (who, index) =>
      `${index + 1}. ${who.discordId ? mention(who.discordId) : `${nameMarkdown(who)}, from an earlier import`}`,
  );
  const choices = [
    ...candidates.map((who, index) => ({ label: `${index + 1}. ${who.name}`, id: who.id })),
    { label: "Somebody else", id: 0 },
  ];
  const entries = choices.map((choice) => ({
    ...choice,
    control: ["league", league.id, "player", id, row, choice.id] satisfies Control,
  }));
  return {
    blocks: [escapeMarkdown(`Row ${row}: who is ${quoted(name)}?`), ...lines],
    rows: menuRows("player", "Who is it?", entries),
  };
}

function cellQuestion(league: League, id: number, question: OpenImportQuestion): Post {
  const answers = Object.entries(question.choices).map(([value, label]) =>
    button(label, ["league", league.id, "means", id, questionId(question), value], "main"),
  );
  const others = question.rows.size - 1;
  const reach = others > 0 ? [subtext(`I will read ${count(others, "more row")} like it the same way.`)] : [];
  return {
    blocks: [escapeMarkdown(`Row ${question.row}: ${question.text}`), ...reach],
    rows: buttonRows(answers),
  };
}

export function importScreen(league: League, { id, review }: ImportPreview): Post {
  const withColumnsAndCancel = (post: Post): Post => ({
    ...post,
    rows: [...(post.rows ?? []), ...buttonRows([columnsButton(league, id), cancelImportButton(league, id)])],
  });
  switch (review.type) {
    case "which columns":
      return columnsScreen(league, id, review.sheet);
    case "mistakes": {
      const blocks = [...mistakeLines(review.mistakes, review.total), bold("Columns"), ...columnLines(review.sheet, 4)];
      return withColumnsAndCancel({ blocks, file: review.file });
    }
    case "which date":
      return withColumnsAndCancel(dateQuestion(league, id, review));
    case "which player":
      return withColumnsAndCancel(playerQuestion(league, id, review));
    case "question":
      return withColumnsAndCancel(cellQuestion(league, id, review.question));
    case "ready":
      return { ...importSummaryScreen(league, id, review.sheet, review.summary), file: review.file };
  }
}
