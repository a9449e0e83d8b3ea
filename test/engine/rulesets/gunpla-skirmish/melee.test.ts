import { describe, expect, it } from "vitest";
import { skirmish } from "./skirmish.js";

/** Red wins the initiative with a 3 against a 1, and hits. */
const FIRST_HIT = [3, 1, 6];
const PARRIES = 6;
const MISS = 1;
const LOCKING = { parry: "parry", deadlock: "deadlock" };

function duel(red: string, blue: string, orders: Record<string, string> = {}) {
  return skirmish(`${red} at A1`, `${blue} at A2`, { orders });
}

describe("assault", () => {
  it("charges up to 6 as an Assaulter Unit, with a weapon in hand (GS-C1)", () => {
    expect(skirmish("Gelgoog at A1", "GiNN at A5").nextDice(6, 1, MISS, MISS).play("melee").unit("GEL1").at).toBe("A4");
    expect(() => skirmish("Gelgoog at A1", "GiNN at A6").play("melee", "GEL1", "GIN2")).toThrow("out of reach");
    expect(() => skirmish("Artillery suit at A1", "GiNN at A3").play("melee", "ART1", "GIN2")).toThrow("no Assaulter");
    expect(() => duel("GiNN", "GiNN").given("GIN1", { weapons: [] }).play("melee", "GIN1", "GIN2")).toThrow(
      "no weapon in hand",
    );
  });

  it("may charge and fall short (GS-C2)", () => {
    expect(skirmish("Gelgoog at A1", "GiNN at A9").play("charge").news).toEqual([
      "GEL1 Gelgoog charges GIN2, falling short at A4.",
    ]);
  });

  it.each([
    [4, "GEL1 Gelgoog strikes FLA2 Union Flag"],
    [3, "FLA2 Union Flag strikes GEL1 Gelgoog"],
  ])(
    "adds Mobility and Reaction for initiative, and the active suit wins a tie: %i against 2 (GS-C3, GS-C4, GS-S4)",
    (face, first) => {
      expect(duel("Gelgoog", "Union Flag (Veteran)").nextDice(face, 2, MISS, MISS).play("melee").news).toContain(first);
    },
  );

  it("adds an Ace's Reaction of 2 to its initiative (GS-S4, GS-C4)", () => {
    expect(duel("Gelgoog (Ace)", "GiNN").nextDice(1, 3, MISS, MISS).play("melee").news).toContain(
      "GEL1 Gelgoog strikes GIN2 GiNN",
    );
  });

  it("can't dodge on one leg after deflecting on thrusters (GS-P3, GS-C8)", () => {
    const battle = skirmish("Gelgoog at A1; Artillery suit at H1", "GiNN at A2", {
      orders: { parry: "parry", deadlock: "thrusters" },
    });
    battle
      .given("GIN2", { lost: ["left leg"] })
      .nextDice(...FIRST_HIT, PARRIES)
      .play("melee");
    expect(battle.nextDice(6, 1).play("shoot", "ART1", "GIN2", "bazooka").report).toContain(
      "Can't dodge (used thrusters",
    );
  });

  it("dodges and counter-attacks by default, swinging a rifle if it must (GS-C6, GS-N2, GS-N6)", () => {
    const battle = duel("GiNN", "GiNN")
      .nextDice(...FIRST_HIT, 1, 6, 6, 1, 4)
      .play("melee", "GIN1", "GIN2", "sword", "left arm");
    expect(battle.news).toContain("M68 Assault Machinegun as a club at GIN1's torso.");
    expect(battle.perspective.pausedFor).toBeUndefined();
  });

  it("makes no counter-attack once it is out (GS-C6)", () => {
    const battle = duel("Gelgoog", "GiNN").given("GIN2", { torsoHits: 1 });
    expect(battle.nextDice(...FIRST_HIT, 1, 6, 1).play("melee").report).not.toContain("counter-attacks");
  });

  it("falls back only 12 while its Thruster Burn is cooling (GS-C8, GS-C9, GS-M2)", () => {
    const battle = duel("Gelgoog", "GiNN", { parry: "parry", deadlock: "burn" }).given("GIN2", { burnsFrom: 2 });
    expect(
      battle
        .nextDice(...FIRST_HIT, PARRIES)
        .play("melee")
        .unit("GIN2").at,
    ).toBe("A8");
  });

  it("counters with the called strike after losing the initiative (GS-N1, GS-N6)", () => {
    const battle = duel("Gelgoog", "GiNN").nextDice(1, 6, MISS, 6, 1, 6).play("melee", "GEL1", "GIN2", "saber", "head");
    expect(battle.news).toContain("Heavy sword at GEL1's torso.");
    expect(battle.unit("GIN2").lost).toEqual(["head"]);
  });

  it("must beat the first initiative to parry, and then neither dodges nor counters (GS-C5, GS-C6)", () => {
    const battle = duel("Gelgoog", "GiNN", { parry: "parry" })
      .nextDice(...FIRST_HIT, 3, 6)
      .play("melee");
    expect(battle.news).toContain("GIN2 fails to parry with its Heavy sword.");
    expect(battle.unit("GIN2").torsoHits).toBe(1);
  });

  it.each([
    ["basic", "A5", 1],
    ["thrusters", "A8", 1],
    ["burn", "A11", 4],
  ])("deflects and falls back: %s (GS-C8, GS-C9)", (deadlock, at, burnsFrom) => {
    const battle = duel("Gelgoog", "GiNN", { parry: "parry", deadlock })
      .nextDice(...FIRST_HIT, PARRIES)
      .play("melee");
    expect(battle.unit("GIN2")).toMatchObject({ at, burnsFrom, torsoHits: 0 });
  });

  it.each([
    ["blade", "a sword", ["M68", "sword"], true],
    ["blade", "only a gun", ["M68"], false],
    ["never", "a sword", ["M68", "sword"], false],
  ])("under the order “%s”, with %s in hand, parries or not (GS-N2)", (parry, _, held, parries) => {
    const battle = duel("Gelgoog", "GiNN", { parry });
    const defender = battle.match.state.units.find(({ tag }) => tag === "GIN2");
    defender.weapons = defender.weapons.filter(({ id }) => held.includes(id));
    battle.nextDice(...FIRST_HIT, 6, ...(parries ? [] : [MISS])).play("melee");
    expect(/parr/.test(battle.news)).toBe(parries);
  });

  it("puts each question to a defender who asks for them, and a gun can deflect (GS-C5, GS-C11)", () => {
    const battle = duel("Gelgoog", "GiNN", { parry: "ask", deadlock: "ask" })
      .nextDice(...FIRST_HIT)
      .play("melee");
    expect(battle.perspective).toMatchObject({ awaited: [1], pausedFor: "Dodge or parry" });
    battle.nextDice(PARRIES).play("answer", "parry M68").play("answer", "A4");
    expect(battle.unit("GIN2")).toMatchObject({ at: "A4", weapons: ["M68", "sword"] });
  });
});

describe("deadlock", () => {
  /** Red has nothing left to do, so it is now Blue's turn in round 1. */
  function locked(red: string, blue: string) {
    return duel(red, blue, LOCKING)
      .nextDice(...FIRST_HIT, PARRIES)
      .play("melee");
  }

  it("opens an opportunity attack with a body-mounted weapon (GS-C10, GS-C12)", () => {
    const battle = duel("GiNN", "Prototype suit", LOCKING)
      .nextDice(...FIRST_HIT, PARRIES, 3, 3, MISS)
      .play("melee", "GIN1", "PRO2", "sword", "torso");
    expect(battle.news).toContain("Opportunity attack: Beam shotgun at GIN1's torso.");
    expect(battle.unit("GIN1").torsoHits).toBe(1);
    expect(battle.choices("shoot", "PRO2", "GIN1")).toEqual(["shotgun torso", "vulcans torso", "shotgun", "vulcans"]);
  });

  it.each([
    ["GiNN", 2],
    ["GiNN with coating", 3],
  ])("cuts the solid sword of a %s after %i turns (GS-C11)", (blue, turns) => {
    const battle = locked("Gelgoog", blue);
    for (let turn = 1; turn < turns; turn++) battle.nextRound();
    expect(battle.unit("GIN2").weapons).toContain("sword");
    expect(battle.nextRound().unit("GIN2").weapons).toEqual(["M68"]);
    expect(battle.unit("GEL1").lock).toBeUndefined();
  });

  it.each([
    ["GiNN", "sword"],
    ["Gelgoog", "saber"],
  ])("cuts neither blade when a %s locks with its like (GS-C11)", (suit, blade) => {
    const { units } = locked(suit, suit).nextRound().nextRound().nextRound().state;
    expect(units.map(({ lock }) => lock?.weapon)).toEqual([blade, blade]);
  });

  it("lets the parrier choose its opportunity attack (GS-N5)", () => {
    const battle = duel("GiNN", "Prototype suit", { ...LOCKING, freeshot: "ask" });
    battle.nextDice(...FIRST_HIT, PARRIES).play("melee", "GIN1", "PRO2", "sword", "torso");
    expect(battle.perspective).toMatchObject({ awaited: [1], pausedFor: "Free shot" });
    expect(battle.nextDice(6, 6).play("answer", "vulcans head").unit("GIN1").lost).toEqual(["head"]);
  });

  it("cuts a gun apart, and no lock forms (GS-C11, GS-C12)", () => {
    const battle = duel("Gelgoog", "GiNN", LOCKING)
      .nextDice(...FIRST_HIT, PARRIES)
      .play("melee", "GEL1", "GIN2", "rifle");
    expect(battle.unit("GEL1").weapons).toEqual(["saber"]);
    expect(battle.unit("GEL1").lock).toBeUndefined();
  });

  it("cuts apart a gun that parried (GS-C11)", () => {
    const battle = duel("Gelgoog", "GiNN", { parry: "ask", deadlock: "ask" });
    battle
      .nextDice(...FIRST_HIT)
      .play("melee")
      .nextDice(PARRIES)
      .play("answer", "parry M68")
      .play("answer", "deadlock");
    expect(battle.unit("GIN2").weapons).toEqual(["sword"]);
  });

  it("is released by the parrier, or broken by winning initiative outright (GS-C13)", () => {
    expect(locked("GiNN", "GiNN").play("unlock").unit("GIN1").lock).toBeUndefined();
    const battle = locked("GiNN", "GiNN").play("end").nextDice(4, 4).play("unlock");
    expect(battle.unit("GIN1").lock?.with).toBe("GIN2");
    expect(() => battle.play("end").play("move", "GIN1", "F1")).toThrow("GIN1 is deadlocked with GIN2");
    expect(battle.nextDice(5, 4).play("unlock").unit("GIN1").lock).toBeUndefined();
  });

  it("ends with the round if a piercing weapon is in it (GS-K2, GS-K2a)", () => {
    const battle = locked("GiNN", "Union Flag");
    expect(battle.unit("GIN1").lock).toBeDefined();
    expect(battle.nextRound().unit("GIN1").lock).toBeUndefined();
  });
});

describe("melee weapon types", () => {
  it("slashes at limbs at +1 (GS-K1, GS-K1a)", () => {
    const battle = duel("GiNN", "GiNN").nextDice(6, 1, MISS, MISS).play("melee", "GIN1", "GIN2", "sword", "left leg");
    expect(battle.report).toContain("Hit on 3+ (the left leg is 4, slashing +1)");
  });

  it("slashes at the torso with no bonus (GS-K1, GS-K1a)", () => {
    const battle = duel("Gelgoog", "GiNN").nextDice(6, 1, MISS, MISS).play("melee", "GEL1", "GIN2", "saber", "torso");
    expect(battle.report).not.toContain("slashing +1");
  });

  it("pierces no farther than two squares (GS-K2, GS-GRID-2)", () => {
    const battle = skirmish("Union Flag at A1", "GiNN at A4")
      .nextDice(6, 1, MISS)
      .play("melee", "FLA1", "GIN2", "lance");
    expect(battle.unit("FLA1").at).toBe("A2");
  });

  it("bludgeons at no penalty once trained, and a dodge keeps the target on its feet (GS-K3, GS-K3a)", () => {
    const battle = duel("GiNN Insurgent (Veteran)", "GiNN")
      .nextDice(3, 1, 3, 5, MISS)
      .play("melee", "INS1", "GIN2", "mace", "torso");
    expect(battle.report).toContain("1 dodged");
    expect(battle.unit("GIN2").posture).toBe("standing");
  });

  it("pierces from two squares, at +1 against the cockpit, where a sword can't answer (GS-K2, GS-K2a)", () => {
    const battle = skirmish("Union Flag at A1", "GiNN at A3")
      .nextDice(1, 6, 5, 1, 3, 1)
      .play("melee", "FLA1", "GIN2", "lance", "cockpit");
    expect(battle.unit("FLA1").at).toBe("A1");
    expect(battle.unit("GIN2").lost).toEqual(["cockpit"]);
  });

  it("bludgeons a suit prone and helpless, at −1 for a Rookie (GS-K3, GS-K3a, GS-K4)", () => {
    const battle = duel("GiNN Insurgent", "GiNN")
      .nextDice(...FIRST_HIT, 1, 2)
      .play("melee", "INS1", "GIN2", "mace", "torso");
    expect(battle.report).toContain("Hit on 4+ (the torso is 3, Rookie with a bludgeon −1)");
    expect(battle.unit("GIN2")).toMatchObject({ posture: "prone", torsoHits: 0 });
    expect(() => battle.play("shoot", "GIN2", "INS1")).toThrow("GIN2 is prone");
  });

  it("always drives a reactor critical with a bludgeon (GS-K3, GS-K3a)", () => {
    const battle = duel("GiNN Insurgent", "GiNN").given("GIN2", { torsoHits: 1 });
    expect(
      battle
        .nextDice(...FIRST_HIT, 1, 3)
        .play("melee", "INS1", "GIN2", "mace", "torso")
        .unit("GIN2").wreck,
    ).toEqual({ kind: "critical" });
  });
});
