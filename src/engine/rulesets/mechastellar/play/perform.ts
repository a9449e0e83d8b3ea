import { present } from "../../../lists.js";
import { named, tagged } from "../../../pieces.js";
import type { Seat } from "../../../seat.js";
import { sideOf } from "../../../views.js";
import type { Action, Declaration, UnitAction } from "../actions.js";
import { melee, shoot } from "../combat/attacks.js";
import { type Command, TEAR_THROUGH } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Activation, Side, Unit } from "../state.js";
import { actorOf } from "../unit.js";
import { spend } from "./momentum.js";
import { move } from "./moving.js";
import { performSetUp } from "./set-up.js";
import { activate, endTurn } from "./turns.js";

export function perform(table: BattleTable, seat: Seat, action: Action): void {
  const { state } = table;
  if (action.type === "ready" || action.type === "place" || action.type === "finish placing") {
    performSetUp(table, seat, action);
    return;
  }
  if (action.type === "challenge") {
    state.challenge = [action.unit, action.target];
    table.announce({
      type: "challenged",
      unit: named(tagged(state.units, action.unit)),
      target: named(tagged(state.units, action.target)),
    });
    return;
  }
  if (!state.activation) activate(table, tagged(state.units, action.unit));
  // A unit that Overwatch or a Counterattack has destroyed still has a turn to end.
  if (action.type === "end turn") endTurn(table, action.facing);
  else act(table, tagged(state.units, action.unit), action);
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

/** MST-CMD-1, MST-CMD-4. */
function giveCommand(side: Side, turn: Activation, command: Command): void {
  turn.commands.push(command);
  if (!side.commandsUsed.includes(command)) side.commandsUsed.push(command);
}

function declare(table: BattleTable, unit: Unit, what: Declaration, momentum: number): void {
  const side = sideOf(table.state, unit.seat);
  const { turn } = actorOf(table.state, unit);
  spend(side, momentum);
  table.announce({ type: "declared", unit: named(unit), what, momentum });
  switch (what) {
    case "Focus":
      turn.actionsLeft--;
      turn.focus++;
      break;
    case "Full Throttle":
      turn.actionsLeft--;
      turn.inchesLeft += unit.move;
      unit.timed.push(what);
      break;
    case "Flight Mode":
      unit.timed.push(what);
      break;
    case "Gunner's Gambit":
      turn.hasGambitShot = true;
      unit.timed.push(what);
      break;
    case "Aim":
      turn.aim += momentum;
      break;
    case "Decisive Strike":
      turn.strike += momentum;
      break;
    case "All-Out Attack":
      turn.actionsLeft--;
      giveCommand(side, turn, what);
      break;
    case "Tear Through the Ranks":
      turn.repeat = { weapon: present(turn.killedWith, "a kill"), left: TEAR_THROUGH.repeats };
      giveCommand(side, turn, what);
      break;
    default:
      what satisfies never;
  }
}
