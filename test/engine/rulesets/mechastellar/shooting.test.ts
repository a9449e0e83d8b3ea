import { describe, expect, it } from "vitest";
import { totalScores } from "../../../../src/engine/skirmish/score.js";
import { skirmish } from "./skirmish.js";

function shotsOf(attacker: string, target: string, map = {}) {
  const battle = skirmish({ red: [attacker], blue: [target], map });
  return battle.shoot(...battle.tags).pools[0];
}

describe("shooting", () => {
  it("has the defender evade on Shooting minus Evade (MST-SHO-1, MST-EX-1)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Zaku at A7"] });
    battle.nextDice([5, 4, 10, 6, 1]).shoot("ZAK1", "ZAK2");
    expect(battle.report).toContain(
      "Evade 10 6 5 [4] [1]\n5 Shots (Machine gun 5), evaded on 5+ (Shooting 7 − Evade 2)",
    );
    expect(battle.unit("ZAK2").hpLeft).toBe(200);
  });

  it("has Evade +5 evade a common suit on 2+ (MST-EX-2)", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["Dom at A7"] });
    // No roster unit has the example's Evade.
    Object.assign(battle.state.units[1] ?? {}, { evade: 5 });
    expect(battle.shoot("ZAK1", "DOM2").report).toContain("evaded on 2+");
  });

  it("scores 2 Hits with 3, 4, 7, 7, 10 against 6+ (MST-EX-14)", () => {
    const battle = skirmish({ red: ["Gelgoog at A1"], blue: ["Dom at A5"] });
    expect(battle.nextDice([3, 4, 7, 7, 10]).shoot("GEL1", "DOM2").report).toContain("3 of 5 evaded: 2 Hits.");
  });

  it.each([
    ["Zaku", "A5", 10],
    ["Zaku", "A6", 5],
    ["Zaku", "A9", 5],
    ["Zaku", "A17", 3],
    ["Gelgoog", "A6", 5],
    ["Gelgoog", "A12", 2],
  ])("gives a %s at A1 firing at %s %i Shots (MST-SHO-3, MST-SHO-4, MST-EX-6, MST-EX-7)", (suit, square, shots) => {
    expect(shotsOf(`${suit} at A1`, `Dom at ${square}`)).toBe(shots);
  });

  it("cannot fire past double Range (MST-SHO-4)", () => {
    expect(() => shotsOf("Zaku at A1", "Dom at A18")).toThrow('DOM2 is 34" away, and the Machine gun reaches 32"');
  });

  it("blocks, then negates, and the target acts next (MST-SHO-6, MST-MOM-6, MST-RND-4, MST-EX-3)", () => {
    const battle = skirmish({ red: ["Hy-Gogg at A1"], blue: ["Zaku at L22", "GM at A12"], momentum: [3, 3] });
    battle.nextDice([7, 6, 1]).shoot("HYG1", "GMC2", "missile");
    expect(battle.report).toContain("1 of 3 evaded, 1 blocked: 1 Hit.\nBlue negates 1 Hit, and has 2 Momentum left.");
    expect(battle.unit("GMC2").hpLeft).toBe(600);
    expect(battle.state.trails).toMatchObject([{ kind: "shot", hits: 0 }]);
    expect(battle.end().choices("end")).toEqual(["GMC2"]);
  });

  it("blocks one Hit and negates the other (MST-EX-15)", () => {
    const battle = skirmish({
      red: ["Gelgoog (Furious Fusillade) at A1"],
      blue: ["Dom (Shield) at A9"],
      momentum: [0, 1],
    });
    battle.nextDice([2, 4, 7, 8]).shoot("GEL1", "DOM2");
    expect([battle.unit("DOM2").hpLeft, battle.momentum]).toEqual([1000, [0, 0]]);
  });

  it.each([
    ["Dom (Shield)", {}, 400],
    ["Dom (Super Shield)", {}, 600],
    ["Dom", { A7: "*" }, 400],
    ["Dom", { A4: "*" }, 400],
    ["Dom", { A1: "*", A2: "*" }, 200],
    ["Dom (Shield)", { A4: "*", A7: "*" }, 600],
  ])("takes Blocks off 4 Hits on a %s with woods %o (MST-SHO-7 to MST-SHO-9)", (target, map, hpLeft) => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: [`${target} at A7`], map });
    expect(battle.nextDice([1, 1, 1, 1, 9]).shoot("ZAK1", "DOM2").unit("DOM2").hpLeft).toBe(hpLeft);
  });

  it("fires a single-use missile once (MST-WPN-7)", () => {
    const battle = skirmish({ red: ["Hy-Gogg at A1"], blue: ["Dom at A9"] })
      .shoot("HYG1", "DOM2", "missile")
      .end(2);
    expect(() => battle.shoot("HYG1", "DOM2", "missile")).toThrow("used up its Anti-ship missile");
  });

  it.each(["#", "^"])("cannot see through %s (MST-SET-7)", (symbol) => {
    expect(() => shotsOf("Zaku at A1", "Dom at A7", { A4: symbol })).toThrow("ZAK1 can't see DOM2");
  });

  it("fires a cannon at what only a friend sees, as if in cover (MST-TGT-5, MST-TGT-6)", () => {
    const layout = { blue: ["Dom at A9 facing S"], map: { A4: "#" } };
    expect(() => skirmish({ ...layout, red: ["Guncannon at A1"] }).shoot("GUN1", "DOM2")).toThrow("can't see");
    const { report } = skirmish({ ...layout, red: ["Guncannon at A1", "Zaku at F9"] }).shoot("GUN1", "DOM2");
    expect(report).toMatch(/3 Shots \(Ballistic cannon 3\).*\nBlocks: indirect fire 1/);
  });
});

describe("Tactical Advantage", () => {
  it("gives a Blindside 2 Shots at the same number, past the shield (MST-ADV-1, MST-ADV-2, MST-EX-4)", () => {
    const battle = skirmish({ red: ["Gelgoog at A1"], blue: ["Dom (Shield) at A9 facing S"] });
    battle.nextDice([5, 6, 6, 6, 6]).shoot("GEL1", "DOM2");
    expect(battle.report).toContain("5 Shots (Beam rifle 3, Blindside +2), evaded on 6+");
    expect(battle.unit("DOM2").hpLeft).toBe(700);
  });

  it("gives High Ground 2 Shots, and no more with a Blindside (MST-ADV-1, MST-ADV-5, MST-EX-5)", () => {
    expect(shotsOf("Dom at A1", "Zaku at A5", { A1: "^" })).toBe(6);
    expect(shotsOf("Dom at A1", "Zaku at A5 facing S", { A1: "^" })).toBe(6);
    expect(shotsOf("Dom at A1", "Zaku at A5", { A1: "^", A5: "^" })).toBe(4);
  });

  it("needs the turn to begin behind the target (MST-ADV-3)", () => {
    const battle = skirmish({ red: ["Dom at A4"], blue: ["Zaku at D5"] });
    expect(battle.play("move", "DOM1", "A7").shoot("DOM1", "ZAK2").pools).toEqual([4]);
  });
});

describe("damage", () => {
  const rifleAt = (target: string) => skirmish({ red: ["Gelgoog at A1"], blue: [`${target} at A9`, "Zaku at L22"] });

  it("destroys a unit at 0 HP, for Momentum and its Frame in VP (MST-DMG-1, MST-MOM-2, MST-VIC-1)", () => {
    const battle = rifleAt("Hy-Gogg").nextDice([1, 1, 1]).shoot("GEL1", "HYG2");
    expect(battle.report).toContain("HYG2 Hy-Gogg is destroyed: 2 VP to Red.");
    expect([battle.pools, battle.momentum]).toEqual([[3], [1, 0]]);
    expect(totalScores(battle.state)).toEqual([2, 0]);
  });

  it.each([
    ["Dom", 4, true],
    ["Dom", 3, false],
    ["Dom (Indomitable)", 3, true],
    ["Dom (Indomitable)", 2, false],
  ])("has a %s save once against PEN 4, with a %i (MST-DMG-2 to MST-DMG-4)", (target, face, survives) => {
    const battle = rifleAt(target).nextDice([1, 1, 9], [face]).shoot("GEL1", "DOM2");
    expect([battle.pools, battle.tags.includes("DOM2")]).toEqual([[3, 1], survives]);
  });

  it("keeps PEN within 5 for shooting and 7 for melee (MST-DMG-5)", () => {
    const { guns, blades } = rifleAt("Dom").state.scenario;
    expect(Math.max(...guns.map(({ pen }) => pen))).toBeLessThanOrEqual(5);
    expect(Math.max(...blades.map(({ pen }) => pen))).toBeLessThanOrEqual(7);
  });
});

describe("traits", () => {
  it.each([
    ["Gunnery Expert", 6],
    ["Close Combat Expert", 5],
    ["Newtype", 6],
    ["Furious Fusillade", 6],
  ])("gives a machine gun with %s %i Shots (MST-TRT-1 to MST-TRT-4)", (trait, shots) => {
    expect(shotsOf(`Zaku (${trait}) at A1`, "Dom at A7")).toBe(shots);
  });

  it("gives a free Focus once a turn (MST-TRT-8)", () => {
    const battle = skirmish({ red: ["Zaku (Newtype, Close Combat Expert) at A1"], blue: ["Dom at A5"] });
    expect(battle.shoot("ZAK1", "DOM2").pools).toEqual([11]);
    expect(battle.melee("ZAK1", "DOM2").report).toContain("5 dice (Melee 4, Close Combat Expert +1)");
  });

  it.each([
    ["Practiced Professional", "Dom", 800],
    ["Practiced Professional", "Dom (Skilled)", 1000],
    ["Headhunter", "Dom", 1000],
    ["Headhunter", "Dom (Skilled)", 800],
  ])("has %s leave a %s that evades everything %i HP (MST-TRT-5, MST-TRT-6)", (trait, target, hpLeft) => {
    const battle = skirmish({ red: [`Zaku (${trait}) at A1`], blue: [`${target} at A7`] });
    expect(battle.shoot("ZAK1", "DOM2").unit("DOM2").hpLeft).toBe(hpLeft);
  });

  it("trades Evade for a Shot in Gunner's Gambit (MST-TRT-7)", () => {
    const battle = skirmish({ red: ["GM Sniper at A1"], blue: ["Zaku at A7"] });
    expect(battle.play("gambit", "GMS1").shoot("GMS1", "ZAK2").pools).toEqual([4]);
    expect(battle.end().shoot("ZAK2", "GMS1").report).toContain("evaded on 7+");
  });
});
