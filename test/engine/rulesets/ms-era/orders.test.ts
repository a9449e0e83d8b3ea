import { describe, expect, it } from "vitest";
import { type Layout, skirmish } from "./skirmish.js";

describe("the Sacrifice order", () => {
  /** Three hits on Blue's Dom, which is worth 2. */
  function strike(friends: string[], ...orders: string[]) {
    const battle = skirmish({ red: ["ZZ at C3"], blue: ["Dom at E3", ...friends], orders: { blue: orders } });
    return battle.nextDice([6, 6, 6, 1, 1], [2, 2, 2]).shoot("ZZ", "Dom");
  }

  it("asks by default, unless the friends cost more than the unit that they would save (ME-ASYNC-3)", () => {
    expect(strike(["Zaku at F3"]).pausedFor).toBe("Sacrifice");
    expect(strike(["Gyan at F3"]).pausedFor).toBe("Sacrifice");
    expect(strike(["Gelgoog at F3"]).force("blue")).toEqual(["Gelgoog"]);
    expect(strike(["Gelgoog at F3"], "sacrifice: ask").pausedFor).toBe("Sacrifice");
  });

  it("by default gives no whole unit for a damaged one of the same cost, unless that has a card (ME-ASYNC-3)", () => {
    const shotAt = (victim: string) =>
      skirmish({ red: ["ZZ at C3"], blue: [victim, "Gyan at F3"] })
        .nextDice([6, 6, 1, 1, 1], [2, 2])
        .shoot("ZZ", "Dom");
    expect(shotAt("Dom at E3 with 1 damage").force("blue")).toEqual(["Gyan"]);
    expect(shotAt("Dom at E3 with 1 damage, Arsenal").pausedFor).toBe("Sacrifice");
  });

  it("can be for an even trade too", () => {
    expect(strike(["Gyan at F3"], "sacrifice: even").force("blue")).toEqual(["Dom"]);
    expect(strike(["Gelgoog at F3"], "sacrifice: even").force("blue")).toEqual(["Gelgoog"]);
  });

  it("can be never", () => {
    expect(strike(["Zaku at F3"], "sacrifice: never").force("blue")).toEqual(["Zaku"]);
  });

  it("can be always, which gives up the cheapest friend", () => {
    expect(strike(["Gelgoog at F3"], "sacrifice: always").force("blue")).toEqual(["Dom"]);
    expect(strike(["Gelgoog at F3", "GM at F4"], "sacrifice: always").force("blue")).toEqual(["Dom", "Gelgoog"]);
  });

  it("can be only for a dearer unit", () => {
    expect(strike(["Zaku at F3"], "sacrifice: cheaper").force("blue")).toEqual(["Dom"]);
    expect(strike(["Gyan at F3"], "sacrifice: cheaper").force("blue")).toEqual(["Gyan"]);
  });

  it("for one unit outranks the general one", () => {
    const battle = strike(["GM at F3", "Gyan at F4"], "sacrifice: never", "sacrifice GYA2: always");
    expect(battle.force("blue")).toEqual(["Dom", "GM"]);
  });

  it("lapses with its unit, tells its owner alone, and never fires for a namesake", () => {
    const battle = skirmish({
      red: ["ZZ at H4"],
      blue: ["Gyan at H6", "Gelgoog at H1"],
      hands: { blue: ["Backup"] },
      orders: { blue: ["sacrifice: never", "sacrifice GYA2: always"] },
    });
    battle.nextDice([6, 6, 6, 1, 1], [2, 2, 2]).shoot("ZZ", "Gyan");
    expect(battle.whispersTo("blue")).toEqual([
      "Your Sacrifice order for GYA2 has lapsed, because that unit has left the game.",
    ]);
    expect([...battle.news, ...battle.whispersTo("red")].join()).not.toContain("order");
    expect(battle.orders.map(({ unit }) => unit)).toEqual([undefined]);

    battle.endTurn().play("backup", "Gyan (base 2)", "I1").endTurn();
    expect(battle.unit("Gyan").tag).toBe("GYA4");
    expect(battle.nextDice([6, 6, 6, 6, 1], [2, 2, 2, 2]).shoot("ZZ", "Gelgoog").force("blue")).toEqual(["Gyan"]);
  });
});

/** Red is about to flip, and then pick up, a blip at D3. Blue is behind a wall. */
function trap(blue: string[], layout: Partial<Layout>, blip = "Intel") {
  return skirmish({ red: ["Gelgoog at A3"], blue, map: { tower: "J1:J12" }, blips: [`${blip} at D3`], ...layout });
}

describe("the Ambush order", () => {
  function flip(blue: string[], ...orders: string[]) {
    return trap(blue, { hands: { blue: ["Ambush"] }, orders: { blue: orders } })
      .anyDice()
      .move("Gelgoog", "C3");
  }

  it("springs by default with the best unit and attack, at even odds or better", () => {
    expect(flip(["Zaku at L1", "Gyan at L3"]).news).toContain("GYA2 Gyan attacks GEL1 Gelgoog in melee");
  });

  it("holds back at worse odds, and tells its owner alone", () => {
    const battle = flip(["Zaku at L1"]);
    expect(battle.hand("blue")).toEqual(["Ambush"]);
    expect(battle.whispersTo("blue")).toEqual([
      "Your Ambush stayed in your hand at blip 1.",
      "To ambush GEL1 you needed a unit that no enemy could see, and by default even odds of a hit. See /orders.",
    ]);
    expect(battle.whispersTo("red")).toEqual([]);
  });

  it("can hold out for 3 chances in 4", () => {
    expect(flip(["Gyan at L1"], "ambush: even").hand("blue")).toEqual([]);
    expect(flip(["Gyan at L1"], "ambush: likely").hand("blue")).toEqual(["Ambush"]);
    expect(flip(["ZZ at L1 with Arsenal, Arsenal"], "ambush: likely").hand("blue")).toEqual([]);
  });

  it("can be always, never or ask", () => {
    expect(flip(["Zaku at L1"], "ambush: always").hand("blue")).toEqual([]);
    expect(flip(["ZZ at L1"], "ambush: never").hand("blue")).toEqual(["Ambush"]);
    expect(flip(["ZZ at L1"], "ambush: ask").pausedFor).toBe("Ambush");
  });

  it("can keep one unit out of it", () => {
    const battle = flip(["ZZ at L1", "Gyan at L3"], "ambush ZZ2: never");
    expect(battle.unit("ZZ").at).toBe("L1");
    expect(battle.hand("blue")).toEqual([]);
  });
});

describe("the Boobytrap order", () => {
  function reach(blip: string, orders: string[]) {
    const battle = trap(["GM at L1"], { hands: { blue: ["Boobytrap"] }, orders: { blue: orders } }, blip);
    battle.move("Gelgoog", "C3").anyDice();
    if (blip === "Resources") return battle.play("repair");
    return blip === "Intel" ? battle.play("pickup") : battle.play("pickup", "Gelgoog", "Cache", "Ace");
  }

  it.each([
    [[], ["Intel", "Weapons Cache"]],
    [["boobytrap: intel"], ["Intel"]],
    [["boobytrap: always"], ["Intel", "Weapons Cache", "Resources"]],
    [["boobytrap: never"], []],
  ])("%j springs on %j", (orders, blips) => {
    const sprung = ["Intel", "Weapons Cache", "Resources"].filter((blip) => !reach(blip, orders).hand("blue").length);
    expect(sprung).toEqual(blips);
  });

  it("can be ask (ME-ASYNC-6)", () => {
    expect(reach("Intel", ["boobytrap: ask"]).answer("pass").credits.red).toBe(1);
    expect(reach("Intel", ["boobytrap: ask"]).anyDice().answer("spring").credits.red).toBe(0);
  });
});

describe("the Ace order", () => {
  const duel = (...orders: string[]) =>
    skirmish({ red: ["Zaku at C3 with Ace"], blue: ["Dom at E3"], orders: { red: orders } });

  it("rerolls by default only when that can help (ME-ASYNC-2)", () => {
    expect(duel().anyDice().shoot("Zaku", "Dom").pools).toEqual([2, 3, 1]);
    expect(duel().nextDice([6, 5], [2, 2, 2]).shoot("Zaku", "Dom").pools).toEqual([2, 3]);
  });

  it("can be never", () => {
    expect(duel("ace: never").anyDice().shoot("Zaku", "Dom").pools).toEqual([2, 3]);
  });

  it("can be ask, which marks the best answer and allows any", () => {
    const battle = duel("ace: ask").nextDice([4, 1], [5, 2, 2]).shoot("Zaku", "Dom");
    expect(battle.options("answer").map(({ value, note }) => [value, note])).toEqual([
      ["1", "best odds"],
      ["4", undefined],
      ["keep", undefined],
    ]);
    expect(battle.answer("Keep the dice").pools).toEqual([]);
  });
});

describe("the Shield die order", () => {
  function defenceDice(attacker: string, defender: string, ...orders: string[]) {
    const battle = skirmish({
      red: [`${attacker} at C3`],
      blue: [`${defender} at D3 with Shield`],
      orders: { blue: orders },
    });
    return battle.anyDice().play("melee").pools[1];
  }

  it("by default takes the die when outmatched, and keeps counter-hits when stronger (ME-ASYNC-1)", () => {
    expect(defenceDice("ZZ", "Guntank")).toBe(2);
    expect(defenceDice("Zaku", "ZZ")).toBe(5);
  });

  it("can be always or never", () => {
    expect(defenceDice("Zaku", "ZZ", "shield: always")).toBe(6);
    expect(defenceDice("ZZ", "Guntank", "shield: never")).toBe(1);
  });
});

describe("the Dropped Arsenal order", () => {
  /** The shooter is 2 squares from the wreck. */
  function wreck(friendAt: string, ...orders: string[]) {
    const battle = skirmish({
      red: ["Dom at C3"],
      blue: ["Zaku at E3 with Arsenal", `Ball at ${friendAt}`],
      orders: { blue: orders },
    });
    return battle.nextDice([6, 6, 1], [2, 2]).shoot("Dom", "Zaku");
  }

  it("by default drops it only if a friend is nearer than any enemy (ME-ASYNC-7)", () => {
    expect(wreck("F3").droppedArsenals).toEqual(["E3"]);
    expect(wreck("G3").droppedArsenals).toEqual([]);
  });

  it("can be always, never or ask", () => {
    expect(wreck("P12", "arsenal: always").droppedArsenals).toEqual(["E3"]);
    expect(wreck("F3", "arsenal: never").droppedArsenals).toEqual([]);
    expect(wreck("P12", "arsenal: ask").answer("Leave it").droppedArsenals).toEqual(["E3"]);
  });
});

describe("a question for the defender", () => {
  function paused() {
    const battle = skirmish({ red: ["Dom at C3"], blue: ["Zaku at E3", "GM at F3"] });
    return battle.nextDice([6, 6, 1], [2, 2]).shoot("Dom", "Zaku");
  }

  it("leaves the attacker no second attack, and names who is awaited", () => {
    expect(paused().seenBy("red")).toMatchObject({ forms: [], headline: "Waiting for Blue: Sacrifice" });
  });

  it("makes the defender the one awaited, for every viewer, with only the answer to give", () => {
    const battle = paused();
    for (const viewer of ["red", "blue", "spectator"] as const) expect(battle.seenBy(viewer).awaited).toEqual([1]);
    expect(battle.seenBy("blue").forms.map(({ id }) => id)).toEqual(["answer"]);
  });

  it("hands the turn back once answered, without rolling or telling anything twice", () => {
    const battle = paused().answer("none");
    expect(battle).toMatchObject({ awaited: ["red"], pools: [] });
    expect(battle.news[0]).toBe("💥 ZAK2 Zaku is destroyed: 1 credit to Red.");
    expect(battle.unit("Dom").actionsLeft).toBe(1);
  });
});
