import { packsToMatch, readiedPacks, type Salvo } from "../attack/missiles.js";
import { missileDefence, missiles } from "../attack/pools.js";
import type { Crew } from "../data/items.js";
import type { Knockout, Unit } from "../state.js";
import type { MapCache } from "./map-cache.js";

/** The share of its cost that a unit is still worth with each KO, and with no weapon left. */
const WORTH_WITH: Readonly<Record<Knockout, number>> = { "Systems KO": 0.6, "Transmission KO": 0.8 };
const WORTH_UNARMED = 0.6;

/** The share of a unit's worth that several attacks take between them. */
export function together(harms: readonly number[]): number {
  return 1 - harms.reduce((spared, harm) => spared * (1 - harm), 1);
}

/**
 * Returns a missile strike's harm. It expects a readied target to match the strike's dice, as the computer's own orders
 * do.
 */
export function strikeHarm(mapCache: MapCache, crew: Crew, salvo: Salvo, target: Unit): number {
  const defence = missileDefence(target, packsToMatch(salvo, target, readiedPacks(target)));
  return mapCache.harm(missiles(crew, salvo, defence), target);
}

/** The share of its cost that a damaged unit is still worth. */
export function condition({ weapons, lost, knockouts }: Unit): number {
  const disarmed = lost.length / Math.max(1, lost.length + weapons.length);
  return knockouts.reduce((share, knockout) => share * WORTH_WITH[knockout], 1 - disarmed * (1 - WORTH_UNARMED));
}
