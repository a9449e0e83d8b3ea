import { describe, expect, it, onTestFinished, vi } from "vitest";
import { interpretationsOf } from "../../src/discord/handlers/typed/play.js";
import { panelScreen } from "../../src/discord/screens/panel.js";
import { isRepeatOf, planButton } from "../../src/discord/screens/suggestions.js";
import { turnControls } from "../../src/discord/screens/turn-controls.js";
import { parseSquare } from "../../src/engine/board/square.js";
import { perspectiveOf } from "../../src/engine/core/perspective.js";
import { filledIn, isFutile } from "../../src/opponent/suggested-action.js";
import { suggest } from "../../src/opponent/suggestions.js";
import { ButtonStyle } from "../../src/practice/stand-in/protocol.js";
import { cropFor, isInCrop } from "../../src/render/crop.js";
import { PAINTER } from "../../src/render/picture.js";
import { skirmish as gunpla } from "../engine/rulesets/gunpla-skirmish/skirmish.js";
import { skirmish as mechAttack } from "../engine/rulesets/mechattack/skirmish.js";
import { skirmish as msEra } from "../engine/rulesets/ms-era/skirmish.js";
import { skirmish as missions } from "../engine/rulesets/thirty-minute-missions/skirmish.js";

/** Red's controls. */
async function controlsOf({ match }, units = {}) {
  const playerView = { ...perspectiveOf(match, 0), gameId: "abcdefgh", players: [], own: { step: 1 } };
  const controls = await turnControls(playerView, units);
  const buttons = controls.rows.flatMap(({ components }) => components).filter(({ label }) => label);
  const bright = buttons.find(({ style }) => style === ButtonStyle.Primary);
  return { ...controls, labels: buttons.map(({ label }) => label), bright };
}

function brightFor(plan) {
  return planButton({ gameId: "abcdefgh", own: { step: 1 } }, { unit: "GIN1", plan, others: [] });
}

describe("the suggested buttons", () => {
  it("offer to buy SP once", async () => {
    const { labels } = await controlsOf(missions("Breacher at C3", "Breacher at C12", { ap: 3 }));
    expect(labels.filter((label) => label === "Buy SP")).toHaveLength(1);
  });

  it("say what SP are bought for, when low dice would not pay for it", async () => {
    const battle = missions("Duellist at C3", "Breacher at C4", { ap: 1 }).given("DUE1", { sp: 0 });
    battle.state.units[0].injuries.arm = 9;
    expect((await controlsOf(battle)).bright.label).toBe("Buy SP to attack BRE2");
  });

  it("name the shield that will take a hit, and not a chance of 0%", async () => {
    const battle = missions("Marksman at C3", "Bulwark at C9").given("MAR1", { sp: 12 });
    battle.given("BUL2", { shield: { hp: 1, isPaid: true } });
    const { bright, labels, warnings, highlights } = await controlsOf(battle);
    expect(bright.label).toContain("BUL2's shield");
    expect(highlights.targets.map(({ chance }) => chance)).toEqual([1 / 8]);
    expect([...labels, ...warnings].join()).not.toMatch(/\b0%/);
  });

  it("are still shown if a caution can't be worked out", async () => {
    const playerView = {
      ...perspectiveOf(msEra({ red: ["GM at C3"], blue: ["Zaku at C7"] }).match, 0),
      gameId: "abcdefgh",
    };
    const error = new Error("A fault in the rules");
    const caution = () => {
      throw error;
    };
    const forms = playerView.forms.map((form) => ({ ...form, caution }));
    const { suggested, failure } = await turnControls({ ...playerView, forms, players: [], own: { step: 1 } }, {});
    expect([suggested.length > 0, failure]).toEqual([true, error]);
  });

  it("never have an attack that can do nothing", () => {
    const shot = (odds) => ({ verb: "attack", choices: [{ kind: "target", value: "ZAK2", ...odds }] });
    const odds = [{ chance: 0 }, { chance: 0, stoppedBy: "shield" }, { chance: 0.01 }];
    expect(odds.map(shot).map(isFutile)).toEqual([true, false, false]);
  });

  it("name a secret card that they spend", async () => {
    const step = (form, label, verb, kind, value, spendsSecret = false) => {
      return { form, label, verb, values: [value], choices: [{ kind, value, label: value }], spendsSecret };
    };
    const rest = [
      step("move", "Move", "move", "square", "F19"),
      step("pickup", "Pick up", "pickup", "target", "blip 8"),
    ];
    const buttonFor = (isSecret: boolean) => {
      const plan = [step("backup", "Backup", "use", "choice", "Guncannon", isSecret), ...rest];
      return planButton({ gameId: "abcdefgh", own: { step: 1 } }, { unit: "GM1", plan, others: [] });
    };
    expect(buttonFor(false).button.label).toBe("Pick up blip 8 and more");
    expect(buttonFor(true).button.label).toBe("Backup Guncannon, move F19");
    expect(buttonFor(true).actions).toHaveLength(2);
  });

  it("know that Backup spends a secret, and that a move does not", () => {
    const battle = msEra({ red: ["ZZ at C6"], blue: ["Dom at E6", "GM at P12"], hands: { blue: ["Backup"] } });
    battle.nextDice([6, 6, 6, 6, 6], [1, 1, 1]).shoot("ZZ", "Dom").endTurn();
    const { view } = perspectiveOf(battle.match, 1);
    const { plan } = suggest({ system: "ms-era", seat: 1, view });
    expect(plan.slice(0, 2).map(({ form, spendsSecret }) => [form, Boolean(spendsSecret)])).toEqual([
      ["backup", true],
      ["move", false],
    ]);
  });

  it("show the caution for ending the activation of a unit that has nothing worth doing", async () => {
    const battle = mechAttack({ red: ["Raptor at B2"], blue: ["Raptor at L20"], buildings: "A1 B1 C1 A2 C2 A3 B3 C3" });
    const { bright, warnings } = await controlsOf(battle);
    expect([bright.label, bright.custom_id.split("|")[0]]).toEqual(["End activation", "sure"]);
    expect(warnings).toEqual(["-# ⚠ RAP1 has not acted, and would do nothing this round."]);
  });

  it("leave to the menu a grey attack that would stop at a caution", async () => {
    const battle = gunpla("Gelgoog at C3", "GiNN at C6");
    expect(battle.caution("shoot", "GEL1", "GIN2")).toContain("gives up GEL1's charge");
    const { labels, bright } = await controlsOf(battle);
    expect(labels.filter((label) => label !== bright.label && label.startsWith("Shoot GIN2"))).toEqual([]);
  });

  it("name the part that a called shot is aimed at, with that part's own odds", () => {
    const { forms } = perspectiveOf(gunpla("GiNN at C3", "Gelgoog at C12").match, 0);
    const shotAt = (part: string) =>
      filledIn(forms, { form: "shoot", values: ["GIN1", "GEL2", "M68 Assault Machinegun", part] }).action;
    for (const part of ["torso", "head", "left leg"]) {
      const action = shotAt(part);
      const odds = /^\d+%/.exec(action.choices.at(-1).note)[0];
      const { button, details } = brightFor([action]);
      expect([button.label, details]).toEqual([`Shoot GEL2${part === "torso" ? "" : `'s ${part}`} ${odds}`, []]);
    }
    const { button, details } = brightFor([shotAt("Beam rifle")]);
    expect(button.label).toMatch(/^Shoot GEL2's gun \d+%$/);
    expect(details).toEqual([`-# ➜ ${button.label} (Beam rifle).`]);
  });

  it("leave a called shot's odds to the ➜ line if they have no room for its part", () => {
    const choices = [{ kind: "target", value: "GEL2", label: "GEL2", chance: 0.42, aimedAt: "right arm" }];
    const { button, details } = brightFor([
      { form: "commit", label: "Shoot, then charge", verb: "use", values: ["GEL2"], choices },
    ]);
    expect([button.label, details]).toEqual([
      "Shoot, then charge GEL2",
      ["-# ➜ Shoot, then charge GEL2's right arm 42%."],
    ]);
  });

  it("name the part of a grey attack too", async () => {
    const battle = gunpla("GiNN at C2", "Prototype suit at C10; Prototype suit at E10");
    const { suggested } = await controlsOf(battle);
    expect(suggested.slice(1)).toContainEqual(expect.stringMatching(/^Shoot PRO\d's (gun|weapon) \d+%$/));
  });

  it("do not repeat the bright button's attack in grey, at the same odds", async () => {
    const { suggested } = await controlsOf(msEra({ red: ["Gouf at C3"], blue: ["Zaku at C6"] }));
    expect(suggested[0]).toMatch(/^Move \w+, melee ZAK2 \d+%/);
    expect(suggested.filter((label) => /melee ZAK2/i.test(label))).toHaveLength(1);
  });

  it("keep a grey attack that has other odds, or that avoids the plan's risk or its secret", () => {
    const melee = (chance: number) => ({ label: "Melee", verb: "melee", choices: [{ value: "ZAK2", chance }] });
    const move = (risk?: string) => ({ label: "Move", verb: "move", choices: [{ value: "E10", risk }] });
    const card = { label: "Barrage", verb: "use", choices: [], spendsSecret: true };
    const plans = [
      [move(), melee(0.72)],
      [move(), melee(0.83)],
      [move("risks an Ambush"), melee(0.72)],
      [card, melee(0.72)],
    ];
    expect(plans.map((plan) => isRepeatOf(plan, melee(0.72)))).toEqual([true, false, false, false]);
  });

  it("count a variant of the plan's shot as a repeat, but not a melee at the same odds", () => {
    const attack = (label: string, verb: string) => ({ label, verb, choices: [{ value: "INS2", chance: 0.62 }] });
    const grey = [attack("Snap Shot", "use"), attack("Melee", "melee")];
    expect(grey.map((each) => isRepeatOf([attack("Shoot", "attack")], each))).toEqual([true, false]);
  });

  it("say that repairing Resources is for a credit (ME-BLIP-6)", async () => {
    const battle = msEra({ red: ["GM at C3"], blue: ["Zaku at P12"], blips: ["Resources at C4"] });
    battle.state.blips[0].isFaceUp = true;
    const { bright, hints } = await controlsOf(battle);
    expect(bright.label).toBe("Repair blip 1 for a credit");
    expect(hints).toContain("-# Repair blip 1: 33% to earn 1 credit.");
  });

  it("have their target marked and kept in view, though it cannot be attacked before the move", async () => {
    const battle = msEra({ red: ["GM at C3"], blue: ["Zaku at G3"], map: { building: "E3" } });
    const { bright, highlights, essentials } = await controlsOf(battle);
    expect(bright.label).toMatch(/ZAK2/);
    expect(highlights.targets.map(({ at }) => at)).toEqual([parseSquare("G3")]);
    expect(essentials).toEqual(["C3", "G3"].map(parseSquare));
  });
});

it("names the part that a typed attack's odds are against", () => {
  const { forms } = perspectiveOf(gunpla("GiNN at C2", "Prototype suit at C10").match, 0);
  const play = { form: forms.find(({ id }) => id === "shoot"), named: { unit: "GIN1", target: "PRO2" } };
  const [reading] = interpretationsOf("do", { gameId: "abcdefgh", own: { step: 1 } }, play);
  expect(reading.note()).toMatch(/^at its gun · \d+% to damage/);
});

it("drops a panel's optional lines for a picture that has both the unit and its distant target", async () => {
  const painter = vi.spyOn(PAINTER, "paint");
  onTestFinished(() => painter.mockRestore());
  const { match } = mechAttack({ red: ["Raptor at F18"], blue: ["Raptor at F7"] });
  const game = {
    gameId: "abcdefgh",
    status: "live",
    players: [],
    models: [],
    proposals: [],
    location: {},
    timing: { seats: [] },
  };
  const own = { step: 1, news: [], metTerms: [], queue: { entries: [] } };
  await panelScreen({ ...perspectiveOf(match, 0), ...game, own });
  const [{ scene, forPanel, heightRatio }] = painter.mock.calls[0];
  const crop = cropFor(scene, forPanel, heightRatio);
  expect(["F18", "F7"].map((name) => isInCrop(crop, parseSquare(name)))).toEqual([true, true]);
});
