import { expect } from "vitest";
import { sum } from "../../../src/engine/lists.js";
import { memoisedWeakly } from "../../../src/engine/memo.js";
import { perspectiveOf, sceneOf } from "../../../src/engine/perspective.js";
import { diceFaults } from "../../../src/games/record/audit.js";
import { passagesOf } from "../../../src/games/record/history.js";
import { entriesOf } from "../../../src/games/record/log-entries.js";
import { luckOf } from "../../../src/games/record/luck.js";
import { recordOf } from "../../../src/games/storage/entries.js";
import { type Game, seatsOf, secretFor } from "./games.js";

const recorded = memoisedWeakly(({ opening, steps }: Game) => {
  const rulings = [opening, ...steps.map(({ ruling }) => ruling)];
  const snapshots = rulings.map((ruling, revision) => ({ ...recordOf(ruling), revision, standing: "kept", turn: 0 }));
  return { match: rulings.at(-1).match, passages: passagesOf(snapshots) };
});

export function logFaults(game: Game) {
  const { match, passages } = recorded(game);
  const entries = passages.flatMap((passage) => entriesOf(match.ruleset, passage, seatsOf(match), true));
  return diceFaults(entries, secretFor(game.name), match.counter);
}

function checkedAttacks(game: Game) {
  const { match, passages } = recorded(game);
  const { chronicle } = match.ruleset;
  const deeds = passages.flatMap(({ happenings }) =>
    chronicle.deeds(happenings.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []))),
  );
  const tags = chronicle.tags(match.state);
  for (const { tag, seat } of sceneOf(perspectiveOf(match, undefined)).tokens)
    expect(tags.get(seat), game.name).toContain(tag);
  const lost = deeds.filter(({ type }) => type === "loss").map(({ target }) => target.tag);
  expect([...tags.values()].flat(), game.name).toEqual(expect.arrayContaining(lost));
  expect(new Set(lost).size, game.name).toBe(lost.length);
  return deeds.filter(({ type }) => type === "attack");
}

export function checkChronicles(games: readonly Game[]) {
  const attacks = games.flatMap(checkedAttacks);
  expect(attacks).not.toEqual([]);
  for (const { odds } of attacks) expect(sum([...odds.values()])).toBeCloseTo(1, 6);
  // Fair dice stray four standard deviations from true odds once in 16,000 tries.
  const { deviations } = luckOf(
    0,
    attacks.map((attack) => ({ attack, sign: 1 })),
  );
  expect(Math.abs(deviations)).toBeLessThan(4);
}
