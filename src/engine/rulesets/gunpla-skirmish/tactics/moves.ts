import { best } from "../../../basics/lists.js";
import { inchesBetween } from "../../../board/inches.js";
import { formatSquare, type Square } from "../../../board/square.js";
import type { CandidateMove } from "../../../core/tactics.js";
import { longestMove, needsBurn, walksOf, whyRooted } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { hasAction, legsLost } from "../unit.js";
import { attackCandidates } from "./attacks.js";
import { gainAt, SNAP } from "./matchups.js";
import type { PlaceWorth } from "./places.js";
import type { Situation } from "./situation.js";

/** The cost of moving, in points. A move must be worth making, and a burn is gone for two rounds (GS-M2). */
const MOVE_COST = { basic: 0.4, burn: 15 };
/** A suit that has lost a leg also gives up its dodge by burning (GS-P12). */
const LAME_BURN_COST = 15;

/** No assault follows a burn (GS-M2), so the best Snap Shot from a square is enough to judge it by. */
function snapShotFrom({ mapCache, rivals }: Situation, at: Square): number {
  const visible = rivals.filter(({ enemy }) => mapCache.sees(at, enemy.at));
  return Math.max(0, ...visible.map(({ enemy, ours }) => gainAt(ours.shots(SNAP), inchesBetween(at, enemy.at))));
}

/** The best basic move and the best burn, each counting the attacks that could follow it. */
export function moveCandidates(situation: Situation, unit: Unit, placeWorth: PlaceWorth): CandidateMove[] {
  const { view } = situation;
  if (!hasAction(unit, "movement") || whyRooted(unit)) return [];

  function candidateAt(at: Square, moved: "basic" | "burn"): CandidateMove {
    const there: Unit = { ...unit, at, activity: { ...unit.activity, step: "ranged", moved } };
    const attacks = attackCandidates(situation, there, placeWorth).map(({ worth }) => worth);
    const cost = MOVE_COST[moved] + (moved === "burn" && legsLost(unit) > 0 ? LAME_BURN_COST : 0);
    return { form: "move", values: [unit.tag, formatSquare(at)], worth: Math.max(placeWorth(at), ...attacks) - cost };
  }

  const { routes } = walksOf(view, unit, longestMove(view, unit));
  // Routes come nearest first.
  const firstBurn = routes.findIndex((walk) => needsBurn(view, unit, walk));
  const basics = firstBurn < 0 ? routes : routes.slice(0, firstBurn);
  const basic = best(
    basics.map(({ to }) => candidateAt(to, "basic")),
    ({ worth }) => worth,
  );
  const burn = best(routes.slice(basics.length), ({ to }) => snapShotFrom(situation, to) + placeWorth(to));
  return [basic, burn && candidateAt(burn.to, "burn")].filter((candidate) => candidate !== undefined);
}
