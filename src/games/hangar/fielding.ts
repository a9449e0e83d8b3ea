import type { Match } from "../../engine/core/match.js";
import type { Play } from "../../engine/core/play.js";
import { normalise } from "../../engine/text/names.js";
import type { SeatedView } from "../player-view.js";
import type { FieldedModel } from "./model.js";

/** What a game takes from a player's hangar as they lock in a force. */

export interface Fielding {
  /** The `ready` action, with the tags that the player has chosen. */
  readonly play: Play;
  /** Returns the game's copy of each model, given the match after that action. */
  copiesIn(match: Match): FieldedModel[];
}

/** A pilot flies only the first of their units. */
function withPilotsOnce(models: readonly FieldedModel[]): FieldedModel[] {
  const keyOf = ({ pilot }: FieldedModel): string => normalise(pilot ?? "");
  return models.map((model) =>
    models.find((other) => keyOf(other) === keyOf(model)) === model ? model : { ...model, pilot: undefined },
  );
}

export function fieldingOf({ ruleset, view, seat, own }: SeatedView, draft: string, play: Play): Fielding {
  const { forces, rules } = ruleset;
  const models = own.hangar.length > 0 ? forces.modelsIn(view, draft, own.hangar) : [];
  const stems = models.map((model) => model?.tagStem ?? "");
  return {
    play: play.type === "action" ? { ...play, action: forces.withTagStems(play.action, stems) } : play,
    copiesIn({ state }) {
      // Until something has happened to them, a side's units are in the order of its force.
      const units = rules.pieces(rules.view(state, seat)).filter((piece) => piece.seat === seat);
      const copies = units.flatMap(({ tag }, index) => {
        const model = models[index];
        return model
          ? { seat, tag, playerId: model.playerId, modelId: model.id, photoId: model.photoId, pilot: model.pilot }
          : [];
      });
      return withPilotsOnce(copies);
    },
  };
}
