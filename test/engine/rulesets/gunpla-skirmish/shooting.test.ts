import { describe, expect, it } from "vitest";
import { gunplaSkirmish } from "../../../../src/engine/rulesets/gunpla-skirmish/index.js";
import { skirmish } from "./skirmish.js";

describe("ranged combat", () => {
  it("reports a volley die by die (GS-A1 to GS-A3, GS-S1, GS-S3, GS-S4)", () => {
    const battle = skirmish("GiNN (Veteran) at A1", "GiNN at A8").nextDice(2, 4, 4, 1, 5, 5).play("shoot");
    expect(battle.news).toEqual([
      "GIN1 GiNN shoots GIN2 GiNN",
      "Aimed Shot: M68 Assault Machinegun at GIN2's torso.",
      "Hit [2] 1 [5]",
      "Dodge 4 [5]",
      "Penetrate [4]",
      "Hit on 2+ (the torso is 3, Accuracy +1, aimed +1) · Dodge on 5+ (a dodge is 7, Mobility +2) · Penetrate on 4+ (armour C is 8, AP +4)",
      "2 hits, 1 dodged, 1 through the armour.",
      "GIN2's torso is damaged.",
      "One more hit will destroy it.",
      "Red ends the turn.",
    ]);
  });

  it("adds the pilot's Accuracy to a shot, and not its Reaction (GS-S4)", () => {
    const battle = skirmish("Gelgoog (Ace) at A1", "GiNN at A8")
      .nextDice(1, 1)
      .play("shoot", "GEL1", "GIN2", "rifle", "head");
    expect(battle.report).toContain("Hit on 3+ (the head is 5, Accuracy +1, aimed +1)");
  });

  it("dodges on a 4 with Mobility 3 (GS-S1, GS-A2)", () => {
    expect(skirmish("Gelgoog at A1", "Union Flag at A8").nextDice(6, 4, 1).play("shoot").report).toContain("1 dodged");
  });

  it("can't aim after standing up (GS-R1, GS-R6)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A8").given("GEL1", { posture: "kneeling" }).play("stand");
    expect(battle.nextDice(1, 1).play("shoot").report).toContain("Snap Shot");
  });

  it("takes a Snap Shot after moving, with no modifier (GS-R1)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A8").play("move", "GEL1", "A2").nextDice(2, 2).play("shoot");
    expect(battle.report).toContain("Hit on 3+ (the torso is 3)");
  });

  it("can't charge after an Aimed Shot, but can after choosing a Snap Shot (GS-R6, GS-R7)", () => {
    const having = (form: string) =>
      skirmish("Gelgoog at A1; GiNN at P16", "GiNN at A5").nextDice(1, 1).play(form, "GEL1");
    expect(() => having("shoot").play("melee", "GEL1", "GIN2")).toThrow("GEL1 took an Aimed Shot");
    expect(having("snap").choices("melee")).toEqual(["GEL1"]);
  });

  it.each([
    ["Rookie", "A3", "shoot", true],
    ["Rookie", "B3", "shoot", false],
    ["Ace", "A3", "shoot", false],
    ["Rookie", "A3", "commit", false],
  ])("is Under Pressure within 4, unless steeled or assaulting: %s, %s, %s (GS-R2)", (pilot, at, form, isPressed) => {
    const battle = skirmish(`Gelgoog (${pilot}) at A1`, `GiNN at ${at}`).nextDice(1, 1).play(form);
    expect(battle.report.includes("Under Pressure −1")).toBe(isPressed);
  });

  it("is Under Pressure from an enemy that is not its target (GS-R2)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A8; GiNN at C1").nextDice(1, 1).play("shoot", "GEL1", "GIN2");
    expect(battle.report).toContain("Under Pressure −1");
  });

  it("must make the charge that it committed to (GS-R7)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A3").nextDice(1, 1).play("commit");
    expect(() => battle.play("end")).toThrow("GEL1 committed to a charge");
    expect(battle.nextDice(6, 1, 1, 1).play("melee").perspective.awaited).toEqual([1]);
  });

  it("fires an Assault weapon in Ranged Combat and again as it charges (GS-R3)", () => {
    const battle = skirmish("GiNN Insurgent at A1", "Union Flag at A8")
      .play("move", "INS1", "A4")
      .nextDice(1, 1, 1)
      .play("shoot");
    battle.nextDice(1, 2, 1, 6, 1, 1, 1).play("melee");
    expect(battle.news.slice(0, 3)).toEqual([
      "INS1 GiNN Insurgent fires as it charges FLA2 Union Flag",
      "Snap Shot: M68 Assault Machinegun at FLA2's torso.",
      "Hit 1 2 1",
    ]);
    expect(battle.unit("INS1").at).toBe("A7");
  });

  it("runs out of energy, and reloads as a minor action (GS-S6)", () => {
    const battle = skirmish("Artillery suit at A1", "GiNN at A16").nextDice(1).play("shoot").play("end");
    expect(() => battle.play("shoot", "ART1", "GIN2")).toThrow("Beam cannon is out of energy");
    expect(() => battle.play("reload").play("shoot", "ART1", "GIN2")).toThrow("fires only Aimed Shots");
    expect(battle.nextRound().nextDice(1).play("shoot").report).toContain("Beam cannon");
  });

  it("spends one charge on a volley, and reloads to its full Energy (GS-S6, GS-S7)", () => {
    const battle = skirmish("Gelgoog at A1", "GiNN at A12").nextDice(1, 1).play("shoot").play("end");
    const charges = () => battle.state.units[0]?.weapons.map((weapon) => weapon.charges);
    expect(charges()).toEqual([2, undefined]);
    battle.play("reload");
    expect(charges()).toEqual([3, undefined]);
  });

  it("reloads only before it moves, and then moves 3 (GS-S6, GS-M5)", () => {
    const spent = () => skirmish("Gelgoog at A1", "GiNN at A12").nextDice(1, 1).play("shoot").play("end");
    expect(() => spent().play("move", "GEL1", "A2").play("reload", "GEL1")).toThrow("A minor action comes first");
    expect(spent().play("reload").play("move", "GEL1", "A3").report).toContain("Thruster Burn");
  });

  it("fires only an Assault weapon as it charges (GS-R3, GS-R5)", () => {
    expect(skirmish("Gelgoog at A1", "GiNN at A9").play("charge").report).not.toContain("fires");
  });

  it("offers each of several guns at its deadliest part, or with the part still to choose", () => {
    const battle = skirmish("Artillery suit at A1", "GiNN at A8");
    expect(battle.choices("shoot", "ART1", "GIN2")).toEqual(["cannon torso", "bazooka torso", "cannon", "bazooka"]);
    expect(battle.choices("shoot", "ART1", "GIN2", "cannon")).toContain("head");
    expect(battle.choices("shoot", "ART1", "GIN2", "cannon torso")).toEqual([]);
    expect(battle.nextDice(1).play("shoot", "ART1", "GIN2", "cannon head").news).toContain(
      "Aimed Shot: Beam cannon at GIN2's head.",
    );
  });

  it.each([
    ["A8", [], "Actions left: GEL1 shoot, melee."],
    ["A12", [], "Actions left: GEL1 shoot, charge part of the way."],
    ["A8", ["A6"], "No suit has a move or an attack left."],
  ])("lists only the actions that a suit has a target for once it has moved: %s, %j", (at, buildings, advice) => {
    const { state } = skirmish("Gelgoog at A1", `GiNN at ${at}`, { buildings }).play("move", "GEL1", "A4");
    expect(gunplaSkirmish.story.advice(gunplaSkirmish.rules.view(state, 0))).toContain(advice);
  });

  it("shoots at a kneeling suit at −1, with no dodge (GS-M6)", () => {
    const battle = skirmish("GiNN at A1", "Gelgoog at A8").play("kneel").play("end").nextDice(3, 1, 2).play("shoot");
    expect(battle.report).toContain("Hit on 3+ (the torso is 3, aimed +1, kneeling −1) · Can't dodge (kneeling)");
  });

  it("needs line of sight, and when engaged shoots only into its own melee (GS-R4)", () => {
    expect(() => skirmish("GiNN at A1", "GiNN at A8", { buildings: ["A4"] }).play("shoot", "GIN1", "GIN2")).toThrow(
      "can't see",
    );
    expect(skirmish("GiNN at A1", "GiNN at A2; GiNN at E1").choices("shoot", "GIN1")).toEqual(["GIN2"]);
  });

  it("skips the only gun, and lists the parts by how much of the suit they would take", () => {
    const options = skirmish("Gelgoog at A1", "GiNN at A8").options("shoot", "GEL1", "GIN2");
    const merits = options.map(({ merit = 0 }) => merit);
    expect(options[0]?.value).toBe("torso");
    // Each of two shots does damage 25 times in 54, and a torso hit is half the suit.
    expect(merits[0]).toBeCloseTo(25 / 54);
    expect(merits).toEqual(merits.toSorted((a, b) => b - a));
  });
});
