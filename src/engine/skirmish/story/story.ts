import type { Story } from "../../core/ruleset.js";
import { heading, type Line, text } from "../../text/lines.js";
import { dotted } from "../../text/words.js";
import type { BattleEvent } from "../battle.js";
import { type BattleView, isSeated, isToPlay, type Seated } from "../battle-view.js";

export type BattleStory<View> = Story<View, BattleEvent>;

/** A heading and the mission's goal. `size` is the size of the game, in its own terms: "12 points". */
export function briefingOf(game: string, { scenario: { mission, map } }: BattleView, size: string): Line[] {
  return [heading(dotted(game, `${mission.name} at ${map.name}`, size)), text(mission.goal)];
}

/** Returns a story's `advice`, given what the game says to the player whose turn it is. */
export function adviceFrom<View extends BattleView>(inTurn: (view: Seated<View>) => string): (view: View) => string {
  return (view) => {
    if (!isSeated(view)) return "";
    if (view.own.stage === "placing") return PLACING_ADVICE;
    return isToPlay(view, view.own.seat) ? inTurn(view) : "";
  };
}

export const PLACING_ADVICE =
  "Your units stand where Sortie suggests. Move any of them, then finish. Nobody sees them until then.";
