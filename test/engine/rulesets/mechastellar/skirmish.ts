import { present } from "../../../../src/engine/basics/lists.js";
import { FACINGS } from "../../../../src/engine/board/facing.js";
import { parseSquare } from "../../../../src/engine/board/square.js";
import type { GameOptions } from "../../../../src/engine/core/ruleset.js";
import { designOf } from "../../../../src/engine/rulesets/mechastellar/forces/design.js";
import { parseForce } from "../../../../src/engine/rulesets/mechastellar/forces/notation.js";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { newUnit } from "../../../../src/engine/rulesets/mechastellar/set-up.js";
import type { State } from "../../../../src/engine/rulesets/mechastellar/state.js";
import { provingGround } from "../proving-ground.js";
import { Battle, BLUE, RED } from "./battle.js";

export interface Layout {
  /** "Zaku (Ace) with bazooka at E3 facing N". Red faces south unless told otherwise, and Blue north. */
  readonly red: readonly string[];
  readonly blue: readonly string[];
  /** Symbols by square, on open ground from A1 to L22. */
  readonly map?: Readonly<Record<string, string>>;
  /** Red's, then Blue's. None unless given, so that nothing is negated. */
  readonly momentum?: readonly [number, number];
  /** Blue's settings, by topic. */
  readonly orders?: Readonly<Record<string, string>>;
}

/** A battle as round 1 opens, with Red to play. Red's tags are odd (ZAK1, ZAK3) and Blue's are even. */
export function skirmish({ red, blue, map = {}, momentum = [0, 0], orders = {} }: Layout) {
  const state = mechaStellar.setUp.create({});
  state.scenario = { ...state.scenario, map: provingGround(12, 22, (at) => map[at]) };
  for (const [seat, side] of state.sides.entries())
    Object.assign(side, { stage: "deployed", momentum: momentum[seat] });
  for (const text of red) addUnit(state, RED, text);
  for (const text of blue) addUnit(state, BLUE, text);
  const standing = Object.entries(orders).map(([topic, setting]) => ({ seat: BLUE, topic, setting }));
  const opened: State = { ...state, round: 1, turn: { number: 1, seat: RED } };
  return new Battle({ ruleset: mechaStellar, state: opened, counter: 0 }, standing);
}

/** A game before any force is chosen. */
export function newGame(options: GameOptions = {}) {
  return new Battle({ ruleset: mechaStellar, state: mechaStellar.setUp.create(options), counter: 0 });
}

function addUnit(state: State, seat: number, text: string) {
  const [, draft = "", place = "", facing = seat === RED ? "S" : "N"] =
    /^(.+) at (\w+)(?: facing (\w+))?$/.exec(text) ?? [];
  const design = designOf(present(parseForce(draft, state.scenario)[0], `a unit in "${text}"`));
  state.units.push({
    ...newUnit(state, design, seat),
    at: present(parseSquare(place), "a square"),
    facing: present(
      FACINGS.find((each) => each === facing),
      "a facing",
    ),
  });
}
