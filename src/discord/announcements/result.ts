import { present } from "../../engine/basics/lists.js";
import type { Outcome } from "../../engine/core/ruleset.js";
import { capitalised } from "../../engine/text/words.js";
import type { PostData } from "../../games/outbox/post-data.js";
import type { PlayerView } from "../../games/player-view.js";
import type { FinalPostData } from "../../games/record/final-post.js";
import { buttonRows } from "../messages/components.js";
import { recordButtons, resultButtons } from "../messages/game-buttons.js";
import { bold, escapeMarkdown, markdown } from "../messages/markdown.js";
import { MAX_TEXT } from "../messages/post.js";
import { discordIds, occupants } from "../messages/sides.js";
import type { Announcement } from "./announcement.js";
import { battleReportBlocks, serviceRecordBlocks } from "./battle-report.js";

function verdict(playerView: PlayerView, { winners, isDefeat }: Outcome): string {
  const everyone = playerView.players.map(({ seat }) => seat);
  const losers = everyone.filter((seat) => !winners.includes(seat));
  if (isDefeat) return `The enemy beats ${occupants(playerView, everyone)}.`;
  if (winners.length === 0) return `${capitalised(occupants(playerView, everyone))} draw.`;
  const beaten = losers.length > 0 ? occupants(playerView, losers) : "the enemy";
  return `🏆 ${capitalised(occupants(playerView, winners))} ${winners.length > 1 ? "beat" : "beats"} ${beaten}.`;
}

function secretBlocks({ diceSecret, restoreSecrets }: FinalPostData): string[] {
  const later = restoreSecrets.map((secret, index) => `-# Dice secret after restore ${index + 1}: \`${secret}\``);
  return [`-# Dice secret: \`${diceSecret}\``, ...later];
}

/** The final post of any game, however it ended. It reveals the dice secret and offers the replay and the log. */
export function lastPost({ playerView, ending }: PostData, ...blocks: readonly string[]): Announcement {
  return {
    blocks: [...blocks, ...(ending ? secretBlocks(ending) : [])],
    rows: buttonRows(recordButtons(playerView.gameId)),
    pings: [],
  };
}

/** Says who won, and why, as markdown. */
export function winnerBlocks(playerView: PlayerView): string[] {
  const outcome = present(playerView.outcome, "an outcome");
  return [bold(playerView.headline), `${verdict(playerView, outcome)} ${escapeMarkdown(outcome.reason)}`];
}

/** The winner is named under the board, because a phone shows only the end of a message. */
function resultWith(postData: PostData, details: readonly string[]): Announcement {
  const { playerView } = postData;
  return {
    ...lastPost(postData, ...details),
    caption: winnerBlocks(playerView),
    rows: buttonRows(resultButtons(playerView)),
    pings: discordIds(playerView, [...playerView.players.keys()]),
  };
}

export function briefResultPost(postData: PostData): Announcement {
  return resultWith(postData, []);
}

/**
 * A longer score is shown without its breakdown, to leave room for the battle report. /game status and the log still
 * have it.
 */
const LONGEST_ITEMISED_SCORE = 400;

function scoreBlocks({ ruleset, view }: PlayerView): string[] {
  const lines = ruleset.story.score(view);
  const itemised = markdown(lines);
  return itemised.join("\n").length <= LONGEST_ITEMISED_SCORE
    ? itemised
    : markdown(lines.filter(({ kind }) => kind !== "note"));
}

/** The battle report is cut to what fits in one message with the picture. */
export function resultPost(postData: PostData): Announcement {
  const score = scoreBlocks(postData.playerView);
  const { report, veterans = [] } = postData.ending ?? {};
  const records = serviceRecordBlocks(veterans, report?.tallies);
  const rest = [...records, ...(records.length > 0 ? [""] : []), ...score];
  const { blocks, caption = [] } = resultWith(postData, rest);
  const room = MAX_TEXT - [...blocks, ...caption, "", ""].join("\n").length;
  return resultWith(postData, [...(report ? [...battleReportBlocks(report, room), ""] : []), ...rest]);
}
