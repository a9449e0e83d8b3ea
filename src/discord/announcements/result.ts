import { present } from "../../engine/lists.js";
import type { Outcome } from "../../engine/ruleset.js";
import { capitalised } from "../../engine/words.js";
import type { Bulletin } from "../../games/outbox/bulletins.js";
import type { Ending } from "../../games/record/ending.js";
import type { Sitting } from "../../games/sitting.js";
import { buttonRows } from "../messages/components.js";
import { recordButtons, rematchButton } from "../messages/game-buttons.js";
import { bold, markdown, plain } from "../messages/markdown.js";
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

function resultWith(bulletin: Bulletin, details: readonly string[]): Announcement {
  const { sitting } = bulletin;
  const { gameId, fixture } = sitting;
  const outcome = present(sitting.outcome, "an outcome");
  return {
    ...lastPost(bulletin, bold(sitting.headline), `${verdict(sitting, outcome)} ${plain(outcome.reason)}`, ...details),
    rows: buttonRows([...(fixture === undefined ? [rematchButton(gameId)] : []), ...recordButtons(gameId)]),
    pings: discordIds(sitting, [...sitting.players.keys()]),
  };
}

export function briefResult(bulletin: Bulletin): Announcement {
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
export function result(bulletin: Bulletin): Announcement {
  const score = scoreBlocks(bulletin.sitting);
  const report = bulletin.ending?.report;
  const room = MAX_TEXT - [...resultWith(bulletin, score).blocks, "", ""].join("\n").length;
  return resultWith(bulletin, [...score, ...(report ? ["", ...battleReport(report, room)] : [])]);
}
