import { expect, it } from "vitest";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { applyPlay } from "../../src/engine/core/play.js";
import { fill } from "../../src/engine/forms/filling.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { loadMatch, saveMatch, saveScenario } from "../../src/engine/saves/saved-match.js";
import { releases } from "./fixtures.js";

const { games } = releases().find(({ version }) => version === "0.1.0");

it.each([
  ["gunpla-skirmish", "Lancer (mobility 2, armour B, Veteran) with Beam rifle, Beam saber", 180],
  ["mechastellar", "Lancer (frame 2, performance 3, Gunner) with Beam rifle, Heat hawk; 2x Zaku", 55],
])("fields a design in a game of %s that version 0.1.0 left in set-up", (system, draft, points) => {
  const ruleset = rulesetNamed(system);
  const game = games.find(({ name }) => name.includes(`${system}-set-up`));
  const match = loadMatch(ruleset, game.scenario, game.match);
  const readyForm = (seat: number) => perspectiveOf(match, seat).forms.find(({ verb }) => verb === "ready");
  const seat = [0, 1].find(readyForm);
  const { result } = fill(readyForm(seat), { values: [draft, "by hand"], typed: true });
  // The other side is ready, so the two roll off for who goes first.
  const rollOff = [[5], [2]];
  const after = applyPlay(match, seat, result, { dice: () => rollOff.shift(), orders: [] }).match;

  const { state } = loadMatch(ruleset, saveScenario(after), saveMatch(after));
  expect(state.sides[seat].plan[0]).toMatchObject({ name: "Lancer", isDesigned: true, points });
});
