import { present } from "../../engine/lists.js";
import type { Outcome } from "../../engine/ruleset.js";
import { capitalised } from "../../engine/words.js";
import type { Sitting } from "../../games/sitting.js";
import { bold, markdown, plain } from "../markdown.js";
import { discordIds, occupants } from "../sides.js";
import type { Announcement } from "./announcement.js";

function verdict(sitting: Sitting, { winners, isDefeat }: Outcome): string {
  const everyone = sitting.players.map(({ seat }) => seat);
  const losers = everyone.filter((seat) => !winners.includes(seat));
  if (isDefeat) return `The enemy beats ${occupants(sitting, everyone)}.`;
  if (winners.length === 0) return `${capitalised(occupants(sitting, everyone))} draw.`;
  const beaten = losers.length > 0 ? occupants(sitting, losers) : "the enemy";
  return `🏆 ${capitalised(occupants(sitting, winners))} ${winners.length > 1 ? "beat" : "beats"} ${beaten}.`;
}

export function result(sitting: Sitting): Announcement {
  const outcome = present(sitting.outcome, "an outcome");
  return {
    blocks: [
      bold(sitting.headline),
      `${verdict(sitting, outcome)} ${plain(outcome.reason)}`,
      ...markdown(sitting.ruleset.story.score(sitting.view)),
    ],
    pings: discordIds(sitting, [...sitting.players.keys()]),
  };
}
