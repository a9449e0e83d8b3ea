import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { range } from "../../../../src/engine/basics/lists.js";
import { pickAtRandom } from "../../../../src/engine/forms/random-play.js";
import { skirmish } from "./skirmish.js";

/** Moves worked out by trying every sequence of steps (ME-GRID-2, ME-MOVE-2, ME-TERR-4, ME-CUST-15). */

type Spot = readonly [column: number, row: number];

const STEPS = range(-1, 1).flatMap((across) => range(-1, 1).map((down): Spot => [across, down]));
const nameOf = ([column, row]: Spot) => `${"ABCDEFGHIJKLMNOP"[column]}${row + 1}`;
const START: Spot = [7, 6];
const GROUND = ["open", "open", "open", "open", "water", "water", "woods", "tower"] as const;
const MOVERS = [
  { name: "Zaku", jumps: true, isSuit: true, crossesWater: false },
  { name: "Zakutank", jumps: false, isSuit: false, crossesWater: false },
  { name: "Zugock", jumps: true, isSuit: true, crossesWater: true },
  { name: "Dom", jumps: true, isSuit: true, crossesWater: true },
  { name: "Core Booster", jumps: true, isSuit: false, crossesWater: true },
];

function board(mover: (typeof MOVERS)[number], seed: number) {
  const random = seedrandom(`a board for ${mover.name}, number ${seed}`);
  const spots = range(0, 15).flatMap((column) => range(0, 11).map((row): Spot => [column, row]));
  const friend: Spot = [8, 6];
  const enemy: Spot = [2 + Math.floor(random() * 4), 2 + Math.floor(random() * 8)];
  const ground = new Map(spots.map((spot) => [nameOf(spot), pickAtRandom(GROUND, random)]));
  for (const spot of [START, friend, enemy]) ground.set(nameOf(spot), "open");
  const on = (spot: Spot) => ground.get(nameOf(spot)) ?? "tower";
  const isBlocked = (spot: Spot) =>
    on(spot) === "tower" || (on(spot) === "woods" && !mover.jumps) || nameOf(spot) === nameOf(enemy);
  const canStop = (spot: Spot) =>
    (on(spot) !== "woods" || mover.isSuit) && ![START, friend].map(nameOf).includes(nameOf(spot));
  const isBogged = (spot: Spot) => on(spot) === "water" && !mover.crossesWater;

  function ends([column, row]: Spot, left: number): Spot[] {
    return STEPS.flatMap(([across, down]) => {
      const next: Spot = [column + across, row + down];
      const length = Math.hypot(across, down);
      const isSqueeze = length > 1 && isBlocked([column + across, row]) && isBlocked([column, row + down]);
      if (length === 0 || length > left || isBlocked(next) || isSqueeze) return [];
      return [...(canStop(next) ? [next] : []), ...(isBogged(next) ? [] : ends(next, left - length))];
    });
  }
  const distinct = (all: Spot[]) => [...new Map(all.map((spot) => [nameOf(spot), spot])).values()];
  const once = distinct(ends(START, 3));
  const twice = distinct(once.filter((spot) => !isBogged(spot)).flatMap((spot) => ends(spot, 3)));
  const costs = new Map([
    ...twice.map((spot) => [nameOf(spot), 2] as const),
    ...once.map((spot) => [nameOf(spot), 1] as const),
  ]);
  const squaresOf = (kind: string) =>
    spots
      .filter((spot) => on(spot) === kind)
      .map(nameOf)
      .join(" ");
  const battle = skirmish({
    red: [`${mover.name} at ${nameOf(START)}`, `GM at ${nameOf(friend)}`],
    blue: [`ZZ at ${nameOf(enemy)}`],
    map: { water: squaresOf("water"), woods: squaresOf("woods"), tower: squaresOf("tower") },
  });
  const contact = STEPS.map(([across, down]): Spot => [enemy[0] + across, enemy[1] + down]).filter((spot) =>
    costs.has(nameOf(spot)),
  );
  const fewest = Math.min(...contact.map((spot) => costs.get(nameOf(spot)) ?? 0));
  const quickest = contact.filter((spot) => costs.get(nameOf(spot)) === fewest);
  const dry = quickest.filter((spot) => on(spot) !== "water" || mover.name === "Zugock");
  return { battle, costs, fewest, bestContact: (dry.length > 0 ? dry : quickest).map(nameOf) };
}

describe.each(MOVERS)("on random ground, a $name", (mover) => {
  const seeds = range(1, 8);

  it("is offered every square that it can reach, each for the fewest actions", () => {
    for (const seed of seeds) {
      const { battle, costs } = board(mover, seed);
      const squares = battle.options("move", mover.name).filter(({ at }) => at !== undefined);
      expect(new Map(squares.map(({ value, cost }) => [value, cost]))).toEqual(costs);
    }
  });

  it("charges in the fewest Moves, and from dry ground if that takes no more", () => {
    const inReach = seeds.map((seed) => board(mover, seed)).filter(({ bestContact }) => bestContact.length > 0);
    expect(inReach).not.toEqual([]);
    for (const { battle, fewest, bestContact } of inReach) {
      const declined = battle.choices("melee", mover.name, "ZZ").slice(-1);
      battle
        .anyDice()
        .given("ZZ2", { melee: 0 })
        .play("melee", mover.name, "ZZ", ...declined);
      expect(battle.unit(mover.name).actionsLeft).toBe(2 - fewest);
      expect(bestContact).toContain(battle.unit(mover.name).at);
    }
  });
});

describe("of two blips in reach, a typed move flips (ME-BLIP-2)", () => {
  it.each([
    ["Intel", "open Intel at E2"],
    ["Minoffski Screen", "open Resources at E1"],
  ])("a scanned %s only if it is better than an unknown one", (kind, flipped) => {
    const blips = ["Resources at E1", `${kind} at E2`];
    const battle = skirmish({ red: ["Eyezack at C1"], blue: ["GM at P12"], blips }).play("scan", "Eyezack", "blip 2");
    expect(battle.move("Eyezack", "D1").blips.filter((blip) => blip.startsWith("open"))).toEqual([flipped]);
  });
});
