import { present, range } from "../../../../src/engine/basics/lists.js";
import { facingSchema } from "../../../../src/engine/board/facing.js";
import { parseSquare } from "../../../../src/engine/board/square.js";
import { parseForce } from "../../../../src/engine/rulesets/mechattack/forces/notation.js";
import { mechAttack } from "../../../../src/engine/rulesets/mechattack/index.js";
import { KNOCKOUTS } from "../../../../src/engine/rulesets/mechattack/state.js";
import { fighterOf, REFRESHED } from "../../../../src/engine/rulesets/mechattack/unit.js";
import { takeTag } from "../../../../src/engine/skirmish/units.js";
import { provingGround } from "../proving-ground.js";
import { Battle } from "./battle.js";

interface Layout {
  /** "Raptor at C3", then perhaps "facing E" and ", Systems KO". Red faces north by default, and Blue south. */
  readonly red: readonly string[];
  readonly blue: readonly string[];
  readonly buildings?: string;
  readonly round?: number;
}

/** A round that has just begun on an open 12 × 20 board, with Red to activate. */
export function skirmish({ red, blue, buildings = "", round = 1 }: Layout) {
  const state = mechAttack.setUp.create({});
  state.scenario = {
    ...state.scenario,
    map: provingGround(12, 20, (at) => (buildings.split(" ").includes(at) ? "#" : undefined)),
  };
  for (const side of state.sides) side.stage = "deployed";
  for (const [seat, force] of [red, blue].entries()) {
    for (const text of force) {
      const [, draft = "", place = "", facing = seat === 0 ? "N" : "S"] =
        /^(.+) at (\w+)(?: facing (\w+))?/.exec(text) ?? [];
      const design = present(parseForce(draft, state.scenario.roster)[0], text);
      state.units.push({
        ...fighterOf(design, takeTag(state.sides, seat, design.name)),
        ...REFRESHED,
        seat,
        at: present(parseSquare(place), text),
        facing: facingSchema.parse(facing),
        knockouts: KNOCKOUTS.filter((knockout) => text.includes(knockout)),
        lost: [],
      });
    }
  }
  const started = { ...state, round, turn: { number: 1, seat: 0 } };
  return new Battle({ ruleset: mechAttack, state: started, counter: 0 });
}

/** So many dice that score nothing. */
export function misses(count: number) {
  return range(1, count).map(() => 1);
}

/** An initiative roll that Red wins. */
export const RED_FIRST = [5, 2];
