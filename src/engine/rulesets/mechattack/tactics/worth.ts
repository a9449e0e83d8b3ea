import { memoised } from "../../../memo.js";
import { missileDefence, missiles } from "../combat/attack.js";
import { packsToMatch, readiedPacks, type Salvo } from "../combat/missiles.js";
import type { Crew } from "../data/items.js";
import { costOf } from "../forces/design.js";
import type { Knockout, Unit } from "../state.js";
import type { PlayerView } from "../view.js";
import type { Lore } from "./lore.js";

/** The share of its cost that a unit is still worth with each KO, and with no weapon left. */
const WORTH_WITH: Readonly<Record<Knockout, number>> = { "Systems KO": 0.6, "Transmission KO": 0.8 };
const WORTH_UNARMED = 0.6;

/** One position, as its viewer weighs it. Every worth and gain is in force points (MA-T8). */
export interface Situation {
  readonly lore: Lore;
  readonly view: PlayerView;
  readonly isLastRound: boolean;
  /** The share of the unit's worth that the missiles in flight are expected to leave. */
  spared(unit: Unit): number;
  /** What the unit is expected to be worth once the missiles in flight have landed. */
  worth(unit: Unit): number;
}

/** The share of a unit's worth that several attacks take between them. */
export function together(harms: readonly number[]): number {
  return 1 - harms.reduce((spared, harm) => spared * (1 - harm), 1);
}

/** It expects a readied target to match the strike's dice, as the computer's own orders do. */
export function strikeHarm(lore: Lore, crew: Crew, salvo: Salvo, target: Unit): number {
  const defence = missileDefence(target, packsToMatch(salvo, target, readiedPacks(target)));
  return lore.harm(missiles(crew, salvo, defence), target);
}

function condition({ weapons, lost, knockouts }: Unit): number {
  const disarmed = lost.length / Math.max(1, lost.length + weapons.length);
  return knockouts.reduce((share, knockout) => share * WORTH_WITH[knockout], 1 - disarmed * (1 - WORTH_UNARMED));
}

export function situationOf(lore: Lore, view: PlayerView): Situation {
  const isLastRound = view.round === view.scenario.mission.lastRound;
  const spared = memoised((unit: Unit) => {
    const incoming = view.strikes.filter(({ target }) => target === unit.tag);
    return 1 - together(incoming.map((strike) => strikeHarm(lore, strike.firer.crew, strike, unit)));
  });
  const worth = memoised((unit: Unit) => costOf(unit) * spared(unit) * (isLastRound ? 1 : condition(unit)));
  return { lore, view, isLastRound, spared, worth };
}
