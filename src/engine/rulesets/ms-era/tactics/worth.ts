import { sum } from "../../../basics/lists.js";
import type { Spread } from "../../../skirmish/attacks/chance.js";
import { BLIP_KINDS, type BlipKind } from "../data/blips.js";
import { ARMORED_SHIELD } from "../data/cards.js";
import type { SeenBlip, Unit, View } from "../state.js";
import { copiesOn, hitsLeft } from "../unit.js";

// Every worth in this folder is in credits.

/** What each point of a force goes on to earn or deny, with most of the game still to play. */
const EARNING_POWER = 0.8;
const POINTS_PER_CARD = 0.25;
/** The share of a kill that is already won by wearing a unit down to its last hit. */
const WOUNDS = 0.85;
/** With more rounds left than this, one more changes no plan. */
const HORIZON = 3;

/** The worth of each kind of blip to whoever flips it. */
const BLIPS: Readonly<Record<BlipKind, number>> = {
  Intel: 1,
  Resources: 0.7,
  "Weapons Cache": 0.45,
  Tragedy: 0.15,
  "Minoffski Screen": 0.05,
  Resistance: -0.1,
};

/** How much of the game is still to come: 1 early on, and 0 in the last round. */
export function futureOf({ scenario, round }: View): number {
  return Math.min(1, (scenario.mission.lastRound - round) / HORIZON);
}

/** What the unit will yet do for its side. */
export function powerOf(unit: Unit, future: number): number {
  return EARNING_POWER * future * (unit.cost + POINTS_PER_CARD * unit.cards.length);
}

function shieldsOf(unit: Unit): number {
  return copiesOn(unit, "Shield") + copiesOn(unit, ARMORED_SHIELD);
}

/** How much of the unit's destruction has been achieved after so many more hits, from 0 to 1. */
export function ruinOf(unit: Unit, hits: number, future: number): number {
  const left = hitsLeft(unit) + shieldsOf(unit) - hits;
  if (left <= 0) return 1;
  return (WOUNDS * (1 + future) * (unit.defence - left)) / (2 * unit.defence);
}

/** The share of the unit's destruction that an attack is expected to add. `sign` is −1 for counter-hits. */
export function expectedRuin(spread: Spread, unit: Unit, future: number, sign: 1 | -1 = 1): number {
  const before = ruinOf(unit, 0, future);
  let added = 0;
  for (const [net, chance] of spread) if (net * sign > 0) added += chance * (ruinOf(unit, net * sign, future) - before);
  return added;
}

export function blipWorth({ scenario }: View, { kind, isFaceUp }: SeenBlip): number {
  if (kind === "Minoffski Screen" && isFaceUp) return 0;
  if (kind) return BLIPS[kind];
  const { blipSet } = scenario;
  return sum(BLIP_KINDS.map((each) => blipSet[each] * BLIPS[each])) / sum(Object.values(blipSet));
}
