// Reads a game as the bot does, to decide what its players send next.

import { perspectiveOf } from "../../dist/engine/core/perspective.js";
import { firstField } from "../../dist/engine/forms/form.js";
import { findGame } from "../../dist/games/storage/loading.js";
import { decide } from "../../dist/opponent/decide.js";

/** The channel's live game, or else its last one. */
export function storedGame(db, channel) {
  return findGame({ db, now: () => new Date(), outages: () => [] }, { channelId: channel.id });
}

/** Makes a new game's dice and blips the same in every run. */
export function fixDice(db, channel) {
  return db.game.updateMany({ where: { liveChannelId: channel.id }, data: { diceSecret: "be".repeat(32) } });
}

/** What the easy computer would do in that seat, as options for /use. */
export function nextUse({ match, revision }, seat) {
  if (match.pause) return { action: match.pause.question.choices[0].value };
  const { view, forms } = perspectiveOf(match, seat);
  const { form, values } = decide({ system: match.ruleset.id, level: "easy", seat, view, seed: `bench ${revision}` });
  const rest = [...values];
  const unit = firstField(forms.find(({ id }) => id === form))?.kind === "unit" && rest.shift();
  return { action: form, ...(unit && { unit }), ...(rest.length > 0 && { with: rest.join(", ") }) };
}

export function isCaution({ text }) {
  return text.includes("send the command again");
}
