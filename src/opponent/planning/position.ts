import type { Errand, Figure, Harm, Sketch } from "../../engine/core/sketch.js";
import type { KnownProfile } from "./matchups.js";
import { MOST_NEIGHBOURS, nearest } from "./neighbours.js";
import { stakeOf, type Valuation } from "./valuation.js";

/** A figure, with what it is worth. */
export interface ValuedUnit extends Figure {
  readonly known: KnownProfile;
  /** What its side loses if it is put out now. */
  readonly stake: number;
  /** The share of that which the loss of all but the last of its health would be. */
  readonly wear: number;
  /** How much reserves that are spent on it count. */
  readonly thrift: number;
  /** For an enemy, how much its threats count. */
  readonly fear: number;
}

export interface ValuedPosition {
  readonly valuation: Valuation;
  readonly sketch: Sketch;
  readonly friends: readonly ValuedUnit[];
  readonly enemies: readonly ValuedUnit[];
}

/** In units, how much more a loss counts if it ends the game. */
export const DECISIVE = 1;

function fearOf({ ruleset, fear, weights }: Valuation, { roundsLeft }: Sketch, { isWaiting }: Figure): number {
  if (isWaiting) return fear;
  if (roundsLeft === 0) return 0;
  return ruleset.activations ? fear * weights.laterFear : fear;
}

export function positionOf(valuation: Valuation, sketch: Sketch): ValuedPosition {
  const friends = sketch.figures.filter(({ isFriend }) => isFriend).length;
  function pieceOf(figure: Figure): ValuedUnit {
    const isLast = (figure.isFriend ? friends : sketch.figures.length - friends) === 1;
    const loss = stakeOf(valuation, figure) + (isLast ? DECISIVE * valuation.scale : 0);
    return Object.assign({}, figure, {
      known: valuation.tables.known(figure.profile),
      stake: Math.abs(valuation.gainFrom(figure.isFriend ? -loss : loss)),
      wear: (valuation.wear * figure.health) / (1 - valuation.wear * (1 - figure.health)),
      thrift: valuation.reserves,
      fear: fearOf(valuation, sketch, figure),
    });
  }
  const pieces = sketch.figures.map(pieceOf);
  return {
    valuation,
    sketch,
    friends: pieces.filter(({ isFriend }) => isFriend),
    enemies: pieces.filter(({ isFriend }) => !isFriend),
  };
}

/** The part of a position round a few of the viewer's units. */
export function around(position: ValuedPosition, actors: readonly ValuedUnit[]): ValuedPosition {
  const others = position.friends.filter((friend) => !actors.includes(friend));
  return {
    ...position,
    friends: [...actors, ...nearest(others, actors, MOST_NEIGHBOURS - actors.length)],
    enemies: nearest(position.enemies, actors, MOST_NEIGHBOURS),
  };
}

/** The share of the target's stake that the harm takes. */
export function shareOf({ kill, wound, spent = 0 }: Harm, target: ValuedUnit): number {
  return kill + target.wear * wound - target.thrift * spent;
}

export function errandWorth({ valuation, friends }: ValuedPosition, { worth, heals }: Errand): number {
  const patient = heals && friends.find(({ tag }) => tag === heals.tag);
  const healing = patient ? patient.stake * patient.wear * (heals.health / patient.health - 1) : 0;
  return valuation.weights.errand * (worth + healing);
}
