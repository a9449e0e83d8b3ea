import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

describe("Shield", () => {
  it("is lost in place of the first hit (ME-TEST-8, ME-CARD-1)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Zaku at E3 with Shield"] });
    battle.nextDice([6, 6, 2], [5, 3, 1]).shoot("Dom", "Zaku");
    expect(battle.unit("Zaku")).toMatchObject({ damage: 1, cards: [] });
  });

  it("gives one die however many there are, and each absorbs a hit (ME-EQ-7, ME-CUST-4)", () => {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["FAZZ at E3 with Shield"] });
    battle.nextDice([6, 6, 6], [1, 1, 1, 1, 1]).shoot("Dom", "FAZZ");
    expect(battle.unit("FAZZ")).toMatchObject({ damage: 1, cards: [] });
  });

  it("saves Funnels and Revenge markers from a hit that it absorbs (ME-EQ-8)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["GM at E3 with Shield, Funnels, 1 Revenge"] });
    battle.nextDice([6, 1, 1], [2, 1, 1]).shoot("Zaku", "GM");
    expect(battle.unit("GM")).toMatchObject({ cards: ["Funnels"], revengeMarkers: 1 });
  });
});

describe("Arsenal", () => {
  const armed = (target: string) => skirmish({ red: ["Zaku at C3 with Arsenal, Arsenal"], blue: [target] });

  it("is kept after a hit that does not kill (ME-CARD-2)", () => {
    const battle = armed("GM at E3").nextDice([6, 1, 1, 1], [2, 2]).shoot("Zaku", "GM");
    expect(battle.unit("Zaku").cards).toEqual(["Arsenal", "Arsenal"]);
  });

  it("goes, both copies, with a kill by a shot (ME-CARD-2, ME-EQ-9)", () => {
    expect(armed("GM at E3").nextDice([6, 6, 1, 1], [2, 2]).shoot("Zaku", "GM").unit("Zaku").cards).toEqual([]);
  });

  it("is kept after a kill in melee (ME-EQ-9)", () => {
    expect(armed("GM at D3").nextDice([6, 6], [2, 2]).melee("Zaku", "GM").unit("Zaku").cards).toHaveLength(2);
  });

  describe("on the ground", () => {
    function wreck(killer = "Dom at D3") {
      const battle = skirmish({
        red: [killer],
        blue: ["Ball at E3 with Arsenal, Assault", "Zaku at F3"],
        orders: { blue: ["arsenal: always", "sacrifice: never"] },
      });
      return battle.nextDice([6, 6, 6], [1]).melee("Dom", "Ball");
    }

    it("is all that a wreck leaves (ME-EQ-5, ME-EQ-6)", () => {
      expect(wreck().droppedArsenals).toEqual(["E3"]);
    });

    it("can be picked up by either side, for one action (ME-EQ-6, ME-ACT-5)", () => {
      const looted = wreck().play("pickup", "Dom", "Arsenal");
      expect(looted.unit("Dom")).toMatchObject({ cards: ["Arsenal"], actionsLeft: 0 });
      expect(looted.droppedArsenals).toEqual([]);
      expect(wreck().endTurn().play("pickup", "Zaku", "E3").unit("Zaku").cards).toEqual(["Arsenal"]);
    });

    it("is both copies, from a unit that had two (ME-EQ-5)", () => {
      const battle = skirmish({
        red: ["Dom at D3"],
        blue: ["Ball at E3 with Arsenal, Arsenal", "GM at P12"],
        orders: { blue: ["arsenal: always"] },
      });
      expect(battle.nextDice([6, 6, 6], [1]).shoot("Dom", "Ball").droppedArsenals).toEqual(["E3", "E3"]);
    });

    it("is picked up only from beside it (ME-ACT-5)", () => {
      expect(() => wreck().endTurn().move("Zaku", "G3").play("pickup", "Zaku", "E3")).toThrow(
        "ZAK2 is not next to Arsenal at E3.",
      );
    });

    it("is no use to a unit that has two (ME-EQ-6)", () => {
      expect(() => wreck("Dom at D3 with Arsenal, Arsenal").play("pickup", "Dom", "Arsenal")).toThrow(
        "Dom can carry only two Arsenals.",
      );
    });
  });
});

describe("Flight Unit", () => {
  it("doubles each Move (ME-CARD-5, ME-EQ-10)", () => {
    const battle = skirmish({ red: ["Zaku at A1 with Flight Unit"], blue: ["GM at P12"] });
    expect(battle.move("Zaku", "G1").unit("Zaku").actionsLeft).toBe(1);
    expect(() => battle.move("Zaku", "N1")).toThrow("one move of 2 sticks left");
  });

  it("makes a Move 4 sticks in MA form (ME-EQ-10)", () => {
    const battle = skirmish({ red: ["Gaplant at A1 with Flight Unit, MA form"], blue: ["GM at P12"] });
    expect(battle.move("Gaplant", "M1").unit("Gaplant").actionsLeft).toBe(1);
  });

  it("crosses neither water nor towers (ME-EQ-10)", () => {
    for (const map of [{ water: "C1:C12" }, { tower: "C1:C12" }]) {
      const battle = skirmish({ red: ["Zaku at A1 with Flight Unit"], blue: ["GM at P12"], map });
      expect(battle.choices("move", "Zaku")).not.toContain("D1");
    }
  });
});

describe("Funnels", () => {
  it("are a free shot of 2 dice, whatever the range, terrain or Screens (ME-CARD-6, ME-EQ-11)", () => {
    const battle = skirmish({
      red: ["Ziong at A1 with Funnels"],
      blue: ["Zaku at P1"],
      map: { tower: "H1", woods: "P1" },
      blips: ["open Minoffski Screen at P2"],
    });
    battle.nextDice([6, 1], [2, 2]).play("funnels", "Ziong", "Zaku");
    expect(battle.unit("Zaku").damage).toBe(1);
    expect(battle.unit("Ziong").actionsLeft).toBe(2);
  });

  it("take only Revenge, Tragedy and Ace, and spend the Tragedy (ME-EQ-11, ME-BLIP-13)", () => {
    const battle = skirmish({
      red: ["Ziong at A1 with Funnels, Arsenal, Ace, 1 damage, 1 Tragedy"],
      blue: ["Zaku at P1 with Shield, 1 Revenge"],
    });
    expect(battle.anyDice().play("funnels", "Ziong", "Zaku").pools).toEqual([4, 3, 1]);
    expect(battle.unit("Ziong").tragedies).toBe(0);
  });

  it("fire once in each turn, even after a transfer (ME-EQ-11)", () => {
    const battle = skirmish({ red: ["Ziong at A1 with Funnels", "GM at B1"], blue: ["Zaku at P1"] });
    battle.anyDice().play("funnels", "Ziong", "Zaku").play("transfer", "Ziong", "GM", "Funnels");
    expect(() => battle.play("funnels", "GM", "Zaku")).toThrow("only once a turn");
    expect(battle.nextRound().anyDice().play("funnels", "GM", "Zaku").pools).toEqual([2, 2]);
  });

  it("spend no Arsenal on a kill (ME-EQ-9)", () => {
    const battle = skirmish({ red: ["Ziong at A1 with Funnels, Arsenal"], blue: ["Ball at P1"] });
    battle.nextDice([6, 1], [2]).play("funnels", "Ziong", "Ball");
    expect(battle.unit("Ziong")).toMatchObject({ cards: ["Funnels", "Arsenal"], revengeMarkers: 1 });
  });

  it("are the one card lost to damage (ME-CARD-3 to ME-CARD-6)", () => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["Dom at E3 with Funnels, Assault, Flight Unit, Arsenal"] });
    battle.nextDice([6, 1], [2, 1, 1]).shoot("Zaku", "Dom");
    expect(battle.unit("Dom").cards).toEqual(["Assault", "Flight Unit", "Arsenal"]);
  });
});

describe("a transfer", () => {
  const squad = (...red: string[]) => skirmish({ red, blue: ["Ball at P12"] });

  it("hands one card to a neighbour, for one of the giver's actions (ME-ACT-6)", () => {
    const battle = squad("Zaku at C3 with Ace, Shield", "GM at D4").play("transfer", "Zaku", "GM", "ace");
    expect(battle.unit("Zaku")).toMatchObject({ cards: ["Shield"], actionsLeft: 1 });
    expect(battle.unit("GM")).toMatchObject({ cards: ["Ace"], actionsLeft: 2 });
  });

  it("needs contact (ME-ACT-6)", () => {
    expect(() => squad("Zaku at C3 with Ace", "GM at E3").play("transfer", "Zaku", "GM", "Ace")).toThrow(
      "ZAK1 is not next to GM1.",
    );
  });

  it.each([
    ["GM at D3 with Shield", "GM can carry only one Shield."],
    ["Dom at D3", "Dom is a Jet, so it can't carry a Shield."],
    ["Zugock at D3", "Zugock is a Marine, so it can't carry a Shield."],
    ["Core unit at D3", "A core unit can take no card but Ace."],
  ])("of a Shield to %s is bound by the card limits (ME-EQ-2, ME-EQ-6)", (friend, refusal) => {
    const battle = squad("Zaku at C3 with Shield, Ace", friend);
    expect(() => battle.play("transfer", "Zaku", friend.split(" at ")[0] ?? "", "Shield")).toThrow(refusal);
  });

  it("never moves Armored's Shield (ME-CUST-13)", () => {
    expect(squad("FAZZ at C3 with Ace", "GM at D3").choices("transfer", "FAZZ", "GM")).toEqual(["Ace"]);
  });
});
