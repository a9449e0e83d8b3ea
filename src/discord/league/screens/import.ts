import { present } from "../../../engine/lists.js";
import { count, listOf, quoted } from "../../../engine/words.js";
import { DATE_ORDERS } from "../../../league/files/dates.js";
import type { Preview } from "../../../league/files/importing.js";
import type { NewRow, Plan } from "../../../league/files/planning.js";
import type { League } from "../../../league/league.js";
import { button, buttonRows, menuRows } from "../../messages/components.js";
import type { Control } from "../../messages/controls.js";
import { bold, mention, plain, subtext } from "../../messages/markdown.js";
import type { Post } from "../../messages/post.js";
import { byName, outcome } from "../wording.js";

const MISTAKES_SHOWN = 8;
const ROWS_SHOWN = 4;
const NAMES_SHOWN = 15;

/** In words and with no time zone, as the file has it. */
function dayOf(moment: number): string {
  return new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

function rowLine({ row, at, first, second, result }: NewRow): string {
  return `-# Row ${row}, ${dayOf(at)}: ${outcome({ first: { id: 0, name: first }, second: { id: 0, name: second }, result })}`;
}

function warning(rows: readonly number[], words: string): string[] {
  const more = rows.length > ROWS_SHOWN ? [`${rows.length - ROWS_SHOWN} more`] : [];
  return rows.length > 0 ? [`⚠️ Row ${listOf([...rows.slice(0, ROWS_SHOWN).map(String), ...more])}: ${words}`] : [];
}

function readyBlocks(plan: Extract<Plan, { type: "ready" }>): string[] {
  const { fresh, known, skipped, newNames } = plan;
  const leftOut = [
    known > 0 && `${count(known, "row")} that the league has already`,
    skipped > 0 && `${count(skipped, "row")} of byes, void matches or totals`,
  ];
  const left = leftOut.filter((part) => part !== false);
  const leftLine = [
    ...(left.length > 0 ? [`Left out: ${listOf(left)}.`] : []),
    ...warning(
      plan.contradicting,
      "the league has another result for that day, which stays. /league result changes it.",
    ),
    ...warning(
      plan.mirrored,
      "this may be an earlier row again, from the other side. If so, take it out, or it counts twice.",
    ),
  ];
  const [earliest, latest] = [fresh[0], fresh.at(-1)];
  if (!earliest || !latest) return ["**There is nothing to add**", ...leftLine];
  const names = [...newNames.values()].slice(0, NAMES_SHOWN).map(plain);
  const more = newNames.size > NAMES_SHOWN ? [`${newNames.size - NAMES_SHOWN} more`] : [];
  const strangers = [
    `Not in the league yet: ${listOf([...names, ...more])}.`,
    subtext("They keep those names until /league link gives each to a member."),
  ];
  return [
    bold(`${count(fresh.length, "match", "matches")} to add, from ${dayOf(earliest.at)} to ${dayOf(latest.at)}`),
    ...fresh.slice(0, ROWS_SHOWN).map(rowLine),
    ...leftLine,
    ...(newNames.size > 0 ? strangers : []),
    "Nothing is saved until you press **Import**.",
  ];
}

export function importScreen({ id: league }: League, { id, plan }: Preview): Post {
  const cancel = button("Cancel", ["league", league, "cancel", id]);
  switch (plan.type) {
    case "mistakes": {
      const { mistakes } = plan;
      const more =
        mistakes.length > MISTAKES_SHOWN ? [subtext(`and ${count(mistakes.length - MISTAKES_SHOWN, "more row")}`)] : [];
      return {
        blocks: [
          "**Nothing was saved**",
          ...mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => `⚠️ ${plain(mistake)}`),
          ...more,
        ],
      };
    }
    case "which date": {
      const { row, dateText, date } = plan.match;
      const readings = DATE_ORDERS.map((order) =>
        button(dayOf(present(date[order], "a reading")), ["league", league, "dates", id, order], "main"),
      );
      return {
        blocks: [plain(`Row ${row}: which day is ${quoted(dateText)}? I will read the other dates the same way.`)],
        rows: buttonRows([...readings, cancel]),
      };
    }
    case "which player": {
      const { row, name, candidates } = plan;
      const lines = candidates.map(
        (who, index) =>
          `${index + 1}. ${who.discordId ? mention(who.discordId) : `${byName(who)}, from an earlier import`}`,
      );
      const choices = [
        ...candidates.map((who, index) => ({ label: `${index + 1}. ${who.name}`, id: who.id })),
        { label: "Somebody else", id: 0 },
      ];
      const entries = choices.map((choice) => ({
        ...choice,
        control: ["league", league, "player", id, row, choice.id] satisfies Control,
      }));
      return {
        blocks: [plain(`Row ${row}: who is ${quoted(name)}?`), ...lines],
        rows: [...menuRows("player", "Who is it?", entries), ...buttonRows([cancel])],
      };
    }
    case "ready":
      return {
        blocks: readyBlocks(plan),
        rows: buttonRows(plan.fresh.length > 0 ? [button("Import", ["league", league, "save", id], "go"), cancel] : []),
      };
  }
}
