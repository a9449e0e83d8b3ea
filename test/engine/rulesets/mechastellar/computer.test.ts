import { describe, expect, it } from "vitest";
import { canSee } from "../../../../src/engine/rulesets/mechastellar/movement/terrain.js";
import { styleOf } from "../../../../src/opponent/planning/styles.js";
import { takeTurn } from "../../computer-choice.js";
import { skirmish } from "./skirmish.js";

describe.each(["easy", "hard"])("MechaStellar's %s tactics", (kind) => {
  it("shoots the enemy that one Hit would destroy", () => {
    const battle = skirmish({ red: ["Zaku (Skilled) at F2"], blue: ["Dom at C14", "Dom at I14"] });
    battle.state.units[2].hpLeft = 200;
    battle.state.sides[1].score.push({ kind: "kill", amount: 1, reason: "ZAK3 Zaku" });
    expect(takeTurn(battle, kind)).toContain("shoot ZAK1 DOM4 Machine gun");
  });

  it("fires both weapons with the free All-Out Attack (MST-CMD-2)", () => {
    const battle = skirmish({ red: ["Hy-Gogg at F2"], blue: ["GM Sniper at F16", "GM Sniper at H17"] });
    const forms = takeTurn(battle, kind).map((step) => step.split(" ")[0]);
    expect(forms.filter((form) => form === "allout" || form === "shoot")).toEqual(["allout", "shoot", "shoot"]);
  });

  it("spends its last Momentum on a sure Hit in the last turn of the game (MST-PIL-1)", () => {
    const battle = skirmish({ red: ["Zaku (Skilled) with bazooka at F1"], blue: ["Zaku at F20"], momentum: [1, 0] });
    battle.state.round = 5;
    battle.state.units[1].hasActivated = true;
    expect(takeTurn(battle, kind)).toContain("strike ZAK1 1");
  });

  it("Tears Through the Ranks after a kill (MST-CMD-3)", () => {
    const battle = skirmish({ red: ["Zaku (Ace) with bazooka at F5"], blue: ["Zaku at F9", "Zaku at H9"] });
    battle.nextDice([1, 10, 10, 10]).shoot("ZAK1", "ZAK2");
    expect(takeTurn(battle, kind)).toContain("tear ZAK1");
  });

  it("charges a sniper, which has 2 dice to its 6", () => {
    const battle = skirmish({ red: ["Z'Gok at F5"], blue: ["GM Sniper at F8"] });
    battle.shoot("Z'Gok", "GM Sniper");
    expect(takeTurn(battle, kind).join()).toContain("melee");
  });
});

describe("MechaStellar's tactics", () => {
  it("closes on an enemy that is out of range, at Full Throttle (MST-ACT-5)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A22"] });
    expect(takeTurn(battle)).toEqual(["throttle ZAK1", "move ZAK1 A9", "end"]);
  });

  it("Challenges the pilot that threatens a frailer friend, if it expects a reply (MST-RND-6)", () => {
    const battle = skirmish({ red: ["Gundam at F2", "Zaku at H9"], blue: ["Dom (Skilled) at F16"] });
    battle.state.units[1].hasActivated = true;
    const hard = styleOf(battle.match.ruleset, "hard");
    const style = { ...hard, weights: { ...hard.weights, suppression: 1 } };
    expect(takeTurn(battle, style)).toContain("challenge GUN1 DOM2");
  });

  it("Focuses before a melee when it is engaged and can't shoot, at hard (MST-ACT-3)", () => {
    const battle = skirmish({ red: ["Z'Gok at F5"], blue: ["GM Sniper at F6"], momentum: [0, 0] });
    expect(takeTurn(battle, "hard").slice(0, 2)).toEqual(["focus ZGO1", "melee ZGO1 GMS2 Claw"]);
  });

  it("hides from a sniper in the last round, at hard", () => {
    const battle = skirmish({ red: ["Zaku at F1"], blue: ["GM Sniper at F22"], map: { B2: "#", C2: "#", D2: "#" } });
    const [zaku, sniper] = battle.state.units;
    battle.state.round = 5;
    expect(canSee(battle.state.scenario.map, zaku.at, sniper.at)).toBe(true);
    takeTurn(battle, "hard");
    expect(canSee(battle.state.scenario.map, battle.state.units[0].at, sniper.at)).toBe(false);
  });
});
