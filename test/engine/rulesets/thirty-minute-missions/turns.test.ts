import { describe, expect, it } from "vitest";
import { MAPS } from "../../../../src/engine/rulesets/thirty-minute-missions/data/maps.js";
import { shownTo, textOf } from "../../suite/shown.js";
import type { Battle } from "./battle.js";
import { newGame, skirmish } from "./skirmish.js";

describe("set-up and victory", () => {
  it("rolls off, then a d6 of AP and a d4 of SP for each mecha (TMM-G2, TMM-T1, TMM-T11)", () => {
    const battle = newGame().play("ready").nextDice(3, 3, 2, 5, 6, 1, 2, 3).play("ready");
    expect(battle.rolled).toEqual([6, 6, 6, 4, 4, 4]);
    expect(battle.state.turn).toMatchObject({ seat: 1, ap: 6 });
    expect(battle.state.units.filter(({ seat }) => seat === 1).map(({ sp }) => sp)).toEqual([1, 2, 3]);
  });

  it.each(MAPS)("has $id look the same from both ends", ({ map }) => {
    const squares = [...map.symbols.join("")];
    expect(squares.toReversed()).toEqual(squares);
  });

  it("triples every distance in a game in centimetres (TMM-G1)", () => {
    const battle = skirmish("Bruiser at A1 / Marksman at C1", "Grenadier at A12", { measure: "centimetres" });
    expect(() => battle.play("shoot", "BRU1", "GRE2")).toThrow("66 cm away, and the Pistol reaches 36 cm");
    expect(battle.play("move", "BRU1", "A4").report).toContain("moves 18 cm");
    expect(textOf(shownTo(battle.injured("GRE2", { head: 1 }).match, 0))).not.toMatch(/\d"|inch/);
  });

  it("ends at once when a side's last mecha is wrecked (TMM-G3)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A5").injured("DUE2", { arm: 1, legs: 1, torso: 1 });
    expect(battle.nextDice(4).play("shoot", "BRE1", "DUE2").perspective.outcome?.winners).toEqual([0]);
  });

  it("is a draw when one blast wrecks both sides' last mechas (TMM-G3)", () => {
    const battle = skirmish("Grenadier at A1", "Duellist at A2");
    for (const { tag, hp } of battle.state.units) battle.injured(tag, { ...hp, head: hp.head - 1 });
    expect(battle.nextDice(1).play("grenade", "GRE1", "DUE2").perspective.outcome).toEqual({
      winners: [],
      reason: "Every mecha is wrecked.",
    });
  });

  it("is a draw when the sides are level after the last round (TMM-G3)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A5", { mission: "clash" });
    for (let turn = 1; turn < 12; turn++) battle.endTurn();
    expect(battle.play("end").perspective.outcome?.winners).toEqual([]);
  });

  it("gives the last round to the side with fewer injuries (TMM-G3, TMM-G4)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A5", { mission: "clash" }).injured("BRE1", { arm: 1 });
    for (let turn = 1; turn < 12; turn++) battle.endTurn();
    expect(battle.play("end").perspective.outcome?.winners).toEqual([1]);
  });
});

describe("AP and SP", () => {
  it("buys a d4 of SP for 1 AP, and banks nothing (TMM-T2)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A9", { ap: 5 }).nextDice(3).play("sp", "BRE1");
    expect([battle.rolled, battle.unit("BRE1").sp, battle.state.turn.ap]).toEqual([[4], 7, 4]);
    battle.endTurn().endTurn();
    expect([battle.unit("BRE1").sp, battle.state.turn.ap]).toEqual([4, 1]);
  });

  it("has 3 SP half the time from one d4, and 15 times in 16 with a second bought (TMM-T2)", () => {
    const faces = [1, 2, 3, 4];
    const rolled = (face: number) =>
      skirmish("Breacher at A1", "Duellist at A9").endTurn().nextDice(1, face).play("end");
    const bought = faces.flatMap((first) => faces.map((second) => rolled(first).nextDice(second).play("sp", "BRE1")));
    const share = (battles: Battle[]) => battles.filter((each) => each.unit("BRE1").sp >= 3).length / battles.length;
    expect([share(faces.map(rolled)), share(bought)]).toEqual([1 / 2, 15 / 16]);
  });

  it("rerolls a die for 1 AP, as often as the player likes (TMM-T2, TMM-T7)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A9", { ap: 2 }).order("red", "reroll", "ask");
    expect(battle.nextDice(1).play("shoot", "BRE1", "DUE2").perspective.pausedFor).toBe("Reroll");
    battle.nextDice(2).play("answer", "reroll").nextDice(4).play("answer", "reroll");
    expect([battle.state.turn.ap, battle.unit("DUE2").injuries.arm]).toEqual([0, 1]);
  });

  it("buys neither a reroll nor SP with no AP (TMM-T2)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A9").order("red", "reroll", "always");
    expect(battle.nextDice(1).play("shoot", "BRE1", "DUE2").report).toContain("A miss");
    expect(() => battle.play("sp", "BRE1")).toThrow("no AP left");
  });

  it("can reroll failures down to the last AP (TMM-N2)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at A9", { ap: 3 }).order("red", "reroll", "spare");
    expect(battle.nextDice(1, 1, 1).play("shoot", "BRE1", "DUE2").state.turn.ap).toBe(1);
  });

  it("by default rerolls a Heavy die but not a cheap miss (TMM-N2)", () => {
    const battle = skirmish("Bruiser at A1", "Duellist at A2", { ap: 3 });
    expect(battle.nextDice(1).play("melee", "BRU1", "DUE2").state.turn.ap).toBe(3);
    expect(battle.nextDice(4, 1, 3).play("melee", "BRU1", "DUE2").state.turn.ap).toBe(2);
  });

  it("moves up to its Speed for each SP (TMM-T4, TMM-T5)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at L9");
    expect(battle.play("move", "BRE1", "A4").unit("BRE1").sp).toBe(3);
    expect(battle.play("move", "BRE1", "A8").unit("BRE1").sp).toBe(1);
    expect(() => battle.play("move", "BRE1", "A12")).toThrow('that is 8", and it can go 6"');
  });

  it("ends a mecha's turn when another acts, with a warning (TMM-T8)", () => {
    const battle = skirmish("Breacher at A1 / Marksman at C1", "Duellist at L9").play("move", "BRE1", "A2");
    expect(battle.caution("move", "MAR1", "C2")).toContain("BRE1's turn, and it can still attack");
    expect(() => battle.play("move", "MAR1", "C2").play("move", "BRE1", "A3")).toThrow("can't act again");
  });

  it("repairs one injury for 3 SP, once a turn (TMM-T6, TMM-T9)", () => {
    const battle = skirmish("Breacher at A1 / Marksman at A2", "Duellist at L9").injured("MAR1", { arm: 2 });
    battle.given("BRE1", { sp: 7 }).play("repair", "BRE1", "MAR1");
    expect([battle.unit("BRE1").sp, battle.unit("MAR1").injuries.arm]).toEqual([4, 1]);
    expect(() => battle.play("repair", "BRE1", "MAR1")).toThrow("one repair");
  });

  it("can't repair with 2 SP (TMM-T6)", () => {
    const battle = skirmish("Breacher at A1 / Marksman at A2", "Duellist at L9").injured("MAR1", { arm: 1 });
    expect(() => battle.given("BRE1", { sp: 2 }).play("repair", "BRE1", "MAR1")).toThrow("costs 3 SP");
  });

  it("repairs only a friend in melee range (TMM-T4, TMM-T9)", () => {
    const battle = skirmish("Breacher at A1 / Marksman at A3", "Duellist at A2");
    battle.injured("MAR1", { arm: 1 }).injured("DUE2", { arm: 1 });
    expect(() => battle.play("repair", "BRE1", "MAR1")).toThrow("next to MAR1");
    expect(() => battle.play("repair", "BRE1", "DUE2")).toThrow("is an enemy");
  });

  it("pays 1 SP to place a roy roy (TMM-T4, TMM-Y1)", () => {
    expect(skirmish("Breacher at A1", "Duellist at L9").play("royroy", "BRE1", "B1").unit("BRE1").sp).toBe(3);
  });

  it("says where to ask for rerolls, as a player's first turn opens (TMM-N2)", () => {
    const battle = skirmish("Breacher at A1", "Duellist at L9");
    expect(textOf(shownTo(battle.match, 0))).toContain("use /orders");
    expect(textOf(shownTo(battle.endTurn().endTurn().match, 0))).not.toContain("use /orders");
  });

  it("advances every idle unit (TMM-T12)", () => {
    const battle = skirmish("Breacher at A1 / Marksman at L1", "Duellist at A16").play("all");
    expect([battle.unit("BRE1").at, battle.unit("MAR1").sp]).toEqual(["A13", 0]);
  });

  it("warns before an advance uses the turn of a unit that could attack", () => {
    expect(skirmish("Marksman at A1", "Duellist at A6").caution("all")).toContain("MAR1 could attack");
  });

  it("refuses to advance when nobody can get nearer", () => {
    expect(() => skirmish("Breacher at A1", "Duellist at A2").play("all")).toThrow("no nearer");
  });
});
