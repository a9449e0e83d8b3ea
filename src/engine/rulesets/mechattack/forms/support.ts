import { choose, type Filling, type Form } from "../../../forms/form.js";
import { fullName, targetField } from "../../../skirmish/pieces.js";
import { percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { repairChance } from "../combat/repairs.js";
import type { Unit } from "../state.js";
import { packsOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField, whyNotAct, whyNotFire } from "./fields.js";

function* fillRepair(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAct(view, unit) ??
    (unit.knockouts.length > 0 ? undefined : `${unit.tag} has no KO, and nothing else can be repaired.`);
  const unit = yield* choose(
    unitField(view, { prompt: "Who repairs?", none: "No unit has a KO to repair now.", whyNot }),
  );
  // The panel lists a repair by its target, though there is only ever one.
  yield* choose(
    targetField(view.units, unit, {
      prompt: "Repair what?",
      whyNot: (target) => (target === unit ? undefined : `${unit.tag} can repair only itself.`),
      describe: () => ({
        label: fullName(unit),
        note: `${percent(repairChance(unit))} to clear its ${unit.knockouts[0]}`,
      }),
    }),
  );
  return { type: "repair", unit: unit.tag };
}

export function repairForm(view: SeatView): Form<Action> {
  return {
    id: "repair",
    label: "Repair",
    verb: "repair",
    summary: "1 action",
    fill: () => fillRepair(view),
  };
}

function* fillReadySwarms(view: SeatView): Filling<Action> {
  function whyNot(unit: Unit): string | undefined {
    if (packsOf(unit) === 0) return `${unit.tag} has no swarm packs.`;
    return unit.isReadied ? `${unit.tag} has already readied its swarms this round.` : whyNotFire(view, unit);
  }
  const none = "None of your units can ready swarms now.";
  const unit = yield* choose(unitField(view, { prompt: "Who readies its swarms?", none, whyNot }));
  return { type: "ready swarms", unit: unit.tag };
}

/** MA-L7. */
export function readySwarmsForm(view: SeatView): Form<Action> {
  return {
    id: "swarms",
    label: "Ready swarms",
    verb: "use",
    summary: "1 action: packs defend against this round's missiles",
    fill: () => fillReadySwarms(view),
  };
}
