import type { Seat } from "../../engine/basics/seat.js";
import { sideName } from "../../engine/basics/seat.js";
import type { Remedy } from "../../games/clock/remedies.js";
import { keepOpen, remedyLateness } from "../../games/clock/remedies.js";
import type { Where } from "../../games/game.js";
import { acceptProposal, declineProposal, type Reception, type Which } from "../../games/proposals/consent.js";
import { proposeClocks, proposeDraw } from "../../games/proposals/motions.js";
import { isSeated, loadSitting } from "../../games/sitting.js";
import { askedFor, waitingOn } from "../announcements/requests.js";
import { type Call, checkCanPost } from "../interaction/call.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { endingScreen } from "../screens/ending.js";

/** What players settle between themselves, by button or by /game. */

export async function replyToRequest(call: Call, { gameId, proposal }: Reception): Promise<Reply> {
  const sitting = await loadSitting(call.games, { gameId }, call.person);
  const panel = isSeated(sitting) && sitting.status === "live" ? [panelButton(gameId)] : [];
  const { wanting, by, number } = proposal;
  if (wanting.length === 0) {
    const granted = `Done: the request ${askedFor(proposal)} is granted.`;
    return sitting.outcome
      ? { as: "panel", ...endingScreen(sitting, granted) }
      : { as: "panel", blocks: [granted], rows: buttonRows(panel) };
  }
  const isOwn = by.discordId === call.person.discordId;
  const done = isOwn ? `You have asked ${askedFor(proposal)}` : "You have accepted";
  return {
    as: "panel",
    blocks: [`${done}. Waiting for ${waitingOn(sitting, proposal)}.`],
    rows: buttonRows([...panel, ...(isOwn ? [button("Withdraw", ["decline", gameId, number])] : [])]),
  };
}

export async function ask(call: Call, where: Where, kind: "pause" | "resume" | "draw"): Promise<Reply> {
  checkCanPost(call);
  const { games } = call;
  const asking = kind === "draw" ? proposeDraw(games, where, call) : proposeClocks(games, where, call, kind);
  return replyToRequest(call, await asking);
}

export async function acceptRequest(call: Call, where: Where, which: Which): Promise<Reply> {
  checkCanPost(call);
  return replyToRequest(call, await acceptProposal(call.games, where, call, which));
}

export async function declineRequest(call: Call, where: Where, which: Which): Promise<Reply> {
  checkCanPost(call);
  return { as: "panel", blocks: [`You have ${await declineProposal(call.games, where, call, which)} the request.`] };
}

export async function chooseRemedy(call: Call, where: Where, remedy: Remedy, seat?: Seat): Promise<Reply> {
  checkCanPost(call);
  const late = sideName(await remedyLateness(call.games, where, call, remedy, seat));
  const words = {
    win: `${late} is out of the game.`,
    skip: `${late}'s turn is skipped.`,
    "more time": `${late} has more time.`,
  };
  const sitting = await loadSitting(call.games, where, call.person);
  return { as: "private", ...(sitting.outcome ? endingScreen(sitting, words[remedy]) : { blocks: [words[remedy]] }) };
}

export async function keepGameOpen(call: Call, where: Where): Promise<Reply> {
  await keepOpen(call.games, where, call);
  return { as: "private", blocks: ["The game stays open."] };
}
