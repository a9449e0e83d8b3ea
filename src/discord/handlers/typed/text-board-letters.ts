import { sceneOf } from "../../../engine/core/perspective.js";
import { isUnclear, nearName, UnclearName } from "../../../engine/text/unclear-name.js";
import { capitalised, quoted } from "../../../engine/text/words.js";
import type { PlayerView } from "../../../games/player-view.js";
import { symbolOf } from "../../../render/text-board.js";

/**
 * The text board draws a unit as two letters, such as "Rb". They change when a unit is lost, so no command acts on
 * them.
 */

export function couldBeLetters({ details }: UnclearName): boolean {
  return /^[a-z]{2}$/i.test(details.text) && details.kind !== "shared";
}

/**
 * If the unclear name is a unit's letters on the text board, returns a refusal that asks whether that unit is meant.
 * Otherwise returns `doubt`.
 */
export function withTagForLetters(playerView: PlayerView | undefined, unclear: UnclearName): UnclearName {
  if (!playerView || !couldBeLetters(unclear)) return unclear;
  const { text, meanings } = unclear.details;
  const scene = sceneOf(playerView);
  const letters = capitalised(text.toLowerCase());
  const unit = scene.tokens.find((token) => symbolOf(scene, token) === letters);
  if (!unit) return unclear;
  const problem = `${quoted(text)} is ${unit.tag} on the text board, and commands take the tag.`;
  const asLetters = nearName(text, problem, [...new Set([unit.tag, ...(isUnclear(unclear, "near") ? meanings : [])])]);
  // If the unit's tag does not work in their place, the letters were the start of another word, as "ba" is of
  // "barrage".
  const word = (working: readonly string[]): string =>
    (working.includes(unit.tag) ? asLetters : unclear).details.word(working);
  return new UnclearName({ ...asLetters.details, word });
}
