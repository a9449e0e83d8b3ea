import { sideName } from "../../engine/basics/seat.js";
import { count, shorten } from "../../engine/text/words.js";
import type { BattleReport } from "../../games/record/battle-report.js";
import type { Veteran } from "../../games/record/final-post.js";
import { describeLuck } from "../../games/record/luck.js";
import { describeRecord } from "../../games/record/service-records.js";
import type { UnitTally } from "../../games/record/tallies.js";
import { codeBlock, escapeMarkdown, subtext } from "../messages/markdown.js";

/** About as many rows as fit one phone screen. */
const MOST_UNITS = 20;

const HEADINGS = ["Dealt", "Took", "Kills"];
const SHORT_FATES: Readonly<Record<UnitTally["fate"], string>> = {
  survived: "survived",
  left: "left",
  destroyed: "lost",
  captured: "captured",
  "shut down": "lost",
};

/** The table is at most 33 characters wide, which a phone shows without wrapping. */
function table(tallies: readonly UnitTally[]): string {
  const row = (name: string, figures: readonly (string | number)[], fate: string): string =>
    `${name.padEnd(6)}${figures.map((figure) => String(figure).padStart(6)).join("")} ${fate}`.trimEnd();
  return codeBlock(
    tallies.flatMap(({ tag, seat, dealt, taken, kills, fate }, index) => [
      ...(seat === tallies[index - 1]?.seat ? [] : [row(sideName(seat), index === 0 ? HEADINGS : [], "")]),
      row(tag, [dealt, taken, kills], SHORT_FATES[fate]),
    ]),
  );
}

function blocksOf({ turningPoints, luck, damageIn, uncredited, tallies }: BattleReport, units: number): string[] {
  const busiest = tallies
    .toSorted((a, b) => b.kills - a.kills || b.dealt - a.dealt || b.taken - a.taken)
    .slice(0, units);
  const rest = tallies.length - busiest.length;
  const footnotes = [
    ...(units > 0 ? [`Damage is in ${damageIn}, after any shields.`] : []),
    ...(units > 0 && uncredited > 0 ? [`${uncredited} of it came from no enemy unit.`] : []),
    ...(rest > 0 ? [`The log has ${count(rest, "more unit")}.`] : []),
  ];
  return [
    "**Battle report**",
    ...turningPoints.map(({ round, text }) => escapeMarkdown(`Round ${round}: ${text}`)),
    ...luck.map((each) => `🎲 ${escapeMarkdown(describeLuck(each))}`),
    ...(units > 0 ? [table(tallies.filter((tally) => busiest.includes(tally)))] : []),
    subtext(footnotes.join(" ")),
  ];
}

/** Words the report in at most `room` characters. The units that did least are the first to be left out. */
export function battleReportBlocks(report: BattleReport, room: number): string[] {
  for (let units = Math.min(MOST_UNITS, report.tallies.length); units >= 0; units--) {
    const blocks = blocksOf(report, units);
    if (blocks.join("\n").length <= room) return blocks;
  }
  return [subtext("The battle report is in the log.")];
}

/** More records than this would push the rest of the report off a phone's screen. */
const MOST_RECORDS = 6;
const LONGEST_PILOT = 32;

/** Lists service records by side. If there are too many, pilots come first, and then those with most kills in this battle. */
export function serviceRecordBlocks(veterans: readonly Veteran[], tallies: readonly UnitTally[] = []): string[] {
  if (veterans.length === 0) return [];
  const hasPilot = ({ pilot }: Veteran): number => Number(pilot !== undefined);
  const killsOf = ({ tag }: Veteran): number => tallies.find((tally) => tally.tag === tag)?.kills ?? 0;
  const shown = veterans
    .toSorted((a, b) => hasPilot(b) - hasPilot(a) || killsOf(b) - killsOf(a))
    .slice(0, MOST_RECORDS)
    .sort((a, b) => a.seat - b.seat);
  const lineOf = ({ tag, pilot, record }: Veteran): string =>
    subtext(`${pilot === undefined ? tag : `${tag} ${shorten(pilot, LONGEST_PILOT)}`}: ${describeRecord(record)}`);
  const rest = veterans.length - shown.length;
  return ["**Service records**", ...shown.map(lineOf), ...(rest > 0 ? [subtext(`And ${count(rest, "other")}.`)] : [])];
}
