import { describe, expect, it } from "vitest";
import { orRefusal } from "../../src/engine/basics/refusal.js";
import { fillInAnyOrder, SeveralReadings } from "../../src/engine/forms/any-order.js";
import { choiceOf, choose, type Form } from "../../src/engine/forms/form.js";

function field(kind, values: string[], hasUsual = false) {
  const choices = values.map((value) => ({ value, label: value }));
  return choiceOf(`Which ${kind}?`, choices, { kind, usual: hasUsual ? choices[0] : undefined });
}

function formOf(...fields): Form<string> {
  return {
    id: "fire",
    label: "Fire",
    verb: "use",
    summary: "",
    *fill() {
      const values = [];
      for (const each of fields) values.push((yield* choose(each)).value);
      return values.join(" ");
    },
  };
}

const TARGETS = ["ZAK2", "DOM4"];
const SHOT = formOf(
  field("target", TARGETS),
  field("weapon", ["rifle", "saber"], true),
  field("part", ["torso", "head"], true),
);
const SPLIT = formOf(field("choice", TARGETS), field("choice", TARGETS), field("number", ["1", "2"]));

const read = (form, list: string, typed = true) =>
  orRefusal(() => fillInAnyOrder(form, { values: list.split(", "), typed }));

describe("a typed list", () => {
  it.each(["ZAK2, saber, head", "ZAK2, head, saber", "head, ZAK2, saber", "part: head, weapon saber, target=ZAK2"])(
    "is read as the same action from %j",
    (list) => expect(read(SHOT, list)).toMatchObject({ result: "ZAK2 saber head" }),
  );

  it("may skip a part that has a usual value", () => {
    expect(read(SHOT, "head, DOM4")).toMatchObject({ result: "DOM4 rifle head" });
  });

  it("keeps its order where that works", () => {
    expect(read(SPLIT, "DOM4, ZAK2, 1")).toMatchObject({ result: "DOM4 ZAK2 1" });
  });

  it("is asked about where its order does not work and several others do", () => {
    const asked = read(SPLIT, "1, DOM4, ZAK2");
    expect(asked).toBeInstanceOf(SeveralReadings);
    expect(asked.readings.map(({ label }) => label)).toEqual(["DOM4, ZAK2, 1", "ZAK2, DOM4, 1"]);
  });

  it("is asked about where it leaves out a part that has no usual value", () => {
    expect(read(SHOT, "head")).toMatchObject({ message: "Which target? It could be ZAK2 or DOM4." });
  });

  it("is asked about where a name could fill either of the command's own options", () => {
    const repair = formOf(field("unit", ["GM1", "GM3"]), field("target", ["GM1"]));
    const named = { unit: undefined, target: undefined };
    const asked = orRefusal(() => fillInAnyOrder(repair, { named, values: ["GM1"], typed: true }));
    expect(asked.readings.map(({ values }) => values.join(" "))).toEqual(["GM1 GM1", "GM3 GM1"]);
  });

  it("is confirmed first where it works only with a part that the player did not give", () => {
    const split: Form<string> = {
      ...SPLIT,
      *fill() {
        const first = yield* choose(field("choice", TARGETS));
        const dice = yield* choose(field("number", first.value === "ZAK2" ? ["2"] : ["4"]));
        const others = TARGETS.filter((each) => each !== first.value);
        return `${first.value} ${dice.value} ${(yield* choose(field("choice", others))).value}`;
      },
    };
    expect(read(split, "ZAK2, 4").readings).toEqual([{ label: "DOM4, 4, ZAK2", values: ["DOM4", "4", "ZAK2"] }]);
  });

  it("needs no unit where the rest, as typed, fits only one", () => {
    const shot: Form<string> = {
      ...SHOT,
      *fill() {
        const unit = yield* choose(field("unit", ["GM1", "GM3"]));
        return `${unit.value} ${(yield* choose(field("target", [unit.value === "GM1" ? "ZAK2" : "DOM4"]))).value}`;
      },
    };
    expect(fillInAnyOrder(shot, { named: { unit: undefined }, values: ["DOM4"], typed: true }).result).toBe("GM3 DOM4");
  });

  it("has a slip corrected for the field that it was meant for", () => {
    expect(read(SHOT, "heat, ZAK2")).toMatchObject({ message: "I don't know “heat” here. Did you mean head?" });
  });

  it("is not searched beyond a limit, nor for a button", () => {
    const wide = formOf(...Array.from({ length: 8 }, () => field("choice", ["a", "b", "c", "d", "e", "f"])));
    expect(read(wide, "zzz, a, b, c, d").message).toContain("I don't know “zzz” here.");
    expect(read(SHOT, "head, ZAK2", false).message).toContain("I don't know “head” here.");
  });
});
