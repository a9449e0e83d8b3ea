import { z } from "zod";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { choiceOf, choose } from "../../../forms/form.js";
import { moveAlong } from "../../../skirmish/effects.js";
import type { Walk } from "../../../skirmish/movement/walking.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { nearestFirst } from "../../../skirmish/units.js";
import { note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { MOVE } from "../data/figures.js";
import { basicMove, longestMove, needsBurn, spendThrust, walksOf, whyRooted } from "../movement/routes.js";
import type { GameTable, Position, Unit } from "../state.js";
import { enemiesOf, engagedWith, hasAction, suitsOf } from "../unit.js";
import { defineAction, defineUnitAction } from "./acting.js";
import { destinationsOf } from "./destinations.js";

function whyNotMove(position: Position, unit: Unit): Reason | undefined {
  if (!hasAction(unit, "movement"))
    return () => `${unit.tag}'s Movement is over: a suit moves once, before it shoots or fights.`;
  const rooted = whyRooted(unit);
  if (rooted) return rooted;
  const longest = longestMove(position, unit);
  if (longest === 0) {
    const cause = engagedWith(position, unit).length > 0 ? "is engaged" : "has no legs";
    return () =>
      `${unit.tag} ${cause}, so it can move only by Thruster Burn, which is ready in round ${unit.burnsFrom}.`;
  }
  // A short search settles nearly every case.
  const canGo = [Math.min(longest, MOVE.afterMinorAction), longest].some(
    (inches) => walksOf(position, unit, inches).routes.length > 0,
  );
  return reasonIf(!canGo, () => `${unit.tag} is boxed in.`);
}

const moved = defineMoveEvent("moved", {
  // Only a Thruster Burn has `burnsFrom`.
  fields: { from: squareSchema, burnsFrom: z.int().optional() },
  tell({ unit, from, to, burnsFrom }) {
    const way = `from ${formatSquare(from)} to ${formatSquare(to)}`;
    if (burnsFrom === undefined) return `${fullName(unit)} moves ${way}.`;
    return [text(`${fullName(unit)} makes a Thruster Burn ${way}.`), note(`It can burn again in round ${burnsFrom}.`)];
  },
});

function travel(table: GameTable, unit: Unit, path: readonly Square[], isBurn: boolean): void {
  unit.activity.step = "ranged";
  unit.activity.moved = isBurn ? "burn" : "basic";
  spendThrust(table.state, unit, unit.activity.moved);
  moveAlong(table, unit, path, (move) => moved({ burnsFrom: isBurn ? unit.burnsFrom : undefined, ...move }));
}

/** GS-M1, GS-M2. */
export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: 'Up to 6", or 18" with a Thruster Burn',
  prompt: "Move which suit?",
  none: "None of your suits can move now.",
  whyNot: whyNotMove,
  next: destinationsOf,
  fields: { path: z.array(squareSchema), isBurn: z.boolean() },
  fill(view, unit, destination) {
    const walk = destination.route();
    return { path: walk.path, isBurn: needsBurn(view, unit, walk) };
  },
  perform: (table, unit, { path, isBurn }) => travel(table, unit, path, isBurn),
  events: [moved],
});

/** A basic move toward the nearest enemy, for a suit that has done nothing yet. */
function advanceOf(position: Position, unit: Unit): Walk | undefined {
  const [enemy] = nearestFirst(unit, enemiesOf(position, unit.seat));
  if (!enemy || !hasAction(unit, "movement") || unit.activity.tookMinorAction || whyRooted(unit)) return undefined;
  const { routes, toward } = walksOf(position, unit, basicMove(position, unit));
  return routes.length > 0 ? toward(enemy.at) : undefined;
}

export const advanceAll = defineAction("advance all", {
  id: "all",
  label: "Advance all",
  verb: "move",
  summary: "Every suit that has not acted heads for the enemy",
  *fill(view) {
    const pace = { value: "basic move", label: "A basic move each", note: "each can still shoot and assault" };
    const canAdvance = suitsOf(view, view.own.seat).some((unit) => advanceOf(view, unit));
    const none = "No suit that has yet to act can make a basic move.";
    yield* choose(choiceOf("Advance how far?", canAdvance ? [pace] : [], { none, usual: pace }));
    return {};
  },
  perform(table, _, seat) {
    for (const unit of suitsOf(table.state, seat)) {
      const walk = advanceOf(table.state, unit);
      if (walk) travel(table, unit, walk.path, false);
    }
  },
});
