import { describe, expect, it } from "vitest";
import { explainScreen } from "../../../../src/discord/screens/explain.js";
import { perspectiveOf } from "../../../../src/engine/core/perspective.js";
import { unitCard } from "../../../../src/engine/rulesets/ms-era/story/unit-card.js";
import { plainLines } from "../../../support/report.js";
import { skirmish } from "./skirmish.js";

describe("the report of an attack", () => {
  it("shows each modifier once, and they add up to the pool", () => {
    const battle = skirmish({
      red: ["Zaku at A1 with Arsenal, 1 Tragedy"],
      blue: ["Gundam at F1"],
      map: { woods: "E1:F1" },
      blips: ["open Minoffski Screen at F2"],
    });
    expect(battle.nextDice([6, 2, 6], [5, 4, 4, 2, 1]).shoot("Zaku", "Gundam").news).toEqual([
      "ZAK1 Zaku shoots GUN2 Gundam",
      "Attack [6] [6] 2",
      "Defence [5] 4 4 2 1",
      "Attack: 3 dice (ranged 2, Arsenal +1, Tragedy +1, long range −1)",
      "Defence: 5 dice (defence 4, cover +1)",
      "Both sixes beat the 5: 2 hits.",
      "GUN2 Gundam has 2 of 4 hits left.",
    ]);
  });

  it.each([
    [[4, 2], [4, 2], "The rolls are identical: no hits."],
    [[6, 1], [5, 5], "The 6 beats the 5: 1 hit."],
    [[4, 3], [6, 5, 4], "6 and 5 beat the attacker's 4: 2 counter-hits."],
    [[4, 3], [6, 6], "Both sixes beat the attacker's 4: 2 counter-hits."],
    [[4, 3], [6, 1], "The 6 beats the attacker's 4: 1 counter-hit."],
  ])("says why %j against %j came out as it did", (attack, defence, verdict) => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: [`Target (base ${defence.length}) at D3`] });
    expect(battle.nextDice(attack, defence).melee("Zaku", "Target").news[5]).toBe(verdict);
  });

  it.each([
    [[6, 3], [6, 1], " A winning attack scores at least 1 hit.", "The attacker's 3 beats the 1: 1 hit."],
    [[3, 2], [3, 2, 1], "", "The defender's spare 1 wins: no hits."],
  ])("says that the top dice of %j and %j tie (ME-DICE-1, ME-DICE-3)", (attack, defence, minimum, verdict) => {
    const battle = skirmish({ red: ["Zaku at C3"], blue: [`Target (base ${defence.length}) at D3`] });
    expect(battle.nextDice(attack, defence).melee("Zaku", "Target").news.slice(5, 7)).toEqual([
      `The top dice tie, so the first that differ decide.${minimum}`,
      verdict,
    ]);
  });

  it("names the unit that called a Barrage", () => {
    const battle = skirmish({ red: ["Ball at A1"], blue: ["Dom at P1"], hands: { red: ["Barrage"] } });
    battle.nextDice([6, 1, 1, 1, 1], [2, 2, 2]).play("barrage", "Ball", "Dom");
    expect(battle.news[1]).toBe("BAL1 Ball's Barrage falls on DOM2 Dom");
  });

  it("says first that a Boobytrap's victim gets nothing, without naming the card that it chose (ME-EQ-13)", () => {
    const blips = ["open Weapons Cache at D3"];
    const battle = skirmish({ red: ["Zaku at C3"], blue: ["GM at P12"], blips, hands: { blue: ["Boobytrap"] } });
    battle.nextDice([1, 1], [2, 2]).play("pickup", "Zaku", "Weapons Cache", "Backup");
    expect(battle.news[0]).toBe("Blue plays Boobytrap: the blip gives nothing");
    expect(battle.report).not.toContain("Backup");
  });

  it("follows a kill in the order of the rules, naming whose each card is (ME-DMG-3)", () => {
    const battle = skirmish({
      red: ["Dom at C3 with Arsenal"],
      blue: ["Guntank at E3 with Shield, Arsenal"],
      orders: { blue: ["arsenal: always"] },
    });
    expect(battle.nextDice([6, 6, 6, 1], [2, 2, 2]).shoot("Dom", "Guntank").news.slice(6)).toEqual([
      "GUN2 loses a Shield in place of 1 hit.",
      "💥 GUN2 Guntank is destroyed: 1 credit to Red.",
      "DOM1 takes a Revenge marker: +1 die to attacks on it until it is damaged.",
      "GUN2's Arsenal lies at E3.",
      "A core unit, COR2, escapes to E3.",
      "DOM1 has spent its Arsenal.",
    ]);
  });

  it("says where a Jet shot from, and draws the shot from there", () => {
    const battle = skirmish({ red: ["Dom at A1"], blue: ["Zaku at D4"] })
      .anyDice()
      .play("jet", "Dom", "Zaku", "G1");
    expect(battle.news.slice(0, 2)).toEqual([
      "DOM1 Dom moves twice, A1 → G1.",
      "DOM1 Dom shoots ZAK2 Zaku as it passes D1",
    ]);
    const [move, shot] = battle.state.trails;
    expect(shot?.path[0]).toBe(move?.path[3]);
  });
});

describe("the report of a Move", () => {
  it("says when water ends it, and what a blip does", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at P12"], map: { water: "C1" }, blips: ["Intel at D1"] });
    expect(battle.move("Zaku", "C1").news).toEqual([
      "ZAK1 Zaku moves A1 → C1.",
      "Water ends its movement.",
      "ZAK1 flips blip 1: Intel",
      "Pick it up for 1 credit.",
    ]);
  });

  it("names the passengers who leave the board", () => {
    const battle = skirmish({ red: ["Gallop at A1", "GM aboard Gallop"], blue: ["Zaku at P12"] });
    expect(battle.play("withdraw").news).toEqual(["GAL1 Gallop leaves the board for good, with GM1 aboard."]);
  });
});

describe("a unit's card", () => {
  it("is a tab of Explain, which leads back to the panel with that unit still chosen", () => {
    const { match } = skirmish({ red: ["Gouf at C3 with Assault"], blue: ["GM at P12"] });
    const playerView = { ...perspectiveOf(match, 0), own: { news: [] } };
    const { blocks, rows } = explainScreen(playerView, [], ["explain", "game", "GOU1", "unit", 0]);
    expect(blocks).toContain("Assault: +1 melee die");
    expect(rows.at(-1).components.at(-1)).toMatchObject({ label: "Panel", custom_id: "panel|game|GOU1" });
  });

  it("shows its figures, cards and condition to anyone (ME-SEC-5)", () => {
    const battle = skirmish({ red: ["Gouf at C3 with Assault, 1 damage"], blue: ["GM at P12"] });
    expect(plainLines(battle.match.ruleset.story.unit(battle.viewOf("spectator"), "gou1")).slice(0, 7)).toEqual([
      "GOU1 Gouf · Red",
      "C3 · 1 of 2 hits left · 2 actions left",
      "Ranged 1 · Melee 3 · Defence 2 · 1 point",
      "Melee: Melee +1, Ranged −1",
      "Assault: +1 melee die",
      "Damage 1: that many fewer dice to attack and defend",
      "Desperation: +1 die when it attacks in melee",
    ]);
  });
});

describe("a roster card", () => {
  it.each([
    ["Gouf", true],
    ["Ball", true],
    ["Dom", false],
  ])("for %s says whether its figures are ours: %s (ME-UNIT-1, ME-UNIT-2, ME-FORCE-2)", (name, areOurs) => {
    expect(plainLines(unitCard(undefined, name)).join(" ").includes("our stand-ins")).toBe(areOurs);
  });
});
