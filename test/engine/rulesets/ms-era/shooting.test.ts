import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

function poolsOf(shooter: string, target: string, layout: Partial<Parameters<typeof skirmish>[0]> = {}) {
  const battle = skirmish({ ...layout, red: [shooter, ...(layout.red ?? [])], blue: [target, ...(layout.blue ?? [])] });
  const [shooterName = "", targetName = ""] = [shooter, target].map((text) => text.split(" at ")[0]);
  return battle.anyDice().shoot(shooterName, targetName).pools;
}

describe("the attack pool", () => {
  it("is Ranged against Defence, for one action (ME-ACT-2, ME-SHOOT-2, ME-SHOOT-3)", () => {
    const battle = skirmish({ red: ["Gyan at C3"], blue: ["Guncannon at E3"] });
    expect(battle.anyDice().shoot("Gyan", "Guncannon").pools).toEqual([2, 3]);
    expect(battle.unit("Gyan").actionsLeft).toBe(1);
  });

  it.each([
    ["D1", 4],
    ["E1", 3],
    ["G1", 3],
    ["H1", 2],
    ["K1", 1],
  ])("loses a die for each stick begun after the first: A1 to %s (ME-SHOOT-1, ME-SHOOT-6, ME-TERM-1)", (at, dice) => {
    expect(poolsOf("Gelgoog at A1", `Zaku at ${at}`)).toEqual([dice, 2]);
  });

  it("measures range straight between centres, at 3 squares a stick (ME-GRID-1)", () => {
    expect(poolsOf("Gelgoog at A1", "Zaku at C3")).toEqual([4, 2]);
    expect(poolsOf("Gelgoog at A1", "Zaku at D2")).toEqual([3, 2]);
    expect(poolsOf("Gelgoog at A1", "Zaku at E5")).toEqual([3, 2]);
  });

  it("loses no die in Artillery's second stick (ME-CUST-3, ME-SHOOT-6)", () => {
    expect(poolsOf("Guncannon at A1", "Zaku at G1")).toEqual([3, 2]);
    expect(poolsOf("Guncannon at A1", "Zaku at H1")).toEqual([2, 2]);
  });

  it("cannot be spent entirely on range (ME-SHOOT-1, ME-DICE-4)", () => {
    expect(() => poolsOf("Zaku at A1", "GM at H1")).toThrow(
      "GM2 is out of range: at 2.4 sticks, ZAK1 has no dice left (ranged 2, long range −2). Move closer.",
    );
  });

  it("can pay for range with bonus dice (ME-SHOOT-6)", () => {
    expect(poolsOf("Zaku at A1 with Arsenal", "GM at H1")).toEqual([1, 2]);
    expect(poolsOf("Zaku at A1", "GM at H1 with 1 Revenge")).toEqual([1, 2]);
  });

  it("adds Arsenals, Tragedies and Revenge, less range and damage (ME-SHOOT-2)", () => {
    expect(poolsOf("Dom at A1 with Arsenal, Arsenal, 1 Tragedy, 1 damage", "Zaku at E1 with 2 Revenge")).toEqual([
      6, 2,
    ]);
  });

  it("owes nothing to Assault, MA form or Desperation (ME-SHOOT-2)", () => {
    expect(poolsOf("Gaplant at A1 with Assault, MA form, 3 damage", "Zaku at C1")).toEqual([1, 2]);
  });
});

describe("the defence pool", () => {
  it("loses a die for each damage and gains one for a Shield (ME-SHOOT-3, ME-DMG-1)", () => {
    expect(poolsOf("Zaku at A1", "Gelgoog at C1 with 2 damage")).toEqual([2, 2]);
    expect(poolsOf("Zaku at A1", "Gelgoog at C1 with Shield")).toEqual([2, 5]);
  });

  it("gains one die for cover, a Minoffski Screen or both (ME-SHOOT-3)", () => {
    const map = { woods: "C1" };
    const blips = ["open Minoffski Screen at D2"];
    for (const layout of [{ map }, { blips }, { map, blips }]) {
      expect(poolsOf("Zaku at A1", "GM at C1", layout)).toEqual([2, 3]);
    }
  });

  it("gains neither at point blank, which includes diagonals (ME-SHOOT-4, ME-TERM-2, ME-MOVE-3)", () => {
    const layout = { map: { woods: "B2" }, blips: ["open Minoffski Screen at C2"] };
    expect(poolsOf("Zaku at A1", "GM at B2", layout)).toEqual([2, 2]);
  });
});

describe("line of sight", () => {
  it.each(["building", "tower"])("is blocked by a %s in the way (ME-TERR-2, ME-TERR-8, ME-GRID-3)", (ground) => {
    expect(() => poolsOf("Dom at A1", "Zaku at C1", { map: { [ground]: "B1" } })).toThrow(
      "DOM1 can't see ZAK2: terrain is in the way.",
    );
  });

  it("is blocked by two that meet at a corner on it, but not by one (ME-GRID-3)", () => {
    expect(() => poolsOf("Dom at A1", "Zaku at C3", { map: { building: "C2", tower: "B3" } })).toThrow("can't see");
    expect(poolsOf("Dom at A1", "Zaku at C3", { map: { building: "C2" } })).toEqual([3, 3]);
  });

  it("is mutual (ME-TERR-8)", () => {
    const map = { building: "F5 G7 D8", tower: "H4" };
    for (const at of ["H6", "I7", "H9", "J3", "C10", "G6", "I5", "E9"]) {
      const canShoot = (from: string, to: string) => {
        const battle = skirmish({ red: [`ZZ at ${from}`], blue: [`Ziong at ${to}`, "Ball at P12"], map });
        return battle.options("shoot").length > 0 && battle.choices("shoot", "ZZ").includes("ZIO2");
      };
      expect(canShoot("E6", at), at).toBe(canShoot(at, "E6"));
    }
  });

  it("reaches a suit that stands on a building (ME-TERR-1, ME-GRID-3)", () => {
    expect(poolsOf("Dom at A1", "Zaku at C1", { map: { building: "C1" } })).toEqual([3, 2]);
  });

  it("is not blocked or hindered by a blip (ME-BLIP-2)", () => {
    expect(poolsOf("Dom at A1", "Zaku at C1", { blips: ["Intel at B1"] })).toEqual([3, 2]);
  });
});

describe("cover", () => {
  it.each(["woods", "ruins"])("comes from %s in the way or underfoot (ME-TERR-3, ME-TERR-8, ME-GRID-4)", (ground) => {
    expect(poolsOf("Dom at A1", "Zaku at D1", { map: { [ground]: "C1" } })).toEqual([3, 3]);
    expect(poolsOf("Dom at A1", "Zaku at D1", { map: { [ground]: "D1" } })).toEqual([3, 3]);
  });

  it("comes from a unit of either side, which never blocks sight (ME-TERR-3, ME-TERR-8)", () => {
    expect(poolsOf("Dom at A1", "Zaku at D1", { red: ["GM at B1"] })).toEqual([3, 3]);
    expect(poolsOf("Dom at A1", "Zaku at D1", { blue: ["GM at C1"] })).toEqual([3, 3]);
  });

  it("comes from a building that hides only part of the body (ME-GRID-5)", () => {
    expect(poolsOf("Dom at A1", "Zaku at E2", { map: { building: "D1" } })).toEqual([2, 3]);
  });

  it("does not come from terrain beside or behind the target, or under the shooter (ME-GRID-5)", () => {
    expect(poolsOf("Dom at A2", "Zaku at D2", { map: { building: "D1 D3 C1 E2", woods: "A2" } })).toEqual([3, 2]);
  });

  it("is given to every unit in water, but not to one beyond it (ME-TERR-5)", () => {
    expect(poolsOf("Dom at A1", "Zaku at D1", { map: { water: "D1" } })).toEqual([3, 3]);
    expect(poolsOf("Dom at A1", "Zugock at D1", { map: { water: "D1" } })).toEqual([3, 4]);
    expect(poolsOf("Dom at A1", "Zaku at D1", { map: { water: "B1:C1" } })).toEqual([3, 2]);
  });
});

describe("a target", () => {
  it("is never a friend", () => {
    const battle = skirmish({ red: ["Dom at A1", "GM at B1"], blue: ["Zaku at A3"] });
    expect(() => battle.shoot("Dom", "GM")).toThrow("GM1 is on your own side.");
  });

  it("is explained when it is the one that cannot be seen", () => {
    const battle = skirmish({ red: ["Dom at A1"], blue: ["Zaku at A3", "GM at C1"], map: { tower: "B1" } });
    expect(() => battle.shoot("Dom", "GM")).toThrow("DOM1 can't see GM2");
  });
});
