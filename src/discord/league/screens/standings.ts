import { rulesetNamed } from "../../../engine/rulesets/registry.js";
import { CODE_WIDTH, dotted, formatHalves } from "../../../engine/text/words.js";
import type { League } from "../../../league/league.js";
import { paginate } from "../../../league/read-models/pagination.js";
import { MATCHES_FOR_A_PLACE, type Standings, type StandingsRow } from "../../../league/read-models/standings.js";
import { FORMAT_NAMES } from "../../../league/season/organising.js";
import { alignLeft, cutToWidth, widest } from "../../messages/columns.js";
import { button, buttonRows } from "../../messages/components.js";
import { bold, codeBlock, subtext } from "../../messages/markdown.js";
import { pageButtons } from "../../messages/page-buttons.js";
import type { Post } from "../../messages/post.js";
import { timestamp } from "../../messages/times.js";

const ROWS_PER_PAGE = 20;
/** Names get the width that the figures leave on a phone's line, but never less than this. */
const LEAST_NAME_WIDTH = 8;

const PROVISIONAL = "Glicko-2 ratings. ? marks a provisional one: too few matches, or none for a long time.";
const TOO_FEW_MATCHES = `Once anybody has won ${MATCHES_FOR_A_PLACE} matches in the season, those who have played fewer come last.`;
const UNPLAYED_ROUNDS = "A bye or other unplayed round counts as meeting somebody with your own points.";

function figuresOf(
  { format }: Standings,
  { placing, wins, draws, losses, rating, isProvisional }: StandingsRow,
): string[] {
  const record = `${wins}-${draws}-${losses}`;
  if (!placing) return [`${Math.round(rating)}${isProvisional ? "?" : " "}`, record];
  return [
    String(placing.points),
    record,
    ...(format === "swiss" ? [String(placing.opposition)] : []),
    formatHalves(placing.beaten),
  ];
}

function tableLines(standings: Standings, rows: readonly StandingsRow[], firstPlace: number): string[] {
  const headings = {
    ladder: ["Rating", "W-D-L"],
    swiss: ["Pts", "W-D-L", "Opp", "SB"],
    roundRobin: ["Pts", "W-D-L", "SB"],
  }[standings.format];
  const places = alignedRight([[""], ...rows.map((_, index) => [String(firstPlace + index)])]);
  const figures = alignedRight([headings, ...rows.map((row) => figuresOf(standings, row))]);
  const room = Math.max(LEAST_NAME_WIDTH, CODE_WIDTH - widest(places) - widest(figures) - 2);
  const nameOf = ({ who, isOut }: StandingsRow): string => {
    const name = who.name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
    return isOut ? `(${cutToWidth(name, room - 2)})` : cutToWidth(name, room);
  };
  const names = ["", ...rows.map(nameOf)];
  const nameWidth = widest(names);
  return names.map((name, line) => `${places[line]} ${alignLeft(name, nameWidth)} ${figures[line]}`);
}

/** Right-aligns the cells of each line in columns that are one space apart. */
function alignedRight(lines: readonly (readonly string[])[]): string[] {
  const width = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines.map((line) => line.map((cell, column) => cell.padStart(width(column))).join(" "));
}

function explanation({ format, rules, season, rows }: Standings): string {
  const outWords = season ? "are out of the season, and can win nothing in it" : "are not in the league now";
  const brackets = rows.some(({ isOut }) => isOut) ? [`Those in brackets ${outWords}.`] : [];
  const unplaced = season && rows.some(({ hasPlayed, isOut }) => !hasPlayed && !isOut);
  if (format === "ladder") return [PROVISIONAL, ...(unplaced ? [TOO_FEW_MATCHES] : []), ...brackets].join(" ");
  const opposition = format === "swiss" ? "Opp (the points of everybody played), then " : "";
  return [
    `A win is ${rules.win}, a draw ${rules.draw} and a loss ${rules.loss}.`,
    `Ties go by ${opposition}SB (the points of those beaten, and half of those drawn with), then wins, then seeding.`,
    ...(format === "swiss" && (season?.stage !== "closed" || rules.closedUnder) ? [UNPLAYED_ROUNDS] : []),
    ...(season?.hasKnockOut ? ["The knock-out outranks points."] : []),
    ...(unplaced && season.stage === "closed" ? ["Medals skip anybody who did not play."] : []),
    ...brackets,
  ].join(" ");
}

function progressLine({ season }: Standings): string[] {
  if (!season) return [];
  if (season.stage === "closed") return ["Final standings"];
  if (season.closedAt) return ["The season has ended. Its medals wait for the matches that were under way."];
  const { round = "The season", stage, deadline } = season;
  if (deadline) return [`${round} ${stage === "preview" ? "opens" : "ends"} ${timestamp(deadline.getTime())}`];
  return stage === "preview" ? [`${round} is being paired`] : [];
}

/** Returns the page that lists the person, or the first page if they are not in the standings. */
export function standingsPageWith({ rows }: Standings, discordId: string): number {
  const place = rows.findIndex(({ who }) => who.discordId === discordId);
  return place < 0 ? 0 : Math.floor(place / ROWS_PER_PAGE);
}

export function standingsScreen(league: League, standings: Standings, wanted: number): Post {
  const { season, format, rows } = standings;
  const { skip, take, ...position } = paginate(rows.length, wanted, ROWS_PER_PAGE);
  const selector = season ? `Season ${season.number}, ${FORMAT_NAMES[format]}` : "Ladder";
  const table =
    rows.length > 0
      ? codeBlock(tableLines(standings, rows.slice(skip, skip + take), skip + 1))
      : "Nobody is in the standings yet.";
  return {
    blocks: [
      bold(dotted(league.name, selector)),
      ...progressLine(standings),
      table,
      subtext(`${rulesetNamed(league.rules.system).name}. ${explanation(standings)}`),
    ],
    rows: buttonRows([
      ...pageButtons(position, (page) => ["league", league.id, "standings", season?.number ?? 0, page]),
      ...(position.pages > 2 ? [button("Find me", ["league", league.id, "find", season?.number ?? 0])] : []),
      ...(season ? [button("Ratings", ["league", league.id, "standings", 0, 0])] : []),
      button("Join", ["league", league.id, "join"], "go"),
    ]),
  };
}
