import { sideName } from "../../engine/basics/seat.js";
import { dotted } from "../../engine/text/words.js";
import { type PlayerView, type SeatedView, sceneIn } from "../../games/player-view.js";
import { bold, subtext } from "../messages/markdown.js";
import { deadlineBlocks, timestamp } from "../messages/times.js";

/** The lines that say how a game stands. */

export function scoreLine(playerView: PlayerView): string {
  const scores = sceneIn(playerView).sides.map(
    ({ seat, score }) => `${sideName(seat)}${seat === playerView.seat ? " (you)" : ""} ${score}`,
  );
  return subtext(dotted(...scores));
}

/** Says whose turn it is, and until when, in as few lines as will do. */
export function statusBlocks(playerView: SeatedView): string[] {
  const { headline, timing, awaited, seat, location } = playerView;
  const { deadline, isLate, awayUntil } = timing.seats[seat] ?? {};
  const isPlain =
    awaited.length === 1 && awaited[0] === seat && !isLate && !awayUntil && !timing.pausedUntil && !location.obstacle;
  if (isPlain && deadline !== undefined) return [`-# ${bold(headline)} ⏱ ${timestamp(deadline)}`];
  return [`-# ${bold(headline)}`, ...deadlineBlocks(playerView)];
}
