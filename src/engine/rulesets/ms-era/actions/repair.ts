import { z } from "zod";
import { highToLow, sortedBy } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { seatSchema, sideName } from "../../../basics/seat.js";
import { isTouching } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { BY_TAG } from "../../../skirmish/actions/fields.js";
import { facesSchema, namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { nearestFirst, unitTagged } from "../../../skirmish/units.js";
import { diceLine, heading, type Line, shownRoll, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted, percent } from "../../../text/words.js";
import { allTargets, isUnit, type Target } from "../attack/targets.js";
import { hitsLeftSentence } from "../attack/wording.js";
import { blipNumbered } from "../blips.js";
import { offerBoobytrap } from "../combat/boobytrap.js";
import { award } from "../missions/news.js";
import type { SeatView, Unit } from "../state.js";
import { areFriends, isCooperative } from "../teams.js";
import { healthOf, hitsLeft, repairDice, repairNeeds } from "../unit.js";
import { defineFormlessAction, defineUnitAction, whyNotWork } from "./acting.js";
import { payForBlip } from "./pick-up.js";

/** ME-BLIP-11. */
export const RESOURCES_NEED = 5;

/** ME-REP-2, ME-BLIP-6. */
function whyNotPatient(view: SeatView, worker: Unit, patient: Target): Reason | undefined {
  if (isUnit(patient) && !areFriends(view, worker.seat, patient.seat)) return () => `${patient.tag} is an enemy.`;
  if (isUnit(patient) && patient.damage === 0) return () => `${patient.tag} is not damaged.`;
  if (!isTouching(worker.at, patient.at)) return () => `${worker.tag} is not next to ${patient.tag}. Move there first.`;
  return !isUnit(patient) && view.turn.hasWorkedResources ? "Resources pay only once a turn." : undefined;
}

function patientField(view: SeatView, worker: Unit): Field<Target> {
  const need = (each: Target): number =>
    Number(isUnit(each) ? areFriends(view, worker.seat, each.seat) && each.damage > 0 : true);
  return {
    kind: "target",
    prompt: `${worker.tag} repairs what?`,
    none: () => `${worker.tag} has nothing to repair.`,
    ...BY_TAG,
    candidates: sortedBy(nearestFirst(worker, allTargets(view)), (each) => 1 - need(each)),
    whyNot: (each) => whyNotPatient(view, worker, each),
    describe(each) {
      const chance = 1 - ((repairNeeds(worker, each) - 1) / 6) ** repairDice(worker);
      const note = isUnit(each)
        ? dotted(`${percent(chance)} to repair`, healthOf(each))
        : `${percent(chance)} to earn 1 credit`;
      return { label: fullName(each), note, merit: chance, gain: isUnit(each) ? undefined : "a credit" };
    },
  };
}

const REPAIR_ROLL_FIELDS = { unit: namedSchema, dice: facesSchema, needs: z.int() };

function repairDiceLine(dice: readonly number[], needs: number): Line {
  return diceLine(shownRoll("Repair", dice, (face) => face >= needs));
}

const resourcesWorked = defineEvent("resources worked", {
  fields: { ...REPAIR_ROLL_FIELDS, seat: seatSchema, isPaid: z.boolean() },
  tell: ({ unit, seat, dice, needs, isPaid }) => [
    heading(`${fullName(unit)} works the Resources`),
    repairDiceLine(dice, needs),
    text(isPaid ? `1 credit to ${sideName(seat)}.` : `It needed a ${needs} or more: no credit.`),
  ],
});

/** ME-BLIP-6. */
export const workResources = defineFormlessAction("work resources", {
  fields: { blip: z.int() },
  perform(table, unit, action) {
    const blip = blipNumbered(table.state, action.blip);
    unit.actionsLeft--;
    if (offerBoobytrap(table, unit, blip)) return;
    const dice = highToLow(table.roll(`resources ${unit.tag}`, repairDice(unit)));
    const isPaid = dice.some((face) => face >= RESOURCES_NEED);
    table.announce(resourcesWorked({ unit, seat: unit.seat, dice, needs: RESOURCES_NEED, isPaid }));
    if (!isPaid) return;
    table.state.turn.hasWorkedResources = true;
    payForBlip(table, unit.seat, blip);
  },
  events: [resourcesWorked],
});

const repairRolled = defineEvent("repair rolled", {
  fields: { ...REPAIR_ROLL_FIELDS, patient: namedSchema, repaired: z.int(), hitsLeft: z.int(), defence: z.int() },
  tell({ unit, patient, dice, needs, repaired, hitsLeft, defence }) {
    const result =
      repaired > 0
        ? `${repaired} damage repaired. ${hitsLeftSentence(patient, hitsLeft, defence)}`
        : `It needed a ${needs === 6 ? "6" : "5 or 6"}: nothing is repaired.`;
    return [
      heading(`${fullName(unit)} repairs ${patient.tag === unit.tag ? "itself" : fullName(patient)}`),
      repairDiceLine(dice, needs),
      text(result),
    ];
  },
});

/** ME-ACT-7, ME-REP-1, ME-COOP-2, ME-COOP-11. */
export const repair = defineUnitAction("repair", {
  id: "repair",
  label: "Repair",
  verb: "repair",
  summary: "1 action: itself on a 6, a friend or Resources on a 5 or 6",
  prompt: "Who repairs?",
  none: "None of your units has anything to repair now.",
  whyNot: (_, unit) =>
    whyNotWork(unit) ??
    reasonIf(unit.body === "core", "A core unit can't repair.") ??
    reasonIf(repairDice(unit) === 0, () => `${unit.tag} has no repair die in MA form.`),
  leadsTo: patientField,
  fields: { target: z.string() },
  fill: (_, unit, patient) =>
    isUnit(patient) ? { target: patient.tag } : workResources.of({ unit: unit.tag, blip: patient.blip }),
  perform(table, unit, { target }) {
    const patient = unitTagged(table.state, target);
    unit.actionsLeft--;
    const dice = highToLow(table.roll(`repair ${patient.tag}`, repairDice(unit)));
    const needs = repairNeeds(unit, patient);
    const repaired = Math.min(patient.damage, dice.filter((face) => face >= needs).length);
    patient.damage -= repaired;
    const health = { hitsLeft: hitsLeft(patient), defence: patient.defence };
    table.announce(repairRolled({ unit, patient, dice, needs, repaired, ...health }));
    if (repaired > 0 && patient.seat !== unit.seat && isCooperative(table.state))
      award(table, unit.seat, 1, `${unit.tag} repairs ${patient.tag} for ${sideName(patient.seat)}`);
  },
  events: [repairRolled],
});
