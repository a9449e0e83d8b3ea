import { remove } from "../../basics/lists.js";
import {
  type Aspect,
  amount,
  type Edit,
  type Figure,
  marker,
  openPosition,
  patch,
} from "../../skirmish/corrections/aspects.js";
import { battleCorrections, type Effort } from "../../skirmish/corrections/forms.js";
import { removeFromBoard } from "../../skirmish/effects.js";
import { activeUnit, unitTagged } from "../../skirmish/units.js";
import { spend } from "./actions/acting.js";
import { shutDown } from "./combat/damage.js";
import { PARTS, type Part } from "./data/design.js";
import { AP_DIE, GRENADES, PHALANX, SP_DIE } from "./data/figures.js";
import type { GameTable, State, Unit, View } from "./state.js";
import { endIfWrecked } from "./turns.js";
import { dependantsOf, hpLeft, ownerOf, partHpLeft } from "./unit.js";

/** A unit rolls one SP die of its own, and one more for every AP (TMM-T1, TMM-T2). */
const MOST_SP = SP_DIE * (1 + AP_DIE);

/** A mecha on the board has at least 1 HP somewhere (TMM-A11). */
function partOf(unit: Unit, part: Part): Aspect<GameTable> {
  const left = partHpLeft(unit, part);
  return amount(`${part} HP`, left, [hpLeft(unit) > left ? 0 : 1, unit.hp[part]], (hp) =>
    patch(unit, { injuries: { ...unit.injuries, [part]: unit.hp[part] - hp } }),
  );
}

/** A unit that is given SP can act again (TMM-T8). */
function withSp(unit: Unit, sp: number): Edit<GameTable> {
  return (table) => {
    patch(unit, { sp })(table);
    remove(table.state.turn.finished, unit.tag);
  };
}

function equipmentOf(unit: Unit): Aspect<GameTable>[] {
  const { shield, ability } = unit;
  const grenades = amount("grenades", unit.grenades, [0, GRENADES.carried], (left) => patch(unit, { grenades: left }));
  if (shield)
    return [amount("shield HP", shield.hp, [0, PHALANX.mostHp], (hp) => patch(unit, { shield: { ...shield, hp } }))];
  return ability === "Bombardier" ? [grenades] : [];
}

function aspectsOf(view: View, unit: Unit): Aspect<GameTable>[] {
  if (unit.kind === "roy roy") return [openPosition(view, unit)];
  return [
    openPosition(view, unit),
    ...(unit.kind === "mecha" ? PARTS.map((part) => partOf(unit, part)) : []),
    ...(unit.seat === view.turn.seat ? [amount("SP", unit.sp, [0, MOST_SP], (sp) => withSp(unit, sp))] : []),
    marker("floored", unit.isFloored, (isFloored) => patch(unit, { isFloored })),
    ...equipmentOf(unit),
  ];
}

/** The unit leaves no wreck. A roy roy goes back to its owner, and an owner's husks and roy roy shut down (TMM-Y2). */
function removeUnit(table: GameTable, tag: string): void {
  const { state } = table;
  const unit = unitTagged(state, tag);
  removeFromBoard(table, tag);
  const owner = ownerOf(state, unit);
  if (owner && unit.kind === "roy roy") owner.royRoy = "carried";
  shutDown(table, dependantsOf(state, unit));
  state.turn.active = activeUnit(state)?.tag;
}

function effortOf(view: View, { tag, seat, sp }: Unit): Effort<GameTable> {
  return {
    nouns: ["SP", "SP"],
    left: seat === view.turn.seat ? sp : 0,
    spend: (cost) => (table) => spend(table, unitTagged(table.state, tag), cost),
  };
}

function actionPoints({ turn }: View): Figure<GameTable> {
  return {
    name: "AP",
    now: turn.ap,
    least: 0,
    most: AP_DIE,
    set: (ap) => (table) => Object.assign(table.state.turn, { ap }),
  };
}

export const corrections = battleCorrections<State, View>({
  aspects: aspectsOf,
  remove: removeUnit,
  effort: effortOf,
  resources: (view, seat) => (seat === view.turn.seat ? [actionPoints(view)] : []),
  carryOn: endIfWrecked,
});
