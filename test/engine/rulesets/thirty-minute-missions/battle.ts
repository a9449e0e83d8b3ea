import { formatSquare } from "../../../../src/engine/board/square.js";
import type { RollRequest } from "../../../../src/engine/core/dice.js";
import type { State, Unit } from "../../../../src/engine/rulesets/thirty-minute-missions/state.js";
import { ScriptedBattle, scriptedFaces } from "../scripted-battle.js";

export class Battle extends ScriptedBattle<State, number> {
  /** Every die may be followed by a question, so none is scripted beyond one. */
  override play(formId: string, ...values: string[]) {
    super.play(formId, ...values);
    if (this.script.length > 0) throw new Error(`Never rolled: ${this.script}`);
    return this;
  }

  /** The next side rolls 1 AP and 4 SP for each unit. */
  endTurn() {
    const next = this.state.units.filter(({ seat, kind }) => seat !== this.state.turn.seat && kind !== "roy roy");
    return this.nextDice(1, ...next.map(() => 4)).play("end");
  }

  injured(tag: string, injuries: Partial<Unit["injuries"]>) {
    Object.assign(this.onBoard(tag).injuries, injuries);
    return this;
  }

  unit(tag: string) {
    const unit = this.onBoard(tag);
    return { ...unit, at: formatSquare(unit.at) };
  }

  /** The number of sides of each die that the last input rolled. */
  get rolled() {
    return this.requests.map(({ sides }) => sides);
  }

  protected roll({ key, count }: RollRequest) {
    return scriptedFaces(this.script)(key, count);
  }
}
