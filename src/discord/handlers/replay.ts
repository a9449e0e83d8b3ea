import { Refusal } from "../../engine/basics/refusal.js";
import { count } from "../../engine/text/words.js";
import type { Where } from "../../games/game.js";
import { exportLog } from "../../games/record/log.js";
import { type Frame, loadFrame, type TurnWanted } from "../../games/record/replay.js";
import { type Call, canAttach } from "../interaction/call.js";
import type { ReplayControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { pageCount, replayScreen } from "../screens/replay.js";

const LAST = Number.POSITIVE_INFINITY;

async function show(call: Call, frame: Frame, page: number): Promise<Reply> {
  return { as: "panel", ...(await replayScreen(frame, page, call)) };
}

/** `page` counts from 1, as it is typed. */
export async function replayTurn(call: Call, turn: number, page: number): Promise<Reply> {
  const frame = await loadFrame(call.games, call, call.person, { exactly: turn });
  const pages = pageCount(frame);
  if (page > pages) throw new Refusal(`That turn has only ${count(pages, "page")}.`);
  return show(call, frame, page - 1);
}

export async function stepReplay(call: Call, [, gameId, way, turn, page]: ReplayControl): Promise<Reply> {
  const load = (wanted: TurnWanted): Promise<Frame> => loadFrame(call.games, { gameId }, call.person, wanted);
  switch (way) {
    case "first":
      return show(call, await load({ from: 0 }), 0);
    case "last":
      return show(call, await load({ upTo: LAST }), LAST);
    case "previous":
      if (page > 0) return show(call, await load({ upTo: turn }), page - 1);
      return show(call, await load({ upTo: turn - 1 }), LAST);
    case "next": {
      const frame = await load({ upTo: turn });
      const isStaying = page + 1 < pageCount(frame) || frame.turn === frame.turns.at(-1);
      return isStaying ? show(call, frame, page + 1) : show(call, await load({ from: turn + 1 }), 0);
    }
  }
}

export async function sendLog(call: Call, where: Where): Promise<Reply> {
  const { log, text } = await exportLog(call.games, where, call.person);
  if (!canAttach(call))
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
