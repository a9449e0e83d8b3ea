import { rulesetNamed } from "../../../engine/rulesets/registry.js";
import { count, dotted, listOf } from "../../../engine/text/words.js";
import { DELAY_RULE } from "../../../games/clock/time-taken.js";
import type { League } from "../../../league/league.js";
import { missionLabel, REPEAT_DAYS } from "../../../league/rules.js";
import { bold, escapeMarkdown } from "../../messages/markdown.js";

export function leagueLine({ name, rules, channelId }: League): string {
  const kind = rules.isReportOnly ? "report-only" : `pace: ${rules.pace}`;
  const terms = dotted(rulesetNamed(rules.system).name, rules.points !== undefined && `${rules.points} points`, kind);
  return `${bold(name)} in <#${channelId}>: ${escapeMarkdown(terms)}`;
}

/** Describes the league's rules. Those for a season's rounds are left out unless `hasRounds` is true. */
export function leagueRulesBlocks(league: League, hasRounds = true): string[] {
  const { rules } = league;
  const unfinished = { score: "is decided on its score", draw: "is drawn", organiser: "waits for an organiser" }[
    rules.unfinished
  ];
  const noShow = {
    loss: "is an unrated loss for both",
    draw: "is an unrated draw",
    organiser: "waits for an organiser",
  }[rules.noShow];
  const onTime = rules.forfeits ? "loses the game" : "leaves the choice to the opponent";
  const lines = [
    `Missions: ${listOf(rules.missions.map((mission) => missionLabel(rules, mission)))}.`,
    ...(rules.isReportOnly || rules.pace === "no clock" ? [] : [`Running out of time ${onTime}.`]),
    `Silence confirms a report after ${count(rules.confirmHours, "hour")}.`,
    `Two players can arrange ${count(rules.repeatLimit, "match", "matches")} in ${REPEAT_DAYS} days.`,
  ];
  const rounds = [
    `In a season, a win is ${rules.win}, a draw ${rules.draw} and a loss ${rules.loss}. A bye counts as a ${rules.bye}.`,
    `After the first, each round opens ${rules.previewHours > 0 ? `${count(rules.previewHours, "hour")} after` : "as soon as"} it is paired.`,
    `At the deadline, an unfinished game ${unfinished}, and a double no-show ${noShow}.`,
    ...(rules.isReportOnly || rules.unfinished === "organiser"
      ? []
      : [`In an unfinished game, delay comes first: ${DELAY_RULE}. Days away count.`]),
    `A drawn knock-out game ${rules.knockOutDraw === "organiser" ? "waits for an organiser" : "goes to the higher seed"}.`,
  ];
  return [leagueLine(league), ...[...lines, ...(hasRounds ? rounds : [])].map((line) => `- ${escapeMarkdown(line)}`)];
}
