import { formatSquare } from "../../../../src/engine/board/square.js";
import type { RollRequest } from "../../../../src/engine/core/dice.js";
import type { State } from "../../../../src/engine/rulesets/mechattack/state.js";
import { weaponName } from "../../../../src/engine/rulesets/mechattack/unit.js";
import { ScriptedBattle, scriptedDice } from "../scripted-battle.js";

export class Battle extends ScriptedBattle<State, number[]> {
  protected override readonly skipsSettledFields = true;

  end(...unit: string[]) {
    return this.play("end", ...unit);
  }

  unit(tag: string) {
    const unit = this.onBoard(tag);
    return { ...unit, at: formatSquare(unit.at), weapons: unit.weapons.map(weaponName) };
  }

  protected roll({ key, count }: RollRequest) {
    return scriptedDice(this.script)(key, count);
  }
}
