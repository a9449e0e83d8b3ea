import { expect, it } from "vitest";
import { parseLine, typedValue } from "../../src/practice/page/command-line.js";
import type { LeafCommand } from "../../src/practice/stand-in/index.js";
import { OptionType } from "../../src/practice/stand-in/protocol.js";

const ORDER: LeafCommand = {
  name: "tea order",
  description: "",
  options: [
    { type: OptionType.String, name: "blend", description: "" },
    { type: OptionType.Integer, name: "cups", description: "" },
    { type: OptionType.Boolean, name: "milk", description: "" },
    { type: OptionType.User, name: "for", description: "" },
  ],
};

it.each([
  ["/tea order", {}],
  ["/tea order blend:3 cups:2", { blend: "3", cups: 2 }],
  ["/Tea  order Blend: earl grey, at 4:30  milk:FALSE", { blend: "earl grey, at 4:30", milk: false }],
  ["/tea order assam for:ann lee", { blend: "assam", for: "7" }],
  ["/tea order cups:two", { cups: "two" }],
  ["/tea orders", undefined],
  ["/tea", undefined],
])("reads %s", (line, expected) => {
  const known = { people: [{ id: "7", name: "Ann Lee" }], channels: [] };
  const values = parseLine(line, [ORDER])?.entries.map((entry) => [entry.option.name, typedValue(entry, known)]);
  expect(values && Object.fromEntries(values)).toEqual(expected);
});
