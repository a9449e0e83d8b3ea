import { present, remove } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import {
  type Aspect,
  amount,
  type Edit,
  type Figure,
  facing,
  marker,
  patch,
  position,
  withCopies,
} from "../../../skirmish/corrections/aspects.js";
import { awardedScore } from "../../../skirmish/corrections/awards.js";
import type { Corrections } from "../../../skirmish/corrections/correction.js";
import { ACTION_NOUNS, correctionForms, type Effort } from "../../../skirmish/corrections/forms.js";
import { tagged, unitsOf } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import type { Action } from "../actions.js";
import type { BattleTable, Event } from "../events.js";
import { whyNotStand } from "../movement/terrain.js";
import { type Activation, type State, TIMED_EFFECTS, type Unit } from "../state.js";
import { actorOf, newActivation, waitingUnits, whyNotAct } from "../unit.js";
import { type View, victoryPoints } from "../view.js";
import { activate, passOn } from "./turns.js";

const MOST_MOMENTUM = 99;

function patchTurn(change: Partial<Activation>): Edit<BattleTable> {
  return ({ state }) => Object.assign(present(state.activation, "a unit turn"), change);
}

function turnOf({ activation }: View, unit: Unit): Aspect<BattleTable>[] {
  if (activation?.tag !== unit.tag)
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

function aspectsOf(view: View, unit: Unit): Aspect<BattleTable>[] {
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
function removeUnit({ state }: BattleTable, tag: string): void {
  remove(state.units, tagged(state.units, tag));
  if (state.challenge?.includes(tag)) delete state.challenge;
}

/** Actions belong to a unit turn, which the first of them begins (MST-RND-8). */
function effortOf(view: View, unit: Unit): Effort<BattleTable> {
  const mayAct = unit.seat === view.turn.seat && !whyNotAct(view, unit);
  const left = mayAct ? actorOf(view, unit).turn.actionsLeft : 0;
  return {
    nouns: ACTION_NOUNS,
    left,
    spend: (cost) => (table) => {
      if (!table.state.activation) activate(table, tagged(table.state.units, unit.tag));
      patchTurn({ actionsLeft: left - cost })(table);
    },
  };
}

function momentumFor(view: View, seat: Seat): Figure<BattleTable> {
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

export const corrections: Corrections<State, View, Action, Event> = {
  forms: correctionForms<View, Unit, State, Event>({
    aspects: aspectsOf,
    remove: removeUnit,
    effort: effortOf,
    score: (view, seat) => awardedScore("VP", seat, victoryPoints(sideOf(view, seat))),
    resources: (view, seat) => [momentumFor(view, seat)],
  }),

  carryOn(table) {
    const { state } = table;
    if (state.sides.some((_, seat) => unitsOf(state, seat).length === 0)) state.ending = "one side left";
    if (state.ending || state.activation) return;
    releaseObligations(state);
    if (waitingUnits(state, state.turn.seat).length === 0) passOn(table);
  },

  forcedAction({ activation, units }) {
    const isGone = activation && !units.some(({ tag }) => tag === activation.tag);
    return isGone ? { type: "end turn", unit: activation.tag } : undefined;
  },
};
