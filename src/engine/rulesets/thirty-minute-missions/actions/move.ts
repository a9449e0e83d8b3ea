import { z } from "zod";
import { best } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { choiceOf, choose } from "../../../forms/form.js";
import { targetField, whyNotHostile } from "../../../skirmish/actions/fields.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { canStepAside, pathLength } from "../../../skirmish/movement/walking.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { fullName } from "../../../text/piece-names.js";
import { percent } from "../../../text/words.js";
import { whyNotPay } from "../attack/targets.js";
import { barged, canBeFloored, FLOORING_CHANCE, tryToFloor } from "../combat/flooring.js";
import { distanceIn } from "../data/distances.js";
import { bargesThrough, blockersOf, moveCost, movesFor, movesLeft, movesOf, walkingRules } from "../movement/routes.js";
import type { GameTable, SeatView, Unit } from "../state.js";
import { dropShield } from "../turns.js";
import { speedOf } from "../unit.js";
import { defineUnitAction, needsAbility, spend } from "./acting.js";
import { describeMove, destinationsOf } from "./destinations.js";

/** TMM-T5, TMM-X3. */
function whyNotMove(view: SeatView, unit: Unit): Reason | undefined {
  if (unit.shield?.isPaid) return () => `${unit.tag} is immobile in Phalanx Mode until your next turn.`;
  return movesLeft(unit) > 0 ? undefined : whyNotPay(view, unit, 1, "A move");
}

function whyBoxedIn(view: SeatView, unit: Unit): Reason | undefined {
  const canMove = canStepAside(walkingRules(view, unit, 1)) || movesOf(view, unit).routes.length > 0;
  return reasonIf(!canMove, () => `${unit.tag} is boxed in.`);
}

const moved = defineMoveEvent("moved", {
  // The length is already worded, in the game's own measure.
  fields: { from: squareSchema, length: z.string(), cost: z.int() },
  tell({ unit, from, to, length, cost }) {
    const way = `from ${formatSquare(from)} to ${formatSquare(to)}`;
    return `${fullName(unit)} moves ${length} ${way} (${cost > 0 ? `${cost} SP` : "free"}).`;
  },
});

/** TMM-T5. Only a Heavy Brawler's path can have enemies on it. */
export function travel(table: GameTable, unit: Unit, path: readonly Square[]): void {
  const { state } = table;
  const squares = pathLength(path);
  const cost = moveCost(unit, squares);
  spend(table, unit, cost);
  unit.freeMoves -= movesFor(unit, squares) - cost;
  const length = distanceIn(state, squares * INCHES_PER_SQUARE);
  moveAlong(table, unit, path, (move) => moved({ length, cost, ...move }));
  for (const at of path) {
    const enemy = blockersOf(state, unit).find((each) => each.at === at);
    if (enemy && canBeFloored(state, enemy) && tryToFloor(table, unit, enemy)) dropShield(table, enemy);
  }
}

export const move = defineUnitAction("move", {
  id: "move",
  label: "Move",
  verb: "move",
  summary: "1 SP for each move of up to its Speed",
  prompt: "Move which unit?",
  none: "None of your units can move now.",
  whyNot: (view, unit) => whyNotMove(view, unit) ?? whyBoxedIn(view, unit),
  next: destinationsOf,
  fields: { path: z.array(squareSchema) },
  fill: (_view, _unit, destination) => ({ path: destination.route().path }),
  perform: (table, unit, { path }) => travel(table, unit, path),
  events: [moved, barged],
});

function whyNotBarge(view: SeatView, unit: Unit, target: Unit): Reason | undefined {
  if (target.seat === unit.seat) return whyNotHostile(unit.seat, target);
  if (target.kind === "roy roy") return () => `${target.tag} is a roy roy, which can't be floored.`;
  if (!canBeFloored(view, target)) return () => `${target.tag} has already been barged this turn.`;
  return reasonIf(bargesThrough(view, unit, target).length === 0, () => {
    const reach = distanceIn(view, movesLeft(unit) * speedOf(unit));
    return `${unit.tag} can go ${reach}, which doesn't take it through ${target.tag} to a free square.`;
  });
}

/** TMM-X2. */
export const barge = move.variant({
  id: "barge",
  label: "Barge",
  verb: "use",
  summary: "Make a full move through an enemy, and try to floor it",
  prompt: "Which Heavy Brawler?",
  none: "No Heavy Brawler of yours can get through an enemy now.",
  ...needsAbility("Heavy Brawler", whyNotMove),
  leadsTo: (view, unit) =>
    targetField(view.units, unit, {
      prompt: `Barge ${unit.tag} through whom?`,
      none: `${unit.tag} has nobody to barge through.`,
      whyNot: (target) => whyNotBarge(view, unit, target),
      describe: (target) => ({ label: fullName(target), note: `${percent(FLOORING_CHANCE)} to floor it` }),
    }),
  *fill(view, unit, target) {
    const ends = bargesThrough(view, unit, target).map((walk) => {
      const value = formatSquare(walk.to);
      return { value, label: value, at: walk.to, walk, ...describeMove(view, unit, walk) };
    });
    const usual = best(ends, ({ merit = 0 }) => merit);
    const { walk } = yield* choose(choiceOf(`Where does ${unit.tag} stop?`, ends, { kind: "square", usual }));
    return { path: walk.path };
  },
});
