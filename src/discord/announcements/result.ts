import { present } from "../../engine/basics/lists.js";
import type { Outcome } from "../../engine/core/ruleset.js";
import { capitalised } from "../../engine/text/words.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import type { Ending } from "../../games/record/ending.js";
import type { Sitting } from "../../games/sitting.js";
import { buttonRows } from "../messages/components.js";
import { recordButtons, resultButtons } from "../messages/game-buttons.js";
import { bold, escapeMarkdown, markdown } from "../messages/markdown.js";
import { MAX_TEXT } from "../messages/post.js";
import { discordIds, occupants } from "../messages/sides.js";
import type { Announcement } from "./announcement.js";
import { battleReport } from "./battle-report.js";

function verdict(sitting: Sitting, { winners, isDefeat }: Outcome): string {
  const everyone = sitting.players.map(({ seat }) => seat);
  const losers = everyone.filter((seat) => !winners.includes(seat));
  if (isDefeat) return `The enemy beats ${occupants(sitting, everyone)}.`;
  if (winners.length === 0) return `${capitalised(occupants(sitting, everyone))} draw.`;
  const beaten = losers.length > 0 ? occupants(sitting, losers) : "the enemy";
  return `🏆 ${capitalised(occupants(sitting, winners))} ${winners.length > 1 ? "beat" : "beats"} ${beaten}.`;
}

function secretBlocks({ diceSecret, restoreSecrets }: Ending): string[] {
  const later = restoreSecrets.map((secret, index) => `-# Dice secret after restore ${index + 1}: \`${secret}\``);
  return [`-# Dice secret: \`${diceSecret}\``, ...later];
}

/** However a game ends, this reveals its dice secret and offers its record. */
export function lastPost({ sitting, ending }: Bulletin, ...blocks: readonly string[]): Announcement {
  return {
    blocks: [...blocks, ...(ending ? secretBlocks(ending) : [])],
    rows: buttonRows(recordButtons(sitting.gameId)),
    pings: [],
  };
}

/** Who won, and why, as markdown. */
export function winnerBlocks(sitting: Sitting): string[] {
  const outcome = present(sitting.outcome, "an outcome");
  return [bold(sitting.headline), `${verdict(sitting, outcome)} ${escapeMarkdown(outcome.reason)}`];
}

/** The verdict goes under the board, as a phone shows only the end of a message. */
function resultWith(bulletin: Bulletin, details: readonly string[]): Announcement {
  const { sitting } = bulletin;
  return {
    ...lastPost(bulletin, ...details),
    caption: winnerBlocks(sitting),
    rows: buttonRows(resultButtons(sitting)),
    pings: discordIds(sitting, [...sitting.players.keys()]),
  };
}

export function briefResultPost(bulletin: Bulletin): Announcement {
  return resultWith(bulletin, []);
}

/** A longer score loses its items, which /game status and the log still have, to leave room for the report. */
const LONGEST_ITEMISED_SCORE = 400;

function scoreBlocks({ ruleset, view }: Sitting): string[] {
  const lines = ruleset.story.score(view);
  const itemised = markdown(lines);
  return itemised.join("\n").length <= LONGEST_ITEMISED_SCORE
    ? itemised
    : markdown(lines.filter(({ kind }) => kind !== "note"));
}

/** The report is cut to what fits in one message with the picture. */
export function resultPost(bulletin: Bulletin): Announcement {
  const score = scoreBlocks(bulletin.sitting);
  const report = bulletin.ending?.report;
  const { blocks, caption = [] } = resultWith(bulletin, score);
  const room = MAX_TEXT - [...blocks, ...caption, "", ""].join("\n").length;
  return resultWith(bulletin, [...(report ? [...battleReport(report, room), ""] : []), ...score]);
}
