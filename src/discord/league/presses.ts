import { markApplied } from "../../games/storage/applied-interactions.js";
import { checkOrganiser, type League, requireLeague } from "../../league/league.js";
import type { Call } from "../interaction/call.js";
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

/** Whatever is not listed here as a player's is an organiser's, and is checked on every press. */
export async function pressLeague(call: Call, control: LeagueControl): Promise<Reply> {
  const league = await requireLeague(call, call.guildId, control[1]);
  switch (control[2]) {
    case "join":
      return handleJoinLeague(call, league);
    case "leave":
      return handleLeaveLeague(call, league, true);
    case "standings":
      return showStandings(call, league, control[3], control[4]);
    case "find":
      return showStandings(call, league, control[3]);
    case "history":
      return showMatchHistory(call, league, control[3], control[4]);
    case "profile":
      return showMemberProfile(call, league, control[3]);
    case "accept":
      return handleAcceptChallenge(call, league, { number: control[3] });
    case "decline":
      return handleDeclineChallenge(call, league, { number: control[3] });
    case "confirm":
    case "dispute":
      return handleReportAnswer(call, league, control[2], { number: control[3], result: control[4] });
    case "report":
      return handleClarifiedReport(call, league, { number: control[3], game: control[4] }, control[5]);
    case "approve":
      return handleChangeAnswer(call, league, "confirm", control[4]);
    case "reject":
      return handleChangeAnswer(call, league, "dispute", control[4]);
    default:
      checkOrganiser(call);
      return pressAsOrganiser(call, league, control);
  }
}

async function pressAsOrganiser(call: Call, league: League, control: LeagueControl): Promise<Reply> {
  switch (control[2]) {
    case "status":
      return showLeagueStatus(call, league, control[3]);
    case "audit":
      return showAudit(call, league, control[3]);
    case "open":
      return handleOpenRound(call, league, control[3]);
    case "nudge":
      return handleNudge(call, league);
    case "extend":
      return handleExtendDeadline(call, league, control[4], control[3]);
    case "drop?":
    case "drop":
      return handleDropButton(call, league, control[3], control[2] === "drop");
    case "close":
      return handleCloseSeason(call, league, control[3], control[4]);
    case "link":
      return confirmLink(call, league, { importedId: control[3], memberId: control[4] });
    case "save":
      return confirmImport(call, league, control[3]);
    default:
      // A preview is no part of the league, so it is changed without a desk.
      await markApplied(call.games, call.games.db);
      return pressImportPreview(call, league, importControlSchema.parse(control));
  }
}
