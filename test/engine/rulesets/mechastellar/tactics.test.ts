import { describe, expect, it } from "vitest";
import { canSee } from "../../../../src/engine/rulesets/mechastellar/movement/terrain.js";
import { tactics } from "../../../../src/engine/rulesets/mechastellar/tactics/index.js";
import { RED } from "./battle.js";
import { skirmish } from "./skirmish.js";

function takeBestCandidate(battle, outlook = "plain") {
  const candidates = tactics.evaluator(battle.view).candidates(battle.view, outlook);
  const [{ form, values }] = candidates.toSorted((a, b) => b.worth - a.worth);
  battle.play(form, ...values);
  return [form, ...values].join(" ");
}

/** Every action of one unit's turn. */
function takeTurn(battle, outlook = "plain") {
  const steps = [takeBestCandidate(battle, outlook)];
  while (steps.at(-1).split(" ")[0] !== "end" && !battle.state.ending) steps.push(takeBestCandidate(battle, outlook));
  return steps;
}

describe.each(["plain", "wary"])("MechaStellar's %s tactics", (outlook) => {
  it("shoots the enemy that one Hit would destroy", () => {
    const battle = skirmish({ red: ["Zaku (Skilled) at F2"], blue: ["Dom at C14", "Dom at I14"] });
    battle.state.units[2].hpLeft = 200;
    expect(takeTurn(battle, outlook)).toContain("shoot ZAK1 DOM4 Machine gun");
  });

  it("fires both weapons with the free All-Out Attack (MST-CMD-2)", () => {
    const battle = skirmish({ red: ["Hy-Gogg at F2"], blue: ["GM Sniper at F12", "GM Sniper at H13"] });
    const forms = takeTurn(battle, outlook).map((step) => step.split(" ")[0]);
    expect(forms.filter((form) => form === "allout" || form === "shoot")).toEqual(["allout", "shoot", "shoot"]);
  });

  it("spends its last Momentum on a sure Hit in the last turn of the game (MST-PIL-1)", () => {
    const battle = skirmish({ red: ["Zaku (Skilled) with bazooka at F1"], blue: ["Zaku at F20"], momentum: [1, 0] });
    battle.state.round = 5;
    battle.state.units[1].hasActivated = true;
    expect(takeTurn(battle, outlook)).toContain("strike ZAK1 1");
  });

  it("Tears Through the Ranks after a kill (MST-CMD-3)", () => {
    const battle = skirmish({ red: ["Zaku (Ace) with bazooka at F5"], blue: ["Zaku at F9", "Zaku at H9"] });
    battle.nextDice([1, 10, 10, 10]).shoot("ZAK1", "ZAK2");
    expect(takeTurn(battle, outlook)).toContain("tear ZAK1");
  });

  it("Challenges the pilot that it means to attack, to shield a frailer friend (MST-RND-6)", () => {
    const battle = skirmish({ red: ["Gundam at F5", "Zaku at A1"], blue: ["Dom (Skilled) at F14"] });
    battle.state.units[1].hasActivated = true;
    expect(takeBestCandidate(battle, outlook)).toBe("challenge GUN1 DOM2");
  });

  it("charges a sniper, which has 2 dice to its 6", () => {
    const battle = skirmish({ red: ["Z'Gok at F5"], blue: ["GM Sniper at F8"] });
    battle.shoot("Z'Gok", "GM Sniper");
    expect(takeTurn(battle, outlook).join()).toContain("melee");
  });
});

describe("MechaStellar's tactics", () => {
  it("closes on an enemy that is out of range, at Full Throttle (MST-ACT-5)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A22"] });
    expect(takeTurn(battle)).toEqual(["throttle ZAK1", "move ZAK1 A9", "end"]);
  });

  it("hides from a sniper in the last round, when wary", () => {
    const battle = skirmish({ red: ["Zaku at F1"], blue: ["GM Sniper at F22"], map: { B2: "#", C2: "#", D2: "#" } });
    const [zaku, sniper] = battle.state.units;
    battle.state.round = 5;
    expect(canSee(battle.state.scenario.map, zaku.at, sniper.at)).toBe(true);
    takeTurn(battle, "wary");
    expect(canSee(battle.state.scenario.map, battle.state.units[0].at, sniper.at)).toBe(false);
  });

  it("scores a lead in Victory Points higher as the game nears its end (MST-VIC-4)", () => {
    const battle = skirmish({ red: ["Zaku at F2"], blue: ["Zaku at F20"] });
    const score = () => tactics.evaluator(battle.view).score(battle.view);
    expect(score()).toBe(0.5);
    battle.state.sides[RED].score.push({ kind: "kill", amount: 1, reason: "ZAK4 Zaku II" });
    const early = score();
    battle.state.round = 5;
    expect(early).toBeGreaterThan(0.5);
    expect(score()).toBeGreaterThan(early);
  });
});
