import { describe, expect, it } from "vitest";
import { ATTACKER, parseModifiers, TARGET } from "../../src/engine/skirmish/attacks/modifiers.js";

const TABLE = {
  aim: { names: ["aim"], attack: ATTACKER, melee: [], most: 5, effect: "" },
  hp: { names: ["hp"], attack: TARGET, melee: [], most: 10_000, effect: "" },
} as const;

const parse = (text: string) => parseModifiers(TABLE, "attack", text.split(","));

describe("the number on a quick roll's modifier", () => {
  it.each(["2 aim", "aim 2", "aim +2", "aim x2", "aim: 2", "aim, aim"])("is read from %j", (text) => {
    expect(parse(text).attacker).toEqual({ aim: 2 });
  });

  it.each([
    ["2 aim 3", "has two numbers"],
    ["aim -1", "can't be negative"],
    ["aim − 1", "can't be negative"],
    ["-aim", "can't be negative"],
    ["aim .5", "or a fraction"],
    ["hp", "needs a number"],
    ["hp 800, hp 400", "can't go together"],
  ])("is never dropped or guessed in %j", (text, refusal) => {
    expect(() => parse(text)).toThrow(refusal);
  });
});
