import type { Seat } from "../../engine/basics/seat.js";
import { sideName } from "../../engine/basics/seat.js";
import type { TimeOutChoice } from "../../games/clock/time-outs.js";
import { keepOpen, resolveTimeOut } from "../../games/clock/time-outs.js";
import type { GameRef } from "../../games/game.js";
import { isSeatedView, loadPlayerView } from "../../games/player-view.js";
import {
  acceptProposal,
  declineProposal,
  type ProposalRef,
  type ProposalResult,
} from "../../games/proposals/consent.js";
import { proposeClocks, proposeDraw } from "../../games/proposals/proposing.js";
import { askedFor, waitingOn } from "../announcements/requests.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { endingScreen } from "../screens/ending.js";

/** Handles the requests that players agree between themselves, such as a draw or a pause, by button or by /game. */

export async function replyToRequest(
  context: InteractionContext,
  { gameId, proposal }: ProposalResult,
): Promise<Reply> {
  const playerView = await loadPlayerView(context.app, { gameId }, context.person);
  const panel = isSeatedView(playerView) && playerView.status === "live" ? [panelButton(gameId)] : [];
  const { wanting, by, number } = proposal;
  if (wanting.length === 0) {
    const granted = `Done: the request ${askedFor(proposal)} is granted.`;
    return playerView.outcome
      ? { as: "panel", ...endingScreen(playerView, granted) }
      : { as: "panel", blocks: [granted], rows: buttonRows(panel) };
  }
  const isOwn = by.discordId === context.person.discordId;
  const done = isOwn ? `You have asked ${askedFor(proposal)}` : "You have accepted";
  return {
    as: "panel",
    blocks: [`${done}. Waiting for ${waitingOn(playerView, proposal)}.`],
    rows: buttonRows([...panel, ...(isOwn ? [button("Withdraw", ["decline", gameId, number])] : [])]),
  };
}

export async function makeRequest(
  context: InteractionContext,
  gameRef: GameRef,
  kind: "pause" | "resume" | "draw",
): Promise<Reply> {
  checkCanPost(context);
  const { app } = context;
  const asking = kind === "draw" ? proposeDraw(app, gameRef, context) : proposeClocks(app, gameRef, context, kind);
  return replyToRequest(context, await asking);
}

export async function acceptRequest(context: InteractionContext, gameRef: GameRef, which: ProposalRef): Promise<Reply> {
  checkCanPost(context);
  return replyToRequest(context, await acceptProposal(context.app, gameRef, context, which));
}

export async function declineRequest(
  context: InteractionContext,
  gameRef: GameRef,
  which: ProposalRef,
): Promise<Reply> {
  checkCanPost(context);
  return {
    as: "panel",
    blocks: [`You have ${await declineProposal(context.app, gameRef, context, which)} the request.`],
  };
}

export async function chooseRemedy(
  context: InteractionContext,
  gameRef: GameRef,
  remedy: TimeOutChoice,
  seat?: Seat,
): Promise<Reply> {
  checkCanPost(context);
  const late = sideName(await resolveTimeOut(context.app, gameRef, context, remedy, seat));
  const words = {
    win: `${late} is out of the game.`,
    skip: `${late}'s turn is skipped.`,
    "more time": `${late} has more time.`,
  };
  const playerView = await loadPlayerView(context.app, gameRef, context.person);
  return {
    as: "private",
    ...(playerView.outcome ? endingScreen(playerView, words[remedy]) : { blocks: [words[remedy]] }),
  };
}

export async function keepGameOpen(context: InteractionContext, gameRef: GameRef): Promise<Reply> {
  await keepOpen(context.app, gameRef, context);
  return { as: "private", blocks: ["The game stays open."] };
}
