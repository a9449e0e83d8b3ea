import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { formatSquare, type Square } from "../../../board/square.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted, percent, sentences } from "../../../text/words.js";
import { calledShotSchema, chooseCalledShot, describeTarget, striking } from "../attack/choices.js";
import { chanceToStrikeFirst } from "../attack/odds.js";
import {
  strikingSquare,
  weaponsInReach,
  whyNotAssault,
  whyNotCharge,
  whyNotChargeShort,
  whyNotMelee,
  whyNotShoot,
} from "../attack/targets.js";
import { isInAction } from "../combat/damage.js";
import { exchange, initiativeRolled } from "../combat/melee.js";
import { offerAssaultFire } from "../combat/shooting.js";
import type { Armament } from "../forces/design.js";
import { chargeLine } from "../movement/routes.js";
import type { GameTable, Position, SeatView, Unit } from "../state.js";
import { enemiesOf, hasAction, weaponOf } from "../unit.js";
import { blastWarning, defineTargetedAction } from "./acting.js";

const charged = defineMoveEvent("charged", {
  fields: { target: namedSchema, isShort: z.boolean() },
  tell: ({ unit, target, to, isShort }) =>
    `${fullName(unit)} charges ${target.tag}, ${isShort ? "falling short at" : "to"} ${formatSquare(to)}.`,
});

/** GS-C1, GS-R5. Returns false if the suit's Assault fire put either suit out, which calls the charge off. */
function charge(table: GameTable, unit: Unit, target: Unit, to: Square, isShort: boolean): boolean {
  const wasWreck = target.wreck !== undefined;
  offerAssaultFire(table, unit, target);
  const isTargetLeft = wasWreck ? table.state.units.includes(target) : isInAction(table, target);
  if (!isTargetLeft || !isInAction(table, unit)) return false;
  moveAlong(table, unit, [unit.at, to], (move) => charged({ target, isShort, ...move }));
  return true;
}

/** A suit shoots before its Assault or not at all (GS-G6). */
function forgoneShot(view: SeatView, unit: Unit): string | undefined {
  const canShoot = enemiesOf(view, unit.seat).some((enemy) => !whyNotShoot(view, unit, enemy, "snap"));
  return hasAction(unit, "ranged") && canShoot ? `${unit.tag} has not shot, and can't after its Assault.` : undefined;
}

function describeApproach(view: SeatView, unit: Unit, target: Unit, weapon: Armament): string {
  const at = present(strikingSquare(view, unit, target, weapon), "a square to strike from");
  const first = weaponsInReach(view, target, { ...unit, at }).length > 0 ? chanceToStrikeFirst(unit, target) : 1;
  return dotted(at !== unit.at && `charges to ${formatSquare(at)}`, `${percent(first)} to strike first`);
}

/** GS-C1. The suit charges first if its weapon does not reach. */
export const melee = defineTargetedAction("melee", {
  id: "melee",
  label: "Melee",
  verb: "melee",
  summary: "Its Assault: charge if need be, and fight one exchange",
  prompt: "Which suit fights?",
  none: "None of your suits can reach an enemy to fight.",
  whyNot: (_, unit) => whyNotAssault(unit),
  leadsTo: (view, unit) =>
    targetField(view.units, unit, {
      prompt: `${unit.tag} fights what?`,
      none: `${unit.tag} has nothing to fight.`,
      whyNot: (target) => whyNotMelee(view, unit, target),
      describe: (target) =>
        describeTarget(striking(view, unit, target), (weapon) => describeApproach(view, unit, target, weapon)),
    }),
  fields: { call: calledShotSchema },
  *fill(view, unit, target) {
    return { call: yield* chooseCalledShot(striking(view, unit, target)) };
  },
  caution: (view, unit, target) => sentences(blastWarning(unit, target, true), forgoneShot(view, unit)),
  perform(table, unit, target, { call }) {
    const to = present(
      strikingSquare(table.state, unit, target, weaponOf(unit, call.weapon)),
      "a square to strike from",
    );
    unit.activity.step = "done";
    if (to === unit.at || charge(table, unit, target, to, false)) exchange(table, unit, target, call);
  },
  events: [charged, initiativeRolled],
});

function endOfCharge(position: Position, unit: Unit, target: Unit): Square {
  return present(chargeLine(position, unit, target).at(-1), "room to charge");
}

/** GS-C2. */
export const chargeShort = defineTargetedAction("charge short", {
  id: "charge",
  label: "Charge short",
  verb: "use",
  summary: "Close in on an enemy that is out of reach, firing any Assault weapon",
  prompt: "Which suit charges?",
  none: "None of your suits can charge now.",
  whyNot: whyNotCharge,
  leadsTo: (view, unit) =>
    targetField(view.units, unit, {
      prompt: `${unit.tag} charges at what?`,
      none: `${unit.tag} has nothing to charge at.`,
      whyNot: (target) => whyNotChargeShort(view, unit, target),
      describe: (target) => ({
        label: fullName(target),
        note: `stops at ${formatSquare(endOfCharge(view, unit, target))}`,
      }),
    }),
  caution: forgoneShot,
  perform(table, unit, target) {
    unit.activity.step = "done";
    charge(table, unit, target, endOfCharge(table.state, unit, target), true);
  },
});
