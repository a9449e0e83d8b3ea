import { reasonIf } from "../../../basics/refusal.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { percent } from "../../../text/words.js";
import { repairChance, repairRolled, rollRepair } from "../combat/repair.js";
import { packsOf } from "../unit.js";
import { defineUnitAction, spend, whyNotAct, whyNotFire } from "./acting.js";

/** MA-D10. */
export const repair = defineUnitAction("repair", {
  id: "repair",
  label: "Repair",
  verb: "repair",
  summary: "1 action",
  prompt: "Who repairs?",
  none: "No unit has a KO to repair now.",
  whyNot: (view, unit) =>
    whyNotAct(view, unit) ??
    reasonIf(unit.knockouts.length === 0, () => `${unit.tag} has no KO, and nothing else can be repaired.`),
  // The panel lists a repair by its target, though there is only ever one.
  next: (view, unit) =>
    targetField(view.units, unit, {
      prompt: "Repair what?",
      whyNot: (target) => reasonIf(target !== unit, () => `${unit.tag} can repair only itself.`),
      describe: () => ({
        label: fullName(unit),
        note: `${percent(repairChance(unit))} to clear its ${unit.knockouts[0]}`,
      }),
    }),
  perform(table, unit) {
    spend(table, unit);
    rollRepair(table, unit, false);
  },
  events: [repairRolled],
});

const swarmsReadied = defineUnitEvent(
  "swarms readied",
  (unit) => `${fullName(unit)} readies its swarms against missiles.`,
);

/** MA-L7. */
export const readySwarms = defineUnitAction("ready swarms", {
  id: "swarms",
  label: "Ready swarms",
  verb: "use",
  summary: "1 action: packs defend against this round's missiles",
  prompt: "Who readies its swarms?",
  none: "None of your units can ready swarms now.",
  whyNot: (view, unit) =>
    reasonIf(packsOf(unit) === 0, () => `${unit.tag} has no swarm packs.`) ??
    reasonIf(unit.isReadied, () => `${unit.tag} has already readied its swarms this round.`) ??
    whyNotFire(view, unit),
  perform(table, unit) {
    spend(table, unit);
    unit.isReadied = true;
    table.announce(swarmsReadied({ unit }));
  },
  events: [swarmsReadied],
});
