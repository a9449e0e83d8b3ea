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
    const [form, unit, square] = choice(battle, kind).split(" ");
    if (kind === "hard" && form === "move") battle.move(unit, square);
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

describe("the hard computer", () => {
  it("splits a Fortress's shot among frail targets (ME-CUST-18)", () => {
    const blue = ["Ball at C5", "Ball at E3", "Ball at E5", "Ball at A5"];
    expect(choice(skirmish({ red: ["Bigzam at C3"], blue }), "hard")).toMatch(/^split BIG1 /);
  });

  it("scans a blip that it can't drive to (ME-CUST-7)", () => {
    const map = { water: "B1:E12" };
    const battle = skirmish({ red: ["Hovertruck at A1"], blue: ["GM at P12"], blips: ["Intel at D1"], map });
    expect(choice(battle, "hard")).toBe("scan HOV1 blip 1");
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

describe("playing for a mission's objective", () => {
  it("runs the stolen unit for the exit, past a blip (ME-STOLEN-3)", () => {
    const battle = skirmish({
      mission: "stolen",
      red: ["Gundam at C2 with stolen"],
      blue: ["GM at P1"],
      blips: ["Intel at F2"],
    });
    expect(choice(battle)).toMatch(/^move GUN1 [A-P]8$/);
  });

  it("takes the stolen unit off by the exit, rather than shoot (ME-STOLEN-3)", () => {
    const battle = skirmish({ mission: "stolen", red: ["Gundam at C11 with stolen"], blue: ["GM at C8"] });
    expect(choice(battle)).toBe("withdraw GUN1");
  });

  it("captures the stolen unit in melee, where it would shoot any other (ME-STOLEN-3)", () => {
    const chase = (extras) =>
      skirmish({ mission: "stolen", defender: "red", red: ["Guncannon at C3"], blue: [`Dom at C4 with ${extras}`] });
    expect(choice(chase("2 damage, stolen"))).toBe("melee GUN1 DOM2");
    expect(choice(chase("2 damage"))).toBe("shoot GUN1 DOM2");
  });

  it("shoots the shuttle, rather than an enemy worth too little to win by (ME-ESCAPE-4)", () => {
    const battle = skirmish({ mission: "escape", red: ["Guncannon at I2 with Arsenal"], blue: ["GM at L2"] });
    expect(choice(battle.endTurn().nextDice([6]).endTurn())).toBe("shoot GUN1 SHU2");
  });

  it("lets the shuttle go for an easy kill that outscores it (ME-ESCAPE-4)", () => {
    const battle = skirmish({ mission: "escape", red: ["Guncannon at I2"], blue: ["ZZ at L2 with 4 damage"] });
    expect(choice(battle.endTurn().nextDice([6]).endTurn())).toBe("shoot GUN1 ZZ2");
  });

  describe("in Stranded (ME-STRAND-3)", () => {
    const adrift = (layout) => skirmish({ mission: "stranded", defender: "red", map: { water: "A1:P12" }, ...layout });

    it("leaves by an edge when that wins", () => {
      expect(choice(adrift({ red: ["GM at B6"], blue: ["Zugock at P6"] }).nextRound())).toBe("withdraw GM1");
    });

    it("stays to fight when leaving would lose", () => {
      const battle = adrift({ red: ["GM at B6", "Guncannon at O6"], blue: ["Zugock at P6"] });
      battle.endTurn().nextDice([6, 6, 6], [1, 1, 1]).shoot("Zugock", "Guncannon").endTurn();
      expect(choice(battle)).not.toMatch(/^withdraw/);
    });
  });
});
