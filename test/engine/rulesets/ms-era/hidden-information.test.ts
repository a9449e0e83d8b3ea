import { describe, expect, it } from "vitest";
import { sceneOf } from "../../../../src/engine/core/perspective.js";
import type { HandCard } from "../../../../src/engine/rulesets/ms-era/data/cards.js";
import { plainLines } from "../../../support/report.js";
import type { Battle } from "./battle.js";
import { newGame, ready, skirmish } from "./skirmish.js";

/** Everything that Red and a spectator can learn of the last input. */
function shownToOthers(battle: Battle) {
  const viewers = (["red", "spectator"] as const).map((viewer) => {
    const perspective = battle.seenBy(viewer);
    const { view, headline, awaited, forms } = perspective;
    return { view, headline, awaited, forms: forms.map(({ id }) => id), scene: sceneOf(perspective) };
  });
  return { viewers, news: battle.news, whispers: battle.whispersTo("red") };
}

function flipAgainst(card: HandCard, ...orders: string[]) {
  const battle = skirmish({
    red: ["ZZ at A3"],
    blue: ["Zaku at L3"],
    map: { tower: "J1:J12" },
    blips: ["Intel at D3"],
    hands: { blue: [card] },
    orders: { blue: orders },
  });
  return battle.move("ZZ", "C3");
}

describe("a hand card", () => {
  it("looks the same whether it is an Ambush that declines or a Backup (ME-SEC-1, ME-ASYNC-12)", () => {
    expect(flipAgainst("Ambush").hand("blue")).toEqual(["Ambush"]);
    expect(shownToOthers(flipAgainst("Ambush"))).toEqual(shownToOthers(flipAgainst("Backup")));
  });

  it("pauses a flip under “ask me” even if it is no Ambush (ME-ASYNC-12)", () => {
    const [held, bluffed] = [flipAgainst("Ambush", "ambush: ask"), flipAgainst("Backup", "ambush: ask")];
    expect(bluffed.pausedFor).toBe("Ambush");
    expect(bluffed.choices("answer")).toEqual(["pass"]);
    expect(shownToOthers(held)).toEqual(shownToOthers(bluffed));
    expect(shownToOthers(held.answer("pass"))).toEqual(shownToOthers(bluffed.answer("pass")));
  });

  it("pauses a Pick Up under “ask me” even if it is no Boobytrap (ME-ASYNC-12)", () => {
    const pickUp = (card: HandCard) => flipAgainst(card, "boobytrap: ask").play("pickup");
    expect(pickUp("Backup").pausedFor).toBe("Boobytrap");
    expect(shownToOthers(pickUp("Backup"))).toEqual(shownToOthers(pickUp("Boobytrap")));
  });

  it("keeps a wiped-out side in the game whether or not it is Backup (ME-SEC-1, ME-WIN-2)", () => {
    const wipeOut = (card: HandCard) =>
      skirmish({ red: ["Dom at C3"], blue: ["Zaku at E3"], hands: { blue: [card] } })
        .nextDice([6, 6, 6], [1, 1])
        .shoot("Dom", "Zaku")
        .endTurn();
    expect(shownToOthers(wipeOut("Barrage"))).toEqual(shownToOthers(wipeOut("Backup")));
    const battle = wipeOut("Barrage");
    expect(battle.match.ruleset.story.advice(battle.viewOf("blue"))).toBe(
      "You have no units left and can't call Backup. End your turn.",
    );
  });

  it("is counted in public and named only to its owner (ME-EQ-1, ME-SEC-5)", () => {
    const battle = flipAgainst("Barrage");
    expect(battle.viewOf("spectator").sides.map(({ handSize }) => handSize)).toEqual([0, 1]);
    expect(plainLines(battle.match.ruleset.story.secrets(battle.viewOf("blue")))[1]).toMatch(/^Barrage: /);
  });
});

describe("a face-down blip", () => {
  it("is known to nobody (ME-SEC-2, ME-SEC-4)", () => {
    const battle = ready(newGame());
    for (const viewer of ["red", "blue", "spectator"] as const) {
      expect(battle.viewOf(viewer).blips.map(({ kind }) => kind)).toEqual(Array(6).fill(undefined));
    }
  });

  it("is shown by a scan to the scanner alone, though all see which it was (ME-SEC-3)", () => {
    const scan = (kind: string) =>
      skirmish({ red: ["GM at P12"], blue: ["Eyezack at A1"], blips: [`${kind} at C1`] })
        .endTurn()
        .play("scan");
    expect(scan("Intel").news).toEqual(["EYE2 Eyezack scans blip 1."]);
    expect(scan("Intel").whispersTo("blue")).toEqual(["Blip 1 at C1 is Intel: pick it up for 1 credit."]);
    expect(shownToOthers(scan("Intel"))).toEqual(shownToOthers(scan("Resistance")));
  });
});

describe("a force", () => {
  it("shows nothing of itself until both are in (ME-SETUP-3)", () => {
    const submit = (...choices: string[]) =>
      newGame()
        .as("blue")
        .play("ready", ...choices);
    const first = submit("Gelgoog with Ace; Hand: Ambush, Backup");
    expect(first.news).toEqual(["Blue has chosen a force."]);
    expect(shownToOthers(first)).toEqual(shownToOthers(submit("8x Ball", "by hand")));
  });

  it("is then shown with the other, without its hand (ME-SETUP-3, ME-SEC-5)", () => {
    const reveal = (card: string) => ready(newGame(), ["Gundam with Ace"], [`Dom with Arsenal; Hand: ${card}`]);
    expect(reveal("Ambush").news.slice(1, 5)).toEqual([
      "Red's force · 0 hand cards",
      "GUN1 Gundam · R4 M4 D4, Core · Ace",
      "Blue's force · 1 hand card",
      "DOM2 Dom · R3 M3 D3, Jet · Arsenal",
    ]);
    expect(shownToOthers(reveal("Ambush"))).toEqual(shownToOthers(reveal("Barrage")));
  });
});
