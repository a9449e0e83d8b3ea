import { describe, expect, it } from "vitest";
import { averageOver, bestOf } from "../../enumeration.js";
import { skirmish } from "./skirmish.js";

/**
 * The chance that one strike hits, is not dodged and penetrates, given the least face that does each (GS-A1 to GS-A3).
 */
const damages = (toHit: number, toDodge: number, toPenetrate: number) =>
  averageOver(3, 6, ([hit, dodge, pierce]) => Number(hit >= toHit && dodge < toDodge && pierce >= toPenetrate));

describe("the default first strike (GS-N1)", () => {
  // A Union Flag's lance is AP 4, and +1 to hit and penetrate. Its targets dodge on 5+.
  it.each([
    { target: "GiNN", lost: [], torso: damages(2, 5, 3) / 2, cockpit: damages(5, 5, 3) / 2 },
    { target: "GiNN", lost: ["head"], torso: damages(2, 5, 3) / 2, cockpit: damages(5, 5, 1) },
    { target: "Gelgoog", lost: [], torso: damages(2, 5, 5) / 2, cockpit: damages(5, 5, 5) / 2 },
    { target: "Gelgoog", lost: ["head"], torso: damages(2, 5, 5) / 2, cockpit: damages(5, 5, 1) },
  ])("does most to put out a $target that has lost $lost", ({ target, lost, ...shares }) => {
    const [wanted] = bestOf(["torso", "cockpit"], (part) => shares[part]);
    const battle = skirmish(`${target} at C3`, "Union Flag at C4");
    const [red, blue] = battle.tags;
    battle.given(red, { lost }).nextDice(1, 6, 1, 1).play("melee", red, blue);
    expect(battle.news.find((line) => line.includes("Lance"))).toContain(wanted);
  });
});

describe("the default defence against a first strike (GS-N2)", () => {
  /**
   * A GiNN's sword hits a Gelgoog Ace, which dodges on 5+, is penetrated on 4+, and adds 4 to its parry. Each figure
   * is the points that the Gelgoog's side expects to gain, with a first torso hit as half a suit.
   */
  function worthOf(defence: string, initiative: number, torsoHits: number): number {
    const harm = 200 * (torsoHits === 1 ? 1 : 0.5);
    const counter = (110 * damages(3, 5, 2)) / 2;
    return averageOver(2, 6, ([face, pierce]) => {
      const isStopped = defence === "parry" ? face + 4 > initiative : face >= 5;
      const isDamaged = !isStopped && pierce >= 4;
      const counters = defence === "dodge" && !(isDamaged && torsoHits === 1);
      return Number(counters) * counter - Number(isDamaged) * harm;
    });
  }

  const cases = [3, 4, 5, 6].flatMap((face) => [0, 1].map((torsoHits) => ({ face, torsoHits })));

  it.each(cases)("is the better against an initiative die of $face, with $torsoHits hits", ({ face, torsoHits }) => {
    const [wanted] = bestOf(["dodge", "parry"], (defence) => worthOf(defence, face + 2, torsoHits));
    const battle = skirmish("GiNN at C3", "Gelgoog (Ace) at C4").given("GEL2", { torsoHits });
    // A parry or a dodge on a 6 succeeds, and the counter-attack after a dodge misses.
    battle.nextDice(face, 1, 6, 6, ...(wanted === "dodge" ? [1] : [])).play("melee", "GIN1", "GEL2", "sword", "torso");
    expect(/parr/i.test(battle.report)).toBe(wanted === "parry");
  });
});

it("cuts a gun that was swung at a parrying blade (GS-N3)", () => {
  const battle = skirmish("GiNN at C3", "GiNN at C4").order("blue", "parry", "parry");
  battle.nextDice(2, 1, 6, 6).play("melee", "GIN1", "GIN2", "M68", "torso");
  expect(battle.unit("GIN1").weapons).toEqual(["sword"]);
});

describe("the default deflection (GS-N4)", () => {
  // A5 is 5.7" from C7, and A4 is 7.2" from it.
  it.each([
    { blast: 4, stop: "A5" },
    { blast: 6, stop: "A4" },
  ])('falls back up to 6", to $stop if a Meltdown at C7 has a blast of $blast', ({ blast, stop }) => {
    const battle = skirmish("Gelgoog at A1; GiNN at C7", "GiNN at A2").order("blue", "parry", "parry");
    battle.given("GIN1", { wreck: { kind: "meltdown", lastRound: 2 }, blast });
    battle.nextDice(3, 1, 6, 6).play("melee", "GEL1", "GIN2", "saber", "torso");
    expect(battle.unit("GIN2").at).toBe(stop);
  });
});

it("reloads an empty weapon before one that can still fire, unless one is named (GS-S7)", () => {
  const battle = skirmish("Gelgoog at A1", "GiNN at A16");
  const [rifle] = battle.state.units[0].weapons;
  const shotgun = { ...rifle, id: "shotgun", name: "Beam shotgun", energy: 2, charges: 0 };
  battle.given("GEL1", { weapons: [{ ...rifle, charges: 1 }, shotgun] }).play("reload", "GEL1");
  expect(battle.state.units[0].weapons.map(({ charges }) => charges)).toEqual([1, 2]);
});

describe("a turn with nothing left to choose (GS-G9)", () => {
  const miss = (battle) => battle.nextDice(1, 1).play("shoot", "GEL1", "GIN2");

  it("passes after a last action that rolled dice", () => {
    expect(miss(skirmish("Gelgoog at C3", "GiNN at C12")).awaited).toEqual(["blue"]);
    expect(miss(skirmish("Gelgoog at C3; GiNN at A1", "GiNN at C12")).awaited).toEqual(["red"]);
  });

  it("ends the game after round 8, and says how it was decided", () => {
    const battle = skirmish("Gelgoog at C3", "GiNN at C12");
    Object.assign(battle.state, { first: 1, round: 8, turn: { number: 16, seat: 0 } });
    expect(miss(battle).perspective.outcome?.reason).toContain("level on points, 0 to 0");
  });
});

describe("a warning comes before", () => {
  it("an Assault that gives up the shot, and an Aimed Shot that gives up the charge", () => {
    const battle = skirmish("Gelgoog at C3", "GiNN at C6");
    expect(battle.caution("melee", "GEL1", "GIN2")).toContain("has not shot");
    expect(battle.caution("shoot", "GEL1", "GIN2")).toContain("gives up GEL1's charge");
    expect(battle.caution("snap", "GEL1", "GIN2")).toBeUndefined();
  });

  it("an end of turn that leaves the last suit in a Meltdown's blast", () => {
    const battle = skirmish("GiNN at A16; GiNN at C4", "Gelgoog at C3");
    battle.given("GIN3", { wreck: { kind: "meltdown", lastRound: 1 } }).play("end");
    expect(battle.caution("end")).toMatch(/GEL2 can still move out.*loses the game/);
  });
});
