import { z } from "zod";
import { best } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { isTouching } from "../../../board/square.js";
import { choose, type Field } from "../../../forms/form.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted } from "../../../text/words.js";
import { whyNotPay } from "../attack/targets.js";
import { harmOf } from "../combat/injured-part.js";
import { PARTS, type Part } from "../data/design.js";
import { REPAIR_COST } from "../data/figures.js";
import { namesOfPart } from "../forces/design.js";
import type { SeatView, Unit } from "../state.js";
import { describeDebuff, healthOf, injuriesOn, isBroken } from "../unit.js";
import { defineTargetedAction, spend, whyNotSupport } from "./acting.js";

/** TMM-T9. */
function patientField(view: SeatView, unit: Unit): Field<Unit> {
  const field = targetField(view.units, unit, {
    prompt: `Whom does ${unit.tag} repair?`,
    none: `${unit.tag} is not next to an injured friend.`,
    whyNot(target) {
      if (target.seat !== unit.seat) return () => `${target.tag} is an enemy.`;
      if (target.tag === unit.tag) return () => `${unit.tag} can't repair itself.`;
      if (injuriesOn(target) === 0) return () => `${target.tag} has no injuries.`;
      return reasonIf(!isTouching(unit.at, target.at), () => `Move ${unit.tag} next to ${target.tag} first.`);
    },
    describe: (target) => ({ label: fullName(target), note: dotted(`${REPAIR_COST} SP`, healthOf(target)) }),
  });
  // A refusal explains the first candidate, which should be the friend most in need.
  const need = (each: Unit): number => (each.seat === unit.seat && each.tag !== unit.tag ? 1 + injuriesOn(each) : 0);
  return { ...field, candidates: field.candidates.toSorted((a, b) => need(b) - need(a)) };
}

function injuryField(view: SeatView, patient: Unit): Field<Part> {
  const whyNot = (part: Part): Reason | undefined =>
    reasonIf(patient.injuries[part] === 0, () => `${patient.tag} has no injury to the ${part}.`);
  // Mending a broken part ends its debuff, so one whose debuff matters comes before a part that is only injured.
  const urgency = (part: Part): number => 1 + (isBroken(patient, part) ? 10 : 1) * harmOf(view, part, patient);
  const merit = (part: Part): number => (whyNot(part) ? 0 : urgency(part));
  return {
    kind: "part",
    prompt: "Repair which part?",
    candidates: PARTS,
    whyNot,
    usual: best(PARTS, merit),
    value: String,
    aliases: namesOfPart,
    describe: (part) => ({
      label: part,
      note: isBroken(patient, part) ? `ends “${describeDebuff(part, view.scenario.measure)}”` : undefined,
      merit: merit(part),
    }),
  };
}

function whyNoRepairLeft({ turn }: SeatView): Reason | undefined {
  return reasonIf(turn.hasRepaired, "You have already made this turn's one repair.");
}

const NOBODY_TO_REPAIR = `No mecha of yours is next to an injured friend with ${REPAIR_COST} SP to spend.`;

const repaired = defineEvent("repaired", {
  fields: { unit: namedSchema, target: namedSchema, part: z.enum(PARTS), wasBroken: z.boolean() },
  tell: ({ unit, target, part, wasBroken }) =>
    `${fullName(unit)} repairs ${target.tag}'s ${wasBroken ? `broken ${part}` : part}.`,
});

/** TMM-T6, TMM-T9. */
export const repair = defineTargetedAction("repair", {
  id: "repair",
  label: "Repair",
  verb: "repair",
  summary: `${REPAIR_COST} SP to remove an injury from a neighbouring friend`,
  prompt: "Who makes the repair?",
  none: (view) => whyNoRepairLeft(view) ?? NOBODY_TO_REPAIR,
  whyNot: (view, unit) =>
    whyNotSupport(unit) ?? whyNoRepairLeft(view) ?? whyNotPay(view, unit, REPAIR_COST, "A repair"),
  leadsTo: patientField,
  fields: { part: z.enum(PARTS) },
  *fill(view, _unit, target) {
    return { part: yield* choose(injuryField(view, target)) };
  },
  perform(table, unit, target, { part }) {
    spend(table, unit, REPAIR_COST);
    const wasBroken = isBroken(target, part);
    target.injuries[part] -= 1;
    table.state.turn.hasRepaired = true;
    table.announce(repaired({ unit, target, part, wasBroken }));
  },
  events: [repaired],
});
