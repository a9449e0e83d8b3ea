import { describe, expect, it } from "vitest";
import { mechaStellar } from "../../../../src/engine/rulesets/mechastellar/index.js";
import { loadMatch, saveScenario } from "../../../../src/engine/saves/saved-match.js";
import { averageOver, bestOf, everyRoll } from "../../enumeration.js";
import { wordsOf } from "../scripted-battle.js";
import { skirmish } from "./skirmish.js";

/** MST-DMG-1, MST-DMG-2, MST-DMG-6. */
function deathChance(hits: number, damage: number, pen: number, hp: number): number {
  if (hits <= 0) return 0;
  return hits * damage >= hp ? 1 : averageOver(1, 6, ([face]) => Number(face < pen));
}

describe("the default Negate order (MST-DEC-1)", () => {
  const guns = [
    { gun: "Machine gun", shots: 5, damage: 200, pen: 0 },
    { gun: "Ballistic cannon", shots: 3, damage: 400, pen: 2 },
    { gun: "Anti-ship missile", shots: 3, damage: 600, pen: 3 },
    { gun: "Beam sniper", shots: 3, damage: 400, pen: 4 },
  ];

  it.each(guns)("spends the least Momentum for the best chance against a $gun", ({ gun, shots, damage, pen }) => {
    const place = gun === "Machine gun" ? "E10" : "E16";
    for (const [hits, momentum] of everyRoll(2, 3)) {
      const red = [`Zaku with ${gun} at E3`];
      const battle = skirmish({ red, blue: [`Dom at ${place}`, "Zaku at A22"], momentum: [0, momentum] });
      battle.nextDice(Array.from({ length: shots }, (_, die) => (die < hits ? 1 : 10))).shoot("ZAK1", "DOM2");
      const options = [0, 1, 2, 3].filter((spent) => spent <= Math.min(hits, momentum));
      const [wanted] = bestOf(options, (spent) => -deathChance(hits - spent, damage, pen, 1000));
      expect(momentum - battle.momentum[1], `${hits} Hits, ${momentum} Momentum`).toBe(wanted);
    }
  });
});

describe("the default stance of a shielded defender (MST-DEC-2)", () => {
  const SUITS = {
    Zaku: { dice: 4, hp: 600, pen: 3, frame: 1 },
    Dom: { dice: 4, hp: 1000, pen: 3, frame: 2 },
    "GM Sniper": { dice: 2, hp: 400, pen: 5, frame: 1 },
    "GM Cold District": { dice: 4, hp: 600, pen: 5, frame: 1 },
    Gelgoog: { dice: 5, hp: 1200, pen: 5, frame: 3 },
  };

  /** The VP that the defender expects to win, less those that it expects to lose. */
  function exchange(attacker, defender, stance: string): number {
    // A d10 succeeds on 5 or more, as a d5 does on 3 or more.
    const successes = (dice: number) =>
      [0, 1, 2, 3, 4, 5].map((count) =>
        averageOver(dice, 5, (faces) => Number(faces.filter((face) => face >= 3).length === count)),
      );
    const [attacks, defences] = [successes(attacker.dice), successes(defender.dice)];
    let total = 0;
    for (const [attack, a] of attacks.entries()) {
      for (const [defence, b] of defences.entries()) {
        const taken = attack - defence - Number(stance === "Guard");
        const dealt = stance === "Guard" ? 0 : defence - attack;
        const won = attacker.frame * deathChance(dealt, 500, defender.pen, attacker.hp);
        total += a * b * (won - defender.frame * deathChance(taken, 500, attacker.pen, defender.hp));
      }
    }
    return total;
  }

  const pairs = Object.keys(SUITS).flatMap((attacker) =>
    ["GM Cold District", "Gelgoog"].map((defender) => ({ attacker, defender })),
  );

  it.each(pairs)("has the better exchange for a $defender against a $attacker", ({ attacker, defender }) => {
    const [wanted] = bestOf(["Guard", "Counterattack"], (stance) => exchange(SUITS[attacker], SUITS[defender], stance));
    const battle = skirmish({ red: [`${attacker} at E3`], blue: [`${defender} at E4`] });
    const quick = mechaStellar.attacks.quickOdds({ kind: "melee", attacker, target: defender, modifiers: [] });
    const [red, blue] = battle.tags;
    const board = mechaStellar.attacks.boardOdds(battle.view, { kind: "melee", attacker: red, target: blue });
    for (const words of [wordsOf(quick.lines), wordsOf(board.lines), battle.melee(red, blue).report])
      expect(/Guard/.test(words)).toBe(wanted === "Guard");
  });
});

describe("a defender that holds off its attacker (MST-DEC-4)", () => {
  it.each([
    ["GM Sniper", 2, true],
    ["Dom", 4, false],
  ])("steps away only with fewer dice: a %s", (defender, dice, leaves) => {
    const battle = skirmish({ red: ["Zaku at E3"], blue: [`${defender} at E4`], momentum: [3, 0] });
    const tag = battle.tags[1];
    battle.nextDice([1, 1, 1, 1], [10, ...new Array(dice - 1).fill(1)]).melee("ZAK1", tag);
    expect(battle.unit(tag).at !== "E4").toBe(leaves);
  });
});

it("passes play when a unit is destroyed in its own turn (MST-RND-10)", () => {
  const battle = skirmish({ red: ["Zaku at E3", "Zaku at A1"], blue: ["Dom at E4"] });
  expect(battle.nextDice([1, 1, 1, 1], [10, 10, 10, 10]).melee("ZAK1", "DOM2").awaited).toEqual(["blue"]);
});

describe("a warning comes before", () => {
  it("a charge by a unit that could shoot first", () => {
    const battle = skirmish({ red: ["Zaku at E3"], blue: ["Dom at E6"] });
    expect(battle.caution("melee", "ZAK1", "DOM2")).toContain("could shoot first");
    expect(battle.shoot("ZAK1", "DOM2").caution("melee", "ZAK1", "DOM2")).toBeUndefined();
  });

  it("the end of a turn with Aim paid for and unused", () => {
    const battle = skirmish({ red: ["Zaku at E1"], blue: ["Dom at E22"], momentum: [3, 0] });
    expect(battle.play("aim", "ZAK1", "2").caution("end")).toBe("ZAK1's Aim would be lost.");
  });

  it("the end of a turn with a free Tear Through the Ranks", () => {
    const battle = skirmish({ red: ["Zaku (Ace) at E3"], blue: ["Zaku at E10", "Zaku at F10"] });
    expect(battle.nextDice([1, 1, 1, 1, 1]).shoot("ZAK1", "ZAK2").caution("end")).toContain("for free");
  });
});

describe("a battle in which VP are level (MST-VIC-4)", () => {
  const standOff = () => skirmish({ red: ["Zaku at A1"], blue: ["Gundam at L22"] });
  const leaders = (battle) => mechaStellar.rules.leaders(battle.view);

  it("is a draw if nobody did anything, however dear the armies", () => {
    expect(leaders(standOff())).toEqual([]);
    expect(standOff().end(10).perspective.outcome?.winners).toEqual([]);
  });

  it("goes to the side that has done more damage", () => {
    const battle = standOff().given("GUN2", { hpLeft: 1800 });
    expect(leaders(battle)).toEqual([0]);
    expect(battle.end(10).perspective.outcome).toEqual({
      winners: [0],
      reason: expect.stringContaining("more damage"),
    });
  });

  it("keeps the result that it had, if it ended under version 0.1.0", () => {
    const battle = standOff();
    const sides = battle.state.sides.map((side) => ({ ...side, kills: [], awarded: 0 }));
    const state = { ...battle.state, sides, firstToDeploy: 0, ending: "last round" };
    battle.match = loadMatch(
      mechaStellar,
      saveScenario(battle.match),
      JSON.stringify({ format: 1, state, counter: 0 }),
    );
    expect(battle.perspective.outcome?.winners).toEqual([1]);
  });
});
