import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

function alone(unit: string, buildings = "") {
  return skirmish({ red: [unit], blue: ["Seeker at L1"], buildings });
}

describe("movement", () => {
  it.for([
    ["Bobcat", "F11", "F10"],
    ["Raptor", "F14", "F13"],
    ["Badger", "F14", "F13"],
    ["Bison", "F17", "F16"],
    ["Giant (size 5)", "F17", "F16"],
  ] as const)("takes %s to %s in one Move, and to %s in two (MA-M1, MA-M3)", ([name, near, far]) => {
    const actionsAfter = (to: string) => {
      const battle = alone(`${name} at F20`);
      return battle.play("move", battle.tags[0] ?? "", to).state.units[0]?.actionsLeft;
    };
    expect([actionsAfter(near), actionsAfter(far)]).toEqual([1, 0]);
  });

  it("leaves no action for a unit that goes twice its rate (MA-M2)", () => {
    const battle = alone("Raptor at F20").play("move", "RAP1", "F8");
    expect(() => battle.play("fire", "RAP1", "SEE2")).toThrow("no actions left");
    expect(() => alone("Raptor at F20").play("move", "RAP1", "F7")).toThrow(/can't reach F7.*as near as F8/);
  });

  it("turns a Size 4 unit by 90° at most (MA-M1)", () => {
    expect(alone("Bison at F10").choices("turn", "BIS1").sort()).toEqual(["E", "NE", "NW", "W"]);
    expect(() => alone("Bison at F10").play("turn", "BIS1", "S")).toThrow("only 90°");
  });

  it("turns a Size 2 unit right round, but a Size 4 unit needs two Moves (MA-M1, MA-M4)", () => {
    expect(alone("Raptor at F10").play("move", "RAP1", "F12").unit("RAP1")).toMatchObject({
      facing: "S",
      actionsLeft: 1,
    });
    expect(alone("Bison at F10").play("move", "BIS1", "F12").unit("BIS1")).toMatchObject({
      facing: "S",
      actionsLeft: 0,
    });
  });

  it("lets the one turn come at any point, which settles the facing (MA-M1, MA-G3)", () => {
    // Two squares north and two north-east, or four north and two east.
    expect(alone("Raptor at F10").choices("move", "RAP1", "H6").sort()).toEqual(["E", "NE"]);
    expect(() => alone("Raptor at F10").play("move", "RAP1", "H6", "N")).toThrow("can't reach H6 facing N");
    expect(alone("Raptor at F10").choices("move", "RAP1", "F6")).toHaveLength(8);
  });

  it("lets a Size 1 unit wind round a building and face any way (MA-M1)", () => {
    const battle = alone("Bobcat at F10", "E9 F9 G9").play("move", "BOB1", "F8", "SW");
    expect(battle.unit("BOB1")).toMatchObject({ at: "F8", facing: "SW", actionsLeft: 1 });
  });

  it("asks before a turn on the spot that leaves nothing in sight", () => {
    expect(alone("Raptor at F10").caution("turn", "RAP1", "S")).toContain("no enemy in sight");
    expect(alone("Raptor at F10").caution("turn", "RAP1", "E")).toBeUndefined();
  });

  it("faces the enemy by default (MA-G4)", () => {
    const battle = skirmish({ red: ["Raptor at F10"], blue: ["Seeker at A8"] }).play("move", "RAP1", "F8");
    expect(battle.unit("RAP1").facing).toBe("W");
  });

  it("crosses neither units nor buildings, and never ends in contact (MA-M4, MA-T1)", () => {
    const lane = { red: ["Bison at A20", "Seeker at A19"], blue: ["Seeker at F10"], buildings: "B19 B20" };
    expect(() => skirmish(lane).play("move", "BIS1", "A18")).toThrow("no room");
    expect(() => skirmish(lane).play("move", "SEE1", "F11")).toThrow("only an assault can end there");
  });

  it("jumps infantry 18 inches over anything (MA-I1, MA-I6)", () => {
    const battle = alone("Standard infantry at A20", "A19 B19 B20").play("move", "STA1", "A11");
    expect(battle.unit("STA1")).toMatchObject({ at: "A11", actionsLeft: 1 });
  });
});
