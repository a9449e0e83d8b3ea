import { z } from "zod";
import { highToLow } from "../../basics/lists.js";
import { sideName } from "../../basics/seat.js";
import { formatSquare } from "../../board/square.js";
import type { Activations } from "../../core/ruleset.js";
import { rollOff } from "../../core/table.js";
import { defineEvent } from "../../skirmish/events.js";
import { ROLL_OFF_FIELDS } from "../../skirmish/set-up/roll-off.js";
import { stateAtNextActivation, turnsByUnit } from "../../skirmish/turns/by-unit.js";
import { outcomeOfWipeOut, outcomeOnScore, seatsStanding } from "../../skirmish/turns/endings.js";
import { wipeOldTrails } from "../../skirmish/turns/turn-order.js";
import { defineUnitEvent } from "../../skirmish/unit-events.js";
import { activeUnit, tagged } from "../../skirmish/units.js";
import { heading, text } from "../../text/lines.js";
import { fullName } from "../../text/piece-names.js";
import { endPhase, landMissiles } from "./combat/end-phase.js";
import { rollRepair } from "./combat/repair.js";
import type { GameTable, State, Unit, View } from "./state.js";
import { has, REFRESHED } from "./unit.js";

const roundBegan = defineEvent("round began", {
  fields: { round: z.int(), ...ROLL_OFF_FIELDS },
  tell: ({ round, winner, faces }) => [
    heading(`Round ${round}`),
    text(`${sideName(winner)} wins the initiative, ${rollOffMargin(faces)}.`),
  ],
});

const held = defineUnitEvent("held", (unit) => `${fullName(unit)} holds.`);

export const TURN_EVENTS = [roundBegan, held, endPhase];

function isWaiting({ actionsLeft }: Unit): boolean {
  return actionsLeft > 0;
}

export const turns = turnsByUnit<State>({
  isWaiting,
  // MA-T2, MA-T3, MA-D9.
  beginRound(table) {
    const { round, sides, units } = table.state;
    const roll = rollOff(table, "initiative", sides.length);
    table.announce(roundBegan({ round, ...roll }));
    for (const unit of units) {
      Object.assign(unit, REFRESHED);
      if (unit.knockouts.length > 0 && has(unit, "AutoRepair")) rollRepair(table, unit, true);
    }
    return roll.winner;
  },
  // MA-T7, MA-T8.
  endRound(table) {
    landMissiles(table);
    table.state.ending = outcomeOfWipeOut(table.state.units);
  },
  outcomeAfterLastRound: outcomeOnScore,
});

/** MA-T10. */
export function isDecided({ units, strikes }: State): boolean {
  return seatsStanding(units).length < 2 && strikes.length === 0;
}

/** MA-T5, MA-T10. There is no unit if it did not survive its activation. */
export function endActivation(table: GameTable, unit: Unit | undefined): void {
  const { state } = table;
  const { number, active } = state.turn;
  if (unit) unit.actionsLeft = 0;
  if (unit && active === undefined) table.announce(held({ unit }));
  if (isDecided(state)) turns.endRound(table);
  else turns.passOn(table);
  // A side that keeps the turn begins its next activation with the other side's arrows gone.
  if (!state.ending && state.turn.number === number) wipeOldTrails(state);
}

/** MA-T11. */
export function passIfSpent(table: GameTable): void {
  const unit = activeUnit(table.state);
  if (!unit || unit.actionsLeft === 0 || isDecided(table.state)) endActivation(table, unit);
}

export const activations: Activations<State, View> = {
  next: (view) => stateAtNextActivation(view, isWaiting, REFRESHED),
  condition({ units }, tag) {
    const { at, facing, armour, lost, knockouts } = tagged(units, tag);
    return {
      moved: formatSquare(at),
      "been damaged": [armour, ...lost].join(),
      "had a KO or a repair": knockouts.join(),
      turned: facing,
    };
  },
};

/** "6 to 2" */
export function rollOffMargin(faces: readonly number[]): string {
  return highToLow(faces).join(" to ");
}
