import { present } from "../../../../src/engine/basics/lists.js";
import { parseSquare } from "../../../../src/engine/board/square.js";
import type { GameOptions } from "../../../../src/engine/core/ruleset.js";
import { parseForce } from "../../../../src/engine/rulesets/gunpla-skirmish/forces/notation.js";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { newUnit } from "../../../../src/engine/rulesets/gunpla-skirmish/unit.js";
import { takeTag } from "../../../../src/engine/skirmish/units.js";
import { provingGround } from "../proving-ground.js";
import { Battle } from "./battle.js";

interface Layout {
  /** Squares with a building, on open ground from A1 to P16. */
  readonly buildings?: readonly string[];
  /** Both sides' settings, by topic. */
  readonly orders?: Readonly<Record<string, string>>;
}

/** The start of Red's first turn, from "Gelgoog (Ace) at C3; GiNN at D3". Red's tags are odd, and Blue's even. */
export function skirmish(red: string, blue: string, { buildings = [], orders = {} }: Layout = {}) {
  const state = gunplaSkirmish.setUp.create({});
  state.scenario = {
    ...state.scenario,
    map: provingGround(16, 16, (at) => (buildings.includes(at) ? "#" : undefined)),
  };
  for (const side of state.sides) side.stage = "deployed";
  for (const [seat, force] of [red, blue].entries()) {
    for (const [text = "", place = ""] of force.split("; ").map((suit) => suit.split(" at "))) {
      const design = present(parseForce(text, state.scenario)[0], "a suit");
      const tag = takeTag(state.sides, seat, design.suit.callSign ?? design.suit.name);
      state.units.push(
        newUnit(design, state.scenario.armoury, { tag, seat, at: present(parseSquare(place), "a square") }),
      );
    }
  }
  Object.assign(state, { round: 1, turn: { number: 1, seat: 0 } });
  const standing = [0, 1].flatMap((seat) =>
    Object.entries(orders).map(([topic, setting]) => ({ seat, topic, setting })),
  );
  return new Battle({ ruleset: gunplaSkirmish, state, counter: 0 }, standing);
}

/** A game before any force is chosen. */
export function newGame(options: GameOptions = {}) {
  return new Battle({ ruleset: gunplaSkirmish, state: gunplaSkirmish.setUp.create(options), counter: 0 });
}
