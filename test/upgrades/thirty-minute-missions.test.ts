import { describe, expect, it } from "vitest";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { thirtyMinuteMissions } from "../../src/engine/rulesets/thirty-minute-missions/index.js";
import { loadMatch } from "../../src/engine/saves/saved-match.js";
import { releases } from "./fixtures.js";

const { games } = releases().find(({ version }) => version === "0.1.0");
const game = games.find(({ name }) => name.includes("thirty-minute-missions-battle"));

/** Loads a game that ended after 12 rounds. Each side is given as the number of injuries on each of its mechas. */
function outcomeOf(ending: string, red: number[], blue: number[]) {
  const saved = JSON.parse(game.match);
  const { state } = saved;
  const mecha = state.units.find(({ kind }) => kind === "mecha");
  const mechas = [red, blue].flatMap((side, seat) =>
    side.map((arm) => ({ ...mecha, seat, injuries: { arm, legs: 0, torso: 0, head: 0 } })),
  );
  const units = [...mechas, { ...mecha, seat: 1, kind: "husk" }];
  const ended = { ...saved, state: { ...state, units, ending, turn: { ...state.turn, number: 24 } } };
  return perspectiveOf(loadMatch(thirtyMinuteMissions, game.scenario, JSON.stringify(ended)), undefined).outcome;
}

describe("a game of 30 Minute Missions that version 0.1.0 finished (TMM-G3)", () => {
  it.each([
    ["wiped out", [], [], [], "Every mecha is wrecked."],
    ["wiped out", [1], [], [0], "All of Blue's mechas are wrecked."],
    ["wiped out", [], [1], [1], "All of Red's mechas are wrecked."],
    ["last round", [1, 1], [0], [0], "Round 12 was the last, and Red has more mechas left."],
    ["last round", [1, 1], [0, 1], [1], "Round 12 was the last, and Blue has fewer injuries."],
    ["last round", [1, 0], [0, 1], [], "Round 12 was the last, and the sides are level."],
  ])("keeps its result: %s, %j against %j", (ending, red, blue, winners, reason) => {
    expect(outcomeOf(ending, red, blue)).toEqual({ winners, reason });
  });
});
