import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/engine/basics/refusal.js";
import { allNamed, checkNameLength, didYouMean, normalise, theOneNamed } from "../../src/engine/text/names.js";

const NAMES = ["Gundam", "Zeta Gundam", "Rick Dias", "ザク"];
const itself = (name: string): [string] => [name];

describe("typed names", () => {
  it.each([
    ["rick-DIAS ", "Rick Dias"],
    ["Ｇｕｎｄａｍ", "Gundam"],
    ["ザク", "ザク"],
  ])("reads %j as %s", (typed, name) => {
    expect(allNamed(typed, NAMES, itself)).toEqual([name]);
  });

  it("matches nothing by punctuation alone", () => {
    expect(allNamed("?!", ["***"], itself)).toEqual([]);
  });

  it("match an emoji, which has no letters to compare", () => {
    expect(allNamed(" 🚚", ["🚚", "🚀"], (name) => [name])).toEqual(["🚚"]);
  });

  it.each([
    ["राम", "रमा"],
    ["มิน", "มีน"],
    ["Sam 🔥", "Sam 💧"],
    ["Sam 👍🏻", "Sam 👍🏿"],
    ["Sam 🇫🇷", "Sam 🇩🇪"],
    ["Sam ★", "Sam"],
  ])("tell %s from %s", (one, other) => {
    expect(allNamed(one, [other, one], itself)).toEqual([one]);
    expect(allNamed(one, [other], itself)).toEqual([]);
  });

  it.each([
    ["Zoë", "ZOE\u0308"],
    ["İpek", "ipek"],
    ["Νίκος Α", "ΝΊΚΟΣΑ"],
    ["Sam ❤\ufe0f", "sam❤"],
    ["O´Neil", "O'Neil"],
  ])("take %s and %s for one name", (one, other) => expect(normalise(one)).toBe(normalise(other)));

  it("may be typed without their emoji, unless nothing else tells them apart", () => {
    expect(allNamed("cup", ["Cup 🏆", "Plate"], itself)).toEqual(["Cup 🏆"]);
    expect(allNamed("cup", ["Cup 🔥", "Cup 💧"], itself)).toEqual([]);
  });

  it("suggests a name for a slip or a beginning, but not for anything else", () => {
    expect(didYouMean("gundan", NAMES)).toBe(" Did you mean Gundam?");
    expect(didYouMean("zeta", NAMES)).toBe(" Did you mean Zeta Gundam?");
    expect(["tank", "g", ""].map((typed) => didYouMean(typed, NAMES))).toEqual(["", "", ""]);
  });

  it("lists the choices when it has no suggestion", () => {
    expect(() => theOneNamed("tank", ["Dom", "GM"], itself, "a unit")).toThrow(
      /^“tank” is not a unit\. Choose from: Dom, GM\.$/,
    );
  });

  it("allows 32 characters and no more", () => {
    expect(() => checkNameLength("x".repeat(32))).not.toThrow();
    expect(() => checkNameLength("x".repeat(33))).toThrow(Refusal);
  });
});
