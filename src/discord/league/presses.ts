import { markApplied } from "../../games/storage/tables/applied-interactions.js";
import { checkOrganiser, type League, requireLeague } from "../../league/league.js";
import type { InteractionContext } from "../interaction/context.js";
import { importControlSchema } from "../messages/import-controls.js";
import type { LeagueControl } from "../messages/league-controls.js";
import type { Reply } from "../messages/post.js";
import { confirmImport, confirmLink, handleChangeAnswer } from "./changes.js";
import { pressImportPreview } from "./import-preview.js";
import {
  handleCloseSeason,
  handleDropButton,
  handleExtendDeadline,
  handleNudge,
  handleOpenRound,
  showAudit,
  showLeagueStatus,
} from "./organising.js";
import {
  handleAcceptChallenge,
  handleDeclineChallenge,
  handleJoinLeague,
  handleLeaveLeague,
  handleReportAnswer,
  showMatchHistory,
  showMemberProfile,
  showStandings,
} from "./playing.js";
import { handleClarifiedReport } from "./reporting.js";

/**
 * Routes a press on a league's control. Any control that is not listed here is for organisers, and is checked on every
 * press.
 */
export async function pressLeague(context: InteractionContext, control: LeagueControl): Promise<Reply> {
  const league = await requireLeague(context, context.guildId, control[1]);
  switch (control[2]) {
    case "join":
      return handleJoinLeague(context, league);
    case "leave":
      return handleLeaveLeague(context, league, true);
    case "standings":
      return showStandings(context, league, control[3], control[4]);
    case "find":
      return showStandings(context, league, control[3]);
    case "history":
      return showMatchHistory(context, league, control[3], control[4]);
    case "profile":
      return showMemberProfile(context, league, control[3]);
    case "accept":
      return handleAcceptChallenge(context, league, { number: control[3] });
    case "decline":
      return handleDeclineChallenge(context, league, { number: control[3] });
    case "confirm":
    case "dispute":
      return handleReportAnswer(context, league, control[2], { number: control[3], result: control[4] });
    case "report":
      return handleClarifiedReport(context, league, { number: control[3], game: control[4] }, control[5]);
    case "approve":
      return handleChangeAnswer(context, league, "confirm", control[4]);
    case "reject":
      return handleChangeAnswer(context, league, "dispute", control[4]);
    default:
      checkOrganiser(context);
      return pressAsOrganiser(context, league, control);
  }
}

async function pressAsOrganiser(context: InteractionContext, league: League, control: LeagueControl): Promise<Reply> {
  switch (control[2]) {
    case "status":
      return showLeagueStatus(context, league, control[3]);
    case "audit":
      return showAudit(context, league, control[3]);
    case "open":
      return handleOpenRound(context, league, control[3]);
    case "nudge":
      return handleNudge(context, league);
    case "extend":
      return handleExtendDeadline(context, league, control[4], control[3]);
    case "drop?":
    case "drop":
      return handleDropButton(context, league, control[3], control[2] === "drop");
    case "close":
      return handleCloseSeason(context, league, control[3], control[4]);
    case "link":
      return confirmLink(context, league, { importedId: control[3], memberId: control[4] });
    case "save":
      return confirmImport(context, league, control[3]);
    default:
      // A preview is changed outside a `LeagueTransaction`, so the interaction has to be marked as applied here.
      await markApplied(context.app, context.app.db);
      return pressImportPreview(context, league, importControlSchema.parse(control));
  }
}
