import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { applyCorrection, correctionsFor } from "../../../../src/engine/core/apply-correction.js";
import { fill } from "../../../../src/engine/forms/filling.js";
import { ARMOURY } from "../../../../src/engine/rulesets/gunpla-skirmish/data/armoury.js";
import { HANGAR } from "../../../../src/engine/rulesets/gunpla-skirmish/data/roster.js";
import { weaponsOnOffer } from "../../../../src/engine/rulesets/gunpla-skirmish/forces/blueprint.js";
import { costOf } from "../../../../src/engine/rulesets/gunpla-skirmish/forces/design.js";
import { NOTATION, parseForce } from "../../../../src/engine/rulesets/gunpla-skirmish/forces/notation.js";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { loadMatch, saveMatch, saveScenario } from "../../../../src/engine/saves/saved-match.js";
import { plainLines } from "../../../support/report.js";
import { draftByMenu } from "../menu-edits.js";
import { newGame, skirmish } from "./skirmish.js";

const { forces, rules, story } = gunplaSkirmish;
const view = rules.view(newGame().state, 0);
const LANCER = "Lancer (mobility 2, armour B, Veteran) with Beam rifle, Beam saber";

function design(text: string) {
  return parseForce(text, view.scenario)[0];
}

describe("a design's text (GS-B1)", () => {
  it.each([
    LANCER,
    "Lancer (Veteran, Armor b, Mob 2) with beam sabre and rifle",
    "Lancer (saber, rifle) with B armour, veteran pilot, mobility2",
    "Lancer\n- Mobility: 2\n- Armour: B\n- Pilot: Veteran\n- Weapons: Beam rifle (40 pts), Beam saber",
    "Mine (mobility 2, armour B, Veteran, named Lancer) with Beam rifle, Beam saber",
  ])("reads %j", (text) => {
    expect(forces.review(view, text)).toMatchObject({ problems: [], read: { draft: LANCER, warnings: [] } });
  });

  it("has a hint that fits Discord's form, with examples that are legal", () => {
    const examples = [...NOTATION.matchAll(/“(.+?)”/g)].map(([, example]) => example);
    expect(NOTATION.length).toBeLessThanOrEqual(100);
    expect(examples.map((text) => forces.review(view, text).problems)).toEqual([[], []]);
  });

  it.each([
    ["Imp (mobility 4, armour B)", "A design has Mobility 1, 2 or 3."],
    ["Imp (mobility 0, armour B)", "can't have Mobility 0"],
    ["Imp (mobility 2, armour S)", "A design has armour D, C, B or A."],
    ["Imp (mobility 2) with Bazooka", "needs both a Mobility and an armour"],
    ["Imp (mobility 2, armour B, armour C)", "Imp can have only one armour."],
    ["Imp (mobility 2, armour B) with Bazooka, Mace, Lance", "two hands. Leave out the Bazooka, Mace or Lance."],
    ["Imp (mobility 2, armour B) with shotgun, cannon", "one torso weapon"],
    ["Imp (mobility 2, armour B) with Mace, Mace", "only one Mace"],
    ["Imp (mobility 2, armour B) with Bazoka", "Did you mean Bazooka?"],
    ["Imp (mobility 3, armour B) with Psychoframe", "can't take a Psychoframe"],
    ["Imp with Bazooka", "Give a design of your own its figures"],
    ["GiNN with Bazooka", "write it as a design: “GiNN (mobility 2, armour C) with Bazooka”"],
  ])("explains what is wrong with %s", (text, problem) => {
    expect(forces.review(view, text).problems).toEqual([expect.stringContaining(problem)]);
  });

  it("lets a player's designed model take another pilot or more weapons", () => {
    const models = [{ id: 1, name: "Lancer", draft: LANCER }];
    expect(
      forces.review(view, "Lancer (Ace) with Barrier; Lancer with Head vulcans", models).read.draft.split("\n"),
    ).toEqual([
      "Lancer (mobility 2, armour B, Ace) with Beam rifle, Beam saber, Barrier",
      "Lancer (mobility 2, armour B, Veteran) with Beam rifle, Beam saber, Head vulcans",
    ]);
  });
});

describe("a design's price (GS-B2, GS-B3)", () => {
  it("buys armour A only in a game of 350 points", () => {
    const problemsAt = (points) =>
      forces.review(rules.view(newGame({ points }).state, 0), "Lancer (mobility 1, armour A) with Mace").problems;
    expect([problemsAt(349), problemsAt(350)]).toEqual([[expect.stringContaining("Only a game of 350")], []]);
  });

  it.each([
    [LANCER, 90 + 10 + 40 + 10 + 30],
    ["Imp (mobility 1, armour D)", 50 + 10],
    ["Imp (mobility 3, armour A, Ace) with cannon, vulcans, Barrier", 200 + 40 + 65 + 5 + 50 + 60],
    ["Imp (mobility 1, armour C) with Hyper mega launcher", 60 + 115 + 10],
  ])("of %s is %i", (text, points) => {
    expect(costOf(design(text))).toBe(points);
  });

  it.each(HANGAR)("is never less than the $name's for a copy, by any route", ({ name, mobility, armour, mounts }) => {
    const copy = (figure: number, extras: string[]) =>
      costOf(design(`Copy (mobility ${figure}, armour ${armour}) with ${extras.join(", ")}`));
    const weapons = Object.values(mounts);
    const original = costOf(design(name));
    expect(copy(mobility, weapons)).toBeGreaterThanOrEqual(original);
    expect(copy(mobility, weapons)).toBeLessThanOrEqual(original + 15);
    if (mobility > 1) expect(copy(mobility - 1, [...weapons, "Psychoframe"])).toBeGreaterThanOrEqual(original);
    const withLauncher = Object.values({ ...mounts, "right arm": "launcher" });
    expect(copy(mobility, withLauncher)).toBeGreaterThanOrEqual(costOf(design(`${name} with launcher`)));
  });

  it("is on the rules page for every weapon of the armoury", () => {
    const page = readFileSync(new URL("../../../../docs/rules/gunpla-skirmish.md", import.meta.url), "utf8");
    const row = page.split("\n").find((line) => line.startsWith("| GS-B3 "));
    expect(weaponsOnOffer(ARMOURY)).toHaveLength(ARMOURY.length);
    for (const { name, points } of weaponsOnOffer(ARMOURY)) expect(row).toMatch(new RegExp(`${name} ${points}\\b`));
  });
});

describe("a design's suit (GS-B4)", () => {
  it.each([
    ["armour D", "Mace", { mounts: { "left arm": "mace" }, isAssaulter: true, blast: 3, silhouette: "melee-suit" }],
    ["armour C", "Mace, M68", { mounts: { "right arm": "M68", "left arm": "mace" }, silhouette: "suit" }],
    ["armour B", "M68, rifle", { mounts: { "left arm": "rifle" }, isAssaulter: false, silhouette: "heavy-suit" }],
    ["armour A", "cannon", { mounts: { torso: "cannon" }, blast: 5, silhouette: "artillery-suit" }],
  ])("follows from %s and %s", (armour, weapons, suit) => {
    expect(design(`Imp (mobility 2, ${armour}) with ${weapons}`).suit).toMatchObject(suit);
  });
});

describe("designing by menu", () => {
  const body = ["design", "Armour C", "Mobility 2"];
  const summaryAfter = (...edits: string[][]) => forces.review(view, draftByMenu(forces, view, edits)).read.units[0];

  it("makes text that can be typed", () => {
    const weapons = ["Beam saber", "Mace", "Remove Mace", "Beam rifle"].map((value) => ["arm", "1", value]);
    const edits = [body, ...weapons, ["body", "1", "Armour B"], ["pilot", "1", "Veteran"]];
    expect(draftByMenu(forces, view, edits)).toBe(LANCER);
  });

  it("leads to weapons until the suit has two, and says whose rules these are", () => {
    expect(summaryAfter(body)).toMatchObject({ isUnarmed: true, nextEdit: "arm" });
    expect(summaryAfter(body).notes[0]).toContain("Sortie's rules and prices, not the author's");
    expect(summaryAfter(body, ["arm", "1", "Bazooka"])).toMatchObject({ isUnarmed: false, nextEdit: "arm" });
    expect(summaryAfter(body, ["arm", "1", "Bazooka"], ["arm", "1", "Mace"]).nextEdit).toBeUndefined();
  });

  it("offers no third hand, and no launcher at the price of equipment", () => {
    const armed = [body, ["arm", "1", "Bazooka"], ["arm", "1", "Mace"]];
    expect(() => summaryAfter(...armed, ["arm", "1", "Lance"])).toThrow("Lance");
    expect(() => summaryAfter(body, ["equip", "1", "Hyper mega launcher"])).toThrow("buys a launcher as a weapon");
  });
});

describe("a design in a game", () => {
  it("is marked as ours on its card", () => {
    const { view: board } = skirmish(`${LANCER} at A1`, "GiNN at A8").perspective;
    expect(plainLines(story.unit(board, "LAN1")).at(-1)).toContain("Sortie's rules and prices, not the author's");
    expect(plainLines(story.unit(board, "GIN2")).join()).not.toContain("Sortie's rules");
  });

  it("gets its own weapon back from a referee after a save, though it has a roster suit's name", () => {
    const start = skirmish("GiNN (mobility 1, armour D) with Bazooka at A1", "GiNN at A8").match;
    let match = loadMatch(gunplaSkirmish, saveScenario(start), saveMatch(start));
    const weaponsWithArm = (condition: string) => {
      const { result } = fill(correctionsFor(match).unit, { values: ["GIN1", "right arm", condition], typed: true });
      match = applyCorrection(match, result, "A slip", { dice: () => [], orders: [] }).match;
      return match.state.units[0].weapons.map(({ id }) => id);
    };
    expect(weaponsWithArm("lost")).toEqual([]);
    expect(weaponsWithArm("intact")).toEqual(["bazooka"]);
  });
});
