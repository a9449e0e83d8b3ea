import { describe, expect, it } from "vitest";
import { bestOf } from "../../enumeration.js";
import { misses, RED_FIRST, skirmish } from "./skirmish.js";

/** The chance of each number of hits from Trained dice: 4 and 5 score one, and a 6 two and another die (MA-H1). */
function hitChances(dice: number): number[] {
  const chances = new Array(60).fill(0);
  let open = new Map([[`${dice} 0`, 1]]);
  while (open.size > 0) {
    const next = new Map<string, number>();
    for (const [key, chance] of open) {
      const [left, hits] = key.split(" ").map(Number);
      if (left === 0 || hits >= 57) chances[hits] += chance;
      else if (chance > 1e-10) {
        for (const face of [1, 2, 3, 4, 5, 6]) {
          const after = face === 6 ? `${left} ${hits + 2}` : `${left - 1} ${hits + Number(face >= 4)}`;
          next.set(after, (next.get(after) ?? 0) + chance / 6);
        }
      }
    }
    open = next;
  }
  return chances;
}
const HITS = Array.from({ length: 60 }, (_, dice) => hitChances(dice));

function overNetHits(attack: number, defence: number, figure: (net: number) => number): number {
  const figures = HITS.map((_, net) => (net > 0 ? figure(net) : 0));
  let total = 0;
  for (const [hits, a] of HITS[attack].entries())
    for (const [stopped, b] of HITS[defence].entries()) if (hits > stopped) total += a * b * figures[hits - stopped];
  return total;
}

/** The chance that the Effect is 5 or more (MA-D1, MA-D2). */
const gunKill = (dice: number, armour: number, bonus = 0) =>
  overNetHits(dice, armour, (net) => [1, 2, 3, 4, 5, 6].filter((face) => face + net - 1 + bonus >= 5).length / 6);
const guidedKill = (dice: number, defence: number, armour: number) =>
  overNetHits(dice, defence, (through) => gunKill(through, armour, 3));

/** What is left after a Class 2 gun's one net hit causes this Effect. */
function weaponsLeft(victim: string, armour: number, effect: number, order?: string) {
  const battle = skirmish({ red: ["Seeker at C15"], blue: [`${victim} at C5`] });
  if (order) battle.order(effect === 3 ? "blue" : "red", effect === 3 ? "lose" : "destroy", order);
  const tag = battle.tags[1];
  return battle.nextDice([4, 1], misses(armour), [effect]).play("fire", "SEE1", tag).unit(tag).weapons;
}

describe("the weapon lost to an Effect (MA-N1, MA-N3)", () => {
  // Against the Seeker's one armour die and no missile defence.
  const victims = [
    { name: "Bobcat", armour: 1, kills: { "Class 1": gunKill(1, 1), GMS: guidedKill(2, 0, 1) } },
    { name: "Raptor", armour: 2, kills: { "Class 1": 1 - (1 - gunKill(1, 1)) ** 2, GMS: guidedKill(4, 0, 1) } },
    {
      name: "Heavy (size 3) with GMS, Class 1, Class 2",
      armour: 3,
      kills: { "Class 2": 1 - (1 - gunKill(1, 1)) * (1 - gunKill(2, 1)), GMS: guidedKill(6, 0, 1) },
    },
    { name: "Gun (size 2) with Class 3, CM", armour: 2, kills: { "Class 3": gunKill(3, 1), CM: 0 } },
  ];

  it.each(victims)("is never the deadliest of a $name when its owner picks", ({ name, armour, kills }) => {
    const [deadliest] = bestOf(Object.keys(kills), (weapon) => kills[weapon]);
    expect(weaponsLeft(name, armour, 3)).toContain(deadliest);
  });

  it.each(victims)("is the deadliest of a $name when the enemy picks", ({ name, armour, kills }) => {
    const [deadliest] = bestOf(Object.keys(kills), (weapon) => kills[weapon]);
    expect(weaponsLeft(name, armour, 4)).not.toContain(deadliest);
  });

  it("is point defence when the enemy has no missiles, and not when it has", () => {
    expect(weaponsLeft("Raptor", 2, 3)).toEqual(["Class 1", "Class 1", "GMS"]);
    const battle = skirmish({ red: ["Raptor at C15"], blue: ["Raptor at C5"] });
    battle.nextDice([4], misses(2), [3]).play("fire", "RAP1", "RAP2", "Class 1");
    expect(battle.unit("RAP2").weapons).toEqual(["Class 1", "PDS", "GMS"]);
  });

  it("still goes by price for a player who has ordered that", () => {
    expect(weaponsLeft("Bobcat", 1, 3, "cheapest")).toEqual(["Class 1"]);
    expect(weaponsLeft("Bobcat", 1, 4, "dearest")).toEqual(["GMS"]);
  });
});

describe("defensive swarms (MA-N2)", () => {
  /** A readied Badger, with 6 packs and armour 3, meets one strike of so many launches. */
  function packsFired(firer: string, launches: number, dice: number, round = 1) {
    const battle = skirmish({ red: [`${firer} at C15`], blue: ["Badger at C5"], round });
    for (let launched = 0; launched < launches; launched++) battle.play("launch", battle.tags[0], "BAD2");
    battle.end().play("swarms", "BAD2").nextDice(misses(dice));
    if (round < 8) battle.nextDice(RED_FIRST);
    return 6 - (battle.end().state.units[1].weapons.find(({ item }) => item === "Swarm")?.packs ?? 0);
  }

  it.each([
    ["Bobcat", 1, 2],
    ["Raptor", 1, 4],
    ["Raptor", 2, 8],
  ])("fire at a %s's %i launches while a pack adds 3 in 100 to the chance of surviving", (firer, launches, dice) => {
    const wanted = bestOf([0, 1, 2, 3, 4, 5, 6], (packs) => -guidedKill(dice, 4 * packs, 3) - 0.03 * packs);
    expect(wanted).toContain(packsFired(firer, launches, dice));
  });

  it("keep no pack in the last round", () => {
    expect(packsFired("Bobcat", 1, 2, 8)).toBe(6);
  });
});
