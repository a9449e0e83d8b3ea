import { endTurnAction } from "../../../skirmish/actions/end-turn.js";
import { listOfTags } from "../../../text/piece-names.js";
import { sentences } from "../../../text/words.js";
import { SP_DIE } from "../data/figures.js";
import type { SeatView, State, Unit } from "../state.js";
import { endTurn } from "../turns.js";
import { fightersOf, isFinished } from "../unit.js";
import { hasUnusedAttack, lapsingFreeMove, lapsingShield } from "./cautions.js";

function attacksLeft(view: SeatView, fighters: readonly Unit[]): string | undefined {
  const { ap } = view.turn;
  const ready = fighters.filter((unit) => hasUnusedAttack(view, unit));
  if (ready.length > 0) return `${listOfTags(ready)} can still attack.`;
  // Any SP that AP could buy would do, so the best roll is assumed.
  const hopeful = fighters.filter(
    (unit) => ap > 0 && !isFinished(view, unit) && hasUnusedAttack(view, { ...unit, sp: SP_DIE }),
  );
  return hopeful.length > 0 ? `Your ${ap} AP could buy ${listOfTags(hopeful)} the SP to attack.` : undefined;
}

export const end = endTurnAction<State, SeatView>(endTurn, {
  summary: "Hand over to the next player. AP and SP are not kept",
  caution(view) {
    const fighters = fightersOf(view, view.own.seat);
    return sentences(attacksLeft(view, fighters), ...fighters.map(lapsingFreeMove), ...fighters.map(lapsingShield));
  },
});
