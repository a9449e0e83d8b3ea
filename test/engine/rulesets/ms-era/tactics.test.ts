import { describe, expect, it } from "vitest";
import { computerPlayer } from "../../../../src/opponent/player.js";
import { skirmish } from "./skirmish.js";

function choice(battle, kind = "easy") {
  const { form, values } = computerPlayer({ ruleset: battle.match.ruleset, kind, seat: 0 })(
    battle.viewOf("red"),
    "seed",
  );
  return [form, ...values].join(" ");
}

describe.each(["easy", "hard"])("the %s computer", (kind) => {
  it("shoots the dearer of two units that it could as easily destroy", () => {
    const battle = skirmish({ red: ["Guncannon at C3"], blue: ["Ball at F3", "ZZ at C6 with 4 damage"] });
    expect(choice(battle, kind)).toMatch(/^(shoot|melee) GUN1 ZZ/);
  });

  it("picks up Intel beside it", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at P12"], blips: ["open Intel at B1"] });
    expect(choice(battle, kind)).toBe("pickup ZAK1 blip 1");
  });

  it("fires its Funnels before anything that could cost them", () => {
    expect(choice(skirmish({ red: ["Gelgoog at A1 with Funnels"], blue: ["GM at P12"] }), kind)).toBe(
      "funnels GEL1 GM2",
    );
  });
});

describe("the easy computer", () => {
  it("flips a blip that it can reach with an action to spare", () => {
    const battle = skirmish({ red: ["Zaku at A1"], blue: ["GM at P12"], blips: ["Intel at D2"] });
    expect(choice(battle)).toMatch(/^move ZAK1 \w+ flip 1$/);
  });

  it("calls a Barrage on a huddle of enemies, but not on one that stands by its own Gundam", () => {
    const blue = ["Zaku at L3", "Dom at L4", "Gouf at M3"];
    expect(choice(skirmish({ red: ["Ball at A3"], blue, hands: { red: ["Barrage"] } }))).toMatch(/^barrage/);
    const risky = skirmish({ red: ["Ball at A3", "Gundam at K3"], blue: ["Ball at L3"], hands: { red: ["Barrage"] } });
    expect(choice(risky)).not.toMatch(/^barrage/);
  });
});
