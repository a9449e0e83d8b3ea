import { describe, expect, it } from "vitest";
import { newDiceSecret, secretDice, seededDice } from "../../src/engine/core/dice.js";
import { shuffle } from "../../src/engine/core/table.js";

const SECRET = "ab".repeat(32);
const request = { counter: 3, key: "attack ZAK1 #1", count: 20, sides: 6 };

describe("secret dice", () => {
  const dice = secretDice(SECRET);

  it("give the same faces for the same secret, counter and key", () => {
    expect(secretDice(SECRET)(request)).toEqual(dice(request));
  });

  it("give other faces if any of the three differs", () => {
    expect(secretDice("cd".repeat(32))(request)).not.toEqual(dice(request));
    expect(dice({ ...request, counter: 4 })).not.toEqual(dice(request));
    expect(dice({ ...request, key: "attack ZAK1 #2" })).not.toEqual(dice(request));
  });

  it("start a larger pool with the faces of a smaller one", () => {
    expect(dice({ ...request, count: 25 }).slice(0, 20)).toEqual(dice(request));
  });

  it("show each face about equally often", () => {
    const faces = dice({ ...request, count: 6000 });
    expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    // Each count has a standard deviation of 29.
    for (const face of new Set(faces)) {
      expect(Math.abs(faces.filter((each) => each === face).length - 1000)).toBeLessThan(120);
    }
  });

  it("have a fresh secret of 32 bytes for each game", () => {
    expect(newDiceSecret()).toMatch(/^[0-9a-f]{64}$/);
    expect(newDiceSecret()).not.toBe(newDiceSecret());
  });
});

it("shuffles by rolling a rank for each item", () => {
  expect(shuffle({ roll: () => [30, 10, 20] }, "deck", ["a", "b", "c"])).toEqual(["b", "c", "a"]);
});

describe("a simulated game's dice", () => {
  const roll = (seed: string, count: number) => seededDice(seed)({ counter: 0, key: "attack", count, sides: 6 });

  it("repeat for one seed, and differ for the next", () => {
    expect(roll("1 7", 20)).toEqual(roll("1 7", 20));
    expect(roll("1 8", 20)).not.toEqual(roll("1 7", 20));
  });

  it.each([
    ["in one game", () => roll("1", 36_000)],
    ["over consecutive seeds", () => Array.from({ length: 36_000 }, (_, game) => roll(`1 ${game}`, 1)[0])],
  ])("show each pair of faces equally often, %s", (_, rolled) => {
    const faces = rolled();
    const pairs = new Array(36).fill(0);
    for (let index = 0; index < faces.length; index += 2) pairs[6 * (faces[index] - 1) + faces[index + 1] - 1]++;
    const chiSquared = pairs.reduce((total, seen) => total + (seen - 500) ** 2 / 500, 0);
    // Fair dice exceed this once in a thousand times, with 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  });
});
