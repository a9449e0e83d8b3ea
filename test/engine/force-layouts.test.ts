import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { orRefusal } from "../../src/engine/basics/refusal.js";
import { readForceFile } from "../../src/engine/rulesets/force-file.js";
import { rulesetNamed } from "../../src/engine/rulesets/registry.js";
import { withNamesMarked } from "../../src/engine/skirmish/forces/counts.js";
import { mistakesOf } from "../../src/engine/text/pasted.js";

const GUNPLA = "gunpla-skirmish";
const MISSIONS = "thirty-minute-missions";
const MARKSMAN = 'Marksman (speed 4", arm 2, head 2, resists Energy, Sharpshooter)';
const PISTOLS = `${MARKSMAN} with Pistol (short, d6, Kinetic), Pistol 2 (short, d6, Kinetic)`;

const read = (system: string, text: string, given = {}) =>
  readForceFile(text, { usualSystem: rulesetNamed(system), ...given });
const mistakes = (system: string, text: string) => mistakesOf(orRefusal(() => read(system, text))).join("\n");

function expectForce(system: string, text: string, draft: string) {
  expect(read(system, text)).toMatchObject([{ draft, warnings: [] }]);
}

describe("a count", () => {
  it.each([
    [MISSIONS, "Marksman with 2x Pistol (short, d6)", PISTOLS],
    [MISSIONS, "Marksman with Pistol x2 (short, d6)", PISTOLS],
    [MISSIONS, "Marksman\n- Pistol (short, d6) ×2", PISTOLS],
    [GUNPLA, "2x GiNN with 2x Veteran pilots, 2 Barriers", "2x GiNN (Veteran) with Barrier"],
    ["mechastellar", "2x Zaku with 2x bazooka", "2x Zaku II with Giant bazooka"],
    ["mechattack", "Hunter x2 (size 2) with Class 1 x2", "2x Hunter (size 2, mecha) with 2x Class 1"],
    ["mechattack", "2 Hunters (size 1)", "2x Hunters (size 1, mecha)"],
    ["ms-era", "Dom x2 (Melee) with Ace (x2)", "2x Dom (base 3, Jet, Melee) with Ace"],
    ["ms-era", "8 Ball", "8x Ball"],
    ["ms-era", "Two Zakus with 2x Shield", "2x Zaku with Shield"],
    [MISSIONS, "Marksman with two Pistols (short, d6)", PISTOLS.replaceAll("Pistol", "Pistols")],
  ])("in %s is read from %j", expectForce);

  it.each([
    ["mechattack", "00 Raiser (size 2) with Class 2", '"00 Raiser" (size 2, mecha) with Class 2'],
    ["mechattack", "1x 8 Ball (size 1)", '"8 Ball" (size 1, mecha)'],
    ["mechattack", "Total 9 (size 1) with Class 2; Raptor", '"Total 9" (size 1, mecha) with Class 2\nRaptor'],
    ["mechattack", "Raptor\nTotal 9\nSize: 1", 'Raptor\n"Total 9" (size 1, mecha)'],
    ["ms-era", "105 Dagger (base 2)\nPoints: 3 (base 2)", '"105 Dagger" (base 2)\n"Points: 3" (base 2)'],
    ["ms-era", "Crossbone X2 (base 4)", "Crossbone X2 (base 4)"],
    [MISSIONS, "Marksman with 88 Flak (d6)", `${MARKSMAN} with 1x 88 Flak (ranged, d6, Kinetic)`],
  ])("in %s is not read into the name in %j", expectForce);

  it.each([
    ["mechattack", "8 Ball (size 1) with Class 2", /write “8x Ball”.* write “1x 8 Ball”/],
    ["mechattack", "Raptor\n8 Ball\nSize: 1", /^Line 2: In “8 Ball”, is 8 a count/],
    ["mechattack", "4x4 (size 2, vehicle)", /write “1x 4x4”/],
    ["ms-era", "8 Ball (base 1)", /write “8x Ball”.* write “1x 8 Ball”/],
    ["ms-era", "Dom (2)", /a count, a cost or a base\? Write “2x Dom”, “Dom - 2 pts” or “Dom \(base 2\)”/],
    ["ms-era", "2x Zaku with 1x Shield", /Is “1x Shield” for each of 2x Zaku, or only for some\?/],
    ["ms-era", "One Eye (base 2)", /write “1x One Eye”/],
    [MISSIONS, "Marksman with Rifle and Knife (melee)", /one weapon or two\?.* write “1x Rifle and Knife”/],
    [MISSIONS, "Marksman\n- Rifle + Knife (melee)", /^Line 2: Is “Rifle \+ Knife” one weapon or two/],
    [MISSIONS, "Marksman with 1x Rifle & 1x Knife (melee)", /one weapon or two/],
    ["ms-era", "2x Zaku x3", /two counts, 2 and 3/],
    [MISSIONS, "3 Stripe (speed 8)", /write “3x Stripe”.* write “1x 3 Stripe”/],
    [MISSIONS, "Marksman with 2 Bore (short)", /write “2x Bore”.* write “1x 2 Bore”/],
    [MISSIONS, "Marksman with 3x Pistol (short)", /at most 2 weapons/],
    [GUNPLA, "3x GiNN\n- 1x Ace", /^Line 2: Is “1x Ace” for each of 3x GiNN, or only for some\?/],
    [GUNPLA, "GiNN with 2x Barrier", /each GiNN can have only one/],
  ])("in %s is questioned in %j", (system, text, question) => {
    expect(mistakes(system, text)).toMatch(question);
  });

  it.each([
    ["mechattack", "Two Face (size 1, mecha)", '"Two Face" (size 1, mecha)'],
    ["mechattack", "A // B (size 1, mecha)", '"A//B" (size 1, mecha)'],
    [
      MISSIONS,
      `${MARKSMAN} with Ball and Chain (melee, d4, Kinetic)`,
      `${MARKSMAN} with 1x Ball and Chain (melee, d4, Kinetic)`,
    ],
    ["mechattack", "Hunter x2 (size 1, mecha)", '"Hunter x2" (size 1, mecha)'],
    ["mechattack", "2x 8 Ball (size 1, mecha) with 2x Class 1", '2x "8 Ball" (size 1, mecha) with 2x Class 1'],
    [
      MISSIONS,
      `${MARKSMAN} with 2x Pistol (short, d6, Kinetic), 2 Bore (short, d4, Kinetic)`,
      `${MARKSMAN} with 1x 2x Pistol (short, d6, Kinetic), 1x 2 Bore (short, d4, Kinetic)`,
    ],
  ])("in %s is not read into a name that version 0.1.0 saved as %j", (system, stored, draft) => {
    expectForce(system, withNamesMarked(stored), draft);
    expect(withNamesMarked(draft)).toBe(draft);
  });
});

describe("a unit written over several lines", () => {
  it("is read from the example in the docs", () => {
    const [, example] = /```\n(System: [^`]+)```/.exec(readFileSync("docs/forces-and-maps.md", "utf8"));
    expect(read("ms-era", example)).toMatchObject([
      { draft: "Gelgoog (Ace)\n2x GiNN (Rookie)", warnings: [], passedOver: [] },
      { draft: "Hunter (size 2, mecha) with 2x Class 1, PDS, GMS", warnings: [], passedOver: [] },
    ]);
  });

  it.each([
    [GUNPLA, "Gelgoog 150pts\n- Ace Pilot 50 Pts\n3 x GiNN 300pts", "Gelgoog (Ace)\n3x GiNN (Rookie)"],
    [
      GUNPLA,
      "Gelgoog (150)\nAn Ace pilot (50)\nPsychoframe (30)\n2 GiNNs (200)\n2 Rookies (20)\nTotal: 450/500 pts",
      "Gelgoog (Ace) with Psychoframe\n2x GiNN (Rookie)",
    ],
    [
      "mechattack",
      "Hunter\nSize: 2 (4pts), Weapons: 2x Class 1, PDS, 1x GMS\n\nSeeker",
      "Hunter (size 2, mecha) with 2x Class 1, PDS, GMS\nSeeker",
    ],
    ["mechattack", "Hunter Size: 1 (2pts), Weapons: Class 2", "Hunter (size 1, mecha) with Class 2"],
    [
      "mechattack",
      "Mule\nType: vehicle\n**Size:** 2 (4pts)\nCrew: Veteran\nArmour: 3\nWeapons:\n- Swarm (4 packs)\n- +1 armour 1pt",
      "Mule (size 2, vehicle, Veteran) with Swarm, Armour",
    ],
    [
      MISSIONS,
      "Lancer\nTotal HP: 5\nSpeed: 6\nArm: 2 HP\nDamage resistances: Energy\nStealth: 0, Hacking: 0\nPike (melee, 1 SP)",
      'Lancer (speed 6", arm 2, resists Energy) with Pike (melee, d4, Kinetic)',
    ],
    [
      "mechastellar",
      "Zaku II 10pts\n- Ace 40pts\n- Giant bazooka\nDom\nRole: Gunner\nPerformance: 4",
      "Zaku II (Ace) with Giant bazooka\nDom (Gunner, Performance 4)",
    ],
    [
      "ms-era",
      "Lancer\nBase: 3\nCustomisations: Melee, Recon -R\nCards: Shield, Ambush\nCost: 2",
      "Lancer (base 3, Melee, Recon -R) with Shield\nHand: Ambush",
    ],
  ])("in %s is read from %j", expectForce);

  it.each([
    ["mechattack", "Hunter\nSize: 2\nWeapons: Clas 1\nVeteran", /^Line 3: .*Did you mean Class 1\?$/],
    ["mechattack", "Raptor\nElite:\nStrider", /^Line 2: .*If it is a heading, put \/\/ before it/],
    ["mechattack", "Hunter\nSize: 2\nArmour: 4", /^Line 3: Hunter has armour 2, and not 4/],
    ["mechattack", "Hunter (size 2) with Swarm (6 packs)", /each Swarm gives Hunter 4 packs/],
    [GUNPLA, "Gelgoog\n- Psychofram", /^Line 2: .*Did you mean Psychoframe\?/],
    [GUNPLA, "- Ace\n- GiNN", /^Line 1: Ace must go on a unit/],
    [GUNPLA, "GiNN\n~~Gelgoog~~", /^Line 2: is “~~Gelgoog~~” in the force\?/],
    [MISSIONS, "Lancer\nSpeed: 8\nTotal HP: 6", /^Line 3: Lancer has Total HP 4, and not 6/],
    [MISSIONS, "Marksman with Pike (melee, 3 SP)", /Pike costs 1 SP, and not 3 SP/],
    ["mechastellar", "Zaku (Ace)\n- Skilled", /^Line 2: “Ace” and “Skilled” can't go together/],
    ["mechastellar", "Zaku (Gunner, Raid)", /can't go together/],
    ["ms-era", "Lancer (base 2, base 3)", /can't go together/],
    ["ms-era", "Lancer (base 0.5)", /I can't read “base 0.5”/],
    ["ms-era", "Zaku\nHand: Shield", /^Line 2: “Shield” is not a hand card/],
    ["ms-era", "2x Zaku (MS ERA)\nDom", /^Line 1: /],
  ])("in %s has its mistake named in %j", (system, text, message) => {
    expect(mistakes(system, text)).toMatch(message);
  });
});

describe("a first line that starts with a unit", () => {
  it.each(["Gundam [Shield, Ace]", "Gundam (3 pts) - Shield, Ace", "Gundam - Shield, Ace", "Gundam: Shield and Ace"])(
    "is read from %j",
    (line) => expectForce("ms-era", `${line}\nZaku`, "Gundam with Shield, Ace\nZaku"),
  );

  it.each([
    ["mechastellar", "Zaku 2\nDom", /^Line 1: .*If that line is a title, put # before it/],
    ["ms-era", "Gundam Shield Ace\nZaku", /^Line 1: I know Gundam, but not “Gundam Shield Ace”/],
    ["ms-era", "Gundam - Sheild, Ace\nZaku", /^Line 1: .*Did you mean Shield\?/],
    ["ms-era", "Zaku ~~with Shield~~\nDom", /^Line 1: is .* in the force\?/],
  ])("in %s is questioned in %j", (system, text, question) => {
    expect(mistakes(system, text)).toMatch(question);
  });

  it.each(["Zaku squad", "Zaku hunters:"])("is a title in %j", (line) => {
    expect(read("ms-era", `${line}\nDom`)).toMatchObject([{ name: line.replace(":", ""), draft: "Dom" }]);
  });
});

describe("a stated cost that is not ours", () => {
  it.each([
    [GUNPLA, "Gelgoog (Ace) - 190 pts", ["Line 1 says 190 points, but I count 200 for Gelgoog."]],
    [
      GUNPLA,
      "3x GiNN\n- Ace Pilot 50pts",
      [
        "Line 2 says 50 points, but I count 150 for Ace Pilot on all 3. If only one has it, give that one its own line.",
      ],
    ],
    [GUNPLA, "3x GiNN\n- Ace Pilot 50pts each", []],
    [GUNPLA, "3x GiNN 350pts", ["Line 1 says 350 points, but I count 330 for 3x GiNN."]],
    [
      GUNPLA,
      "Gelgoog 140pts\n- Ace Pilot 60pts",
      ["Line 1 says 140 points, but I count 150 for Gelgoog.", "Line 2 says 60 points, but I count 50 for Ace Pilot."],
    ],
    [GUNPLA, "Gelgoog\nGiNN\nTotal: 110", ["Line 3 says 110 points, but I count 270 for the whole force."]],
    ["mechattack", "Hunter\nSize: 2 (5pts)", ["Line 2 says 5 points, but I count 4 for Size 2."]],
    ["mechastellar", "Zaku\nDom [40 pts]", ["Line 2 says 40 points, but I count 35 for Dom."]],
    ["ms-era", "Ball (1½ pts); Dom 2pts", ["Line 1, item 1 says 1½ points, but I count ½ for Ball."]],
    [MISSIONS, "Breacher 100pts", ["Line 1 gives a cost, but this game has no points. I passed over every cost."]],
  ])("in %s is reported for %j", (system, text, warnings) => {
    expect(read(system, text)[0].warnings).toEqual(warnings);
  });

  it("may count the cards that are bought in a small game (ME-FORCE-8)", () => {
    // In a game of 5 points, the sixth and seventh cards cost ½ each.
    const text = "2x Zaku with Shield, Ace, Arsenal\nDom with Assault\nTotal: 5";
    expect(read("ms-era", text)[0].warnings).toEqual([]);
  });
});

describe("the lines that are passed over", () => {
  const numbersIn = (forces) => forces.flatMap(({ passedOver }) => passedOver.map(({ number }) => number));

  it("are all listed, apart from the headings that give a name or a game", () => {
    const text =
      "My lists\n# Old\n// new\n## One\nUnits:\nZaku\n---\nTotal: 1 unit\nForce: Two\nGame: MS ERA\nDom\n# End";
    expect(numbersIn(read("ms-era", text)).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 5, 7, 8, 12]);
  });

  it("include a title that the name option outranks", () => {
    expect(numbersIn(read("ms-era", "# 2x Dom\nZaku", { name: "Mine" }))).toEqual([1]);
  });

  it("include only the comment, and not the units after it on a command's one line", () => {
    expect(read("ms-era", "// old; Zaku; Dom")).toMatchObject([
      { draft: "Zaku\nDom", passedOver: [{ text: "// old" }] },
    ]);
  });

  it.each(["Zaku // with Shield\nDom", "Zaku // with Shield; Dom"])("include a comment after a unit in %j", (text) => {
    expect(read("ms-era", text)).toMatchObject([{ draft: "Zaku\nDom", passedOver: [{ text: "// with Shield" }] }]);
  });

  it("have a limit", () => {
    expect(mistakes("ms-era", `${"// note\n".repeat(10_000)}Zaku`)).toContain("over 10000 lines");
  });
});
