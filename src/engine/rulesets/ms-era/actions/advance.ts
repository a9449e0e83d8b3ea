import { z } from "zod";
import { mapped } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import type { Seat } from "../../../basics/seat.js";
import { isTouching, type Square } from "../../../board/square.js";
import { choiceOf, choose } from "../../../forms/form.js";
import { distanceTo } from "../../../skirmish/movement/walking.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { placedAt, squaresOf, unitsOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { has } from "../data/design.js";
import { exitFor } from "../missions/all.js";
import { routeCloser } from "../movement/best-routes.js";
import { jetRunsOf } from "../movement/jet-runs.js";
import { legsOf, movesLeft, type Route, walkerOf } from "../movement/routes.js";
import { jumps } from "../movement/terrain.js";
import { travel } from "../movement/travel.js";
import type { Position, SeatView, Unit } from "../state.js";
import { ACTIONS_PER_TURN, enemiesOf } from "../unit.js";
import { defineAction } from "./acting.js";
import { flyByOptions } from "./fly-by.js";
import { enemiesInContact } from "./melee.js";

export function idleUnits(position: Position, seat: Seat): Unit[] {
  return unitsOf(position, seat).filter(
    (unit) => unit.actionsLeft === ACTIONS_PER_TURN && movesLeft(position, unit) > 0,
  );
}

/** A unit heads for an exit that pays, or else the nearest enemy, or if there is none, the nearest face-down blip. */
function goalsOf(position: Position, unit: Unit): readonly Square[] {
  const exit = exitFor(position, unit);
  if (exit?.worth) return exit.squares;
  const enemies = enemiesOf(position, unit.seat);
  const goals = squaresOf(enemies.length > 0 ? enemies : position.blips.filter(({ isFaceUp }) => !isFaceUp));
  return goals.some((goal) => isTouching(goal, unit.at)) ? [] : goals;
}

/** Where each idle unit goes when all advance. They go one at a time, and one with no route stays where it is. */
function plannedAdvance(position: Position, seat: Seat, moves: number): { unit: Unit; route?: Route }[] {
  // Friends block no way, so units that cross the same ground to the same goals can share one search.
  const remainingFor = memoised(
    (unit: Unit, goals: readonly Square[]) => distanceTo(walkerOf(position, unit), goals),
    (unit, goals) => `${jumps(unit)} ${goals}`,
  );
  const { scenario, defender, passengers, blips } = position;
  const board = { scenario, defender, passengers, blips, units: position.units.slice() };
  return mapped(idleUnits(position, seat), (unit) => {
    const goals = goalsOf(board, unit);
    if (goals.length === 0) return { unit, route: undefined };
    const route = routeCloser(board, unit, goals, Math.min(moves, movesLeft(board, unit)), remainingFor(unit, goals));
    if (route) board.units[board.units.indexOf(unit)] = placedAt(unit, route.to);
    return { unit, route };
  });
}

/** What the units that advance could have had for free, had they been moved one by one. */
function forgoneInAdvance(view: SeatView, moves: number): string[] {
  return plannedAdvance(view, view.own.seat, moves).flatMap(({ unit, route }) => {
    if (!route) return [];
    if (enemiesInContact(view, placedAt(unit, route.to)).length > 0) return `${unit.tag}'s free charge`;
    const options = has(unit, "Jet") && route.moves.length === 2 ? flyByOptions(view, unit, jetRunsOf(view, unit)) : [];
    return options.some(({ isWorthwhile, points }) => isWorthwhile && points.length > 0) ? `${unit.tag}'s Jet run` : [];
  });
}

const held = defineUnitEvent("held", (unit) => `${fullName(unit)} holds its ground.`);

/** It flips no blip and makes no charge, as those are for the player to decide. */
export const advanceAll = defineAction("advance all", {
  id: "all",
  label: "Advance all",
  verb: "move",
  summary: "Every unit that has not acted heads for the enemy, or its exit, with no flip or charge",
  fields: { moves: z.int() },
  *fill(view) {
    const once = { value: "1 move", label: "One move each", note: "keeps an action for each to shoot", moves: 1 };
    const twice = { value: "2 moves", label: "Two moves each", moves: 2 };
    const { moves } = yield* choose(
      choiceOf("Advance how far?", idleUnits(view, view.own.seat).length > 0 ? [once, twice] : [], {
        none: "Every unit that can move has already acted.",
        usual: once,
        aliases: (pace) => [String(pace.moves), pace.label],
      }),
    );
    return { moves };
  },
  caution(view, { moves }) {
    const losses = forgoneInAdvance(view, moves);
    if (losses.length === 0) return undefined;
    return `That gives up ${listOf(losses)}. To keep ${losses.length > 1 ? "them, move those units" : "it, move that unit"} first.`;
  },
  perform(table, { moves }, seat) {
    const { turn } = table.state;
    for (const { unit, route } of plannedAdvance(table.state, seat, moves)) {
      if (route) travel(table, unit, legsOf(route));
      else table.announce(held({ unit }));
      if (route && has(unit, "Transform")) turn.mayChangeForm = [...(turn.mayChangeForm ?? []), unit.tag];
    }
  },
  events: [held],
});
