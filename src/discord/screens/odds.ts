import { sum } from "../../engine/basics/lists.js";
import type { Odds } from "../../engine/core/attacks.js";
import { count, percent } from "../../engine/text/words.js";
import { bold, markdown, subtext } from "../messages/markdown.js";
import { oddsTable } from "../messages/odds-table.js";

const MOST_ROWS = 16;
const TOO_SMALL_TO_SHOW = 0.0005;

export function oddsBlocks({ lines, outcomes, hit, hitMeans = "At least one hit" }: Odds): string[] {
  const rare = outcomes.length > MOST_ROWS ? outcomes.filter(({ chance }) => chance < TOO_SMALL_TO_SHOW) : [];
  const shown = outcomes.filter((outcome) => !rare.includes(outcome));
  const rest = `${count(rare.length, "other outcome")}: ${percent(sum(rare.map(({ chance }) => chance)), 1)} in all.`;
  return [
    ...markdown(lines),
    oddsTable(shown),
    ...(rare.length > 0 ? [subtext(rest)] : []),
    bold(`${hitMeans}: ${percent(hit, 1)}`),
  ];
}
