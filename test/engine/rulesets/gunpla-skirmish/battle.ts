import { formatSquare } from "../../../../src/engine/board/square.js";
import type { RollRequest } from "../../../../src/engine/core/dice.js";
import type { State } from "../../../../src/engine/rulesets/gunpla-skirmish/state.js";
import { ScriptedBattle, scriptedFaces } from "../scripted-battle.js";

export class Battle extends ScriptedBattle<State, number> {
  protected override readonly skipsSettledFields = true;

  /** Ends this turn and the opponent's. */
  nextRound() {
    return this.play("end").play("end");
  }

  unit(tag: string) {
    const unit = this.onBoard(tag);
    return { ...unit, at: formatSquare(unit.at), weapons: unit.weapons.map(({ id }) => id) };
  }

  protected roll({ key, count }: RollRequest) {
    return scriptedFaces(this.script)(key, count);
  }
}
