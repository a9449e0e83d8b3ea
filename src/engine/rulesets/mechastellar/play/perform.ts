import { present } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { tagged } from "../../../skirmish/pieces.js";
import { isSetUp } from "../../../skirmish/set-up/force-selection.js";
import type { Action, UnitAction } from "../actions.js";
import { melee, shoot } from "../combat/attacks.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import { move } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { challenge, declare } from "./support.js";
import { activate, endTurn } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  if (isSetUp(action)) {
    performSetUp(table, seat, action);
    return;
  }
  const { state } = table;
  if (action.type === "challenge") {
    challenge(table, tagged(state.units, action.unit), tagged(state.units, action.target));
    return;
  }
  if (!state.activation) activate(table, tagged(state.units, action.unit));
  if (action.type === "end turn") {
    endTurn(table, action.facing);
    return;
  }
  const unit = tagged(state.units, action.unit);
  act(table, unit, action);
  // Overwatch or a Counterattack has destroyed it, so its player has nothing left to choose (MST-RND-10).
  if (!state.ending && !state.units.includes(unit)) endTurn(table, undefined);
}

function weaponNamed<T extends { readonly name: string }>(weapons: readonly T[], name: string): T {
  return present(
    weapons.find((weapon) => weapon.name === name),
    name,
  );
}

function act(table: BattleTable, unit: Unit, action: Exclude<UnitAction, { type: "end turn" }>): void {
  const { units, scenario } = table.state;
  switch (action.type) {
    case "move":
      move(table, unit, action.path);
      break;
    case "shoot":
      shoot(table, unit, tagged(units, action.target), weaponNamed(unit.guns, action.weapon));
      break;
    case "melee":
      melee(table, unit, tagged(units, action.target), weaponNamed(scenario.blades, action.weapon), action.path);
      break;
    case "declare":
      declare(table, unit, action.what, action.momentum);
      break;
    default:
      action satisfies never;
  }
}
