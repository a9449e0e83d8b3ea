import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { best, range, sum } from "../../../../src/engine/basics/lists.js";
import { answerByDefault, skipTurn } from "../../../../src/engine/core/time-outs.js";
import { pickAtRandom } from "../../../../src/engine/forms/random-play.js";
import { seatOf } from "../scripted-battle.js";
import { type Battle, seededDice } from "./battle.js";
import { chanceOfAtLeast, oddsByTheBook, worthOf } from "./by-the-book.js";
import { type Layout, skirmish } from "./skirmish.js";

/** R, M and D, and the cost, from the rules page. */
const UNITS = {
  Ball: [1, 0, 1, 0.5],
  Zaku: [2, 2, 2, 1],
  Gouf: [1, 3, 2, 1],
  Dom: [3, 3, 3, 2],
  Gyan: [2, 4, 3, 2],
  Guncannon: [3, 2, 3, 2],
  Gelgoog: [4, 4, 4, 3],
} as const;
type Name = keyof typeof UNITS;

function figures(name: Name, damage = 0) {
  const [ranged, melee, defence, cost] = UNITS[name];
  return { ranged: ranged - damage, melee: melee - damage, left: defence - damage, cost };
}

describe("the Shield die (ME-ASYNC-1)", () => {
  const fighters = (["Zaku", "Gouf", "Gyan", "Guncannon"] as const).flatMap((name) => [
    { name, damage: 0 },
    { name, damage: 1 },
  ]);

  it.each(fighters)(
    "is taken against a $name with $damage damage just when that costs fewer hits on balance",
    (attacker) => {
      const own = figures(attacker.name, attacker.damage);
      const dice = own.melee + (attacker.damage > 0 && own.left === 1 ? 1 : 0);
      for (const { name, damage } of fighters) {
        const { melee, left } = figures(name, damage);
        const terms = { defenderTakes: left + 1, attackerTakes: own.left };
        const blocking = worthOf(oddsByTheBook(dice, melee + 1, terms), terms);
        const countering = worthOf(oddsByTheBook(dice, melee, { ...terms, counters: true }), terms);
        const battle = skirmish({
          red: [`${attacker.name} at A1 with ${attacker.damage} damage`],
          blue: [`${name} at B1 with Shield, ${damage} damage`],
        });
        expect(battle.anyDice().play("melee").pools, `${name}, ${damage}`).toEqual([
          dice,
          melee + Number(blocking < countering),
        ]);
      }
    },
  );
});

describe("Ambush (ME-ASYNC-4)", () => {
  /** Red flips a blip from C3. Blue is behind a wall. */
  function flip(flipper: string, blue: string[], { map, ...layout }: Partial<Layout> = {}) {
    const battle = skirmish({
      red: [flipper.replace(/( with|$)/, " at A3$1")],
      blue,
      map: { tower: "J1:J12", ...map },
      blips: ["Intel at D3"],
      hands: { blue: ["Ambush"] },
      ...layout,
    });
    return battle.anyDice().move(battle.tags[0] ?? "", "C3");
  }

  function attacksOf(name: Name, flipper: Name) {
    const [own, theirs] = [figures(name), figures(flipper)];
    const terms = { defenderTakes: theirs.left, attackerTakes: own.left };
    const shot = oddsByTheBook(own.ranged + 1, theirs.left, terms);
    const melee = oddsByTheBook(own.melee + 1, Math.max(1, theirs.melee), { ...terms, counters: theirs.melee > 0 });
    return [
      { words: `${name} shoots`, outcomes: shot },
      ...(own.melee > 0 ? [{ words: `${name} attacks`, outcomes: melee }] : []),
    ].map(({ words, outcomes }) => ({ words, worth: worthOf(outcomes, terms), hit: chanceOfAtLeast(outcomes, 1) }));
  }

  const hidden: Name[][] = [
    ["Ball"],
    ["Zaku"],
    ["Gouf", "Ball"],
    ["Zaku", "Guncannon"],
    ["Gouf", "Guncannon"],
    ["Gyan", "Dom"],
  ];

  it.each(["Ball", "Gouf", "Guncannon", "Gyan"] as const)(
    "on a %s is the best attack with even odds, or none",
    (flipper) => {
      for (const names of hidden) {
        const sound = names.flatMap((name) => attacksOf(name, flipper)).filter(({ hit }) => hit >= 0.5);
        const most = Math.max(...sound.map(({ worth }) => worth));
        const battle = flip(
          flipper,
          names.map((name, index) => `${name} at L${index + 1}`),
        );
        const made = sound.filter(({ words }) => battle.report.includes(words));
        expect(
          made.map(({ worth }) => worth),
          names.join(),
        ).toEqual(sound.length > 0 ? [expect.closeTo(most, 9)] : []);
        expect(battle.hand("blue")).toEqual(sound.length > 0 ? [] : ["Ambush"]);
      }
    },
  );

  it("appears in woods if it can, and in water only if it must or is a Marine", () => {
    expect(flip("Ball", ["Guncannon at L1"], { map: { water: "B2:B4", woods: "D4" } }).unit("Guncannon").at).toBe("D4");
    expect(flip("Ball", ["Guncannon at L1"], { map: { water: "B2:D2 B4:D4 D3" } }).unit("Guncannon").at).toBe("B3");
    expect(flip("Ball", ["Zugock at L1"], { map: { water: "D4" } }).unit("Zugock").at).toBe("D4");
  });

  it("keeps its Arsenal where a melee would do nearly as well (ME-EQ-9)", () => {
    expect(flip("Ball", ["Gelgoog at L1 with Arsenal"]).report).toContain("in melee");
  });

  it("goes for the capture of the stolen unit, which a shot would destroy (ME-STOLEN-3)", () => {
    expect(flip("Zaku with 1 damage", ["Guncannon at L1"], { mission: "stolen" }).report).toContain("shoots");
    expect(flip("Zaku with 1 damage, stolen", ["Guncannon at L1"], { mission: "stolen" }).report).toContain("in melee");
  });
});

describe("Boobytrap (ME-ASYNC-6)", () => {
  it("takes the enemy's Intel away whatever the dice, and can't hurt its owner", () => {
    const layout = { red: ["Gelgoog at C3"], blue: ["GM at E3"], blips: ["open Intel at D3"] };
    const battle = skirmish({ ...layout, hands: { blue: ["Boobytrap"] } }).nextDice([1, 1], [6, 6, 6, 6]);
    expect(battle.play("pickup")).toMatchObject({ credits: { red: 0, blue: 0 }, blips: [] });
    expect(battle.unit("GM").damage).toBe(0);
  });

  it("is never sprung on a team-mate", () => {
    const sides = { red: ["Zaku at C3"], blue: ["GM at P1"], green: ["GM at A12"], gold: ["GM at P12"], teams: 2 };
    const battle = skirmish({ ...sides, blips: ["open Intel at D3"], hands: { green: ["Boobytrap"] } });
    expect(battle.play("pickup").hand("green")).toEqual(["Boobytrap"]);
  });
});

/** A ZZ scores so many hits on Blue's first unit, which is at E3. */
function strike(blue: string[], hits: number, layout: Partial<Layout> = {}) {
  const battle = skirmish({ red: ["ZZ at B3"], blue, ...layout });
  const { tag, defence, damage } = battle.unit(battle.tags[1] ?? "");
  const attack = range(1, 5).map((die) => (die <= hits ? 6 : 1));
  return battle.nextDice(attack, Array(defence - damage).fill(2)).shoot("ZZ", tag);
}

describe("Sacrifice (ME-ASYNC-3)", () => {
  const random = seedrandom("parties that could be sacrificed");
  const anyUnit = (at: string) => {
    const name = pickAtRandom(["Zaku", "Gouf", "Dom", "Gyan", "Gelgoog"] as const, random);
    const damage = Math.floor(random() * figures(name).left);
    const cards = Number(random() < 0.4);
    return {
      ...figures(name, damage),
      cards,
      text: `${name} at ${at} with ${damage} damage${cards ? ", Assault" : ""}`,
    };
  };
  type Friend = ReturnType<typeof anyUnit>;
  const total = (party: Friend[], figure: "cost" | "left" | "cards") => sum(party.map((each) => each[figure]));
  const rescues = range(1, 60).map(() => {
    const victim = anyUnit("E3");
    const friends = ["F2", "F3", "F4"].map(anyUnit);
    const hits = victim.left + Math.floor(random() * (6 - victim.left));
    const parties = range(1, 7).map((bits) => friends.filter((_, index) => bits & (1 << index)));
    const enough = parties.filter((party) => hits - total(party, "left") < victim.left);
    return { victim, friends, hits, enough, blue: [victim, ...friends].map(({ text }) => text) };
  });

  it("asks by default just when some party would not be a plainly bad trade", () => {
    for (const { victim, hits, enough, blue } of rescues) {
      const isBad = (party: Friend[]) =>
        total(party, "cost") > victim.cost ||
        (total(party, "cost") === victim.cost &&
          total(party, "left") > victim.left &&
          total(party, "cards") >= victim.cards);
      expect(strike(blue, hits).pausedFor !== undefined, blue.join()).toBe(!enough.every(isBad));
    }
  });

  it("under a standing order pays the enemy least, and then keeps the most cards", () => {
    for (const { victim, friends, hits, enough, blue } of rescues) {
      const cheaper = enough.filter((party) => total(party, "cost") < victim.cost);
      const lost = best(cheaper, (party) => -10 * total(party, "cost") - total(party, "cards")) ?? [victim];
      const battle = strike(blue, hits, { orders: { blue: ["sacrifice: cheaper"] } });
      const cardsLeft = sum(battle.state.units.map(({ cards }) => cards.length));
      expect([battle.credits.red, cardsLeft], blue.join()).toEqual([
        total(lost, "cost"),
        total([victim, ...friends], "cards") - total(lost, "cards"),
      ]);
    }
  });

  it("prices the stolen unit at the 4 credits that hang on it", () => {
    const layout = { mission: "stolen", defender: "red", orders: { blue: ["sacrifice: cheaper"] } } as const;
    expect(strike(["Zaku at E3 with stolen", "Dom at F3"], 2, layout).force("blue")).toEqual(["Zaku"]);
  });

  it("is settled in a crowd of 24 friends", () => {
    const crowd = ["D", "E", "F", "G"].flatMap((column) => range(1, 5).map((row) => `${column}${row}`));
    const squares = [...crowd.filter((at) => at !== "E3" && at !== "D3"), "C1", "C5", "H3", "E6", "C2", "C4"];
    const battle = skirmish({ red: ["ZZ at D3"], blue: ["E3", ...squares].map((at) => `Ball at ${at}`) });
    expect(battle.nextDice([6, 6, 6, 6, 6], [1]).shoot("ZZ", "BAL2").credits.red).toBe(0.5);
  });
});

describe("a Barrage's order (ME-EQ-15)", () => {
  const victims = (red: string[], blue: string[]) => {
    const battle = skirmish({ red, blue, hands: { red: ["Barrage"] } }).anyDice();
    return battle.play("barrage", battle.tags[0] ?? "", "DOM2").report.match(/(?<=Barrage.* )[A-Z]{2,3}\d(?= \w+$)/gm);
  };

  it("hits the caller before its kills add Revenge dice against it (ME-REV-1)", () => {
    const battle = skirmish({ red: ["Gelgoog at A1"], blue: ["Ball at B1", "GM at P12"], hands: { red: ["Barrage"] } });
    battle.nextDice([1, 1, 1, 1, 1], [2, 2, 2, 2], [6, 1, 1, 1, 1], [2]).play("barrage", "Gelgoog", "Ball");
    expect(battle.unit("Gelgoog")).toMatchObject({ damage: 0, revengeMarkers: 1 });
  });

  it("hits a cheap enemy before the dear one that it could save, and the other way round for friends", () => {
    // A Zaku sacrifices itself for a Dom whenever it can. Hit first, it may die and leave the Dom unprotected.
    const zakuDies = chanceOfAtLeast(oddsByTheBook(5, 2, {}), 2);
    const atDom = oddsByTheBook(5, 3, {});
    const [domDies, pastSaving] = [chanceOfAtLeast(atDom, 3), chanceOfAtLeast(atDom, 5)];
    const domFirst = (1 - domDies) * zakuDies + (domDies - pastSaving) + pastSaving * (2 + zakuDies);
    const zakuFirstAtLeast = zakuDies * (1 + 2 * domDies) + (1 - zakuDies) * (domDies + pastSaving);
    expect(zakuFirstAtLeast).toBeGreaterThan(domFirst);
    expect(victims(["Ball at A1", "Gouf at G2", "Gyan at H2"], ["Dom at H1", "Zaku at I1"])).toEqual([
      "ZAK2",
      "DOM2",
      "GYA1",
      "GOU1",
    ]);
  });
});

describe("a dropped Arsenal (ME-ASYNC-7)", () => {
  const dropped = (friend: string, red = ["ZZ at B3"]) =>
    strike(["Zaku at E3 with Arsenal", friend], 2, { red, orders: { blue: ["sacrifice: never"] } }).droppedArsenals;

  it("is left only for a friend who can carry it (ME-EQ-6)", () => {
    expect(dropped("GM at F3")).toEqual(["E3"]);
    for (const friend of ["Turret at F3", "GM at F3 with Arsenal, Arsenal"]) expect(dropped(friend)).toEqual([]);
  });

  it("is not left where an enemy could move and pick it up in this very turn", () => {
    const battle = (at: string) =>
      skirmish({ red: ["ZZ at B3", `Dom at ${at}`], blue: ["Zaku at E3 with Arsenal", "Ball at F3"] })
        .nextDice([6, 6, 1, 1, 1], [2, 2])
        .shoot("ZZ", "Zaku");
    expect([battle("E7").droppedArsenals, battle("E8").droppedArsenals]).toEqual([[], ["E3"]]);
  });

  it("is left beside the enemy for a friend who can pick it up at once", () => {
    const battle = skirmish({ red: ["Zaku at A1 with Arsenal", "Ball at A4"], blue: ["Dom at B1"] });
    expect(battle.nextDice([1, 1], [6, 6, 6]).melee("Zaku", "Dom").droppedArsenals).toEqual(["A1"]);
  });
});

describe("what a destroyed unit leaves", () => {
  it("is its Ace, in its core unit, and no other card (ME-ASYNC-8)", () => {
    expect(
      strike(["Gundam at E3 with Ace, Assault"], 4, { orders: { blue: ["ace: never"] } }).unit("Core unit").cards,
    ).toEqual(["Ace"]);
  });

  it("comes down on dry ground, where that is as near as water (ME-ASYNC-9)", () => {
    const riders = ["Zakutanker at E3", "Zaku aboard Zakutanker", "GM aboard Zakutanker"];
    expect(strike(riders, 2, { map: { water: "E2 F3 E4" } }).unit("GM").at).toBe("D3");
  });
});

describe("for a silent player, Sortie", () => {
  const engineContext = { dice: seededDice(1), orders: [] };
  function timeOut(battle: Battle) {
    battle.match = answerByDefault(battle.match, engineContext).match;
    return battle;
  }
  function skipAfterLoss(...others: string[]) {
    const battle = strike(["Dom at E3", ...others], 3, { hands: { blue: ["Backup"] } }).endTurn();
    battle.match = skipTurn(battle.match, seatOf("blue"), engineContext).match;
    return battle;
  }

  it("sacrifices a cheaper unit, which pays the enemy less, and makes no even trade", () => {
    expect(timeOut(strike(["Gelgoog at E3", "Zaku at F3"], 4)).force("blue")).toEqual(["Gelgoog"]);
    expect(timeOut(strike(["Dom at E3", "Gyan at F3"], 3)).force("blue")).toEqual(["Gyan"]);
  });

  it("calls the dearest Backup rather than put them out of the game (ME-WIN-3)", () => {
    const battle = skipAfterLoss();
    expect([battle.outcome, battle.awaited]).toEqual([undefined, ["red"]]);
    expect(battle.state.units.at(-1)).toMatchObject({ seat: seatOf("blue"), cost: 1 });
  });

  it("otherwise leaves Backup in their hand", () => {
    expect(skipAfterLoss("GM at P12").hand("blue")).toEqual(["Backup"]);
  });
});
