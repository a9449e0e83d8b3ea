import { best, present, range } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import { canSee, isBlocking } from "../board/blocking.js";
import { INCHES_PER_SQUARE } from "../board/inches.js";
import { type Figure, type Harm, type Profile, SIGHT, type Sketch, type TerrainRules } from "../core/sketch.js";
import { convolve, type Spread } from "./attacks/chance.js";
import type { BattleUnit } from "./battle.js";
import { type BattleView, isToPlay } from "./battle-view.js";
import { totalScores } from "./score.js";

/** The parts that a game's `Planning` is made from. */

export const NO_HARM: Harm = { kill: 0, wound: 0 };

/** What a wound usually counts for, beside a kill. */
const USUAL_WEAR = 0.6;

/** The share of its target's worth that an attack takes. `isLate` says that a wound would come too late to matter. */
export function severity({ kill, wound, spent = 0 }: Harm, isLate = false): number {
  return kill + (isLate ? 0.01 : 1) * (USUAL_WEAR * wound - spent);
}

export function mostSevere<T extends { readonly harm: Harm }>(attacks: readonly T[], isLate = false): T | undefined {
  const attack = best(attacks, ({ harm }) => severity(harm, isLate));
  return attack && severity(attack.harm, isLate) > 0 ? attack : undefined;
}

/** `chances[n]` is the chance of n hits, and `healthAfter` is 0 for as many as would put the target out. */
export function harmOf(chances: readonly number[], healthAfter: (hits: number) => number): Harm {
  const before = healthAfter(0);
  let kill = 0;
  let wound = 0;
  for (const [hits, chance] of chances.entries()) {
    const after = healthAfter(hits);
    if (after <= 0) kill += chance;
    else wound += chance * (1 - after / before);
  }
  return { kill, wound };
}

/** The harm of attacks that are made one after another, where neither helps the other to kill. */
export function combined(first: Harm, second: Harm): Harm {
  const survives = (1 - first.kill) * (1 - second.kill);
  const wound = first.wound * (1 - second.kill) + second.wound * (1 - first.kill);
  return { kill: 1 - survives, wound: Math.min(survives, wound), spent: (first.spent ?? 0) + (second.spent ?? 0) };
}

/** The chance of each number of hits on the target, or with a `sign` of −1, on the attacker. */
export function hitChances(spread: Spread, sign: 1 | -1 = 1): number[] {
  const chances = range(0, Math.max(0, ...[...spread.keys()].map((hits) => sign * hits))).fill(0);
  for (const [hits, chance] of spread) {
    const index = Math.max(0, sign * hits);
    chances[index] = (chances[index] ?? 0) + chance;
  }
  return chances;
}

/** The chance of each total of hits from so many attacks. */
export function repeated(chances: readonly number[], times: number): number[] {
  return range(1, times).reduce((total) => convolve(total, chances), [1]);
}

/** For the games whose only terrain is what blocks both moves and sight. */
export const BLOCKING_TERRAIN: TerrainRules = {
  sight: (map, from, to) => (canSee(map, from, to) ? SIGHT.clear : SIGHT.blocked),
  sights: 2,
  gaits: [(map, at) => !isBlocking(map, at)],
};

/** A matchup's bands, from ranges in inches. */
export function bandsAt(inches: readonly number[]): number[] {
  return [...new Set(inches)].sort((a, b) => a - b).map((each) => each / INCHES_PER_SQUARE);
}

export function viewerOf({ own }: BattleView): Seat {
  return present(own, "a player's view").seat;
}

/** In a game that alternates sides, whether the seat's turn in this round is still to come. */
export function playsLater({ turn, first, sides }: BattleView, seat: Seat): boolean {
  const place = (each: Seat): number => (each - first + sides.length) % sides.length;
  return turn.number === 0 || place(seat) > place(turn.seat);
}

/** What a game says of a unit. Unless it says otherwise, each seat is a team, sides alternate, and a kill scores its price. */
export type UnitSketch<Fighter extends Profile> = Omit<
  Figure<Fighter>,
  "tag" | "at" | "isFriend" | "isWaiting" | "bounty"
> &
  Partial<Pick<Figure<Fighter>, "isFriend" | "isWaiting" | "bounty">>;

/** The sketch of a battle in which each seat plays for its own score. Only the viewer's units keep their `turns`, on its turn. */
export function battleSketch<Unit extends BattleUnit, Fighter extends Profile>(
  view: BattleView,
  units: readonly Unit[],
  sketchOf: (unit: Unit) => UnitSketch<Fighter>,
): Sketch<Fighter> {
  const seat = viewerOf(view);
  const figures = units.map((unit): Figure<Fighter> => {
    const { tag, at } = unit;
    const {
      price,
      bounty = price,
      health,
      rival,
      profile,
      engaged,
      turns,
      isFriend = unit.seat === seat,
      isWaiting = playsLater(view, unit.seat),
    } = sketchOf(unit);
    const mayAct = unit.seat === seat && isToPlay(view, seat);
    return {
      tag,
      at,
      isFriend,
      bounty,
      price,
      health,
      isWaiting,
      rival,
      profile,
      engaged,
      turns: mayAct ? turns : undefined,
    };
  });
  const { scenario, round, turn } = view;
  const trail = view.trails.at(-1);
  const rivals = totalScores(view);
  const [own = 0] = rivals.splice(seat, 1);
  return {
    map: scenario.map,
    round,
    roundsLeft: scenario.mission.lastRound - round,
    active: turn.active,
    justMoved: trail?.kind === "move" && trail.turn === turn.number ? trail.tag : undefined,
    lead: own - Math.max(0, ...rivals),
    reserves: 0,
    figures,
  };
}
