import { z } from "zod";
import { present, sum } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import { type Facing, facingSchema, formatFacing } from "../../board/facing.js";
import { formatSquare } from "../../board/square.js";
import type { Activations, Outcome } from "../../core/ruleset.js";
import { type RollOff, rollOff } from "../../core/table.js";
import { namedSchema, opponentOf, sideOf } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { totalScores } from "../../skirmish/score.js";
import { ROLL_OFF_FIELDS } from "../../skirmish/set-up/roll-off.js";
import { stateAtNextActivation, turnsByUnit } from "../../skirmish/turns/by-unit.js";
import { soleLeader } from "../../skirmish/turns/endings.js";
import { activeUnit, enemiesOf, tagged, unitTagged } from "../../skirmish/units.js";
import { heading, note } from "../../text/lines.js";
import { dotted, listOf } from "../../text/words.js";
import { offerBreakAway } from "./combat/defending.js";
import { gainMomentum, turnTheTideGain } from "./combat/momentum.js";
import { D10 } from "./data/figures.js";
import type { GameTable, Position, State, Unit, View } from "./state.js";
import { newActivation, safestFacing, waitingUnits } from "./unit.js";

export const rollOffSchema = z.object(ROLL_OFF_FIELDS);

export function describeRollOff({ faces }: RollOff): string {
  return dotted(...faces.map((face, seat) => `${sideName(seat)} rolled ${face}`));
}

const roundBegan = defineEvent("round began", {
  fields: { round: z.int(), roll: rollOffSchema },
  tell: ({ round, roll }) => [
    heading(dotted(`Round ${round}`, `${sideName(roll.winner)} wins the initiative`)),
    note(dotted(describeRollOff(roll), round > 1 && "each side gains 1 Momentum")),
  ],
});

/** The HP that the other side's surviving units have lost. */
function damageDealt(position: Position, seat: Seat): number {
  return sum(enemiesOf(position, seat).map(({ hp, hpLeft }) => hp - hpLeft));
}

/** MST-VIC-3, MST-VIC-4. */
export function outcomeAfterLastRound(position: Position): Outcome {
  const last = `Round ${position.round} was the last`;
  const [ahead] = soleLeader(totalScores(position));
  if (ahead !== undefined) return { winners: [ahead], reason: `${last}, and ${sideName(ahead)} has more VP.` };
  const [harder] = soleLeader(position.sides.map((_, seat) => damageDealt(position, seat)));
  if (harder === undefined) return { winners: [], reason: `${last}, and the sides are level on VP and damage.` };
  const reason = `${last}. VP are level, and ${sideName(harder)} has done more damage to the units that are left.`;
  return { winners: [harder], reason };
}

function isWaiting({ hasActivated }: Unit): boolean {
  return !hasActivated;
}

/** MST-RND-2, MST-RND-3. */
export const turns = turnsByUnit<State>({
  isWaiting,
  // MST-RND-1.
  beginRound(table) {
    const { state } = table;
    const roll = rollOff(table, "initiative", state.sides.length, D10);
    state.isRoundFresh = true;
    delete state.challenge;
    for (const unit of state.units) unit.hasActivated = false;
    table.announce(roundBegan({ round: state.round, roll }));
    return roll.winner;
  },
  // MST-RND-9, MST-MOM-4. The words for the next round tell of the Momentum.
  endRound({ state }) {
    for (const side of state.sides) side.momentum++;
  },
  outcomeAfterLastRound,
});

/** MST-RND-8. Begins a unit's turn, unless one has begun. */
export function activate(table: GameTable, tag: string): void {
  const { state } = table;
  if (state.activation) return;
  const unit = unitTagged(state, tag);
  state.turn.active = tag;
  state.activation = newActivation(unit);
  state.isRoundFresh = false;
  unit.hasActivated = true;
  unit.timed = [];
  gainMomentum(table, unit.seat, turnTheTideGain(sideOf(state, unit.seat), unit), "Turn the Tide");
}

const unitTurnEnded = defineEvent("turn ended", {
  fields: { unit: namedSchema, facing: facingSchema },
  tell: ({ unit, facing }) => [note(`${unit.tag} ends its turn facing ${formatFacing(facing)}.`)],
});

const returnFireDue = defineEvent("return fire", {
  fields: { units: z.array(z.string()) },
  tell: ({ units }) => `Return Fire: ${listOf(units, "or")} acts next.`,
});

export const TURN_EVENTS = [roundBegan, unitTurnEnded, returnFireDue];

/** MST-RND-2 to MST-RND-5, MST-MOV-3. The active unit may not have survived its turn. */
export function endUnitTurn(table: GameTable, facing?: Facing): void {
  const { state } = table;
  const attacker = present(state.turn.active, "an active unit");
  const { attacked, drewWith } = present(state.activation, "a unit turn to end");
  const unit = activeUnit(state);
  for (const defender of state.units.filter(({ tag }) => drewWith.includes(tag))) offerBreakAway(table, defender);
  if (unit) {
    unit.facing = facing ?? safestFacing(state, unit);
    table.announce(unitTurnEnded({ unit, facing: unit.facing }));
  }
  state.turn.active = undefined;
  state.activation = undefined;
  for (const side of state.sides) side.spent = 0;

  const waiting = waitingUnits(state, opponentOf(state.turn.seat));
  const units = attacked.filter((tag) => waiting.some((enemy) => enemy.tag === tag));
  state.returnFire = units.length > 0 ? { units, attacker } : undefined;
  if (units.length > 0) table.announce(returnFireDue({ units }));
  turns.passOn(table);
}

/** Whether the turn is that of a unit that has since been destroyed or removed. */
export function isActiveUnitGone(position: Position): boolean {
  return position.turn.active !== undefined && !activeUnit(position);
}

export const activations: Activations<State, View> = {
  next(view) {
    const next = stateAtNextActivation(view, isWaiting, { hasActivated: false });
    const sides = next.sides.map((side) => ({ ...side, spent: 0 }));
    if (next.turn.seat === view.turn.seat) return { ...next, sides, turn: view.turn };
    // Whether the viewer must return fire, and who may make a Challenge, is not known until its turn comes.
    return { ...next, sides, activation: undefined, returnFire: undefined, isRoundFresh: false };
  },
  condition({ units }, tag) {
    const { at, facing, hpLeft, timed } = tagged(units, tag);
    return {
      moved: formatSquare(at),
      "been damaged": String(hpLeft),
      turned: facing,
      "changed its Evade": timed.join(),
    };
  },
};
