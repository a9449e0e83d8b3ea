import { range, remove } from "../../basics/lists.js";
import { ENEMY } from "../../basics/seat.js";
import {
  type Aspect,
  amount,
  correctableScore,
  type Edit,
  HIGHEST_SCORE,
  marker,
  position,
  withCopies,
} from "../../skirmish/corrections/aspects.js";
import { battleCorrections, type Effort } from "../../skirmish/corrections/forms.js";
import { tagged, unitsOf } from "../../skirmish/units.js";
import { end } from "./actions/end.js";
import { ARMORED_SHIELD, CARRIED_CARDS, type CarriedCard } from "./data/cards.js";
import { has } from "./data/design.js";
import { canStandOn, isWater } from "./movement/terrain.js";
import { spillPassengers } from "./movement/travel.js";
import { type GameTable, type State, type Unit, type View, viewOf } from "./state.js";
import { ACTIONS_PER_TURN, copiesOn, hitsLeft, whyNotCarry } from "./unit.js";
import { checkEnding, isLastChance, outcomeOf } from "./winning.js";

const MOST_MARKERS = 9;
const MOST_COPIES = 2;

/** Unlike the kit's `patch`, this also finds a passenger. */
function patch({ tag }: Unit, change: Partial<Unit>): Edit<GameTable> {
  return ({ state }) => Object.assign(tagged([...state.units, ...state.passengers], tag), change);
}

/** ME-EQ-2, ME-CUST-13. */
function roomFor(unit: Unit, card: CarriedCard): number {
  if (card === ARMORED_SHIELD) return Number(has(unit, "Armored"));
  const canAddTo = (copies: number): boolean =>
    !whyNotCarry({ ...unit, cards: withCopies(unit.cards, card, copies) }, card);
  return range(0, MOST_COPIES - 1).filter(canAddTo).length;
}

function cardsOf(unit: Unit): Aspect<GameTable>[] {
  return CARRIED_CARDS.filter((card) => roomFor(unit, card) > 0).map((card) =>
    amount(card, copiesOn(unit, card), [0, roomFor(unit, card)], (copies) =>
      patch(unit, { cards: withCopies(unit.cards, card, copies) }),
    ),
  );
}

/** An action that is given back can be a Move again. */
function withActions(unit: Unit, actionsLeft: number): Edit<GameTable> {
  const movesMade = Math.min(unit.movesMade, ACTIONS_PER_TURN - actionsLeft);
  return patch(unit, { actionsLeft, movesMade, isBogged: unit.isBogged && movesMade > 0 });
}

function aspectsOf(view: View, unit: Unit): Aspect<GameTable>[] {
  const health = amount("hits left", hitsLeft(unit), [1, unit.defence], (hits) =>
    patch(unit, { damage: unit.defence - hits }),
  );
  const place = position(
    view,
    unit,
    (at) => canStandOn(view, unit, at),
    (at) => patch(unit, { at, isBogged: unit.isBogged && isWater(view, at) }),
  );
  if (unit.prize === "shuttle") return [health];
  const actions = amount("actions left", unit.actionsLeft, [0, ACTIONS_PER_TURN], (left) => withActions(unit, left));
  const form = marker("MA form", unit.inArmourForm, (inArmourForm) => patch(unit, { inArmourForm }));
  return [
    ...(unit.aboard === undefined ? [place] : []),
    health,
    ...(unit.seat === view.turn.seat ? [actions] : []),
    amount("Revenge markers", unit.revengeMarkers, [0, MOST_MARKERS], (revengeMarkers) =>
      patch(unit, { revengeMarkers }),
    ),
    amount("Tragedy bonus", unit.tragedies, [0, MOST_MARKERS], (tragedies) => patch(unit, { tragedies })),
    ...(has(unit, "Transform") ? [form] : []),
    ...(unit.seat === ENEMY ? [] : cardsOf(unit)),
  ];
}

function removeUnit(table: GameTable, tag: string): void {
  const { state } = table;
  const unit = tagged([...state.units, ...state.passengers], tag);
  remove(unit.aboard === undefined ? state.units : state.passengers, unit);
  if (state.turn.arrival?.tag === tag) delete state.turn.arrival;
  spillPassengers(table, unit);
  if (unit.prize === "shuttle") state.ending ??= outcomeOf(state, "The shuttle was removed.");
}

function effortOf(view: View, unit: Unit): Effort<GameTable> {
  return {
    left: unit.seat === view.turn.seat ? unit.actionsLeft : 0,
    spend: (cost) => patch(unit, { actionsLeft: unit.actionsLeft - cost }),
  };
}

function hasNoUnits(view: View): boolean {
  return unitsOf(view, view.turn.seat).length === 0;
}

export const corrections = battleCorrections<State, View>({
  aspects: aspectsOf,
  remove: removeUnit,
  effort: effortOf,
  score: (view, seat) =>
    seat === ENEMY ? undefined : { ...correctableScore("credits", view, seat), least: -HIGHEST_SCORE, hasHalves: true },
  passengers: (view) => view.passengers,

  carryOn({ state }) {
    if (!isLastChance(viewOf(state, undefined))) checkEnding(state, false);
  },

  forcedAction: (view) => (hasNoUnits(view) && !isLastChance(view) ? end.of({}) : undefined),
});
