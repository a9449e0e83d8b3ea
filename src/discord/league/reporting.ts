import type { Person } from "../../games/people/players.js";
import { deletePaste, loadPaste, savePaste } from "../../games/storage/tables/saved-text.js";
import type { League } from "../../league/league.js";
import {
  type AmbiguousReport,
  type ReportClarification,
  type ResultReport,
  reportResult,
  resultReportSchema,
} from "../../league/matches/reports.js";
import type { InteractionContext } from "../interaction/context.js";
import { button, buttonRows } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { timestamp } from "../messages/times.js";
import { panelReply, replyToReport } from "./playing.js";
import { describePairing, matchLine } from "./wording.js";

/** Handlers for reporting a game played on a real table, and for asking which match an ambiguous report means. */

function askWhichGame({ id }: League, { question, card }: AmbiguousReport, pasteId: number): Reply {
  const choice = (label: string, clarification: ReportClarification["game"]) =>
    button(label, ["league", id, "report", card.number, clarification, pasteId]);
  if (question === "repeat")
    return {
      as: "panel",
      blocks: [
        `That result was recorded ${timestamp(card.playedAt)}: ${matchLine(card)}`,
        "Did you play another game?",
      ],
      rows: buttonRows([choice("Another game", "another"), choice("The same game", "same")]),
    };
  return {
    as: "panel",
    blocks: [
      `You two are in the middle of a battle here, \`#${card.number}\` ${describePairing(card)}. Which game is this the result of?`,
      "- **A separate game** is a match of its own, and the battle goes on.",
      "- **This battle** takes the result, and is closed once that is confirmed.",
    ],
    rows: buttonRows([choice("A separate game", "another"), choice("This battle", "same")]),
  };
}

export async function handleReport(
  context: InteractionContext,
  league: League,
  report: ResultReport,
  opponent?: Person,
): Promise<Reply> {
  const reported = await reportResult(context, league, context.person, report, { opponent });
  if (!("question" in reported)) return replyToReport(reported);
  return askWhichGame(league, reported, await savePaste(context.app, context.person, { text: JSON.stringify(report) }));
}

export async function handleClarifiedReport(
  context: InteractionContext,
  league: League,
  clarification: ReportClarification,
  pasteId: number,
): Promise<Reply> {
  const report = resultReportSchema.parse(JSON.parse((await loadPaste(context.app, context.person, pasteId)).text));
  const reported = await reportResult(context, league, context.person, report, clarification);
  await deletePaste(context.app, context.person, pasteId);
  return "question" in reported ? panelReply("Nothing was added.", matchLine(reported.card)) : replyToReport(reported);
}
