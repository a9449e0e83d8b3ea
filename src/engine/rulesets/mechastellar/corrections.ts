import { present } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { sideOf } from "../../skirmish/battle.js";
import {
  type Aspect,
  amount,
  correctableScore,
  type Edit,
  type Figure,
  facing,
  marker,
  patch,
  position,
  withCopies,
} from "../../skirmish/corrections/aspects.js";
import { battleCorrections, type Effort } from "../../skirmish/corrections/forms.js";
import { removeFromBoard } from "../../skirmish/effects.js";
import { endIfWipedOut } from "../../skirmish/turns/endings.js";
import { end } from "./actions/end.js";
import { whyNotStand } from "./movement/terrain.js";
import { type Activation, type GameTable, type State, TIMED_EFFECTS, type Unit, type View } from "./state.js";
import { activate, isActiveUnitGone, turns } from "./turns.js";
import { actorOf, newActivation, waitingUnits, whyNotAct } from "./unit.js";

const MOST_MOMENTUM = 99;

function patchTurn(change: Partial<Activation>): Edit<GameTable> {
  return ({ state }) => Object.assign(present(state.activation, "a unit turn"), change);
}

function turnOf({ turn, activation }: View, unit: Unit): Aspect<GameTable>[] {
  if (!activation || turn.active !== unit.tag)
    return [marker("has had its turn", unit.hasActivated, (hasActivated) => patch(unit, { hasActivated }))];
  const full = newActivation(unit);
  return [
    amount("actions left", activation.actionsLeft, [0, full.actionsLeft], (actionsLeft) =>
      patchTurn(actionsLeft === full.actionsLeft ? { actionsLeft, fired: [] } : { actionsLeft }),
    ),
    amount("inches of Move left", Math.floor(activation.inchesLeft), [0, full.inchesLeft], (inchesLeft) =>
      patchTurn({ inchesLeft }),
    ),
    marker("has fought", activation.hasFought, (hasFought) => patchTurn({ hasFought })),
  ];
}

function aspectsOf(view: View, unit: Unit): Aspect<GameTable>[] {
  const { timed, emptied } = unit;
  return [
    position(
      view,
      unit,
      (at) => !whyNotStand(view, at),
      (at) => patch(unit, { at }),
    ),
    facing(unit.facing, (to) => patch(unit, { facing: to })),
    amount("HP left", unit.hpLeft, [1, unit.hp], (hpLeft) => patch(unit, { hpLeft })),
    ...turnOf(view, unit),
    ...TIMED_EFFECTS.map((effect) =>
      marker(effect, timed.includes(effect), (isOn) => patch(unit, { timed: withCopies(timed, effect, Number(isOn)) })),
    ),
    ...[...new Set(emptied)].map((gun) =>
      marker(`${gun} used`, true, () => patch(unit, { emptied: withCopies(emptied, gun, 0) })),
    ),
  ];
}

/** MST-RND-7. */
function removeUnit({ state }: GameTable, tag: string): void {
  removeFromBoard({ state }, tag);
  if (state.challenge?.includes(tag)) delete state.challenge;
}

/** Actions belong to a unit turn, which the first of them begins (MST-RND-8). */
function effortOf(view: View, unit: Unit): Effort<GameTable> {
  const mayAct = unit.seat === view.turn.seat && !whyNotAct(view, unit);
  const left = mayAct ? actorOf(view, unit).turn.actionsLeft : 0;
  return {
    left,
    spend: (cost) => (table) => {
      activate(table, unit.tag);
      patchTurn({ actionsLeft: left - cost })(table);
    },
  };
}

function momentumFor(view: View, seat: Seat): Figure<GameTable> {
  return {
    name: "Momentum",
    now: sideOf(view, seat).momentum,
    least: 0,
    most: MOST_MOMENTUM,
    set: (momentum) => (table) => Object.assign(sideOf(table.state, seat), { momentum }),
  };
}

/** Return Fire and a Challenge name who acts next, so neither may be left to a unit that can't (MST-RND-4, MST-RND-7). */
function releaseObligations(state: State): void {
  const { returnFire, challenge, isRoundFresh } = state;
  const isWaiting = (tag: string): boolean => waitingUnits(state, state.turn.seat).some((unit) => unit.tag === tag);
  const units = returnFire?.units.filter(isWaiting) ?? [];
  state.returnFire = returnFire && units.length > 0 ? { ...returnFire, units } : undefined;
  if (challenge && isRoundFresh && !isWaiting(challenge[0])) delete state.challenge;
}

export const corrections = battleCorrections<State, View>({
  aspects: aspectsOf,
  remove: removeUnit,
  effort: effortOf,
  score: (view, seat) => correctableScore("VP", view, seat),
  resources: (view, seat) => [momentumFor(view, seat)],

  carryOn(table) {
    const { state } = table;
    endIfWipedOut(table);
    if (state.ending || state.activation) return;
    releaseObligations(state);
    if (waitingUnits(state, state.turn.seat).length === 0) turns.passOn(table);
  },

  forcedAction(view) {
    const unit = view.turn.active;
    return unit && isActiveUnitGone(view) ? end.of({ unit }) : undefined;
  },
});
