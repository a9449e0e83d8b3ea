import type { Seat } from "../../engine/basics/seat.js";
import { sideName } from "../../engine/basics/seat.js";
import type { Remedy } from "../../games/clock/remedies.js";
import { keepOpen, remedyLateness } from "../../games/clock/remedies.js";
import type { Where } from "../../games/game.js";
import { acceptProposal, declineProposal, type Reception, type Which } from "../../games/proposals/consent.js";
import { proposeClocks, proposeDraw } from "../../games/proposals/motions.js";
import { isSeated, loadSitting } from "../../games/sitting.js";
import { askedFor, waitingOn } from "../announcements/requests.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { endingScreen } from "../screens/ending.js";

/** What players settle between themselves, by button or by /game. */

export async function replyToRequest(context: InteractionContext, { gameId, proposal }: Reception): Promise<Reply> {
  const sitting = await loadSitting(context.games, { gameId }, context.person);
  const panel = isSeated(sitting) && sitting.status === "live" ? [panelButton(gameId)] : [];
  const { wanting, by, number } = proposal;
  if (wanting.length === 0) {
    const granted = `Done: the request ${askedFor(proposal)} is granted.`;
    return sitting.outcome
      ? { as: "panel", ...endingScreen(sitting, granted) }
      : { as: "panel", blocks: [granted], rows: buttonRows(panel) };
  }
  const isOwn = by.discordId === context.person.discordId;
  const done = isOwn ? `You have asked ${askedFor(proposal)}` : "You have accepted";
  return {
    as: "panel",
    blocks: [`${done}. Waiting for ${waitingOn(sitting, proposal)}.`],
    rows: buttonRows([...panel, ...(isOwn ? [button("Withdraw", ["decline", gameId, number])] : [])]),
  };
}

export async function makeRequest(
  context: InteractionContext,
  where: Where,
  kind: "pause" | "resume" | "draw",
): Promise<Reply> {
  checkCanPost(context);
  const { games } = context;
  const asking = kind === "draw" ? proposeDraw(games, where, context) : proposeClocks(games, where, context, kind);
  return replyToRequest(context, await asking);
}

export async function acceptRequest(context: InteractionContext, where: Where, which: Which): Promise<Reply> {
  checkCanPost(context);
  return replyToRequest(context, await acceptProposal(context.games, where, context, which));
}

export async function declineRequest(context: InteractionContext, where: Where, which: Which): Promise<Reply> {
  checkCanPost(context);
  return {
    as: "panel",
    blocks: [`You have ${await declineProposal(context.games, where, context, which)} the request.`],
  };
}

export async function chooseRemedy(
  context: InteractionContext,
  where: Where,
  remedy: Remedy,
  seat?: Seat,
): Promise<Reply> {
  checkCanPost(context);
  const late = sideName(await remedyLateness(context.games, where, context, remedy, seat));
  const words = {
    win: `${late} is out of the game.`,
    skip: `${late}'s turn is skipped.`,
    "more time": `${late} has more time.`,
  };
  const sitting = await loadSitting(context.games, where, context.person);
  return { as: "private", ...(sitting.outcome ? endingScreen(sitting, words[remedy]) : { blocks: [words[remedy]] }) };
}

export async function keepGameOpen(context: InteractionContext, where: Where): Promise<Reply> {
  await keepOpen(context.games, where, context);
  return { as: "private", blocks: ["The game stays open."] };
}
