import { range } from "../../../basics/lists.js";
import { type Seat, sideName } from "../../../basics/seat.js";
import { trailsOfTurn } from "../../../board/trails.js";
import type { Outcome, Progress } from "../../../core/ruleset.js";
import { setUpProgress, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { outcomeOnPoints } from "../../../skirmish/turn-ends.js";
import { dotted } from "../../../text/words.js";
import { explode } from "../combat/damage.js";
import { wearLocks } from "../combat/deadlock.js";
import type { BattleTable } from "../events.js";
import { SEATS, type State, type Unit } from "../state.js";
import { newActivity, suitsOf } from "../unit.js";
import { type Position, pointsScored, roundOf, type View } from "../view.js";

export function beginTurn(state: State, seat: Seat): void {
  state.turn = { number: state.turn.number + 1, seat };
  for (const unit of suitsOf(state, seat)) unit.activity = newActivity();
}

function seatsStanding(position: Position): Seat[] {
  return range(0, SEATS - 1).filter((seat) => suitsOf(position, seat).length > 0);
}

/** GS-G7. */
export function checkForWipeOut(state: State): void {
  if (seatsStanding(state).length < SEATS) state.ending = "wiped out";
}

/** The wrecks that explode if the turn ends now (GS-P13). */
export function meltdownsDue({ units, turn }: Position): Unit[] {
  const isDue = ({ wreck }: Unit): boolean => wreck?.kind === "meltdown" && wreck.lastRound <= roundOf({ turn });
  return turn.number % SEATS === 0 ? units.filter(isDue) : [];
}

/** GS-P13, GS-C13. */
function endRound(table: BattleTable): void {
  const { state } = table;
  for (const unit of meltdownsDue(state)) explode(table, unit);
  wearLocks(table);
  if (roundOf(state) === state.scenario.mission.lastRound) state.ending = "last round";
  checkForWipeOut(state);
}

/** GS-G6. */
export function endTurn(table: BattleTable): void {
  const { state } = table;
  table.announce({ type: "turn ended", seat: state.turn.seat });
  state.trails = trailsOfTurn(state.trails, state.turn.number);
  if (state.turn.number % SEATS === 0) endRound(table);
  if (!state.ending) beginTurn(state, (state.turn.seat + 1) % SEATS);
}

export function progressOf(view: View): Progress {
  const { turn, scenario, ending } = view;
  const round = `Round ${roundOf(view)} of ${scenario.mission.lastRound}`;
  return (
    setUpProgress(view.sides, turnOrder(view)) ?? {
      seats: SEATS,
      turn: turn.number,
      awaited: ending ? [] : [turn.seat],
      headline: dotted(round, !ending && `${sideName(turn.seat)} to play`),
    }
  );
}

/** GS-G7. */
export function outcomeOf(view: View): Outcome | undefined {
  if (!view.ending) return undefined;
  if (view.ending === "wiped out") {
    const winners = seatsStanding(view);
    return {
      winners,
      reason: winners.length > 0 ? "Only one side has suits in action." : "Every suit is out of action.",
    };
  }
  const scores = view.sides.map((_, seat) => pointsScored(view, seat));
  return outcomeOnPoints(roundOf(view), scores);
}
