import { describe, expect, it } from "vitest";
import type { HandCard } from "../../../../src/engine/rulesets/ms-era/data/cards.js";
import { type Layout, skirmish } from "./skirmish.js";

describe("while Backup can be called (ME-EQ-16)", () => {
  /** Blue has just lost a Dom, and it is Blue's turn. */
  function afterLoss(others: string[], card: HandCard = "Backup") {
    const battle = skirmish({ red: ["ZZ at C6"], blue: ["Dom at E6", ...others], hands: { blue: [card] } });
    return battle.nextDice([6, 6, 6, 6, 6], [1, 1, 1]).shoot("ZZ", "Dom").endTurn();
  }

  it.each([
    ["move", "GM", "B2"],
    ["shoot", "GM", "ZZ"],
    ["melee", "GM", "ZZ"],
    ["all", "1"],
    ["withdraw", "GM"],
  ])("%s warns that it gives Backup up", (form, ...values) => {
    expect(afterLoss(["GM at A2"]).caution(form, ...values)).toContain("That gives up Backup for the unit you lost.");
  });

  it("calling it needs no confirmation, and ends the warnings", () => {
    const battle = afterLoss(["GM at A2"]);
    expect(battle.caution("backup", "Zaku", "H1")).toBeUndefined();
    expect(battle.play("backup", "Zaku", "H1").caution("move", "GM", "B2")).toBeUndefined();
  });

  it("ending the turn warns, and says so if that puts the player out (ME-WIN-3)", () => {
    expect(afterLoss(["GM at P12"]).caution("end")).toBe(
      "You have not called Backup for the unit you lost, and can't after this turn.",
    );
    expect(afterLoss([]).caution("end")).toContain("Unless you call Backup first, you are out for good");
  });

  it("a player who holds another card is not told of Backup", () => {
    expect(afterLoss(["GM at A2"], "Ambush").caution("move", "GM", "B2")).toBeUndefined();
  });
});

describe("a free charge (ME-ACT-4)", () => {
  const inContact = (unit = "Zaku") =>
    skirmish({ red: [`${unit} at A1`, "GM at A5 with Funnels"], blue: ["Dom at E1"] }).move(unit, "D1");

  it.each([
    ["shoot", "Zaku", "Dom"],
    ["move", "Zaku", "C1"],
    ["move", "GM", "B5"],
    ["funnels", "GM", "Dom"],
  ])("is not given up by %s %s without a warning", (form, ...values) => {
    expect(inContact().caution(form, ...values)).toContain("That gives up ZAK1's free charge at DOM2.");
  });

  it("is made without one, and none is given to a unit that can't fight", () => {
    expect(inContact().caution("melee", "Zaku", "Dom")).toBeUndefined();
    expect(inContact("Ball").caution("move", "GM", "B5")).toBeUndefined();
  });

  it("is named before Advance all gives it up, as is a Jet's run", () => {
    const battle = skirmish({ red: ["Zaku at A1", "Dom at P3", "GM at A12"], blue: ["Gyan at H1"] });
    expect(battle.caution("all", "1")).toBeUndefined();
    expect(battle.caution("all", "2")).toContain("That gives up ZAK1's free charge and DOM1's Jet run.");
  });

  it("can come with a flip, but only on request (ME-BLIP-2)", () => {
    const blipsAfter = (...flip: string[]) =>
      skirmish({ red: ["Zaku at A1"], blue: ["Dom at E1"], blips: ["Intel at D2"] })
        .anyDice()
        .play("melee", "Zaku", "Dom", ...flip).blips;
    expect([blipsAfter(), blipsAfter("flip 1")]).toEqual([["Intel at D2"], ["open Intel at D2"]]);
  });
});

describe("a change of form (ME-CUST-17)", () => {
  const field = (layout: Partial<Layout> = {}) =>
    skirmish({ red: ["Gaplant at A1", "GM at A5"], blue: ["Dom at H1"], ...layout });

  it("stays open while other units act, and while the unit only shoots", () => {
    const battle = field().move("Gaplant", "D1").move("GM", "B5").anyDice().shoot("Gaplant", "Dom");
    expect(battle.play("transform", "Gaplant").unit("Gaplant").inArmourForm).toBe(true);
    expect(battle.choices("transform")).toEqual([]);
  });

  it("follows a Move made by Advance all", () => {
    expect(field().play("all").choices("transform")).toEqual(["GAP1"]);
  });

  it("is closed once the unit has fought, and by the end of the turn", () => {
    const fought = field({ blue: ["Dom at E1"] }).move("Gaplant", "D1");
    expect(fought.anyDice().melee("Gaplant", "Dom").choices("transform")).toEqual([]);
    expect(field().move("Gaplant", "D1").move("GM", "B5").nextRound().choices("transform")).toEqual([]);
  });

  it("made late, gives that unit no charge and costs another unit none", () => {
    const battle = field({ blue: ["Dom at E1", "Zaku at E5"] });
    battle.move("Gaplant", "D1").move("GM", "D5").play("transform", "Gaplant");
    expect(battle.nextDice([2, 2], [2, 2]).melee("GM", "Zaku").unit("GM").actionsLeft).toBe(1);
    expect(battle.anyDice().melee("Gaplant", "Dom").unit("Gaplant").actionsLeft).toBe(0);
  });

  it("is pointed out before a charge in MA form", () => {
    const flier = () => field({ red: ["Gaplant at A1 with MA form"] });
    expect(flier().caution("melee", "Gaplant", "Dom")).toContain("GAP1 would fight in MA form, at −1 die.");
    expect(flier().move("Gaplant", "G1").caution("melee", "Gaplant", "Dom")).toContain("change form first");
    expect(field().caution("melee", "Gaplant", "Dom")).toBeUndefined();
  });

  it.each([
    [" with MA form", "H1", true],
    [" with MA form", "P12", false],
    ["", "H1", false],
    ["", "P12", true],
  ])(
    "is pointed out at the end of the turn if it would gain something: Gaplant%s, enemy at %s",
    (form, at, isWarned) => {
      const battle = field({ red: [`Gaplant at A1${form}`], blue: [`Gyan at ${at}`] }).move("Gaplant", "B1");
      expect((battle.caution("end") ?? "").includes("GAP1 can still change form")).toBe(isWarned);
    },
  );
});

describe("a warning comes before", () => {
  it("Funnels are carried off or leave the board unfired (ME-EQ-11)", () => {
    const battle = skirmish({ red: ["Zaku at A1 with Funnels", "Gallop at B1"], blue: ["Dom at P12"] });
    expect(battle.caution("load", "Gallop", "Zaku")).toBe("ZAK1 has not fired its Funnels, which is free.");
    expect(battle.caution("withdraw", "Zaku")).toContain("has not fired its Funnels");
    expect(battle.anyDice().play("funnels").caution("load", "Gallop", "Zaku")).toBeUndefined();
  });

  it("a Tragedy is spent on Resources (ME-BLIP-13)", () => {
    const battle = skirmish({
      red: ["Zaku at A1 with 1 Tragedy"],
      blue: ["Dom at D1"],
      blips: ["open Resources at A3"],
    });
    expect(battle.caution("shoot", "Zaku", "blip 1")).toContain("would spend its Tragedy on Resources");
    expect(battle.caution("shoot", "Zaku", "Dom")).toBeUndefined();
  });

  it("a Barrage hits the player's own side (ME-EQ-15)", () => {
    const battle = skirmish({
      red: ["Zaku at A1", "GM at F2"],
      blue: ["Dom at F1", "Gyan at A9"],
      hands: { red: ["Barrage"] },
    });
    expect(battle.caution("barrage", "Zaku", "Dom")).toBe("The Barrage will also hit GM1, on your own side.");
    expect(battle.caution("barrage", "Zaku", "Gyan")).toBeUndefined();
  });

  it("the last turn ends with a Barrage in hand", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at P12"], hands: { red: ["Barrage"] } });
    expect(battle.nextRound().nextRound().nextRound().caution("end")).toBeUndefined();
    expect(battle.nextRound().caution("end")).toBe("This is your last turn, and you can still call your Barrage.");
  });

  it("an attacker ends the turn against the shuttle with a Barrage in hand (ME-ESCAPE-5)", () => {
    const battle = skirmish({
      mission: "escape",
      red: ["Zaku at A1"],
      blue: ["Dom at P12"],
      hands: { red: ["Barrage"] },
    });
    expect(battle.caution("end")).toBeUndefined();
    expect(battle.endTurn().nextDice([6]).endTurn().caution("end")).toContain("This is your last turn");
  });

  it("a defender ends the turn before a certain launch with a Barrage in hand (ME-ESCAPE-7)", () => {
    function cautionIn(round: number) {
      const battle = skirmish({
        mission: "escape",
        red: ["Zaku at A1"],
        blue: ["Dom at P12"],
        hands: { blue: ["Barrage"] },
      });
      battle.state.round = round;
      return battle.endTurn().caution("end");
    }
    expect([cautionIn(10), cautionIn(11)]).toEqual([undefined, expect.stringContaining("This is your last turn")]);
  });

  it("River Patrol's last turn ends with a Barrage in hand (ME-RIVER-4)", () => {
    const battle = skirmish({
      mission: "river-patrol",
      red: ["Zaku at A1"],
      blue: ["Dom at P12"],
      blips: ["Intel at D1"],
      hands: { red: ["Barrage"] },
    });
    expect(battle.caution("end")).toBeUndefined();
    expect(battle.move("Zaku", "C1").caution("end")).toContain("This is your last turn");
  });

  it("a side that is not ahead flips River Patrol's last blip (ME-RIVER-4)", () => {
    const patrol = (blips: string[], mission = "river-patrol") =>
      skirmish({ mission, red: ["Zaku at A1"], blue: ["Dom at P12"], blips });
    const battle = patrol(["Intel at D1", "open Intel at H8"]);
    expect(battle.caution("move", "Zaku", "C1")).toContain("the game ends with this turn, and you are not ahead");
    expect(battle.caution("move", "Zaku", "C1", "no flip")).toBeUndefined();
    expect(patrol(["Intel at D1", "Intel at H8"]).caution("move", "Zaku", "C1")).toBeUndefined();
    expect(patrol(["Intel at D1"], "skirmish").caution("move", "Zaku", "C1")).toBeUndefined();
    battle.state.sides[0].score.push({ kind: "mission", amount: 1, reason: "Intel" });
    expect(battle.caution("move", "Zaku", "C1")).toBeUndefined();
  });

  it("a turn ends with Intel in reach and an action to spare", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at P12"], blips: ["Intel at D1"] }).move("Zaku", "C1");
    expect(battle.caution("end")).toBe("ZAK1 can still pick up Intel.");
  });
});
