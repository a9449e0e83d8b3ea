import { best } from "../../engine/basics/lists.js";
import { parseSquare } from "../../engine/board/square.js";
import { fill } from "../../engine/forms/filling.js";
import { type Form, firstField, optionsOf } from "../../engine/forms/form.js";
import type { ActionKey } from "../../engine/forms/legal-actions.js";
import type { Decision } from "./decision.js";
import { MOST_NEIGHBOURS, nearestOf } from "./neighbours.js";
import { placesFor } from "./places.js";
import { positionOf, type ValuedPosition, type ValuedUnit } from "./position.js";
import { type TurnPlan, turnValue } from "./turn-value.js";
import { standing } from "./unit-plan.js";
import { valuationOf } from "./valuation.js";

interface Placement extends ActionKey {
  readonly gain: number;
}

/** As a share of a unit's price, what a placement must gain. */
const LEAST_GAIN = 0.002;
/**
 * The player remembers nothing between actions, and a unit's profile may change with its square, so two placements could
 * each seem to beat the other. Stopping by chance ends any such circle. The best placements are made first.
 */
const STOPPING_CHANCE = 0.05;

function placementsOf(position: ValuedPosition, plans: TurnPlan, form: Form, piece: ValuedUnit): Placement[] {
  const filled = fill(form, { values: [piece.tag], typed: false });
  if (filled.done) return [];
  const place = position.friends.indexOf(piece);
  const toBeat = turnValue(position, plans);
  const placeAt = placesFor(position, piece);
  return optionsOf(filled.field).flatMap((option) => {
    const value = filled.field.value(option);
    const at = parseSquare(value);
    if (at === undefined || position.friends.some((friend) => friend.at === at)) return [];
    const end = placeAt(at);
    const gain = turnValue(position, plans.with(place, { piece, end, worth: end.worth })) - toBeat;
    return { form: form.id, values: [piece.tag, value], gain };
  });
}

/**
 * The best change to where the seat's units start, or nothing once none is worth making. With no enemy on the board yet,
 * the sheltered squares that Sortie suggests stand.
 */
export function placementFor({ ruleset, seat, view, forms, style, random }: Decision): ActionKey | undefined {
  const form = forms.find(({ verb }) => verb === "deploy");
  const field = form && firstField(form);
  if (!form || !field || random() < STOPPING_CHANCE) return undefined;
  const sketch = ruleset.planning.sketch(view);
  if (sketch.figures.every(({ isFriend }) => isFriend)) return undefined;
  // Firepower depends on which enemies are nearest, and a unit must be worth the same wherever it is put.
  const position = positionOf(valuationOf(ruleset, seat, view, sketch, { ...style.weights, firepower: 0 }), sketch);
  const plans = position.friends.map((friend) => standing(position, friend));
  const tags = optionsOf(field).map((unit) => field.value(unit));
  const movable = position.friends.filter(({ tag }) => tags.includes(tag));
  const placements = nearestOf(movable, position.enemies)
    .slice(0, MOST_NEIGHBOURS)
    .flatMap((piece) => placementsOf(position, plans, form, piece));
  const placement = best(placements, ({ gain }) => gain);
  return placement && placement.gain > LEAST_GAIN * position.valuation.scale ? placement : undefined;
}
