import { best } from "../../basics/lists.js";
import { type Reason, reasonIf } from "../../basics/refusal.js";
import { shallowCopierOf } from "../../basics/schema-copier.js";
import type { Seat } from "../../basics/seat.js";
import { FACINGS, type Facing, facingToward, isInFront } from "../../board/facing.js";
import { formatInches } from "../../board/inches.js";
import { isTouching } from "../../board/square.js";
import { isToPlay } from "../../skirmish/battle-view.js";
import { enemiesOf, nearestFirst, unitsOf } from "../../skirmish/units.js";
import { count, listOf } from "../../text/words.js";
import { ROLE_RULES } from "./data/traits.js";
import type { Activation, Position, Unit, View } from "./state.js";
import { unitSchema } from "./state.js";

/** A unit together with what it has done and has left in its turn. */
export type Actor = Unit & { readonly turn: Activation };

export function waitingUnits(position: Position, seat: Seat): Unit[] {
  return unitsOf(position, seat).filter((unit) => !unit.hasActivated);
}

/** MST-MEL-8. */
export function engagedWith(position: Position, { seat, at }: Pick<Unit, "seat" | "at">): Unit[] {
  return position.units.filter((other) => other.seat !== seat && isTouching(other.at, at));
}

export function isEngaged({ units }: Position, { seat, at }: Pick<Unit, "seat" | "at">): boolean {
  for (const other of units) if (other.seat !== seat && isTouching(other.at, at)) return true;
  return false;
}

export function isFlying({ timed }: Pick<Unit, "timed">): boolean {
  return timed.includes("Flight Mode");
}

export function newActivation({ at, role, move }: Unit): Activation {
  return {
    from: at,
    actionsLeft: ROLE_RULES[role].actions,
    inchesLeft: move,
    aim: 0,
    focus: 0,
    strike: 0,
    hasGambitShot: false,
    focusesUsed: [],
    fired: [],
    hasFought: false,
    mayBreakAway: false,
    commands: [],
    attacked: [],
    drewWith: [],
  };
}

/** Every unit of every view is copied, and V8 is many times slower at adding a key to a spread. */
const copyForActor = shallowCopierOf<Unit>([...Object.keys(unitSchema.shape), "turn"]);

/** The unit in its turn, or as it would be on starting one, since its first action is what activates it. */
export function actorOf({ turn, activation }: Position, unit: Unit): Actor {
  const isActive = activation && turn.active === unit.tag;
  return Object.assign(copyForActor(unit), isActive ? { turn: activation } : { timed: [], turn: newActivation(unit) });
}

/** MST-RND-2, MST-RND-4, MST-RND-7. */
export function whyNotAct(
  { turn: { active }, returnFire, challenge, isRoundFresh }: Position,
  unit: Unit,
): Reason | undefined {
  if (active) return reasonIf(active !== unit.tag, () => `It is ${active}'s turn. Finish it with /end first.`);
  if (unit.hasActivated) return () => `${unit.tag} has had its turn this round.`;
  if (returnFire && !returnFire.units.includes(unit.tag))
    return () => `${listOf(returnFire.units, "or")} was attacked, so it must act next (Return Fire).`;
  if (challenge && isRoundFresh && challenge[0] !== unit.tag)
    return () => `${challenge[0]} made a Challenge, so it acts first.`;
  return undefined;
}

/** The facing that leaves the fewest enemies behind the unit, and points at the nearest if that is as good. */
export function safestFacing(position: Position, unit: Unit): Facing {
  const enemies = nearestFirst(unit, enemiesOf(position, unit.seat));
  const [nearest] = enemies;
  if (!nearest) return unit.facing;
  const inFront = (facing: Facing): number => enemies.filter(({ at }) => isInFront({ at: unit.at, facing }, at)).length;
  return best([facingToward(unit.at, nearest.at), ...FACINGS], inFront) ?? unit.facing;
}

export function mayActNow(view: View, unit: Unit): boolean {
  return isToPlay(view, unit.seat) && !whyNotAct(view, unit);
}

export function healthOf({ hpLeft, hp }: Pick<Unit, "hpLeft" | "hp">): string {
  return `${hpLeft} of ${hp} HP`;
}

export function turnLeft({ turn }: Actor): string {
  return `${count(turn.actionsLeft, "Action")} and ${formatInches(turn.inchesLeft)} of Move`;
}
