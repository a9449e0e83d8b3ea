import { remove } from "../../../basics/lists.js";
import { isBlocking } from "../../../board/blocking.js";
import {
  type Aspect,
  amount,
  type Edit,
  type Figure,
  marker,
  patch,
  position,
} from "../../../skirmish/corrections/aspects.js";
import type { Corrections } from "../../../skirmish/corrections/correction.js";
import { correctionForms, type Effort } from "../../../skirmish/corrections/forms.js";
import { tagged } from "../../../skirmish/pieces.js";
import type { Action } from "../actions.js";
import { shutDown } from "../combat/damage.js";
import { AP_DIE, GRENADES, PHALANX, SP_DIE } from "../data/figures.js";
import type { BattleTable, Event } from "../events.js";
import { PARTS, type Part } from "../forces/design.js";
import type { State, Unit } from "../state.js";
import { hpLeft } from "../unit.js";
import type { View } from "../view.js";
import { checkForWipeOut } from "./turns.js";
import { spend } from "./unit-turns.js";

/** Its own die, and one more for every AP (TMM-T1, TMM-T2). */
const MOST_SP = SP_DIE * (1 + AP_DIE);

/** A mecha on the board has at least 1 HP somewhere (TMM-A11). */
function partOf(unit: Unit, part: Part): Aspect<BattleTable> {
  const left = unit.hp[part] - unit.injuries[part];
  return amount(`${part} HP`, left, [hpLeft(unit) > left ? 0 : 1, unit.hp[part]], (hp) =>
    patch(unit, { injuries: { ...unit.injuries, [part]: unit.hp[part] - hp } }),
  );
}

/** A unit that is given SP can act again (TMM-T8). */
function withSp(unit: Unit, sp: number): Edit<BattleTable> {
  return (table) => {
    patch(unit, { sp })(table);
    remove(table.state.turn.finished, unit.tag);
  };
}

function equipmentOf(unit: Unit): Aspect<BattleTable>[] {
  const { shield, ability } = unit;
  const grenades = amount("grenades", unit.grenades, [0, GRENADES.carried], (left) => patch(unit, { grenades: left }));
  if (shield)
    return [amount("shield HP", shield.hp, [0, PHALANX.mostHp], (hp) => patch(unit, { shield: { ...shield, hp } }))];
  return ability === "Bombardier" ? [grenades] : [];
}

function aspectsOf(view: View, unit: Unit): Aspect<BattleTable>[] {
  const place = position(
    view,
    unit,
    (at) => !isBlocking(view.scenario.map, at),
    (at) => patch(unit, { at }),
  );
  if (unit.kind === "roy roy") return [place];
  return [
    place,
    ...(unit.kind === "mecha" ? PARTS.map((part) => partOf(unit, part)) : []),
    ...(unit.seat === view.turn.seat ? [amount("SP", unit.sp, [0, MOST_SP], (sp) => withSp(unit, sp))] : []),
    marker("floored", unit.isFloored, (isFloored) => patch(unit, { isFloored })),
    ...equipmentOf(unit),
  ];
}

/** It leaves no wreck. A roy roy goes back to its owner, and an owner's husks and roy roy shut down (TMM-Y2). */
function removeUnit(table: BattleTable, tag: string): void {
  const { units, turn } = table.state;
  const unit = tagged(units, tag);
  remove(units, unit);
  const owner = units.find((each) => each.tag === unit.owner);
  if (owner && unit.kind === "roy roy") owner.royRoy = "carried";
  shutDown(
    table,
    units.filter((each) => each.owner === tag),
  );
  if (!units.some((each) => each.tag === turn.active)) delete turn.active;
}

function effortOf(view: View, { tag, seat, sp }: Unit): Effort<BattleTable> {
  return {
    nouns: ["SP", "SP"],
    left: seat === view.turn.seat ? sp : 0,
    spend: (cost) => (table) => spend(table, tagged(table.state.units, tag), cost),
  };
}

function actionPoints({ turn }: View): Figure<BattleTable> {
  return {
    name: "AP",
    now: turn.ap,
    least: 0,
    most: AP_DIE,
    set: (ap) => (table) => Object.assign(table.state.turn, { ap }),
  };
}

export const corrections: Corrections<State, View, Action, Event> = {
  forms: correctionForms<View, Unit, State, Event>({
    aspects: aspectsOf,
    remove: removeUnit,
    effort: effortOf,
    resources: (view, seat) => (seat === view.turn.seat ? [actionPoints(view)] : []),
  }),

  carryOn: ({ state }) => checkForWipeOut(state),
};
