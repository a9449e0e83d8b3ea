import { isTouching, type Square } from "../../engine/board/square.js";
import type { UnitTurn } from "../../engine/core/sketch.js";
import type { KnownProfile } from "./matchups.js";
import { errandWorth, type ValuedPosition, type ValuedUnit } from "./position.js";
import type { BySquare } from "./tables.js";

/** What ending its turn on a square means for one unit. */
export interface Place {
  readonly at: Square;
  /** What the square offers for later turns. */
  readonly worth: number;
  /** For each of the position's enemies, the share of the unit that it is feared to take. */
  readonly threats: readonly number[];
  /** What the unit would lose to all of those. */
  readonly danger: number;
}

/** The share of its worth that an errand keeps for each further turn that it lies away. */
const ERRAND_DECAY = 0.5;
/** What is left of the threat of an enemy that must attack another unit if it can. */
const DESPITE_RIVAL = 0.6;
/** As a share of a unit's price, the least that counts as having an attack lined up. */
const LEAST_PROSPECT = 0.1;
/** A unit that is pushed comes within this many squares, or it could keep an attack lined up for ever and never make it. */
const NEAR_ENOUGH = 11;

/** Returns the worth of the attack that a square lines up, less the cost of the way that is left to the enemy. */
function prospectsOf({ valuation, sketch, enemies }: ValuedPosition, piece: ValuedUnit): BySquare {
  const { tables, weights, closing, crowding, push } = valuation;
  if (sketch.roundsLeft === 0 || enemies.length === 0) return () => 0;
  const targets = enemies.map((enemy) => ({
    stake: enemy.stake,
    threat: tables.threatOn(piece.known.against(enemy.known), enemy.at),
    walks: tables.terrain.walksFrom(piece.profile.gait, enemy.at),
  }));
  return (at) => {
    let attack = 0;
    let gap = Number.POSITIVE_INFINITY;
    for (const { stake, threat, walks } of targets) {
      attack = Math.max(attack, stake * threat(at));
      gap = Math.min(gap, walks[at] ?? 0);
    }
    const pushing = push * piece.stake;
    if (attack <= LEAST_PROSPECT * valuation.scale) return weights.prospects * attack - gap * (closing + pushing);
    return weights.prospects * attack - gap * crowding - pushing * Math.max(0, gap - NEAR_ENOUGH);
  };
}

/** Returns the pull of the best errand, and of the mission. */
function pullOf(
  position: ValuedPosition,
  { profile }: ValuedUnit,
  { errands = [], duty }: Partial<UnitTurn>,
): BySquare {
  const { valuation, sketch } = position;
  const { weights, tables } = valuation;
  const stride = Math.max(1, ...profile.reach);
  const goals = (sketch.roundsLeft > 0 ? errands : []).map((errand) => ({
    worth: weights.nextErrand * errandWorth(position, errand),
    walks: tables.terrain.walksFrom(profile.gait, errand.at),
  }));
  const toDuty = duty && tables.terrain.walks(profile.gait, duty.squares);
  return (at) => {
    let pull = 0;
    for (const { worth, walks } of goals)
      if (worth > pull) pull = Math.max(pull, worth * ERRAND_DECAY ** (Math.max(Math.SQRT2, walks[at] ?? 0) / stride));
    return duty ? pull - weights.duty * duty.worthPerSquare * (toDuty?.[at] ?? 0) : pull;
  };
}

/** Several threats to one unit can't take more than all of it. */
export function lossTo({ valuation }: ValuedPosition, { stake }: ValuedUnit, threat: number): number {
  return (stake * threat) / (1 + valuation.weights.overkill * threat);
}

function threatsTo(
  { valuation: { tables }, friends }: ValuedPosition,
  enemies: readonly ValuedUnit[],
  { tag }: ValuedUnit,
  target: KnownProfile,
): { fear: number; threat: BySquare }[] {
  return enemies.map(({ known, at, fear, rival }) => {
    const other = friends.find((friend) => friend.tag === rival && rival !== tag);
    const isDrawnOff = other && tables.threatFrom(known.against(other.known), at)(other.at) > 0;
    return { fear: isDrawnOff ? fear * DESPITE_RIVAL : fear, threat: tables.threatFrom(known.against(target), at) };
  });
}

export function placesFor(
  position: ValuedPosition,
  piece: ValuedUnit,
  turn: Partial<UnitTurn> = {},
): (at: Square) => Place {
  const { valuation, enemies } = position;
  const prospects = prospectsOf(position, piece);
  const pull = pullOf(position, piece, turn);
  const feared = valuation.fear > 0 ? enemies : [];
  const apart = threatsTo(position, feared, piece, piece.known);
  const engaged = piece.engaged ? threatsTo(position, feared, piece, valuation.tables.known(piece.engaged)) : apart;
  return (at) => {
    const isEngaged = engaged !== apart && enemies.some((enemy) => isTouching(enemy.at, at));
    const threats: number[] = [];
    let total = 0;
    for (const { fear, threat } of isEngaged ? engaged : apart) {
      const share = fear > 0 ? fear * threat(at) : 0;
      threats.push(share);
      total += share;
    }
    return { at, worth: prospects(at) + pull(at), threats, danger: lossTo(position, piece, total) };
  };
}
