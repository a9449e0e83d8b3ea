import type { Errand, Figure, Harm, Sketch } from "../../engine/core/sketch.js";
import type { KnownProfile } from "./matchups.js";
import { MOST_NEIGHBOURS, nearest } from "./neighbours.js";
import { type Outlook, stakeOf } from "./outlook.js";

/** A figure, with what it is worth. */
export interface Piece extends Figure {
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

export interface Position {
  readonly outlook: Outlook;
  readonly sketch: Sketch;
  readonly friends: readonly Piece[];
  readonly enemies: readonly Piece[];
}

/** In units, how much more a loss counts if it ends the game. */
export const DECISIVE = 1;

function fearOf({ ruleset, fear, weights }: Outlook, { roundsLeft }: Sketch, { isWaiting }: Figure): number {
  if (isWaiting) return fear;
  if (roundsLeft === 0) return 0;
  return ruleset.activations ? fear * weights.laterFear : fear;
}

export function positionOf(outlook: Outlook, sketch: Sketch): Position {
  const friends = sketch.figures.filter(({ isFriend }) => isFriend).length;
  function pieceOf(figure: Figure): Piece {
    const isLast = (figure.isFriend ? friends : sketch.figures.length - friends) === 1;
    const loss = stakeOf(outlook, figure) + (isLast ? DECISIVE * outlook.scale : 0);
    return Object.assign({}, figure, {
      known: outlook.tables.known(figure.profile),
      stake: Math.abs(outlook.gainFrom(figure.isFriend ? -loss : loss)),
      wear: (outlook.wear * figure.health) / (1 - outlook.wear * (1 - figure.health)),
      thrift: outlook.reserves,
      fear: fearOf(outlook, sketch, figure),
    });
  }
  const pieces = sketch.figures.map(pieceOf);
  return {
    outlook,
    sketch,
    friends: pieces.filter(({ isFriend }) => isFriend),
    enemies: pieces.filter(({ isFriend }) => !isFriend),
  };
}

/** The part of a position round a few of the viewer's units. */
export function around(position: Position, actors: readonly Piece[]): Position {
  const others = position.friends.filter((friend) => !actors.includes(friend));
  return {
    ...position,
    friends: [...actors, ...nearest(others, actors, MOST_NEIGHBOURS - actors.length)],
    enemies: nearest(position.enemies, actors, MOST_NEIGHBOURS),
  };
}

/** The share of the target's stake that the harm takes. */
export function shareOf({ kill, wound, spent = 0 }: Harm, target: Piece): number {
  return kill + target.wear * wound - target.thrift * spent;
}

export function errandWorth({ outlook, friends }: Position, { worth, heals }: Errand): number {
  const patient = heals && friends.find(({ tag }) => tag === heals.tag);
  const healing = patient ? patient.stake * patient.wear * (heals.health / patient.health - 1) : 0;
  return outlook.weights.errand * (worth + healing);
}
