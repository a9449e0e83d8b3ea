import { present } from "../../../basics/lists.js";
import { formatInches, inchesBetween } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { fullName, tagged, targetField } from "../../../skirmish/pieces.js";
import { dotted, percent, sentences } from "../../../text/words.js";
import type { Action, Call } from "../actions.js";
import { type AttackChoices, armingField, describeTarget, partField, shooting, striking } from "../attack/choices.js";
import { chanceToStrikeFirst } from "../attack/odds.js";
import { isInBlast } from "../combat/damage.js";
import {
  hasCharge,
  strikingSquare,
  usualStance,
  weaponsInReach,
  whyNotAssault,
  whyNotCharge,
  whyNotChargeShort,
  whyNotMelee,
  whyNotShoot,
} from "../combat/targets.js";
import { chargeLine } from "../movement/routes.js";
import type { Armament, Stance, Unit } from "../state.js";
import { enemiesOf, isBy, isStationary } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField } from "./fields.js";

function* chooseCall(attack: AttackChoices): Filling<Call> {
  const { weapon, aim } = yield* choose(armingField(attack));
  return { weapon: weapon.id, aim: aim ?? (yield* choose(partField(attack, weapon))) };
}

/** Setting off a wreck from inside its blast is seldom meant (GS-P14). */
function blastWarning({ units }: SeatView, action: Action): string | undefined {
  if (action.type !== "shoot" && action.type !== "melee") return undefined;
  const target = tagged(units, action.target);
  const isNear = action.type === "melee" || isInBlast(target, tagged(units, action.unit));
  return target.wreck && isNear
    ? `${target.tag} is a live reactor, and its blast could catch ${action.unit}.`
    : undefined;
}

/** What a suit gives up by taking this attack first: its shot, or its charge (GS-G6, GS-R6). */
function forgoneAttack(view: SeatView, action: Action): string | undefined {
  if (action.type !== "shoot" && action.type !== "melee" && action.type !== "charge short") return undefined;
  const unit = tagged(view.units, action.unit);
  if (action.type === "shoot") {
    const losesCharge = action.stance === "aimed" && hasCharge(view, unit);
    return losesCharge ? `An Aimed Shot gives up ${unit.tag}'s charge. A Snap Shot, with /use, keeps it.` : undefined;
  }
  const canShoot = enemiesOf(view, unit.seat).some((enemy) => !whyNotShoot(view, unit, enemy, "snap"));
  return isBy(unit, "ranged") && canShoot ? `${unit.tag} has not shot, and can't after its Assault.` : undefined;
}

function attackCaution(view: SeatView, action: Action): string | undefined {
  return sentences(blastWarning(view, action), forgoneAttack(view, action));
}

interface ShotKind extends Pick<Form, "id" | "label" | "verb" | "summary"> {
  stanceOf(unit: Unit): Stance;
  whyNot?(unit: Unit): string | undefined;
}

function* fillShot(view: SeatView, { stanceOf, whyNot }: ShotKind): Filling<Action> {
  function targets(unit: Unit): Field<Unit> {
    const stance = stanceOf(unit);
    const manner = stance === "aimed" ? "Aimed: no charge after" : "Snap Shot";
    return targetField(view.units, unit, {
      prompt: `${unit.tag} shoots at what?`,
      none: `${unit.tag} has nothing to shoot at.`,
      whyNot: (target) => whyNotShoot(view, unit, target, stance),
      describe: (target) =>
        describeTarget(shooting(view, unit, target, stance), () =>
          dotted(formatInches(inchesBetween(unit.at, target.at)), manner),
        ),
    });
  }
  const unit = yield* choose(
    unitField(view, {
      prompt: "Which suit shoots?",
      none: "None of your suits can make that shot now.",
      whyNot: (each) => (isBy(each, "ranged") ? whyNot?.(each) : `${each.tag} has already shot or fought this turn.`),
      leadsTo: targets,
    }),
  );
  const target = yield* choose(targets(unit));
  const stance = stanceOf(unit);
  return {
    type: "shoot",
    unit: unit.tag,
    target: target.tag,
    stance,
    call: yield* chooseCall(shooting(view, unit, target, stance)),
  };
}

function shotForm(view: SeatView, kind: ShotKind): Form<Action> {
  const { id, label, verb, summary } = kind;
  return {
    id,
    label,
    verb,
    summary,
    fill: () => fillShot(view, kind),
    caution: (action) => attackCaution(view, action),
  };
}

export function shootForm(view: SeatView): Form<Action> {
  return shotForm(view, {
    id: "shoot",
    label: "Shoot",
    verb: "attack",
    summary: "Aimed if the suit is stationary, or else a Snap Shot",
    stanceOf: usualStance,
  });
}

/** GS-R1, GS-R6. */
export function snapShotForm(view: SeatView): Form<Action> {
  return shotForm(view, {
    id: "snap",
    label: "Snap Shot",
    verb: "use",
    summary: "Give up the +1 for aiming, and stay free to charge",
    stanceOf: () => "snap",
    whyNot: (unit) =>
      isStationary(unit)
        ? whyNotCharge(view, unit)
        : `${unit.tag} is not stationary, so /attack is already a Snap Shot.`,
  });
}

/** GS-R2, GS-R6. */
export function committedShotForm(view: SeatView): Form<Action> {
  return shotForm(view, {
    id: "commit",
    label: "Shoot, then charge",
    verb: "use",
    summary: "A Snap Shot that ignores Under Pressure. The suit must then charge",
    stanceOf: () => "committed",
    whyNot: (unit) =>
      whyNotCharge(view, unit) ?? (hasCharge(view, unit) ? undefined : `No enemy is within ${unit.tag}'s charge.`),
  });
}

function* fillMelee(view: SeatView): Filling<Action> {
  function approach(unit: Unit, target: Unit, weapon: Armament): string {
    const at = present(strikingSquare(view, unit, target, weapon), "a square to strike from");
    const first = weaponsInReach(view, target, { ...unit, at }).length > 0 ? chanceToStrikeFirst(unit, target) : 1;
    return dotted(at !== unit.at && `charges to ${formatSquare(at)}`, `${percent(first)} to strike first`);
  }
  const targets = (unit: Unit): Field<Unit> =>
    targetField(view.units, unit, {
      prompt: `${unit.tag} fights what?`,
      none: `${unit.tag} has nothing to fight.`,
      whyNot: (target) => whyNotMelee(view, unit, target),
      describe: (target) => describeTarget(striking(view, unit, target), (weapon) => approach(unit, target, weapon)),
    });
  const none = "None of your suits can reach an enemy to fight.";
  const unit = yield* choose(
    unitField(view, { prompt: "Which suit fights?", none, whyNot: whyNotAssault, leadsTo: targets }),
  );
  const target = yield* choose(targets(unit));
  return {
    type: "melee",
    unit: unit.tag,
    target: target.tag,
    call: yield* chooseCall(striking(view, unit, target)),
  };
}

export function meleeForm(view: SeatView): Form<Action> {
  return {
    id: "melee",
    label: "Melee",
    verb: "melee",
    summary: "Its Assault: charge if need be, and fight one exchange",
    caution: (action) => attackCaution(view, action),
    fill: () => fillMelee(view),
  };
}

function* fillChargeShort(view: SeatView): Filling<Action> {
  const targets = (unit: Unit): Field<Unit> =>
    targetField(view.units, unit, {
      prompt: `${unit.tag} charges at what?`,
      none: `${unit.tag} has nothing to charge at.`,
      whyNot: (target) => whyNotChargeShort(view, unit, target),
      describe(target) {
        const end = present(chargeLine(view, unit, target).at(-1), "room to charge");
        return { label: fullName(target), note: `stops at ${formatSquare(end)}` };
      },
    });
  const none = "None of your suits can charge now.";
  const unit = yield* choose(
    unitField(view, {
      prompt: "Which suit charges?",
      none,
      whyNot: (each) => whyNotCharge(view, each),
      leadsTo: targets,
    }),
  );
  return { type: "charge short", unit: unit.tag, target: (yield* choose(targets(unit))).tag };
}

/** GS-C2. */
export function chargeShortForm(view: SeatView): Form<Action> {
  return {
    id: "charge",
    label: "Charge short",
    verb: "use",
    summary: "Close in on an enemy that is out of reach, firing any Assault weapon",
    fill: () => fillChargeShort(view),
    caution: (action) => attackCaution(view, action),
  };
}
