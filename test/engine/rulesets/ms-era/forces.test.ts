import { describe, expect, it } from "vitest";
import { present, range, sum } from "../../../../src/engine/basics/lists.js";
import { fill } from "../../../../src/engine/forms/filling.js";
import { READY_MADE } from "../../../../src/engine/rulesets/ms-era/data/ready-made.js";
import { ROSTER } from "../../../../src/engine/rulesets/ms-era/data/roster.js";
import { parseForce } from "../../../../src/engine/rulesets/ms-era/forces/notation.js";
import { msEra } from "../../../../src/engine/rulesets/ms-era/index.js";
import { plainLines } from "../../../support/report.js";
import { SIDES } from "../scripted-battle.js";
import { newGame, ready } from "./skirmish.js";

const { forces } = msEra;

function problemsAt(points: number, draft: string) {
  return forces.review(newGame({ points }).viewOf("red"), draft).problems;
}

function figures(text: string) {
  const { ranged, melee, defence, cost } = present(parseForce(text, ROSTER).units[0], text).design;
  return `${ranged}/${melee}/${defence} for ${cost}`;
}

describe("a unit's figures", () => {
  it("come from its base value (ME-FORCE-1, ME-FORCE-2)", () => {
    expect(range(1, 5).map((base) => figures(`Test (base ${base})`))).toEqual([
      "1/0/1 for 0.5",
      "2/2/2 for 1",
      "3/3/3 for 2",
      "4/4/4 for 3",
      "5/5/5 for 4",
    ]);
  });

  it.each([
    ["Melee", "2/4/3", "ME-CUST-1"],
    ["Marine", "3/3/3", "ME-CUST-2"],
    ["Artillery", "3/2/3", "ME-CUST-3"],
    ["Armored -R", "2/3/3", "ME-CUST-4"],
    ["Armored -M", "3/2/3", "ME-CUST-12"],
    ["Core", "3/3/3", "ME-CUST-5"],
    ["Jet", "3/3/3", "ME-CUST-6"],
    ["Recon -R", "2/3/3", "ME-CUST-7"],
    ["Recon -M", "3/2/3", "ME-CUST-12"],
    ["Worker", "2/3/3", "ME-CUST-8"],
    ["Transform", "3/3/3", "ME-CUST-9"],
    ["Fortress", "3/3/3", "ME-CUST-10"],
    ["Transport", "3/2/3", "ME-CUST-11"],
  ])("with %s are %s, at no cost (%s, ME-FORCE-4)", (customisation, expected) => {
    expect(figures(`Test (base 3, ${customisation})`)).toBe(`${expected} for 2`);
  });
});

describe("the roster", () => {
  const CHART = [
    ["Ball; Magella Attack", "1/0/1 for 0.5", ""],
    ["Zaku; GM; Gaza C", "2/2/2 for 1", ""],
    ["Rick Dias", "3/3/3 for 2", ""],
    ["Dom", "3/3/3 for 2", "Jet"],
    ["Guncannon", "3/2/3 for 2", "Artillery"],
    ["Gelgoog", "4/4/4 for 3", ""],
    ["Gundam", "4/4/4 for 3", "Core"],
    ["Gaplant; Zeta Gundam", "4/4/4 for 3", "Transform"],
    ["Ziong", "5/5/5 for 4", "Core"],
    ["ZZ; Alpha Azieru", "5/5/5 for 4", ""],
    ["Gouf", "1/3/2 for 1", "Melee"],
    ["Gyan", "2/4/3 for 2", "Melee"],
    ["Zugock; Hygog", "3/3/3 for 2", "Marine"],
    ["Guntank", "2/1/2 for 1", "Artillery, Core"],
    ["The O", "4/5/5 for 4", "Armored"],
    ["FAZZ", "4/3/4 for 3", "Armored"],
    ["Core Booster", "2/2/2 for 1", "Jet"],
    ["Eyezack", "2/1/2 for 1", "Recon"],
    ["Hovertruck", "0/0/1 for 0.5", "Recon"],
    ["Geze; Zakutank", "1/2/2 for 1", "Worker"],
    ["Methuss", "2/2/2 for 1", "Transform"],
    ["Bigzam; Psycho Gundam", "5/5/5 for 4", "Fortress"],
    ["Gallop", "3/2/3 for 2", "Transport"],
    ["Zakutanker", "2/1/2 for 1", "Transport"],
  ] as const;

  it("is the chart of units (ME-UNIT-1, ME-UNIT-2)", () => {
    const charted = CHART.flatMap(([names, ...row]) => names.split("; ").map((name) => [name, ...row]));
    const listed = ROSTER.map((unit) => [
      unit.name,
      figures(unit.name),
      unit.customisations.map(({ name }) => name).join(", "),
    ]);
    expect(listed.sort()).toEqual(charted.sort());
  });

  it("marks tanks and others that are not mobile suits (ME-UNIT-3)", () => {
    const namesOf = (body: string) => ROSTER.flatMap((unit) => (unit.body === body ? unit.name : [])).sort();
    expect(namesOf("tank")).toEqual(["Guntank", "Magella Attack", "Zakutank"]);
    expect(namesOf("vehicle").join("; ")).toBe(
      "Alpha Azieru; Ball; Bigzam; Core Booster; Gallop; Hovertruck; Zakutanker",
    );
  });
});

describe("a force of 4 points", () => {
  it.each([
    ["spend less than it may (ME-FORCE-8)", "Ball"],
    [
      "take a free card for each point of the game (ME-FORCE-7)",
      "2x GM; Guncannon with Ace, Shield, Assault; Hand: Ambush",
    ],
    ["buy more at ½ each (ME-FORCE-6, ME-FORCE-8)", "Gundam with Ace, Shield, Assault, Flight Unit, 2 Arsenal"],
    ["give one unit Funnels, and another its other cards (ME-FORCE-12)", "FAZZ with Funnels; Zaku with Ace, Shield"],
    ["give a command unit one more (ME-FORCE-9)", "Dom (command) with Ace; Dom with Ace, Assault, 2 Arsenal"],
    ["have a command unit of the same build but another name (ME-FORCE-10)", "Zaku (command); GM"],
    ["have two customisations on a unit (ME-FORCE-3)", "Dom (Melee)"],
    ["have an Armored Marine or Jet (ME-CUST-13)", "Dom (Armored -M); Zugock (Armored -R)"],
    ["have Armored's Shield on top of the sheet (ME-CUST-13, ME-EQ-4)", "3x GM with Shield; GM (Armored -R)"],
  ])("can %s", (_, draft) => {
    expect(problemsAt(4, draft)).toEqual([]);
  });

  it.each([
    ["be empty", "Hand: Ambush", "A force needs at least one unit."],
    ["overspend (ME-SETUP-2)", "ZZ; Ball", "That comes to 4½ points, and the limit is 4."],
    ["take a fifth card free (ME-FORCE-8)", "ZZ with Ace, Shield, Assault, 2 Arsenal", "after the first 4 costs ½"],
    ["be one base-5 unit (ME-FORCE-11)", "ZZ", "ZZ is base 5, which only a game of more than 4 points allows."],
    ["have three customisations on a unit (ME-FORCE-3)", "Guntank (Jet)", "the limit is two"],
    ["repeat a customisation (ME-FORCE-4)", "Eyezack (Recon -R)", "the two must differ"],
    ["take Melee below 0 (ME-FORCE-5)", "Ball (Artillery)", "Melee below 0"],
    ["take Ranged below 0 (ME-FORCE-5)", "Hovertruck (Worker)", "Ranged below 0"],
    ["give Core to a ½-cost unit (ME-FORCE-5)", "Ball (Core)", "can't take Core"],
    [
      "have a command unit with no fellow (ME-FORCE-9, ME-FORCE-10)",
      "Zaku (command); Gouf",
      "a second unit of its type",
    ],
    ["have two command units (ME-FORCE-10)", "2x Zaku (command)", "only one command unit"],
    [
      "put the command card on another unit (ME-FORCE-9)",
      "Dom (command); Dom with Ace, Assault, 2 Arsenal, Flight Unit",
      "4½",
    ],
    [
      "take the command card in hand (ME-FORCE-10)",
      "Dom (command); Dom with Ace, Ambush, Backup, Barrage, Boobytrap",
      "4½",
    ],
    ["leave a card unattached (ME-EQ-1)", "Shield; Zaku", "Shield must go on a unit"],
    ["give a unit two of a card (ME-EQ-2)", "Zaku with 2 Shields", "only one Shield"],
    ["give a unit three Arsenals (ME-CARD-2)", "Zaku with 3 Arsenal", "only two Arsenals"],
    [
      "give an Ace Funnels (ME-FORCE-12)",
      "Zaku with Ace, Funnels",
      "Zaku has Funnels, so it can't start with another card.",
    ],
    ["add a Shield to Funnels (ME-FORCE-12)", "Zaku with Funnels, Shield", "can't start with another card"],
    ["give a Marine a Shield (ME-CUST-2)", "Hygog with Shield", "is a Marine"],
    ["give a Jet a Shield (ME-CUST-6)", "Dom with Shield", "is a Jet"],
  ])("cannot %s", (_, draft, problem) => {
    expect(problemsAt(4, draft)).toEqual([expect.stringContaining(problem)]);
  });

  it("could have a base-5 unit in a game of 5 (ME-FORCE-11)", () => {
    expect(problemsAt(5, "ZZ")).toEqual([]);
  });

  it("is capped by one sheet of cards (ME-EQ-3, ME-EQ-4, ME-CARD-1 to ME-CARD-10)", () => {
    const sheet = { Shield: 3, Arsenal: 3, Ace: 2, Assault: 2, "Flight Unit": 1, Funnels: 1 };
    for (const [card, copies] of Object.entries({ ...sheet, Ambush: 1, Boobytrap: 1, Barrage: 1, Backup: 1 })) {
      const taking = (amount: number) => problemsAt(4, `GM with ${card};`.repeat(amount));
      expect(taking(copies), card).toEqual([]);
      expect(taking(copies + 1), card).toEqual([expect.stringContaining(`Your sheet has ${copies} ${card}`)]);
    }
  });

  it("reaches the board as it was written", () => {
    const battle = ready(newGame(), [
      "Wall (base 2, Armored -M, command) with Shield; Wall (base 2, Armored -M), Backup",
    ]);
    expect(battle.unit("WAL1")).toMatchObject({ isCommand: true, melee: 1, cards: ["Armored Shield", "Shield"] });
    expect(battle.hand("red")).toEqual(["Backup"]);
  });
});

describe("ready-made forces", () => {
  it.each(range(2, 6))("of %i points are all legal, and spend every point and free card", (points) => {
    const view = newGame({ points }).viewOf("red");
    const offered = forces.readyMade(view);
    expect(offered).toHaveLength(READY_MADE.filter((force) => force.points === points).length);
    for (const { label, draft } of offered) {
      const { units, hand } = parseForce(draft, ROSTER);
      const cards = hand.length + sum(units.map((unit) => unit.cards.length));
      expect(forces.review(view, draft).problems, label).toEqual([]);
      expect(sum(units.map(({ design }) => design.cost)), label).toBe(points);
      expect(cards, label).toBe(points + units.filter(({ isCommand }) => isCommand).length);
    }
  });

  it.each(range(2, 6))("of %i points are several for each River Patrol role, with a different default", (points) => {
    const battle = newGame({ mission: "river-patrol", points });
    const [red = [], blue = []] = SIDES.slice(0, 2).map((side) => battle.as(side).choices("ready"));
    expect(Math.min(red.length, blue.length)).toBeGreaterThanOrEqual(3);
    expect(red[0]).not.toBe(blue[0]);
  });

  it("offer the defender no Marines (ME-MIS-2)", () => {
    const battle = newGame({ mission: "river-patrol" });
    const hasMarines = SIDES.slice(0, 2).map((side) => battle.as(side).choices("ready").includes("Amphibians"));
    expect(hasMarines).toEqual([battle.state.defender === 1, battle.state.defender === 0]);
  });

  it("draw their hand cards afresh for each game, so that their names give nothing away (ME-SEC-1)", () => {
    const hands = range(1, 30).map((seed) => newGame({}, seed).play("ready", "Spearhead").hand("red").join());
    expect(new Set(hands)).toEqual(new Set(["Ambush", "Boobytrap", "Barrage", "Backup"]));
  });
});

describe("the builder's forms", () => {
  const view = newGame().viewOf("red");

  function edit(draft: string, id: string, ...values: string[]) {
    const form = forces.edits(view, draft).find((each) => each.id === id);
    const filled = fill(present(form, id), { values, typed: true });
    if (!filled.done) throw new Error(`Still asked: ${filled.field.prompt}`);
    return filled.result;
  }

  it("build a whole force from nothing", () => {
    const steps = [
      ["add", "Zaku"],
      ["add", "GM"],
      ["design", "3", "Melee", "Recon -R", "tank"],
      ["command", "2"],
      ["card", "Ace", "2"],
      ["card", "Ambush"],
    ];
    const draft = steps.reduce((text, [id = "", ...values]) => edit(text, id, ...values), "");
    expect(plainLines(forces.review(view, draft).lines)).toEqual([
      "Zaku · R2 M2 D2",
      "GM (command) · R2 M2 D2 · Ace",
      "Lancer · R1 M4 D3, Melee, Recon",
      expect.stringMatching(/^In hand: Ambush/),
      "⚠️ Free cards that you don't take are lost.",
      "4 of 4 points spent, 0 left · 3 free cards left",
    ]);
    expect(ready(newGame(), [draft]).force("red")).toEqual(["Zaku", "GM", "Lancer"]);
  });

  it("refuse a change that breaks any rule but the points limit", () => {
    expect(() => edit("Dom; GM", "card", "Shield", "1")).toThrow("Dom is a Jet");
    expect(() => edit("Dom; GM", "command", "1")).toThrow("a second unit of its type");
    expect(() => edit("", "design", "1", "Core")).toThrow("can't take Core");
  });

  it("say why a card cannot be added", () => {
    expect(() => edit("GM with Funnels; Zaku", "card", "Funnels")).toThrow("Your sheet has 1 Funnels card");
    expect(() => edit("", "card", "Ace")).toThrow("Add a unit first");
  });

  it("remove one thing, or everything", () => {
    const draft = "GM with Ace; Dom; Hand: Backup";
    const removals = [
      ["drop", "1"],
      ["strip", "1", "Ace"],
      ["drop", "2"],
      ["discard", "Backup"],
    ];
    expect(removals.map(([id, ...values]) => edit(draft, id, ...values))).toEqual([
      "Dom\nHand: Backup",
      "GM\nDom\nHand: Backup",
      "GM with Ace\nHand: Backup",
      "GM with Ace\nDom",
    ]);
    expect(edit(draft, "clear")).toBe("");
  });

  it("will only clear a draft that cannot be read", () => {
    expect(forces.edits(view, "Gundm").map(({ id }) => id)).toEqual(["clear"]);
  });
});
