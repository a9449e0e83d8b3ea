import { formatSquare } from "../../../../src/engine/board/square.js";
import type { RollRequest } from "../../../../src/engine/core/dice.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import type { State } from "../../../../src/engine/rulesets/mechastellar/state.js";
import { ScriptedBattle, scriptedDice } from "../scripted-battle.js";

export const RED = 0;
export const BLUE = 1;

/** Unscripted dice all show their best face, except that Red wins every roll-off. */
export class Battle extends ScriptedBattle<State, number[]> {
  shoot(...values: string[]) {
    return this.play("shoot", ...values);
  }

  melee(...values: string[]) {
    return this.play("melee", ...values);
  }

  /** Ends so many unit turns. */
  end(turns = 1) {
    for (let ended = 0; ended < turns; ended++) this.play("end");
    return this;
  }

  get momentum() {
    return this.state.sides.map(({ momentum }) => momentum);
  }

  unit(tag: string) {
    const unit = this.onBoard(tag);
    return { ...unit, at: formatSquare(unit.at) };
  }

  get view() {
    return mechaStellar.rules.view(this.state, this.perspective.awaited[0] ?? RED);
  }

  /** The size of each roll made by the last input. */
  get pools() {
    return this.requests.map(({ count }) => count);
  }

  protected roll({ key, count, sides }: RollRequest) {
    if (this.script.length > 0) return scriptedDice(this.script)(key, count);
    return /^(initiative|deployment)/.test(key) ? [sides, 1] : new Array<number>(count).fill(sides);
  }
}
