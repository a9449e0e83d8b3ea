import { memoised } from "../../../basics/memo.js";
import type { Square } from "../../../board/square.js";
import type { Outlook } from "../../../core/tactics.js";
import { unitsOf } from "../../../skirmish/units.js";
import { objectivesOf } from "../missions/all.js";
import { lengthOf, moveLength, routesOf } from "../movement/routes.js";
import type { SeatView, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { enemiesOf } from "../unit.js";
import type { MapCache } from "./map-cache.js";
import { type Matchup, matchupOf, type Stakes } from "./matchups.js";
import { relevanceOf } from "./objectives.js";
import { futureOf, powerOf } from "./worth.js";

/** One position, as one player weighs it up. */
export interface Situation extends Stakes {
  readonly outlook: Outlook;
  readonly units: readonly Unit[];
  readonly enemies: readonly Unit[];
  matchup(attacker: Unit, target: Unit): Matchup;
  /** The farthest squares that an enemy could shoot from after one Move. */
  vantages(enemy: Unit): readonly Square[];
}

export function situationOf(mapCache: MapCache, view: SeatView, outlook: Outlook): Situation {
  const { seat } = view.own;
  const units = unitsOf(view, seat);
  const future = futureOf(view);
  const quarries = units.flatMap((unit) => objectivesOf(view, unit).filter((each) => "tag" in each));

  function stake(unit: Unit, style: "shot" | "melee" = "shot"): number {
    const aims = quarries.filter(({ tag, aim }) => tag === unit.tag && (aim !== "capture" || style === "melee"));
    const reward = unit.prize && !areFriends(view, seat, unit.seat) ? 0 : unit.cost;
    const kill = relevanceOf(view, quarries, unit) * (reward + powerOf(unit, future));
    return kill + Math.max(0, ...aims.map(({ worth }) => worth));
  }

  const stakes = { view, mapCache, future, stake: memoised(stake, (unit, style) => unit.tag + style) };
  const matchup = memoised(
    (attacker: Unit, target: Unit) => matchupOf(stakes, attacker, target),
    (attacker, target) => attacker.tag + target.tag,
  );
  const vantages = memoised((enemy: Unit) => {
    const routes = routesOf(view, enemy, 1).filter((route) => lengthOf(route) > moveLength(enemy) - 1);
    return routes.map(({ to }) => to);
  });
  return { ...stakes, vantages, outlook, units, enemies: enemiesOf(view, seat), matchup };
}
