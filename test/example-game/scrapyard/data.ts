import { parseMap } from "../../../src/engine/board/map.js";
import { term } from "../../../src/engine/core/glossary.js";
import { ASK, type OrderTopic } from "../../../src/engine/core/standing-orders.js";

export const GAME = "Scrapyard";
export const POINTS = 9;

/** SY-R1 to SY-R3. */
export const ROSTER = [
  { name: "Skitter", cost: 2, speed: 4, dice: 2, hull: 2 },
  { name: "Hauler", cost: 3, speed: 3, dice: 3, hull: 3 },
  { name: "Crusher", cost: 4, speed: 2, dice: 4, hull: 4 },
];

export const READY_MADE = [
  { name: "Day shift", draft: "Crusher; Hauler; Skitter" },
  { name: "Night shift", draft: "3x Hauler" },
];

/** SY-G2. */
const GOAL = "Wreck every enemy rig. After round 5, the side that has wrecked more points wins.";
export const MISSIONS = [{ id: "claim", name: "Claim", goal: GOAL, lastRound: 5 }];

const HEAPS = `
  . . . . . . . .
  . . . . . . . .
  . # # . . . # .
  . . . . # . . .
  . . . # . . . .
  . # . . . # # .
  . . . . . . . .
  . . . . . . . .`;
export const MAPS = [{ id: "heaps", summary: "Sheds among the scrap", map: parseMap("Heaps", HEAPS) }];

/** SY-A3. */
export const SHED_PLATE: OrderTopic = {
  id: "plate",
  label: "Spare plate",
  trigger: "A shot hits your rig while it has its spare plate",
  perUnit: true,
  settings: [{ id: "wreck", label: "Shed it to save the rig" }, { id: "always", label: "Shed it at once" }, ASK],
  usual: "wreck",
};

export const GLOSSARY = [
  term("Hull", "how many hits it takes to wreck a rig.", "SY-A2", "hull"),
  term("Spare plate", "a rig can shed it, once, to cancel every hit of a shot.", "SY-A3", "spare plate"),
  term("Building", "it blocks moves and sight.", "SY-M1", "building"),
];
