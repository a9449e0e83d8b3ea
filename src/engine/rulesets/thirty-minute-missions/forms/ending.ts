import { type Form, outright } from "../../../forms/form.js";
import { listOf, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { SP_DIE } from "../data/figures.js";
import { isFinished } from "../play/unit-turns.js";
import type { Unit } from "../state.js";
import { fightersOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { hasUnusedAttack, lapsingFreeMove, lapsingShield } from "./cautions.js";

export function endTurnForm(view: SeatView): Form<Action> {
  return {
    id: "end",
    label: "End turn",
    verb: "end",
    summary: "Hand over to the next player. AP and SP are not kept",
    fill: () => outright({ type: "end turn" }),
    caution() {
      const fighters = fightersOf(view, view.own.seat);
      const ready = fighters.filter((unit) => hasUnusedAttack(view, unit));
      // Any SP that AP could buy would do, so the best roll is assumed.
      const hopeful = fighters.filter(
        (unit) => view.turn.ap > 0 && !isFinished(view, unit) && hasUnusedAttack(view, { ...unit, sp: SP_DIE }),
      );
      const tags = (units: readonly Unit[]): string => listOf(units.map(({ tag }) => tag));
      return sentences(
        ready.length > 0
          ? `${tags(ready)} can still attack.`
          : hopeful.length > 0 && `Your ${view.turn.ap} AP could buy ${tags(hopeful)} the SP to attack.`,
        ...fighters.map(lapsingFreeMove),
        ...fighters.map(lapsingShield),
      );
    },
  };
}
