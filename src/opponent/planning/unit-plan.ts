import { formatSquare } from "../../engine/board/square.js";
import type { AttackStyle, Errand, Stop, UnitTurn } from "../../engine/core/sketch.js";
import type { ActionKey } from "../../engine/forms/legal-actions.js";
import { type Place, placesFor } from "./places.js";
import type { ValuedPosition, ValuedUnit } from "./position.js";

export interface PlannedAttack {
  /** The index of one of the position's enemies. */
  readonly target: number;
  readonly style: AttackStyle;
  /** The share of the target that it takes. */
  readonly share: number;
  /** How many of the turn's moves go on other things. */
  readonly moves: number;
}

/** The rest of one unit's turn: it goes to a stop, does an errand there, attacks, and then perhaps goes on. */
export interface UnitPlan {
  readonly piece: ValuedUnit;
  /** Absent for a unit that does nothing. */
  readonly turn?: UnitTurn;
  /** Absent if it acts from where it stands. */
  readonly stop?: Stop;
  readonly errand?: Errand;
  readonly attack?: PlannedAttack;
  readonly end: Place;
  /** The plan's worth apart from its attack and its danger, which depend on what the other units do. */
  readonly worth: number;
}

/** The plan to do nothing. */
export function standing(position: ValuedPosition, piece: ValuedUnit, turn?: UnitTurn): UnitPlan {
  const end = placesFor(position, piece, turn)(piece.at);
  return { piece, end, worth: end.worth };
}

/** Absent for a plan to do nothing. */
export function firstAction(
  { enemies }: ValuedPosition,
  { piece, turn, stop, errand, attack }: UnitPlan,
): ActionKey | undefined {
  if (stop) return turn?.move?.(stop) ?? { form: "move", values: [piece.tag, formatSquare(stop.to)] };
  const target = attack && enemies[attack.target];
  if (errand?.action || !target) return errand?.action;
  if (turn?.attack) return turn.attack(target.tag, attack.style, attack.moves);
  return { form: attack.style, values: [piece.tag, target.tag] };
}
