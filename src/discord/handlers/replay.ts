import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { GameRef } from "../../games/game.js";
import { exportLog } from "../../games/record/log.js";
import { loadReplayFrame, type ReplayFrame, type TurnWanted } from "../../games/record/replay.js";
import { canAttach, type InteractionContext } from "../interaction/context.js";
import type { ReplayControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { pageCount, replayScreen } from "../screens/replay.js";

const LAST = Number.POSITIVE_INFINITY;

async function show(context: InteractionContext, frame: ReplayFrame, page: number): Promise<Reply> {
  return { as: "panel", ...(await replayScreen(frame, page, context)) };
}

/** `page` counts from 1, as it is typed. */
export async function replayTurn(context: InteractionContext, turn: number, page: number): Promise<Reply> {
  const frame = await loadReplayFrame(context.app, context, context.person, { exactly: turn });
  const pages = pageCount(frame);
  if (page > pages) throw new Refusal(`That turn has only ${count(pages, "page")}.`);
  return show(context, frame, page - 1);
}

export async function stepReplay(
  context: InteractionContext,
  [, gameId, way, turn, page]: ReplayControl,
): Promise<Reply> {
  const load = (wanted: TurnWanted): Promise<ReplayFrame> =>
    loadReplayFrame(context.app, { gameId }, context.person, wanted);
  switch (way) {
    case "first":
      return show(context, await load({ from: 0 }), 0);
    case "last":
      return show(context, await load({ upTo: LAST }), LAST);
    case "previous":
      if (page > 0) return show(context, await load({ upTo: turn }), page - 1);
      return show(context, await load({ upTo: turn - 1 }), LAST);
    case "next": {
      const frame = await load({ upTo: turn });
      const isStaying = page + 1 < pageCount(frame) || frame.turn === frame.turns.at(-1);
      return isStaying ? show(context, frame, page + 1) : show(context, await load({ from: turn + 1 }), 0);
    }
  }
}

export async function sendLog(context: InteractionContext, gameRef: GameRef): Promise<Reply> {
  const { log, text } = await exportLog(context.app, gameRef, context.person);
  if (!canAttach(context))
    throw new Refusal("I can't send the log without the Attach Files permission. Ask a moderator to allow that here.");
  const isLive = log.status === "live";
  const name = `sortie-${log.system}-${log.dice.hash.slice(0, 6)}${isLive ? "-so-far" : ""}.json`;
  const blocks = isLive
    ? [
        `The game so far, as ${log.seenBy} knows it.${log.secrets.length > 0 ? " It has your secrets, so keep it to yourself." : ""}`,
        "-# Its dice can be checked once the game has ended.",
      ]
    : [
        "The whole game, with every secret and every roll.",
        `-# To check its dice, in a copy of Sortie: \`node dist/cli.js verify ${name} --hash HASH\`, with the hash in the game's first post`,
      ];
  return { as: "private", blocks, file: { name, text } };
}
