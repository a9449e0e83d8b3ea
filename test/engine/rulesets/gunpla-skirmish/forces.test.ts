import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { groundRows } from "../../../../src/engine/board/map.js";
import { ARMOURY } from "../../../../src/engine/rulesets/gunpla-skirmish/data/armoury.js";
import { MAPS } from "../../../../src/engine/rulesets/gunpla-skirmish/data/maps.js";
import { EQUIPMENT, HANGAR, PILOTS } from "../../../../src/engine/rulesets/gunpla-skirmish/data/roster.js";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { count } from "../../../../src/engine/text/words.js";
import { plainLines } from "../../../support/report.js";
import { draftByMenu } from "../menu-edits.js";
import { newGame, skirmish } from "./skirmish.js";

const { forces, rules } = gunplaSkirmish;
const view = rules.view(newGame().state, 0);

describe("forces", () => {
  it.each(["Gelgoog (Ace) with Psychoframe; 2x GiNN", "Artillery (Veteran); Union Flag with Ace; insurgent"])(
    "prices %s at 450 (GS-G1)",
    (draft) => {
      const { lines, problems } = forces.review(view, draft);
      expect(plainLines(lines).at(-1)).toBe("450 of 500 points spent, 50 left");
      expect(problems).toEqual([]);
    },
  );

  it.each([
    ["5x GiNN", "That force costs 550 points, 50 over this game's 500."],
    ["GiNN (Ace, Rookie)", "GiNN can have only one pilot."],
    ["GiNN with Barrier, I-field", "GiNN can have only one Barrier."],
    ["Gelgoog with coating", "Gelgoog has no solid melee weapon for Anti-beam coating to protect."],
    ["Gelgog", "“Gelgog” is not a suit on the roster. Did you mean Gelgoog?"],
  ])("explains what is wrong with %s (GS-G3)", (draft, problem) => {
    expect(forces.review(view, draft).problems).toEqual([problem]);
  });

  it.each(["Union Flag", "Prototype suit"])("refuses a Psychoframe to a %s, which has Mobility 3 (GS-E5)", (suit) => {
    expect(forces.review(view, `${suit} with Psychoframe`).problems).toEqual([
      `${suit} has Mobility 3, so it can't take a Psychoframe.`,
    ]);
  });

  it("builds a suit by menu", () => {
    const edits = [
      ["add", "Gelgoog"],
      ["pilot", "1", "Ace"],
      ["equip", "1", "Psychoframe"],
    ];
    expect(draftByMenu(forces, view, edits)).toBe("Gelgoog (Ace) with Psychoframe");
  });

  it("fits equipment (GS-E1, GS-E4)", () => {
    const battle = skirmish("Gelgoog with Psychoframe, launcher at A1", "GiNN at A8");
    expect(battle.unit("GEL1")).toMatchObject({ mobility: 3, weapons: ["launcher", "saber"], points: 250 });
  });

  it.each([
    [250, 2],
    [500, 4],
    [750, 2],
    [1000, 2],
  ])("has ready-made forces at %i points", (points, number) => {
    expect(forces.readyMade(rules.view(newGame({ points }).state, 0))).toHaveLength(number);
  });
});

describe("the figures on the rules page", () => {
  const page = readFileSync(new URL("../../../../docs/rules/gunpla-skirmish.md", import.meta.url), "utf8");

  it.each(HANGAR)("are the $name's (GS-U1 to GS-U6)", ({ name, points, mobility, armour, blast, isAssaulter }) => {
    const trait = `${isAssaulter ? "" : "not "}an Assaulter Unit`;
    expect(page).toContain(
      `| ${name}: ${points} points, Mobility ${mobility}, armour ${armour}, blast ${blast}, ${trait}.`,
    );
  });

  it.each(PILOTS)("are the $name's (GS-L1 to GS-L3)", ({ name, points, accuracy, reaction }) => {
    expect(page).toContain(
      `| ${name}: ${points} points, Accuracy ${accuracy > 0 ? "+" : ""}${accuracy}, Reaction ${reaction}`,
    );
  });

  it.each(EQUIPMENT)("are the $name's (GS-E1 to GS-E4)", ({ name, points }) => {
    expect(page).toMatch(new RegExp(`\\| ${name}[^|.]*, ${points} points\\.`));
  });

  it.each(ARMOURY)("are the $name's (GS-S3, GS-S5, GS-S6, GS-W1 to GS-W13)", (weapon) => {
    const { name, range, shots, ap, energy, strength, edge, trait } = weapon;
    const reach = edge ? `reach ${edge === "piercing" ? 2 : 1}` : `range ${range}, ${count(shots, "shot")}`;
    const figures = [reach, `AP ${ap}`, energy && `Energy ${energy}`, strength && `ES ${strength}`].filter(Boolean);
    const type = edge ? ` ${edge}, ${trait === "beam blade" ? "beam" : "solid"}.` : "";
    expect(page.toLowerCase()).toContain(`| ${name}: ${figures.join(", ")}.${type}`.toLowerCase());
  });
});

describe("set-up and victory", () => {
  it.each(MAPS)("has $id the same from both ends", ({ map }) => {
    const ground = groundRows(map).flat();
    expect(ground.toReversed()).toEqual(ground);
  });

  it("rolls off for the first turn, rerolling a tie (GS-G4)", () => {
    expect(newGame().play("ready").nextDice(3, 3, 2, 5).play("ready").perspective.headline).toBe(
      "Round 1 of 8 · Blue to play",
    );
  });

  it("is won by putting every enemy out (GS-G7)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A8").nextDice(6, 1, 6, 6, 1, 6, 3).play("shoot");
    expect(battle.perspective.outcome?.winners).toEqual([0]);
  });

  it("is won on points after round 8 (GS-G7)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A8; GiNN at P16").nextDice(6, 1, 6, 6, 1, 6, 1).play("shoot");
    // The shot left Red nothing to choose, so play has passed (GS-G9).
    battle.play("end");
    for (let round = 2; round <= 8; round++) battle.nextRound();
    const reason = "Round 8 was the last, and Red leads on points, 110 to 0.";
    expect(battle.perspective.outcome).toEqual({ winners: [0], reason });
  });

  it("warns of an unused attack", () => {
    const { form } = skirmish("Gelgoog at A1", "GiNN at A8").formFor("end");
    expect(form.caution?.({ type: "action", action: { type: "end turn" } })).toBe("GEL1 can still attack.");
  });
});
