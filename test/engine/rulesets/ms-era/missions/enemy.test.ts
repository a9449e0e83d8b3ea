import { describe, expect, it } from "vitest";
import { range } from "../../../../../src/engine/basics/lists.js";
import { settle } from "../../../../../src/engine/core/play.js";
import { Battle, seededDice } from "../battle.js";
import { allReady, type Layout, newGame, skirmish } from "../skirmish.js";

const coOp = (layout: Layout) => skirmish({ mission: "stronghold", blips: ["Tragedy at P12"], ...layout });
/** Every attack misses, and every melee is lost to a counter-hit from each of the defender's dice. */
const enemyTurn = (layout: Layout) => coOp(layout).anyDice().endTurn();
const actions = ({ news }: Battle) => news.filter((line) => /^[\w ]+ (shoots|charges|attacks|moves) /.test(line));

describe("co-op play", () => {
  it.each(["Ambush", "Boobytrap"])("bans %s, from forces and from Caches (ME-COOP-1)", (card) => {
    expect(() => newGame({ mission: "stronghold" }).play("ready", `GM; ${card}`)).toThrow("is banned in this mission");
    const battle = coOp({ red: ["GM at A1"], blips: ["open Weapons Cache at A2"] });
    expect(() => battle.play("pickup", "GM", "blip 1", card)).toThrow("is banned in this mission");
  });

  it("pays for kills and Intel as usual (ME-COOP-2)", () => {
    const battle = coOp({ red: ["ZZ at A1"], enemy: ["Dom at A3"], blips: ["open Intel at B1"] });
    battle.nextDice([6, 6, 6, 6, 6], [1, 1, 1]).shoot("ZZ", "Dom").play("pickup", "ZZ");
    expect(battle.credits).toEqual({ red: 3 });
  });

  it("pays once for a repair that mends another player's unit (ME-COOP-2, ME-COOP-11)", () => {
    const layout = { red: ["Geze at B2", "GM at A2 with 1 damage"], blue: ["ZZ at C2 with 3 damage"] };
    const creditsAfter = (dice: number[], patient: string) =>
      coOp(layout).nextDice(dice).play("repair", "Geze", patient).credits;
    expect(creditsAfter([5, 6], "ZZ")).toEqual({ red: 1, blue: 0 });
    expect(creditsAfter([4, 4], "ZZ").red).toBe(0);
    expect(creditsAfter([6, 6], "GM").red).toBe(0);
  });

  it("is lost by all when the last unit falls (ME-COOP-11)", () => {
    const battle = coOp({ red: ["Ball at A1"], enemy: ["Zaku at A4"] })
      .nextDice([6, 6], [1])
      .endTurn();
    expect(battle.seenBy("red")).toMatchObject({
      headline: "Game over · Defeat",
      outcome: { winners: [], isDefeat: true },
    });
  });

  it("gives Backup its turn before that (ME-WIN-3)", () => {
    const battle = coOp({ red: ["Guncannon at A1 with 2 damage"], enemy: ["Gouf at A2"], hands: { red: ["Backup"] } });
    battle.nextDice([6, 6, 6], [1]).endTurn();
    expect(battle.play("backup", "GM", "P1").force("red")).toEqual(["GM"]);
  });

  it("is a defeat if conceded", () => {
    const { match } = settle(coOp({ red: ["GM at A1"] }).match, { type: "conceded", seat: 0 });
    expect(new Battle(match).seenBy("red").outcome).toMatchObject({ winners: [], isDefeat: true });
  });

  it("gives the enemy no seat", () => {
    const battle = allReady(newGame({ mission: "hold-the-line", players: 3 }));
    expect(battle.seenBy("spectator")).toMatchObject({ seats: 3, teams: [[0, 1, 2]] });
  });
});

describe("an enemy's choice of target (ME-COOP-8)", () => {
  const targetAmong = (red: string[], map = {}) => actions(enemyTurn({ red, enemy: ["Rick Dias at H6"], map }))[0];

  it("comes after the last player's turn, oldest enemy first", () => {
    const battle = coOp({ red: ["ZZ at H6"], blue: ["GM at A12"], enemy: ["Zaku at H3", "Gaza C at F6"] });
    expect(actions(battle.endTurn())).toEqual([]);
    expect(actions(battle.anyDice().endTurn()).map((line) => line.slice(0, 3))).toEqual(["ZAK", "ZAK", "GAZ", "GAZ"]);
    expect(battle.seenBy("red").headline).toMatch(/^Round 2 · Red to play/);
  });

  it("is the nearest that it can see", () => {
    expect(targetAmong(["ZZ at H3", "Gelgoog at H8"])).toContain("Gelgoog");
    expect(targetAmong(["ZZ at H3", "Gelgoog at H8"], { tower: "H7" })).toContain("ZZ");
  });

  it("is the nearest of all if it sees none", () => {
    const battle = enemyTurn({
      red: ["ZZ at A6", "Gelgoog at M6"],
      enemy: ["Zaku at H6"],
      map: { building: "B1:B12 L1:L12" },
    });
    expect(battle.unit("Zaku").at).toBe("L6");
  });

  it("goes on a tie to more Revenge markers, and then to fewer hits left", () => {
    expect(targetAmong(["Gelgoog at H3", "ZZ at H9 with 1 Revenge"])).toContain("ZZ");
    expect(targetAmong(["ZZ at H3", "Gelgoog at H9"])).toContain("Gelgoog");
  });

  it("is left to chance after that", () => {
    const { match } = coOp({ red: ["Gelgoog at H3", "Gaplant at H9"], enemy: ["Zaku at H6"] });
    const firstShots = range(1, 12).map(
      (seed) => actions(new Battle(match, [], seededDice(seed)).anyDice().endTurn())[0],
    );
    expect(new Set(firstShots).size).toBe(2);
  });
});

describe("an enemy's two actions", () => {
  it("are two shots at a target in the open (ME-COOP-6, ME-COOP-9)", () => {
    expect(actions(enemyTurn({ red: ["GM at H3"], enemy: ["Zaku at H8"] }))).toEqual(
      Array(2).fill("ZAK2 Zaku shoots GM1"),
    );
  });

  it("close in on a target in cover, and then shoot (ME-COOP-6, ME-COOP-9)", () => {
    const battle = enemyTurn({ red: ["GM at H3"], enemy: ["Zaku at H8"], map: { woods: "H3" } });
    expect(actions(battle)).toEqual(["ZAK2 Zaku moves H8 → H5.", "ZAK2 Zaku shoots GM1"]);
  });

  it("are two Moves toward a target that stays out of range (ME-COOP-9)", () => {
    expect(enemyTurn({ red: ["GM at A6"], enemy: ["Zaku at P6"] }).unit("Zaku").at).toBe("J6");
  });

  it.each([
    ["Gouf at H6", "GM at H3", "charges"],
    ["Zaku at H6", "GM at H3", "shoots"],
    ["Zaku at H6", "GM at H3 with 1 damage", "charges"],
    ["Gouf at H6", "GM at H3 with Assault", "shoots"],
    ["Gelgoog at H6 with 3 damage", "ZZ at H3", "charges"],
    ["Gelgoog at H6 with 2 damage", "ZZ at H3", "shoots"],
  ])("for %s against %s: it %s (ME-COOP-5, ME-COOP-9)", (enemy, target, action) => {
    const attacks = actions(enemyTurn({ red: [target], enemy: [enemy] })).filter((line) => !line.includes("moves"));
    expect(attacks[0]).toContain(action);
  });

  it("attack an adjacent target, and then move to cover (ME-COOP-7)", () => {
    const battle = enemyTurn({ red: ["GM at H3"], enemy: ["Zaku at H4"], map: { woods: "K4" } });
    expect(actions(battle)[0]).toBe("ZAK2 Zaku shoots GM1");
    expect(battle.unit("Zaku").at).toBe("K4");
  });

  it("attack twice if there is no cover (ME-COOP-9)", () => {
    const battle = coOp({ red: ["Ball at H3"], enemy: ["Zaku at H4"] })
      .nextDice([1, 1], [6], [1, 1], [6])
      .endTurn();
    expect(actions(battle)).toEqual(Array(2).fill("ZAK2 Zaku attacks BAL1 Ball in melee"));
  });

  it("spend what is left after a charge in the same way (ME-COOP-9)", () => {
    const battle = enemyTurn({ red: ["Ball at H3"], enemy: ["Zaku at H7"], map: { woods: "K4" } });
    expect(actions(battle)).toEqual([
      "ZAK2 Zaku moves H7 → H4.",
      "ZAK2 Zaku charges BAL1 Ball",
      "ZAK2 Zaku moves H4 → K4.",
    ]);
  });

  it("turn to a new target after a kill, with a Revenge marker (ME-COOP-9, ME-COOP-10)", () => {
    const battle = coOp({ red: ["GM at H4", "Gaza C at H9"], enemy: ["Zaku at H6"] });
    battle.nextDice([6, 6], [1, 1], [1, 1], [6, 6]).endTurn();
    expect(actions(battle)).toEqual(["ZAK2 Zaku shoots GM1", "ZAK2 Zaku shoots GAZ1 Gaza C"]);
    expect(battle.unit("Zaku").revengeMarkers).toBe(1);
  });

  it("gain Desperation, and never go on repairs or blips (ME-COOP-10)", () => {
    const battle = coOp({ red: ["Ball at H3"], enemy: ["Zaku at H4 with 1 damage"], blips: ["Intel at H5"] });
    expect(battle.anyDice().endTurn().pools).toEqual([2, 1, 2, 1]);
    expect(battle.blips).toEqual(["Intel at H5"]);
  });

  it("fall back on the other attack when the preferred one has no dice (ME-COOP-12)", () => {
    const battle = enemyTurn({ red: ["GM at H3"], enemy: ["Ball at H4"] });
    expect(actions(battle)[0]).toBe("BAL2 Ball shoots GM1");
  });
});

describe("sacrifice in co-op", () => {
  it("is never made by an enemy (ME-COOP-10)", () => {
    const battle = coOp({ red: ["GM at H3"], enemy: ["Zaku at H5", "ZZ at H6"] });
    expect(battle.nextDice([6, 6], [1, 1]).shoot("GM", "Zaku").force("enemy")).toEqual(["ZZ"]);
  });

  it("stops the enemy's turn for a player, which then carries on (ME-ASYNC-14)", () => {
    const battle = coOp({ red: ["GM at H3"], blue: ["Gaza C at H1"], enemy: ["Zaku at H6"] }).endTurn();
    battle.nextDice([6, 6], [1, 1]).endTurn();
    expect(battle).toMatchObject({ pausedFor: "Sacrifice", awaited: ["blue"] });
    battle.nextDice([1, 1], [6, 6]).answer("GAZ2");
    expect(actions(battle)).toEqual(["ZAK3 Zaku shoots GM1"]);
    expect([battle.force("red"), battle.force("blue"), battle.awaited]).toEqual([["GM"], [], ["red"]]);
  });
});
