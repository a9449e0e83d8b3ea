import { present } from "../../../../src/engine/basics/lists.js";
import { parseSquare } from "../../../../src/engine/board/square.js";
import type { GameOptions } from "../../../../src/engine/core/ruleset.js";
import { parseForce } from "../../../../src/engine/rulesets/thirty-minute-missions/forces/notation.js";
import { thirtyMinuteMissions as ruleset } from "../../../../src/engine/rulesets/thirty-minute-missions/index.js";
import { newTurn } from "../../../../src/engine/rulesets/thirty-minute-missions/turns.js";
import { newUnit } from "../../../../src/engine/rulesets/thirty-minute-missions/unit.js";
import { takeTag } from "../../../../src/engine/skirmish/units.js";
import { Battle } from "./battle.js";

interface Layout extends GameOptions {
  readonly ap?: number;
  /** A building on A3. */
  readonly wall?: boolean;
}

/** Red's first turn on an open board, with 4 SP each. Units are written "Breacher at C3", and "/" separates them. */
export function skirmish(red: string, blue: string, { ap = 0, wall = false, ...options }: Layout = {}) {
  const battle = newGame(options);
  const { state } = battle;
  const { map } = state.scenario;
  const symbols = map.symbols.map((_, row) => (wall && row === 2 ? "#" : ".").padEnd(map.columns, "."));
  state.scenario = { ...state.scenario, map: { ...map, symbols } };
  for (const side of state.sides) side.stage = "deployed";
  for (const [seat, force] of [red, blue].entries()) {
    for (const entry of force.split(" / ")) {
      const [draft = "", place = ""] = entry.split(" at ");
      const design = present(parseForce(draft, state.scenario)[0], "a mecha");
      const tag = takeTag(state.sides, seat, design.name);
      const unit = newUnit(design, { kind: "mecha", tag, seat, at: present(parseSquare(place), "a square") });
      state.units.push({ ...unit, sp: seat === 0 ? 4 : 0 });
    }
  }
  state.round = 1;
  state.turn = newTurn(1, 0, ap);
  return battle;
}

export function newGame(options: GameOptions = {}) {
  return new Battle({ ruleset, state: ruleset.setUp.create(options), counter: 0 });
}
