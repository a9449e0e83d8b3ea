import { range } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Planning } from "../../engine/core/planning.js";
import type { GameState } from "../../engine/core/ruleset.js";
import { type Harm, type Matchup, type Melee, type Profile, SIGHT } from "../../engine/core/sketch.js";
import { severity } from "../../engine/skirmish/sketching.js";

/** A matchup that works each answer out once. */
export interface KnownMatchup extends Required<Matchup> {
  /** Differs from that of every other matchup of its game. */
  readonly id: number;
  readonly attacker: Profile;
  /** The largest share of the target that a turn could take. */
  firepower(): number;
}

/** A profile, with its matchups against each target that it has met. */
export interface KnownProfile {
  readonly profile: Profile;
  against(target: KnownProfile): KnownMatchup;
}

/** An ordinary game meets a few hundred. */
const MOST_MATCHUPS = 2000;

function remembering(matchup: Matchup, attacker: Profile, sights: number, id: number): KnownMatchup {
  const { bands } = matchup;
  // Searches ask these millions of times, so they are arrays and not maps. Null stands for no attack.
  const shots: (Harm | null | undefined)[] = new Array(attacker.reach.length * sights * bands.length).fill(undefined);
  const melees: (Melee | null)[] = [];
  let firepower: number | undefined;

  function shoot(distance: number, sight: number, moves: number): Harm | undefined {
    let band = 0;
    while (band < bands.length && distance > (bands[band] ?? 0)) band++;
    if (band === bands.length) return undefined;
    const index = (moves * sights + sight) * bands.length + band;
    if (shots[index] === undefined) shots[index] = matchup.shoot(bands[band] ?? 0, sight, moves) ?? null;
    return shots[index] ?? undefined;
  }

  function fight(moves: number, hasMoved: boolean): Melee | undefined {
    const index = 2 * moves + Number(hasMoved);
    if (melees[index] === undefined) melees[index] = matchup.fight?.(moves, hasMoved) ?? null;
    return melees[index] ?? undefined;
  }

  function hardestBlow(): number {
    const blows = range(0, 1).flatMap((moves) => [shoot(2, SIGHT.clear, moves), fight(moves, moves > 0)?.dealt]);
    return Math.max(0, ...blows.map((harm) => (harm ? severity(harm) : 0)));
  }

  return {
    id,
    attacker,
    bands,
    shoot,
    fight,
    firepower() {
      firepower ??= hardestBlow();
      return firepower;
    },
  };
}

/** Returns a function that gives equal profiles the same `KnownProfile`, until it has grown large and starts afresh. */
export function profileCache(planning: Planning<GameState, unknown>): (profile: Profile) => KnownProfile {
  const known = new Map<string, KnownProfile>();
  let matchups = 0;
  let forgetAt = MOST_MATCHUPS;
  return (given) => {
    if (matchups >= forgetAt) {
      known.clear();
      forgetAt = matchups + MOST_MATCHUPS;
    }
    const key = JSON.stringify(given);
    const found = known.get(key);
    if (found) return found;
    // The copy keeps nothing of the view alive.
    const profile: Profile = JSON.parse(key);
    const against = memoised((target: KnownProfile) =>
      remembering(planning.matchup(profile, target.profile), profile, planning.terrain.sights, matchups++),
    );
    const added = { profile, against };
    known.set(key, added);
    return added;
  };
}
