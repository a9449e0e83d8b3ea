import { sum } from "../../../basics/lists.js";
import { type Seat, sideName } from "../../../basics/seat.js";
import { trailsOfTurn } from "../../../board/trails.js";
import type { Outcome, Progress } from "../../../core/ruleset.js";
import { rollOne } from "../../../core/table.js";
import { setUpProgress, turnOrder } from "../../../skirmish/set-up/force-selection.js";
import { dotted } from "../../../text/words.js";
import { AP_DIE, BRAWLER, SP_DIE } from "../data/figures.js";
import type { BattleTable, SpeedRoll } from "../events.js";
import type { State, Turn, Unit } from "../state.js";
import { fightersOf, injuriesOn, mechasOf } from "../unit.js";
import type { View } from "../view.js";
import { finish, isFinished } from "./unit-turns.js";

export function newTurn(number: number, seat: Seat, ap: number): Turn {
  return { number, seat, ap, finished: [], barged: [], hasRepaired: false };
}

/** A floored unit can do nothing else until it has stood, so it pays at once (TMM-X2a). */
function rollSpeed(table: BattleTable, unit: Unit): SpeedRoll {
  const face = rollOne(table, `SP ${unit.tag}`, SP_DIE);
  const stoodUp = unit.isFloored;
  unit.sp = stoodUp ? face - BRAWLER.standingCost : face;
  unit.isFloored = false;
  if (unit.shield) unit.shield.isPaid = false;
  return { tag: unit.tag, face, stoodUp };
}

/** TMM-T1, TMM-T11. */
export function beginTurn(table: BattleTable, seat: Seat): void {
  const { state } = table;
  state.turn = newTurn(state.turn.number + 1, seat, rollOne(table, "AP", AP_DIE));
  const speeds = fightersOf(state, seat).map((unit) => rollSpeed(table, unit));
  table.announce({ type: "turn began", seat, ap: state.turn.ap, speeds });
}

/** TMM-T2, TMM-G3. */
export function endTurn(table: BattleTable): void {
  const { state } = table;
  const { turn, sides } = state;
  for (const unit of fightersOf(state, turn.seat)) if (!isFinished(state, unit)) finish(table, unit);
  state.trails = trailsOfTurn(state.trails, turn.number);
  if (turn.number === state.scenario.mission.lastRound * sides.length) state.ending = "last round";
  else beginTurn(table, (turn.seat + 1) % sides.length);
}

/** TMM-G3. */
export function checkForWipeOut(state: State): void {
  if (state.sides.some((_, seat) => mechasOf(state, seat).length === 0)) state.ending = "wiped out";
}

export function progressOf(view: View): Progress {
  const { sides, turn, scenario, ending } = view;
  const round = `Round ${Math.ceil(turn.number / sides.length)} of ${scenario.mission.lastRound}`;
  return (
    setUpProgress(sides, turnOrder(view)) ?? {
      seats: sides.length,
      turn: turn.number,
      awaited: ending ? [] : [turn.seat],
      headline: dotted(round, `${sideName(turn.seat)} to play`),
    }
  );
}

export function standingOf(view: View, seat: Seat): { readonly mechas: number; readonly injuries: number } {
  const mechas = mechasOf(view, seat);
  return { mechas: mechas.length, injuries: sum(mechas.map(injuriesOn)) };
}

/** TMM-G3. */
export function outcomeOf(view: View): Outcome | undefined {
  if (!view.ending) return undefined;
  const red = standingOf(view, 0);
  const blue = standingOf(view, 1);
  const lead = red.mechas - blue.mechas || blue.injuries - red.injuries;
  const [winner, loser] = lead > 0 ? [0, 1] : [1, 0];
  const winners = lead === 0 ? [] : [winner];
  if (view.ending === "wiped out")
    return {
      winners,
      reason: lead === 0 ? "Every mecha is wrecked." : `All of ${sideName(loser)}'s mechas are wrecked.`,
    };
  const margin = red.mechas === blue.mechas ? "fewer injuries" : "more mechas left";
  const verdict = lead === 0 ? "the sides are level" : `${sideName(winner)} has ${margin}`;
  return { winners, reason: `Round ${view.scenario.mission.lastRound} was the last, and ${verdict}.` };
}
