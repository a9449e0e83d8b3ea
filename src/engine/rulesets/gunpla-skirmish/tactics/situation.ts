import type { Outlook } from "../../../core/tactics.js";
import type { Unit, View } from "../state.js";
import { enemiesOf } from "../unit.js";
import type { MapCache } from "./map-cache.js";
import { AIMED, type Matchup, type Matchups } from "./matchups.js";

/** What one decision is made from. */
export interface DecisionContext {
  readonly view: View;
  readonly outlook: Outlook;
  readonly mapCache: MapCache;
  readonly matchup: Matchups;
}

export interface Rival {
  readonly enemy: Unit;
  readonly ours: Matchup;
  readonly theirs: Matchup;
}

/** How one suit measures up to each enemy. It holds wherever the suit moves to. */
export interface Situation extends DecisionContext {
  readonly rivals: readonly Rival[];
  /** The suit has a loaded gun that could hurt one of its rivals. */
  readonly isGunner: boolean;
}

export function situationOf(context: DecisionContext, unit: Unit): Situation {
  const { view, matchup } = context;
  const rivals = enemiesOf(view, unit.seat).map((enemy) => ({
    enemy,
    ours: matchup(unit, enemy),
    theirs: matchup(enemy, unit),
  }));
  return { ...context, rivals, isGunner: rivals.some(({ ours }) => ours.shots(AIMED).length > 0) };
}
