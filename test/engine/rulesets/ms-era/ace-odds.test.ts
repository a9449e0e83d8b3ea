import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range, sum } from "../../../../src/engine/basics/lists.js";
import { prospectsOf } from "../../../../src/engine/rulesets/ms-era/attack/ace.js";
import { aceSpread } from "../../../../src/engine/rulesets/ms-era/attack/ace-odds/index.js";
import { addPlayedOut, spreadFrom } from "../../../../src/engine/rulesets/ms-era/attack/ace-odds/totals.js";
import { tallyOf } from "../../../../src/engine/rulesets/ms-era/attack/comparison.js";

// `odds.test.ts` holds `addPlayedOut` to the rulebook. These hold the short cuts to playing out every roll.

const ACES = [
  { attackerHasAce: true, defenderHasAce: true },
  { attackerHasAce: true, defenderHasAce: false },
  { attackerHasAce: false, defenderHasAce: true },
];
const STAKES = [
  { counters: true, lethalHits: 100, lethalCounterHits: 100 },
  { counters: true, lethalHits: 3, lethalCounterHits: 2 },
  { counters: false, lethalHits: 1, lethalCounterHits: 0 },
  { counters: false, lethalHits: 4, lethalCounterHits: 0 },
];
const DUELS = ACES.flatMap((aces) => STAKES.map((stakes) => ({ ...aces, ...stakes })));

const factorial = (count: number) => range(1, count).reduce((product, each) => product * each, 1);

function sortedRolls(dice: number, highest = 6): number[][] {
  if (dice === 0) return [[]];
  return range(1, highest).flatMap((face) => sortedRolls(dice - 1, face).map((rest) => [face, ...rest]));
}

function everyRoll(dice: number) {
  return sortedRolls(dice).map((faces) => {
    const repeats = range(1, 6).map((face) => factorial(faces.filter((each) => each === face).length));
    const orders = repeats.reduce((ways, each) => ways / each, factorial(dice));
    return { roll: prospectsOf(tallyOf(faces)), chance: orders / 6 ** dice };
  });
}

function byBruteForce(sizes) {
  const defences = everyRoll(sizes.defence);
  return spreadFrom(sizes, (totals) => {
    for (const attack of everyRoll(sizes.attack))
      for (const defence of defences) addPlayedOut(totals, attack.roll, defence.roll, attack.chance * defence.chance);
  });
}

function largestGap(first, second) {
  return Math.max(
    ...[...first.keys(), ...second.keys()].map((net) => Math.abs((first.get(net) ?? 0) - (second.get(net) ?? 0))),
  );
}

describe("an Ace's odds", () => {
  it.each([
    [2, 2],
    [3, 2],
    [2, 5],
    [4, 4],
    [5, 3],
    [7, 2],
    [7, 1],
    [1, 7],
  ])("at %i dice against %i equal every roll played out", (attack, defence) => {
    for (const duel of DUELS) {
      const sizes = { ...duel, attack, defence };
      expect(largestGap(aceSpread(sizes), byBruteForce(sizes)), JSON.stringify(duel)).toBeLessThan(1e-11);
    }
  });

  it.each([
    [13, 1],
    [1, 13],
  ])("at %i dice against %i are estimated to within 0.2 in 100", (attack, defence) => {
    const sizes = { ...ACES[0], ...STAKES[1], attack, defence };
    expect(largestGap(aceSpread(sizes), byBruteForce(sizes))).toBeLessThan(0.002);
  });

  it.each([
    [100, 99],
    [30, 20],
    [100, 3],
    [2, 60],
    [100, 1],
  ])("at %i dice against %i agree with 10,000 random rolls", (attack, defence) => {
    const random = seedrandom(`${attack} dice against ${defence} dice`);
    const roll = (dice: number) => prospectsOf(tallyOf(range(1, dice).map(() => 1 + Math.floor(6 * random()))));
    const sizes = { ...ACES[0], ...STAKES[0], attack, defence };
    const sampled = spreadFrom(sizes, (totals) => {
      for (let sample = 0; sample < 10_000; sample++) addPlayedOut(totals, roll(attack), roll(defence), 1 / 10_000);
    });
    expect(sum([...aceSpread(sizes).values()])).toBeCloseTo(1, 10);
    // Three standard errors, at their largest.
    expect(largestGap(aceSpread(sizes), sampled)).toBeLessThan(0.015);
  });
});
