import { describe, expect, it } from "vitest";
import { marginOf, summarise } from "../../src/opponent/simulation/summary.js";
import { sortie } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

/** `seats` are players' indexes and forces, in seat order. */
function simulatedGame(seats: [number, string][], winners: number[] | undefined, first = 0) {
  const seatResults = seats.map(([index, force]) => ({ index, force, kind: "easy", turnSeconds: new Map([[1, 2]]) }));
  const outcome = winners && { winners, reason: "" };
  return { seatResults, outcome, first, isCoOp: false, handOvers: 10, actions: 40, waits: 1 };
}

const simulate = (...flags: string[]) => sortie(scratchFolder(), ["simulate", ...flags]).exit;

describe("a summary", () => {
  it("credits wins to players across seats, and leaves draws and mirror matches out of the rates", () => {
    const summary = summarise(
      [
        simulatedGame(
          [
            [0, "A"],
            [1, "B"],
          ],
          [0],
        ),
        simulatedGame(
          [
            [1, "A"],
            [0, "B"],
          ],
          [1],
        ),
        simulatedGame(
          [
            [0, "A"],
            [1, "A"],
          ],
          [1],
          1,
        ),
        simulatedGame(
          [
            [1, "A"],
            [0, "B"],
          ],
          [],
        ),
        simulatedGame(
          [
            [0, "A"],
            [1, "B"],
          ],
          undefined,
        ),
      ],
      4,
    );
    expect(summary).toMatchObject({
      games: 5,
      finished: 4,
      wins: [2, 1],
      draws: 1,
      firstPlayer: { count: 2, of: 3 },
      pairings: [{ name: "A v B", count: 1, of: 2 }],
      actions: 200,
      actionsPerSecond: 50,
      midTurnWaitsPerGame: 1,
    });
  });

  it("gives a margin of error that covers Wilson's interval", () => {
    // The intervals are 40.4% to 59.6%, 0% to 27.8%, and 72.2% to 100%.
    expect(marginOf({ count: 50, of: 100 })).toBeCloseTo(0.096, 3);
    expect(marginOf({ count: 0, of: 10 })).toBeCloseTo(0.278, 3);
    expect(marginOf({ count: 10, of: 10 })).toBeCloseTo(0.278, 3);
  });
});

describe("sortie simulate", () => {
  it("repeats its games from a seed, and plays others from another", async () => {
    async function results(seed: string) {
      const { output } = await simulate("--games", "4", "--players", "easy,random", "--seed", seed, "--json");
      const { actionsPerSecond, secondsPerTurn, ...rest } = JSON.parse(output);
      return rest;
    }
    const [first, again, other] = await Promise.all(["7", "7", "8"].map(results));
    expect(first).toMatchObject({ games: 4, finished: 4, wins: [4, 0], draws: 0 });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  }, 60_000);

  it("prints a table with margins of error, game length and the first player's share", async () => {
    const { code, output } = await simulate("--games", "2", "--mission", "river patrol");
    expect(code).toBe(0);
    expect(output).toMatch(/First player +\d+% +± \d+% +\d of \d/);
    expect(output).toMatch(/Defender +\d+%/);
    expect(output).toMatch(/A game takes [\d.]+ hand-overs/);
  }, 60_000);

  async function summaryOf(...flags: string[]) {
    return JSON.parse((await simulate("--json", ...flags)).output);
  }

  it("gives --force to the first player, and --forces to the rest", async () => {
    const { wins, forces } = await summaryOf("--games", "4", "--force", "ball", "--forces", "Spearhead");
    expect(wins).toEqual([0, 4]);
    expect(forces).toEqual([
      { name: "Ball", count: 0, of: 4 },
      { name: "Spearhead", count: 4, of: 4 },
    ]);
  }, 60_000);

  it("measures --force against --points", async () => {
    const { forces } = await summaryOf("--games", "2", "--points", "6", "--force", "2x Gelgoog");
    expect(forces).toContainEqual(expect.objectContaining({ name: "2x Gelgoog" }));
  }, 60_000);

  it("keeps a force that one role may not field to the other role (ME-MIS-2)", async () => {
    const { roles, wins } = await summaryOf("--games", "6", "--mission", "river patrol", "--force", "Zugock");
    expect(roles).toMatchObject([
      { name: "Attacker", count: wins[0] },
      { name: "Defender", count: wins[1] },
    ]);
    expect(wins[0]).toBeLessThan(wins[1]);
  }, 60_000);

  it.each([
    [["--force", "2x Gelgoog"], "That comes to 6 points, and the limit is 4."],
    [["--force", "Zaku; Gundm"], "Did you mean Gundam"],
    [["--force", ""], "A force needs at least one unit."],
    [["--force", "Zaku", "--forces", "Spearhead,Amphibians"], "That is 3 forces for 2 players."],
    [["--players", "easy,expert"], "Each player is random, easy or hard"],
    [["--games", "0"], "whole number from 1"],
    [["--system", "chess"], "not a game that Sortie referees"],
    [["--forces", "Spearhed"], "Did you mean"],
  ])(
    "refuses %j with the reason",
    async (flags, reason) => {
      const { code, output } = await simulate(...flags);
      expect(output).toContain(reason);
      expect(output).not.toContain("    at ");
      expect(code).toBe(1);
    },
    60_000,
  );
});
