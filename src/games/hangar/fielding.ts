import type { Match } from "../../engine/core/match.js";
import type { Play } from "../../engine/core/play.js";
import { normalise } from "../../engine/text/names.js";
import { namedExactly } from "../../engine/text/own-names.js";
import type { SeatedView } from "../player-view.js";
import type { FieldedModel, ModelInSystem } from "./model.js";

/** What a game takes from a player's hangar as they lock in a force. */

export interface Fielding {
  /** The `ready` action, with the tags that the player has chosen. */
  readonly play: Play;
  /** Returns the game's copy of each model, given the match after that action. */
  copiesIn(match: Match): FieldedModel[];
}

export function fieldingOf({ ruleset, view, seat, own }: SeatedView, draft: string, play: Play): Fielding {
  const { forces, rules } = ruleset;
  const models = own.hangar.length > 0 ? forces.modelsIn(view, draft, own.hangar) : [];
  const names = models.length > 0 ? (forces.review(view, draft).read?.units.map(({ name }) => name) ?? []) : [];
  const modelFor = (name: string): ModelInSystem | undefined => namedExactly(name, models);
  const stems = names.flatMap((name) => {
    const stem = modelFor(name)?.tagStem;
    return stem ? { name, stem } : [];
  });
  return {
    play: play.type === "action" ? { ...play, action: forces.withTagStems(play.action, stems) } : play,
    copiesIn({ state }) {
      const flying = new Set<string>();
      return rules.pieces(rules.view(state, seat)).flatMap((piece) => {
        const model = piece.seat === seat && modelFor(piece.name);
        if (!model) return [];
        const { id: modelId, playerId, photoId, pilot } = model;
        // A pilot flies only the first of their units.
        const isFree = pilot !== undefined && !flying.has(normalise(pilot));
        if (isFree) flying.add(normalise(pilot));
        return { seat, tag: piece.tag, playerId, modelId, photoId, pilot: isFree ? pilot : undefined };
      });
    },
  };
}
