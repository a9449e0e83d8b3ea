import { describe, expect, it } from "vitest";
import { canSee, isBlocking } from "../../src/engine/board/blocking.js";
import { waysOver } from "../../src/engine/board/paths.js";
import { allSquares, columnOf, formatSquare, rowOf } from "../../src/engine/board/square.js";
import { secretDice } from "../../src/engine/core/dice.js";
import { applyPlay, startMatch } from "../../src/engine/core/play.js";
import { canSee as canSeeOverHills } from "../../src/engine/rulesets/mechastellar/movement/terrain.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { computerPlayer } from "../../src/opponent/player.js";

/** Each ready-made force against itself on each map, as Sortie deploys them. */
function deployments(system: string) {
  const ruleset = rulesetNamed(system);
  const engineContext = { dice: secretDice("5e".repeat(32)), orders: [] };
  return ruleset.setUp.maps(undefined).flatMap(({ value: map }) => {
    const opened = startMatch(ruleset, { map }, engineContext).match;
    return ruleset.forces.readyMade(ruleset.rules.view(opened.state, 0)).map(({ value: force }) => {
      let match = opened;
      for (const seat of [0, 1]) {
        const player = computerPlayer({ ruleset, kind: "easy", seat, force });
        const { action } = player(ruleset.rules.view(match.state, seat), "1");
        ({ match } = applyPlay(match, seat, { type: "action", action }, engineContext));
      }
      return { name: `${force} on ${map}`, board: match.state.scenario.map, units: match.state.units };
    });
  });
}

describe("the suggested deployment", () => {
  // `rows` is the depth of a deployment zone, and `squares` the longest move that leaves a shot.
  it.each([
    { system: "gunpla-skirmish", rows: 3, squares: 9, sees: canSee, jumps: false },
    { system: "mechattack", rows: 3, squares: 9, sees: canSee, jumps: true },
    { system: "mechastellar", rows: 3, squares: 8, sees: canSeeOverHills, jumps: false },
    { system: "mechastellar", rows: 4, squares: 6.5, sees: canSeeOverHills, jumps: false },
  ])("in $system is out of sight of a first move of $squares squares", ({ system, rows, squares, sees, jumps }) => {
    for (const { name, board, units } of deployments(system)) {
      const isOpen = (at: number) => !isBlocking(board, at);
      for (const unit of units) {
        const depth = (at: number) => (unit.seat === 0 ? rowOf(at) : board.rows - 1 - rowOf(at));
        const zone = allSquares(board).filter((at) => depth(at) < rows && isOpen(at));
        const reached = [...waysOver(board, zone, (at) => jumps || isOpen(at), squares).keys()].filter(isOpen);
        const seenFrom = reached.filter((from) => sees(board, from, unit.at)).map(formatSquare);
        expect(seenFrom, `${unit.tag} of ${name}`).toEqual([]);
      }
    }
  });

  it("in 30 Minute Missions never puts two mechas under one grenade (TMM-Y3)", () => {
    for (const { name, board, units } of deployments("thirty-minute-missions")) {
      const caughtAt = (blast: number) =>
        units.filter(
          ({ at }) => Math.abs(columnOf(at) - columnOf(blast)) < 2 && Math.abs(rowOf(at) - rowOf(blast)) < 2,
        );
      expect(Math.max(...allSquares(board).map((blast) => caughtAt(blast).length)), name).toBe(1);
    }
  });
});
