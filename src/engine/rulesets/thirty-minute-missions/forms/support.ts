import { best } from "../../../basics/lists.js";
import { canSee } from "../../../board/blocking.js";
import { formatSquare, isTouching, neighbours, type Square } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { fullName, squareField, targetField } from "../../../skirmish/pieces.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { count, dotted, listOf, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { chanceOf } from "../attack/rerolls.js";
import { harmOf } from "../combat/damage.js";
import { isInSight, whyNotPay } from "../combat/targets.js";
import { PHALANX, REPAIR_COST, ROY_ROY_COST, SP_DIE } from "../data/figures.js";
import { namesOfPart, PARTS, type Part } from "../forces/design.js";
import { shieldAgainst, whyNotStand } from "../movement/terrain.js";
import { SALVAGE_DIE } from "../play/support.js";
import type { Unit, Wreck } from "../state.js";
import { describeDebuff, huskLimit, husksOf, injuriesOn, isBroken } from "../unit.js";
import type { SeatView } from "../view.js";
import { healthOf, unitField, whyNotAble } from "./fields.js";

function* fillBuySp(view: SeatView): Filling<Action> {
  const none = "You have no AP left this turn.";
  const unit = yield* choose(
    unitField(view, {
      prompt: "For which unit?",
      none: view.turn.ap > 0 ? "Every unit has had its turn." : none,
      whyNot: () => (view.turn.ap > 0 ? undefined : none),
    }),
  );
  return { type: "buy sp", unit: unit.tag };
}

/** TMM-T2. */
export function buySpForm(view: SeatView): Form<Action> {
  return {
    id: "sp",
    label: "Buy SP",
    verb: "use",
    summary: `1 AP for another d${SP_DIE} of SP`,
    urgent: true,
    fill: () => fillBuySp(view),
  };
}

function* fillPhalanx(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAble(unit, "Phalanx Mode") ??
    (unit.shield?.isPaid
      ? `${unit.tag} has already paid for its shield this turn.`
      : whyNotPay(view, unit, PHALANX.cost, "Phalanx Mode"));
  const none = "No mecha of yours can pay for Phalanx Mode now.";
  const unit = yield* choose(unitField(view, { prompt: "Whose shield?", none, whyNot }));
  return { type: "phalanx", unit: unit.tag };
}

/** TMM-X3. */
export function phalanxForm(view: SeatView): Form<Action> {
  return {
    id: "phalanx",
    label: "Phalanx",
    verb: "use",
    summary: `${PHALANX.cost} SP to raise or keep a shield, and stand still`,
    urgent: true,
    fill: () => fillPhalanx(view),
  };
}

/** TMM-Y2. */
function whyNotWork(unit: Unit): string | undefined {
  return unit.kind === "husk" ? `${unit.tag} is a husk, which can only move and attack.` : undefined;
}

/** TMM-T9. */
function patientField(view: SeatView, unit: Unit): Field<Unit> {
  const field = targetField(view.units, unit, {
    prompt: `Whom does ${unit.tag} repair?`,
    none: `${unit.tag} is not next to an injured friend.`,
    whyNot(target) {
      if (target.seat !== unit.seat) return `${target.tag} is an enemy.`;
      if (target.tag === unit.tag) return `${unit.tag} can't repair itself.`;
      if (injuriesOn(target) === 0) return `${target.tag} has no injuries.`;
      return isTouching(unit.at, target.at) ? undefined : `Move ${unit.tag} next to ${target.tag} first.`;
    },
    describe: (target) => ({ label: fullName(target), note: dotted(`${REPAIR_COST} SP`, healthOf(target)) }),
  });
  // A refusal explains the first candidate, which should be the friend most in need.
  const need = (each: Unit): number => (each.seat === unit.seat && each.tag !== unit.tag ? 1 + injuriesOn(each) : 0);
  return { ...field, candidates: field.candidates.toSorted((a, b) => need(b) - need(a)) };
}

function injuryField(view: SeatView, patient: Unit): Field<Part> {
  const whyNot = (part: Part): string | undefined =>
    patient.injuries[part] > 0 ? undefined : `${patient.tag} has no injury to the ${part}.`;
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

function* fillRepair(view: SeatView): Filling<Action> {
  const once = view.turn.hasRepaired ? "You have already made this turn's one repair." : undefined;
  const unit = yield* choose(
    unitField(view, {
      prompt: "Who makes the repair?",
      none: once ?? `No mecha of yours is next to an injured friend with ${REPAIR_COST} SP to spend.`,
      whyNot: (each) => whyNotWork(each) ?? once ?? whyNotPay(view, each, REPAIR_COST, "A repair"),
      leadsTo: (each) => patientField(view, each),
    }),
  );
  const target = yield* choose(patientField(view, unit));
  return { type: "repair", unit: unit.tag, target: target.tag, part: yield* choose(injuryField(view, target)) };
}

export function repairForm(view: SeatView): Form<Action> {
  return {
    id: "repair",
    label: "Repair",
    verb: "repair",
    summary: `${REPAIR_COST} SP to remove an injury from a neighbouring friend`,
    fill: () => fillRepair(view),
  };
}

/** TMM-Y1. */
function perchField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const enemies = enemiesOf(view, unit.seat);
  const tags = (verb: string, units: readonly Unit[]): string | false =>
    units.length > 0 && `${verb} ${listOf(units.map(({ tag }) => tag))}`;
  return squareField(map, neighbours(map, unit.at), {
    prompt: `Where does ${unit.tag} put its roy roy?`,
    none: `There is no free square next to ${unit.tag}.`,
    elsewhere: `A roy roy goes on a square next to ${unit.tag}.`,
    whyNot(at) {
      const bearer = shieldAgainst(view, unit, at);
      return bearer ? `${formatSquare(at)} is inside ${bearer.tag}'s shield.` : whyNotStand(view, at);
    },
    note(at) {
      const flanked = enemies.filter((enemy) => isTouching(at, enemy.at));
      const spotted = enemies.filter(
        (enemy) => canSee(view.scenario.map, at, enemy.at) && !isInSight(view, unit, enemy.at),
      );
      return dotted(tags("flanks", flanked), tags("spots", spotted));
    },
  });
}

function* fillRoyRoy(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotWork(unit) ??
    (unit.royRoy === "carried"
      ? whyNotPay(view, unit, ROY_ROY_COST, "Placing a roy roy")
      : `${unit.tag} has already placed its roy roy.`);
  const none = "No mecha of yours can place a roy roy now.";
  const leadsTo = (unit: Unit): Field<Square> => perchField(view, unit);
  const unit = yield* choose(unitField(view, { prompt: "Whose roy roy?", none, whyNot, leadsTo }));
  return { type: "roy roy", unit: unit.tag, at: yield* choose(perchField(view, unit)) };
}

export function royRoyForm(view: SeatView): Form<Action> {
  return {
    id: "royroy",
    label: "Roy roy",
    verb: "use",
    summary: `${ROY_ROY_COST} SP to place a drone that spots and flanks`,
    fill: () => fillRoyRoy(view),
  };
}

function wreckField(view: SeatView, unit: Unit): Field<Wreck> {
  const chance = chanceOf(SALVAGE_DIE, (face) => SALVAGE_DIE.worth(face) > 0);
  return targetField(view.wrecks, unit, {
    hasEveryUnit: false,
    prompt: "Raise which wreck?",
    none: `${unit.tag} is not next to a wreck.`,
    whyNot: ({ tag, at }) =>
      isTouching(unit.at, at) ? undefined : `Move ${unit.tag} next to the wreck of ${tag}, at ${formatSquare(at)}.`,
    describe: (wreck) => ({
      label: fullName(wreck),
      note: dotted(`${percent(chance)} to raise it`, ...wreck.weapons.map(({ name }) => name)),
    }),
  });
}

function* fillHusk(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAble(unit, "Battle Mechanic") ??
    (husksOf(view, unit).length < huskLimit(unit)
      ? whyNotPay(view, unit, 1, "Raising a husk")
      : `${unit.tag} is at its limit of ${count(huskLimit(unit), "husk")}.`);
  const none = "No Battle Mechanic of yours can work on a wreck now.";
  const leadsTo = (unit: Unit): Field<Wreck> => wreckField(view, unit);
  const unit = yield* choose(unitField(view, { prompt: "Which Battle Mechanic?", none, whyNot, leadsTo }));
  const wreck = yield* choose(wreckField(view, unit));
  return { type: "raise husk", unit: unit.tag, wreck: wreck.tag };
}

/** TMM-X6, TMM-X6a. */
export function huskForm(view: SeatView): Form<Action> {
  return {
    id: "husk",
    label: "Raise husk",
    verb: "use",
    summary: "All its SP, and its turn ends, for a chance to raise a neighbouring wreck",
    fill: () => fillHusk(view),
  };
}
