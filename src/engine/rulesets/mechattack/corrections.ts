import { range } from "../../basics/lists.js";
import {
  type Aspect,
  amount,
  correctableScore,
  facing,
  marker,
  openPosition,
  patch,
  withCopies,
} from "../../skirmish/corrections/aspects.js";
import { battleCorrections, type Effort } from "../../skirmish/corrections/forms.js";
import { removeFromBoard } from "../../skirmish/effects.js";
import { outcomeOfWipeOut } from "../../skirmish/turns/endings.js";
import { tagged } from "../../skirmish/units.js";
import { end } from "./actions/end.js";
import type { Item } from "./data/items.js";
import { isInfantry } from "./forces/design.js";
import { type GameTable, KNOCKOUTS, type Knockout, type State, type Unit, type View } from "./state.js";
import { isDecided } from "./turns.js";
import { ACTIONS, copiesOf, newWeapon, REFRESHED, waitingUnits } from "./unit.js";

function knockoutOf(unit: Unit, knockout: Knockout): Aspect<GameTable> {
  return marker(knockout, unit.knockouts.includes(knockout), (isOn) =>
    patch(unit, { knockouts: KNOCKOUTS.filter((each) => (each === knockout ? isOn : unit.knockouts.includes(each))) }),
  );
}

/** How many of them work. A swarm rack comes back full. */
function weaponsOf(unit: Unit, item: Item): Aspect<GameTable> {
  const working = unit.weapons.filter((weapon) => weapon.item === item);
  const fitted = working.length + unit.lost.filter((each) => each === item).length;
  return amount(item, copiesOf(unit, item), [0, fitted], (copies) => {
    const kept = range(0, copies - 1).map((index) => working[index] ?? newWeapon(item, unit.size));
    const weapons = [...unit.weapons.filter((weapon) => weapon.item !== item), ...kept];
    return patch(unit, { weapons, lost: withCopies(unit.lost, item, fitted - copies) });
  });
}

function aspectsOf(view: View, unit: Unit): Aspect<GameTable>[] {
  const common: Aspect<GameTable>[] = [
    openPosition(view, unit),
    amount("actions left", unit.actionsLeft, [0, ACTIONS], (actionsLeft) =>
      patch(unit, actionsLeft === ACTIONS ? REFRESHED : { actionsLeft }),
    ),
  ];
  if (isInfantry(unit)) return common;
  const items = new Set([...unit.weapons.map(({ item }) => item), ...unit.lost]);
  return [
    ...common,
    facing(unit.facing, (to) => patch(unit, { facing: to })),
    ...KNOCKOUTS.map((knockout) => knockoutOf(unit, knockout)),
    ...[...items].map((item) => weaponsOf(unit, item)),
  ];
}

/** MA-D6. */
function removeUnit({ state }: GameTable, tag: string): void {
  removeFromBoard({ state }, tag);
  state.strikes = state.strikes.filter(({ target }) => target !== tag);
}

/** MA-T4, MA-N4. As any first action does, spending activates a unit whose side is to play. */
function effortOf(_: View, { tag, seat, actionsLeft }: Unit): Effort<GameTable> {
  return {
    left: actionsLeft,
    spend: (cost) => (table) => {
      const { units, turn } = table.state;
      tagged(units, tag).actionsLeft -= cost;
      if (turn.seat === seat) turn.active ??= tag;
    },
  };
}

export const corrections = battleCorrections<State, View>({
  aspects: aspectsOf,
  remove: removeUnit,
  effort: effortOf,
  score: (view, seat) => correctableScore("points", view, seat),

  carryOn({ state }) {
    if (isDecided(state)) state.ending = outcomeOfWipeOut(state.units);
  },

  forcedAction(view) {
    const { active, seat } = view.turn;
    const canPlay = active ? view.units.some(({ tag }) => tag === active) : waitingUnits(view, seat).length > 0;
    return canPlay ? undefined : end.of({});
  },
});
