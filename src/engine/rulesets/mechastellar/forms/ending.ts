import { facingField, isInFront } from "../../../board/facing.js";
import { choose, type Filling, type Form, optionsOf } from "../../../forms/form.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { listOf } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { safestFacing } from "../unit.js";
import type { SeatView } from "../view.js";
import { forgoneByEnding } from "./cautions.js";
import { actorField } from "./fields.js";

function* fillEndTurn(view: SeatView): Filling<Action> {
  if (view.activation) return { type: "end turn", unit: view.activation.tag };
  const field = actorField(view, { prompt: "Which unit holds its ground?", none: "No unit is waiting to act." });
  const actor = yield* choose({ ...field, usual: optionsOf(field)[0] });
  return { type: "end turn", unit: actor.tag };
}

/** A side cannot pass (MST-RND-3), so ending a turn that has not begun uses up a unit's. */
export function endTurnForm(view: SeatView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "The unit faces the enemy, and the next one acts",
    fill: () => fillEndTurn(view),
    caution(action) {
      const isIdle = action.type === "end turn" && !view.activation;
      const idling = isIdle ? `${action.unit} has not acted, and would do nothing this round.` : undefined;
      return forgoneByEnding(view, action) ?? idling;
    },
  };
}

function* fillFace(view: SeatView): Filling<Action> {
  const actor = yield* choose(
    actorField(view, { prompt: "Which unit turns?", none: "No unit can turn now. Use /end." }),
  );
  const facing = yield* choose(
    facingField({
      prompt: `Which way does ${actor.tag} face?`,
      usual: safestFacing(view, actor),
      note(each) {
        const behind = enemiesOf(view, actor.seat).filter(({ at }) => !isInFront({ at: actor.at, facing: each }, at));
        return behind.length === 0 ? "every enemy in front" : `back to ${listOf(behind.map(({ tag }) => tag))}`;
      },
    }),
  );
  return { type: "end turn", unit: actor.tag, facing };
}

/** MST-MOV-3. */
export function faceForm(view: SeatView): Form<Action> {
  return {
    id: "face",
    label: "Face and end turn",
    verb: "use",
    summary: "Choose the facing yourself",
    fill: () => fillFace(view),
    caution: (action) => forgoneByEnding(view, action),
  };
}
