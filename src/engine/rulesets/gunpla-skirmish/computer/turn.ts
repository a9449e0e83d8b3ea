import { inchesBetween } from "../../../board/inches.js";
import type { Square } from "../../../board/square.js";
import type { UnitTurn } from "../../../core/sketch.js";
import type { ActionKey } from "../../../forms/legal-actions.js";
import { unitTagged } from "../../../skirmish/units.js";
import { isUnderPressure, strikingSquare, whyNotMelee, whyNotShoot } from "../attack/targets.js";
import { longestMove, needsBurn, walksOf } from "../movement/routes.js";
import type { Unit, View } from "../state.js";
import { engagedWith, hasAction, isInBlast, isStationary, weaponsInHand } from "../unit.js";
import { BURN, bestShooting, bestShot, bestStrike, type CalledBlow, profileOf, type SuitProfile } from "./matchup.js";

/** In points. A Thruster Burn is gone for two rounds (GS-M4). */
const BURN_COST = 20;

function attackOn(view: View, unit: Unit, target: Unit, willFight: boolean): ActionKey | undefined {
  const profile = profileOf(view, unit);
  const inches = inchesBetween(unit.at, target.at);
  const action = (form: string, blow: CalledBlow | undefined): ActionKey | undefined =>
    blow && { form, values: [unit.tag, target.tag, blow.weapon.id, blow.aim] };
  const inReach = weaponsInHand(unit).filter((weapon) => strikingSquare(view, unit, target, weapon) !== undefined);
  const strike = willFight ? action("melee", bestStrike(profile, target, inReach)) : undefined;
  if (!hasAction(unit, "ranged")) return strike;
  const willCharge = strike !== undefined && profile.canCharge;
  const isAimed = !willCharge && (bestShooting(profile, target, inches, 0)?.isAimed ?? false);
  if (whyNotShoot(view, unit, target, isAimed ? "aimed" : "snap")) return strike;
  const shot = bestShot(profile, target, inches, isAimed);
  // Committing to the charge lifts Under Pressure (GS-R7).
  if (willCharge && isUnderPressure(view, unit, "snap")) return action("commit", shot) ?? strike;
  return action(isStationary(unit) && !isAimed && profile.canCharge ? "snap" : "shoot", shot) ?? strike;
}

export function turnOf(view: View, unit: Unit): UnitTurn<SuitProfile> {
  const profile = profileOf(view, unit);
  const routes = profile.reach.length > 1 ? walksOf(view, unit, longestMove(view, unit)).routes : [];
  const wrecks = view.units.filter(({ wreck }) => wreck);
  const isSafe = (at: Square): boolean => wrecks.every((wreck) => !isInBlast(wreck, { at }));
  const holders = unit.lock ? [unit.lock.with] : engagedWith(view, unit).map(({ tag }) => tag);
  return {
    profile,
    stops: routes
      .filter(({ to }) => isSafe(to))
      .map((walk) =>
        needsBurn(view, unit, walk)
          ? { to: walk.to, moves: BURN, cost: BURN_COST }
          : { to: walk.to, moves: 1, cost: 0 },
      ),
    canFallBack: false,
    mayAttack(from, tag, style) {
      if (from === unit.at && holders.length > 0) return holders.includes(tag);
      // A charge goes in a straight line (GS-C1).
      return style === "shoot" || !whyNotMelee(view, { ...unit, at: from }, unitTagged(view, tag));
    },
    attack: (tag, style) => attackOn(view, unit, unitTagged(view, tag), style === "melee"),
  };
}
