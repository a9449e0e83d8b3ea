import { present } from "../../engine/basics/lists.js";
import { distance, isTouching, neighbours, type Square } from "../../engine/board/square.js";
import type { Errand, Harm, Stop, UnitTurn } from "../../engine/core/sketch.js";
import { type Place, placesFor } from "./places.js";
import { errandWorth, shareOf, type ValuedPosition, type ValuedUnit } from "./position.js";
import { shortlist } from "./shortlist.js";
import { LEEWAY } from "./terrain.js";
import type { PlannedAttack, UnitPlan } from "./unit-plan.js";

/** A stop with the errand, if any, that is done there. */
interface Visit {
  readonly stop: Stop;
  readonly place: Place;
  readonly errand?: Errand;
}

/** As shares of a unit's price. A move must gain this much, so that no unit shuffles, and the nearer square wins a tie. */
const EFFORT = { move: 0.008, square: 0.0005 };
/** An attack that takes less than this share of its target is not worth a player's time. */
const LEAST_SHARE = 0.002;

function visitsOf({ errands = [], profile }: UnitTurn, stops: readonly Visit[]): Visit[] {
  const visits = [...stops];
  for (const errand of errands) {
    for (const { stop, place } of stops) {
      const isArrival = errand.action !== undefined || stop.moves > 0;
      const hasTime = stop.moves + errand.moves < profile.reach.length;
      if (isArrival && hasTime && isTouching(stop.to, errand.at)) visits.push({ stop, place, errand });
    }
  }
  return visits;
}

/** The few plans that are worth weighing against each other, for one way of taking a unit's turn. */
export function plansFor(position: ValuedPosition, piece: ValuedUnit, turn: UnitTurn): UnitPlan[] {
  const { valuation, enemies, sketch } = position;
  const { weights, tables, scale } = valuation;
  const { terrain } = tables;
  const { reach, gait } = turn.profile;
  const known = tables.known(turn.profile);
  const matchups = enemies.map((enemy) => known.against(enemy.known));
  const placeAt = placesFor(position, piece, turn);
  const here: Stop = { to: piece.at, moves: 0, length: 0 };
  const stops = [here, ...turn.stops].map((stop): Visit => ({ stop, place: placeAt(stop.to) }));
  const safety = ({ worth, danger }: Place): number => worth - danger;
  const refuges = turn.canFallBack ? stops.map(({ place }) => place).sort((a, b) => safety(b) - safety(a)) : [];
  const { offer, plans } = shortlist(position);

  function effortOf(from: Square, to: Square): number {
    return from === to ? 0 : scale * (EFFORT.move + EFFORT.square * distance(from, to));
  }

  /** The safest square within a walk of the place, unless that is the place itself. */
  function refugeFrom(place: Place, walk: number): Place | undefined {
    const toBeat = safety(place) + scale * EFFORT.move;
    for (const refuge of refuges) {
      if (safety(refuge) <= toBeat) return undefined;
      if (distance(place.at, refuge.at) <= walk && (terrain.walksFrom(gait, refuge.at)[place.at] ?? 0) <= walk + LEEWAY)
        return refuge;
    }
    return undefined;
  }

  /** The free square next to the target that a charge would come to first. */
  function contactFrom(from: Square, target: ValuedUnit, lunge: number): Place | undefined {
    if (distance(from, target.at) > lunge + Math.SQRT2) return undefined;
    const walks = terrain.walksFrom(gait, from);
    const [contact] = neighbours(sketch.map, target.at)
      .filter((at) => (walks[at] ?? 0) <= lunge + LEEWAY && sketch.figures.every((figure) => figure.at !== at))
      .sort((a, b) => (walks[a] ?? 0) - (walks[b] ?? 0));
    return contact === undefined ? undefined : placeAt(contact);
  }

  function offerPlan({ stop, errand }: Visit, end: Place, attack?: PlannedAttack, besides = 0): void {
    const effort = effortOf(piece.at, stop.to) + effortOf(stop.to, end.at) + valuation.reserves * (stop.cost ?? 0);
    const worth = end.worth + (errand ? errandWorth(position, errand) : 0) - effort + besides;
    offer({ piece, turn, stop: stop === here ? undefined : stop, errand, attack, end, worth });
  }

  function shotFrom({ to }: Stop, moves: number, target: number): Harm | undefined {
    const enemy = present(enemies[target], "a target");
    const harm = matchups[target]?.shoot(distance(to, enemy.at), terrain.sight(to, enemy.at), moves);
    return harm && shareOf(harm, enemy) > LEAST_SHARE ? harm : undefined;
  }

  /** What an attack gains on other enemies: those in its blast, and the next best target if a kill leaves attacks over. */
  function spillOf({ spare = 0, isBlast }: Harm, shots: readonly (Harm | undefined)[], target: number): number {
    if (spare === 0 && !isBlast) return 0;
    const { at } = present(enemies[target], "a target");
    let next = 0;
    let caught = 0;
    for (const [other, enemy] of enemies.entries()) {
      const harm = shots[other];
      const gain = harm && other !== target ? enemy.stake * shareOf(harm, enemy) : 0;
      next = Math.max(next, gain);
      if (isBlast && distance(at, enemy.at) < (turn.profile.blastWidth ?? 0)) caught += gain;
    }
    return spare * next + caught;
  }

  /** Returns whether the unit has a melee attack there. `shot` is the share of the target that a shot would take. */
  function offerMelee(visit: Visit, end: Place, moves: number, target: number, shot: number): boolean {
    const { stop, place } = visit;
    const enemy = present(enemies[target], "a target");
    const melee = matchups[target]?.fight(moves, stop !== here);
    if (!melee) return false;
    const isCharge = !isTouching(stop.to, enemy.at);
    const finish = isCharge ? end === place && contactFrom(stop.to, enemy, melee.lunge - (stop.length ?? 0)) : end;
    const blow = shareOf(melee.dealt, enemy);
    if (!finish || blow <= LEAST_SHARE || !(turn.mayAttack?.(stop.to, enemy.tag, "melee") ?? true)) return false;
    const first = melee.followsShot ? shot : 0;
    const risk = weights.risk * piece.stake * shareOf(melee.taken, piece) * (1 - first);
    offerPlan(visit, finish, { target, style: "melee", share: first + (1 - first) * blow, moves }, -risk);
    return true;
  }

  /** Returns whether the unit has an attack there. */
  function offerAll(visit: Visit, end: Place, moves: number): boolean {
    if (visit.errand || (visit.stop !== here && end === visit.place)) offerPlan(visit, end);
    const shots = enemies.map((_, target) => shotFrom(visit.stop, moves, target));
    let hasAttack = false;
    for (let target = 0; target < enemies.length; target++) {
      const enemy = present(enemies[target], "a target");
      const harm =
        shots[target] && (turn.mayAttack?.(visit.stop.to, enemy.tag, "shoot") ?? true) ? shots[target] : undefined;
      const share = harm ? shareOf(harm, enemy) : 0;
      if (harm) offerPlan(visit, end, { target, style: "shoot", share, moves }, spillOf(harm, shots, target));
      if (offerMelee(visit, end, moves, target, share) || harm) hasAttack = true;
    }
    return hasAttack;
  }

  for (const visit of visitsOf(turn, stops)) {
    const { stop, place, errand } = visit;
    const errandMoves = errand?.moves ?? 0;
    const hasAttack = offerAll(visit, place, stop.moves + errandMoves);
    // To go somewhere only to go on is no plan.
    const hasPurpose = turn.canFallBack && (errand !== undefined || hasAttack);
    const used = stop.length ?? reach[stop.moves] ?? 0;
    for (let moves = stop.moves; hasPurpose && moves + errandMoves < reach.length; moves++) {
      const walk = (reach[moves] ?? 0) - used;
      const refuge = walk >= 1 ? refugeFrom(place, walk) : undefined;
      if (refuge) offerAll(visit, refuge, moves + errandMoves);
    }
  }
  return plans();
}
