import { arrivalsWithin } from "../../../board/paths.js";
import { distance, formatSquare, isTouching, neighbours } from "../../../board/square.js";
import type { Errand, UnitTurn } from "../../../core/sketch.js";
import type { ActionKey } from "../../../forms/legal-actions.js";
import { unitTagged } from "../../../skirmish/units.js";
import { weaponNumber } from "../attack/choices.js";
import { AVERAGE_SP } from "../attack/pools.js";
import { attackCost, grenadeCost } from "../attack/targets.js";
import { PARTS } from "../data/design.js";
import { REPAIR_COST, ROY_ROY_COST } from "../data/figures.js";
import { moveCost, walkingRules } from "../movement/routes.js";
import { whyNotStand } from "../movement/terrain.js";
import type { Unit, View } from "../state.js";
import { huskLimit, husksOf, isBroken, mechasOf, partHpLeft } from "../unit.js";
import { bestAttack, bestInContact, healthAfter, hullOf, MOST_MOVES, profileOf, type UnitProfile } from "./matchup.js";

/** In mechas, a try at raising a husk. */
const SALVAGE = 0.08;

/** The action, or first the purchase of the SP for it. */
function paidFor(unit: Unit, cost: number, form: string, ...values: string[]): ActionKey {
  return cost > unit.sp ? { form: "sp", values: [unit.tag] } : { form, values: [unit.tag, ...values] };
}

/** TMM-T9, TMM-X6. */
function errandsOf(view: View, unit: Unit): Errand[] {
  const patients = unit.kind === "mecha" && !view.turn.hasRepaired ? mechasOf(view, unit.seat) : [];
  const repairs = patients.flatMap((patient): Errand[] => {
    const part = isBroken(patient, "arm") ? "arm" : PARTS.find((each) => patient.injuries[each] > 0);
    if (patient === unit || part === undefined) return [];
    const mended = { ...patient, injuries: { ...patient.injuries, [part]: patient.injuries[part] - 1 } };
    const heals = { tag: patient.tag, health: healthAfter(hullOf(mended), 0) };
    const action = paidFor(unit, REPAIR_COST, "repair", patient.tag, ...(part === "arm" ? [part] : []));
    return [{ id: "repair", at: patient.at, worth: 0, heals, moves: REPAIR_COST, action }];
  });
  const canSalvage = unit.ability === "Battle Mechanic" && husksOf(view, unit).length < huskLimit(unit);
  const salvages = (canSalvage ? view.wrecks : []).map(
    ({ tag, at }): Errand => ({ id: tag, at, worth: SALVAGE, moves: 1, action: paidFor(unit, 1, "husk", tag) }),
  );
  return [...repairs, ...salvages];
}

/** `kept` is the SP that the unit means to move on with. */
function attackOn(view: View, unit: Unit, target: Unit, budget: number, kept: number): ActionKey | undefined {
  const sp = budget - kept;
  const [attacker, victim] = [profileOf(view, unit, sp, budget > unit.sp), profileOf(view, target, 0)];
  const chosen = isTouching(unit.at, target.at)
    ? bestInContact(attacker, victim, sp, false)
    : bestAttack(attacker, victim, distance(unit.at, target.at), sp);
  if (!chosen) return undefined;
  const perch = neighbours(view.scenario.map, unit.at).find(
    (at) => isTouching(at, target.at) && !whyNotStand(view, at),
  );
  if (chosen.needsRoyRoy && perch !== undefined) return paidFor(unit, ROY_ROY_COST, "royroy", formatSquare(perch));
  // SP that are kept for moving on must be in hand before the rest are spent.
  if (kept > 0 && budget > unit.sp) return paidFor(unit, budget, "sp");
  const weapon = unit.weapons[chosen.weapon ?? -1];
  if (!weapon) return paidFor(unit, grenadeCost(unit), "grenade");
  const cost = attackCost(view, unit, weapon);
  // The next injury will break the arm, after which another target may be better (TMM-N3).
  const isAllOut = kept === 0 && unit.sp >= 2 * cost && partHpLeft(target, "arm") !== 1;
  const form = weapon.reach === "melee" ? "melee" : "shoot";
  return paidFor(unit, cost, isAllOut ? "allout" : form, target.tag, weaponNumber(unit, weapon));
}

/** A unit's turn on its own SP, and then with all that its side's AP can be expected to buy (TMM-T2). */
export function turnsOf(view: View, unit: Unit): UnitTurn<UnitProfile>[] {
  const { ap } = view.turn;
  const budgets = ap > 0 ? [unit.sp, unit.sp + ap * AVERAGE_SP] : [unit.sp];
  const moves = unit.shield?.isPaid ? 0 : Math.min(MOST_MOVES, Math.floor(Math.max(...budgets))) + unit.freeMoves;
  const { size, limit, step } = walkingRules(view, unit, moves);
  const stops = arrivalsWithin(size, [unit.at], limit, step)
    .filter(({ at }) => view.units.every((other) => other.at !== at))
    .map(({ at, length }) => ({ to: at, moves: moveCost(unit, length) }));
  const errands = errandsOf(view, unit);
  return budgets.map((sp) => ({
    profile: profileOf(view, unit, sp, sp > unit.sp, unit.freeMoves),
    stops: stops.filter((stop) => stop.moves <= sp),
    canFallBack: moves > 0,
    claim: sp > unit.sp ? "AP" : undefined,
    errands,
    move: ({ to, moves: cost }) => paidFor(unit, cost, "move", formatSquare(to)),
    attack: (tag, _, kept) => attackOn(view, unit, unitTagged(view, tag), sp, kept),
  }));
}
