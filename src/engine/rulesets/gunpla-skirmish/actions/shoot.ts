import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { formatInches, inchesBetween } from "../../../board/inches.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import type { TargetChoices } from "../../../skirmish/actions/targeted-action.js";
import { unitsOf } from "../../../skirmish/units.js";
import { dotted, sentences } from "../../../text/words.js";
import { type CalledShot, calledShotSchema, chooseCalledShot, describeTarget, shooting } from "../attack/choices.js";
import { hasCharge, shotAt, usualStance, whyNotCharge, whyNotShoot } from "../attack/targets.js";
import { fire } from "../combat/shooting.js";
import { type SeatView, type Stance, stanceSchema, type Unit } from "../state.js";
import { hasAction, isInBlast, isStationary, weaponOf } from "../unit.js";
import { blastWarning, defineTargetedAction } from "./acting.js";

interface Shot {
  readonly call: CalledShot;
  readonly stance: Stance;
}

/** How a shot is chosen: the suit, its target, and then a weapon and a part. */
function shotChoices(
  stanceOf: (unit: Unit) => Stance,
  whyNot?: (view: SeatView, unit: Unit) => Reason | undefined,
): TargetChoices<SeatView, Unit, Unit, Shot> {
  return {
    prompt: "Which suit shoots?",
    none: (view) =>
      unitsOf(view, view.own.seat).some((unit) => hasAction(unit, "ranged"))
        ? "None of your suits can make that shot now."
        : "Each of your suits has already shot or fought this turn.",
    whyNot: (view, unit) =>
      hasAction(unit, "ranged") ? whyNot?.(view, unit) : () => `${unit.tag} has already shot or fought this turn.`,
    leadsTo(view, unit) {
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
    },
    *fill(view, unit, target) {
      const stance = stanceOf(unit);
      return { stance, call: yield* chooseCalledShot(shooting(view, unit, target, stance)) };
    },
  };
}

/** GS-P14, GS-R6. */
function shotCaution(view: SeatView, unit: Unit, target: Unit, shot: Shot): string | undefined {
  const losesCharge = shot.stance === "aimed" && hasCharge(view, unit);
  return sentences(
    blastWarning(unit, target, isInBlast(target, unit)),
    losesCharge && `An Aimed Shot gives up ${unit.tag}'s charge. A Snap Shot, with /use, keeps it.`,
  );
}

/** GS-R1, GS-R4. */
export const shoot = defineTargetedAction("shoot", {
  id: "shoot",
  label: "Shoot",
  verb: "attack",
  summary: "Aimed if the suit is stationary, or else a Snap Shot",
  ...shotChoices(usualStance),
  caution: shotCaution,
  fields: { call: calledShotSchema, stance: stanceSchema },
  perform(table, unit, target, { call, stance }) {
    const weapon = weaponOf(unit, call.weapon);
    const blow = shotAt(table.state, unit, target, weapon, call.aim, stance);
    unit.activity.step = "assault";
    unit.activity.shot = stance;
    fire(table, stance === "aimed" ? "aimed" : "snap", unit, target, { weapon, blow });
  },
});

/** GS-R1, GS-R6. */
export const snapShot = shoot.variant({
  id: "snap",
  label: "Snap Shot",
  verb: "use",
  summary: "Give up the +1 for aiming, and stay free to charge",
  ...shotChoices(
    () => "snap",
    (view, unit) =>
      reasonIf(!isStationary(unit), () => `${unit.tag} is not stationary, so /attack is already a Snap Shot.`) ??
      whyNotCharge(view, unit),
  ),
  caution: shotCaution,
});

/** GS-R2, GS-R6. */
export const committedShot = shoot.variant({
  id: "commit",
  label: "Shoot, then charge",
  verb: "use",
  summary: "A Snap Shot that ignores Under Pressure. The suit must then charge",
  ...shotChoices(
    () => "committed",
    (view, unit) =>
      whyNotCharge(view, unit) ?? reasonIf(!hasCharge(view, unit), () => `No enemy is within ${unit.tag}'s charge.`),
  ),
  caution: shotCaution,
});
