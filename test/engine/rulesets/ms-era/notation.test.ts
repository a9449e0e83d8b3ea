import { describe, expect, it } from "vitest";
import { Refusal } from "../../../../src/engine/basics/refusal.js";
import { ROSTER } from "../../../../src/engine/rulesets/ms-era/data/roster.js";
import { formatForce, NOTATION, parseForce } from "../../../../src/engine/rulesets/ms-era/forces/notation.js";

function read(text: string) {
  return parseForce(text, ROSTER);
}

function tidied(text: string) {
  return formatForce(read(text), ROSTER);
}

function _readIfAccepted(text: string) {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

describe("a typed force", () => {
  it.each([
    ["gundam WITH shield and ace", "Gundam with Shield, Ace"],
    ["Gundam with Shield, Ace, and Assault", "Gundam with Shield, Ace, Assault"],
    ["  rick-dias + flightunit ", "Rick Dias with Flight Unit"],
    ["2x Zaku with Shield", "Zaku with Shield\nZaku with Shield"],
    ["2 Zakus, GM x2", "Zaku\nZaku\nGM\nGM"],
    ["Zaku with 2 Arsenals", "Zaku with Arsenal, Arsenal"],
    ["Zaku with Ambush; hand cards: backup", "Zaku\nHand: Ambush, Backup"],
    ["Zaku (Commander); Zaku", "Zaku (command)\nZaku"],
    ["Wall (3, armoured −m, tank)", "Wall (base 3, Armored -M, tank)"],
    ["Dom (Melee)", "Dom (base 3, Jet, Melee)"],
    ["2x Xamel (base 3)", "Xamel (base 3)\nXamel (base 3)"],
  ])("is read from %j", (text, tidy) => {
    expect(tidied(text)).toBe(tidy);
  });

  it("can be the example that players are shown", () => {
    expect(read(NOTATION.replace("For example: ", "")).units.map(({ design }) => design.name)).toEqual([
      "Gundam",
      "Zaku",
      "Zaku",
      "Lancer",
    ]);
  });

  it.each([
    ["Gundm", "“Gundm” is not a roster unit or a card. Did you mean Gundam?"],
    ["Zaku with Sheild", "Did you mean Shield?"],
    ["Lancer", "For your own design, add its base"],
    ["2 Xamel (base 3)", "For 2 of them, write “2x Xamel”. For one of that name, write “1x 2 Xamel”."],
    ["Lancer (base 6)", "A base value runs from 1 to 5."],
    ["Lancer (base 3, Recon)", "Write “Recon -R” or “Recon -M”."],
    ["Lancer (base 3, Artilery)", "Did you mean Artillery?"],
    ["Lancer (base 3", "I can't read"],
    ["9999999x Zaku", "the number must be 1 to 30"],
    ["24x Zaku; 24x GM", "far more than a force can hold"],
    [`${"N".repeat(81)} (base 2)`, "at most 80 characters"],
    ["Gone with(base 2)", "can't be a name"],
  ])("is refused as %j, with the way forward", (text, refusal) => {
    expect(() => read(text)).toThrow(refusal);
  });
});
