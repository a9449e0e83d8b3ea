import { describe, expect, it } from "vitest";
import { BLUE, RED } from "./battle.js";
import { skirmish } from "./skirmish.js";

describe("a round", () => {
  it("opens with a d10 roll-off that rerolls ties, and 1 Momentum each (MST-RND-1, MST-MOM-4)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at L22"] }).end();
    battle.nextDice([7, 7], [9, 10]).end();
    expect([battle.perspective.headline, battle.momentum]).toEqual(["Round 2 of 5 · Blue to play", [1, 1]]);
  });

  it("alternates units, and counts a hand-over only when the seat changes (MST-RND-2, MST-RND-3)", () => {
    const battle = skirmish({ red: ["Zaku at A1", "Zaku at C1", "Zaku at E1"], blue: ["Zaku at L22"] });
    expect(() => battle.play("move", "ZAK1", "A2").play("move", "ZAK3", "C2")).toThrow("It is ZAK1's turn");
    expect(battle.end().perspective).toMatchObject({ awaited: [BLUE], turn: 2 });
    expect(() => battle.end().play("move", "ZAK1", "A3")).toThrow("has had its turn");
    expect(battle.end().perspective).toMatchObject({ awaited: [RED], turn: 3 });
  });

  it("warns of an unused attack", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A7"] });
    expect(battle.caution("end")).toBe("ZAK1 can still attack.");
    expect(battle.shoot("ZAK1", "ZAK2").caution("end")).toBeUndefined();
  });

  it("ends a turn facing the enemy, or as the player chooses (MST-MOV-3)", () => {
    const layout = { red: ["Zaku at A1"], blue: ["Zaku at L1"] };
    expect(skirmish(layout).end().unit("ZAK1").facing).toBe("E");
    expect(skirmish(layout).play("face", "ZAK1", "west").unit("ZAK1").facing).toBe("W");
  });
});

describe("targeting", () => {
  const blue = ["Dom at A7", "Dom at A9"];

  it("holds a basic pilot to the nearest enemy, and frees a Skilled one (MST-TGT-1, MST-TGT-2)", () => {
    expect(() => skirmish({ red: ["Zaku at A1"], blue }).shoot("ZAK1", "DOM4")).toThrow("nearest enemy: DOM2");
    expect(skirmish({ red: ["Zaku (Skilled) at A1"], blue }).choices("shoot", "ZAK1")).toHaveLength(2);
  });

  it.each([
    ["Dom", ["ZAK1"]],
    ["Dom (Ace)", ["ZAK1", "ZAK3"]],
  ])("makes an unhurt %s return fire (MST-RND-4, MST-TGT-1, MST-TGT-2)", (target, targets) => {
    const battle = skirmish({ red: ["Zaku at A1", "Zaku at D7"], blue: ["Zaku at L22", `${target} at A7`] });
    battle.shoot("ZAK1", "DOM2").end();
    expect(() => battle.play("move", "ZAK2", "L21")).toThrow("DOM2 was attacked, so it must act next");
    expect(battle.choices("shoot", "DOM2").sort()).toEqual(targets);
  });

  it("takes a Challenge only from the side going first, as the round starts (MST-RND-6)", () => {
    const battle = skirmish({ red: ["Zaku (Ace) at A1"], blue: ["Dom (Ace) at A9"] }).end();
    expect(() => battle.play("challenge", "DOM2", "ZAK1")).toThrow("before any unit acts");
  });

  it("binds the two units of a Challenge to each other for a round (MST-RND-6, MST-RND-7)", () => {
    const battle = skirmish({ red: ["Zaku at C1", "Zaku (Ace) at A1"], blue: ["Dom at A7", "Dom (Skilled) at A9"] });
    expect(() => battle.play("challenge", "ZAK3", "DOM2")).toThrow("basic pilot");
    expect(battle.play("challenge", "ZAK3", "DOM4").choices("end")).toEqual(["ZAK3"]);
    expect(battle.choices("shoot", "ZAK3")).toEqual(["DOM4"]);
    expect(battle.end().choices("shoot", "DOM4")).toEqual(["ZAK3"]);
    expect(battle.end(3).choices("shoot", "ZAK3")).toHaveLength(2);
  });
});

describe("Actions and movement", () => {
  it("gives 1 Action, or a Gunner 2, each firing one weapon (MST-ACT-1, MST-ACT-2)", () => {
    const fired = (suit: string) =>
      skirmish({ red: [`${suit} at A1`], blue: ["Dom at A9"] }).shoot(suit, "DOM2", "Beam rifle");
    expect(() => fired("Hy-Gogg").shoot("HYG1", "DOM2")).toThrow("no Action left");
    expect(fired("Guncannon").shoot("GUN1", "DOM2").report).toContain("Ballistic cannon");
  });

  it("says why the unit whose turn it is can't attack, though no unit is named", () => {
    const moved = () =>
      skirmish({ red: ["Zaku at A1"], blue: ["Dom at A7"], map: { A4: "#" } }).play("move", "ZAK1", "A2");
    expect(() => moved().shoot()).toThrow("ZAK1 can't see DOM2");
    expect(() => moved().play("throttle").shoot()).toThrow("ZAK1 has no Action left");
    expect(() => moved().play("throttle").melee("ZAK1", "DOM2", "blade").melee()).toThrow(
      "ZAK1 has made its melee attack",
    );
  });

  it("adds a Shot for Focus (MST-ACT-3)", () => {
    const battle = skirmish({ red: ["GM Sniper at A1"], blue: ["Dom at A9"] });
    expect(battle.play("focus", "GMS1").shoot("GMS1", "DOM2").pools).toEqual([4]);
  });

  it("spends an Action on Focus, which serves one attack (MST-ACT-1, MST-ACT-3)", () => {
    const battle = skirmish({ red: ["GM Sniper at A1"], blue: ["Dom at A5"] })
      .play("focus", "GMS1")
      .shoot("GMS1", "DOM2");
    expect(() => battle.play("throttle", "GMS1")).toThrow("no Action left");
    expect(battle.melee("GMS1", "DOM2").report).toContain("Attack: 2 dice (Melee 2)");
  });

  it("splits a move round a shot (MST-MOV-1)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at A9"] })
      .play("move", "ZAK1", "A3")
      .shoot("ZAK1", "DOM2");
    expect(() => battle.play("move", "ZAK1", "D3")).toThrow('that is 6", and it can go 4"');
    expect(battle.play("move", "ZAK1", "C3").unit("ZAK1").at).toBe("C3");
  });

  it("enters contact only to attack (MST-MEL-8)", () => {
    expect(() => skirmish({ red: ["Zaku at A1"], blue: ["Dom at A5"] }).play("move", "ZAK1", "A4")).toThrow(
      "use /melee",
    );
  });

  it("doubles Move at Full Throttle, with Evade until the next turn (MST-ACT-4, MST-ACT-5)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A15"] });
    battle.play("throttle", "ZAK1").play("move", "ZAK1", "A9").end();
    expect(battle.shoot("ZAK2", "ZAK1").report).toContain("evaded on 4+");
    expect(battle.end(2).shoot("ZAK2", "ZAK1").report).toContain("evaded on 5+");
  });

  it("flies over buildings with +1 Evade and no cover (MST-MOV-4, MST-MOV-5)", () => {
    const layout = { red: ["Gouf at A1"], blue: ["Zaku at A11"], map: { A2: "#", B2: "#", C2: "#", A5: "*" } };
    expect(() => skirmish(layout).play("move", "GOU1", "A5")).toThrow("can't reach A5");
    const { report } = skirmish(layout).play("flight", "GOU1").play("move", "GOU1", "A5").end().shoot("ZAK2", "GOU1");
    expect(report).toContain("evaded on 3+");
    expect(report).not.toContain("cover");
  });
});

describe("victory", () => {
  it("goes at once to the side with units left (MST-VIC-3)", () => {
    const battle = skirmish({ red: ["Dom at A1"], blue: ["Zaku at A9"] })
      .nextDice([1, 9])
      .shoot("DOM1", "ZAK2");
    expect(battle.perspective.outcome?.winners).toEqual([RED]);
  });

  it("goes to the most VP after round 5 (MST-VIC-1, MST-VIC-4)", () => {
    const battle = skirmish({ red: ["Dom at A1"], blue: ["Zaku at A9", "Gundam at L22"] });
    expect(battle.nextDice([1, 9]).shoot("DOM1", "ZAK2").end(9).perspective.outcome).toBeUndefined();
    expect(battle.end().perspective.outcome?.winners).toEqual([RED]);
  });
});
