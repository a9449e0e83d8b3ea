import { copyOfJson } from "../../../basics/json.js";
import { present } from "../../../basics/lists.js";
import { named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import type { Declaration } from "../actions.js";
import { COMMANDS, TEAR_THROUGH } from "../data/figures.js";
import type { BattleTable } from "../events.js";
import type { Activation, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { spend } from "./momentum.js";

/** MST-CMD-1, MST-CMD-4. */
export function declare(table: BattleTable, unit: Unit, what: Declaration, momentum: number): void {
  const side = sideOf(table.state, unit.seat);
  const command = COMMANDS.find((each) => each === what);
  spend(side, momentum);
  if (command && !side.commandsUsed.includes(command)) side.commandsUsed.push(command);
  table.announce({ type: "declared", unit: named(unit), what, momentum });
  takeEffect(unit, actorOf(table.state, unit).turn, what, momentum);
}

/** The unit as it would be after a declaration. */
export function havingDeclared(actor: Actor, what: Declaration, momentum: number): Actor {
  const after = { ...actor, timed: [...actor.timed], turn: copyOfJson(actor.turn) };
  takeEffect(after, after.turn, what, momentum);
  return after;
}

function takeEffect(unit: Unit, turn: Activation, what: Declaration, momentum: number): void {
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
      turn.commands.push(what);
      break;
    case "Tear Through the Ranks":
      turn.repeat = { weapon: present(turn.killedWith, "a kill"), left: TEAR_THROUGH.repeats };
      turn.commands.push(what);
      break;
    default:
      what satisfies never;
  }
}

/** MST-RND-6. */
export function challenge(table: BattleTable, unit: Unit, target: Unit): void {
  table.state.challenge = [unit.tag, target.tag];
  table.announce({ type: "challenged", unit: named(unit), target: named(target) });
}
