import { present, sum } from "../../../basics/lists.js";
import type { BoardMap } from "../../../board/map.js";
import { isTouching, type Square } from "../../../board/square.js";
import type { Planning } from "../../../core/planning.js";
import { SIGHT, type Sketch, type UnitTurn } from "../../../core/sketch.js";
import { isSeated } from "../../../skirmish/battle-view.js";
import { battleSketch, playsLater, type UnitSketch } from "../../../skirmish/sketching.js";
import { unitsOf, unitTagged } from "../../../skirmish/units.js";
import { hasJustMoved } from "../actions/move.js";
import { SACRIFICE } from "../data/orders.js";
import { missionOf, objectivesOf } from "../missions/all.js";
import { routesOf } from "../movement/routes.js";
import { canSee, coverOf, crossableOn } from "../movement/terrain.js";
import type { SeatView, State, Unit, View } from "../state.js";
import { areFriends, isCooperative } from "../teams.js";
import { determinize } from "./determinize.js";
import { dutyOf, errandsOf, leadOf } from "./errands.js";
import { healthAfter, IN_COVER, matchup, profileNextTurn, profileNow, type UnitProfile } from "./matchup.js";

/** In credits. */
const WORTH = { attachedCard: 0.25, handCard: 0.6, scannedBlip: 0.08 };

function sight(map: BoardMap, from: Square, to: Square): number {
  const bare = { scenario: { map }, units: [], blips: [] };
  if (!canSee(bare, from, to)) return SIGHT.blocked;
  return coverOf(bare, { tag: "target", at: to }, { tag: "shooter", at: from }) ? IN_COVER : SIGHT.clear;
}

function turnOf(view: SeatView, unit: Unit, toCapture: readonly string[]): UnitTurn<UnitProfile> {
  return {
    profile: profileNow(view, unit, hasJustMoved(view, unit)),
    stops: routesOf(view, unit).map(({ to, moves }) => ({ to, moves: moves.length })),
    canFallBack: true,
    errands: errandsOf(view, unit),
    duty: dutyOf(view, unit),
    mayAttack(from, tag, style) {
      const target = unitTagged(view, tag);
      if (!target.prize) return true;
      // Only a blow in melee captures (ME-STOLEN-3).
      if (style === "shoot" && toCapture.includes(tag) && isTouching(from, target.at) && unit.melee > 0) return false;
      return !missionOf(view).whyNotAttack?.({ ...unit, at: from }, target, style === "shoot" ? "shot" : "melee");
    },
  };
}

function reservesOf({ sides, own, ...view }: SeatView): number {
  const cards = sides.map(({ handSize = 0 }, seat) => (areFriends(view, own.seat, seat) ? handSize : -handSize));
  return WORTH.handCard * sum(cards) + WORTH.scannedBlip * (sides[own.seat]?.scanned.length ?? 0);
}

function sketch(view: SeatView): Sketch<UnitProfile> {
  const { seat } = view.own;
  const aims = unitsOf(view, seat).flatMap((unit) => objectivesOf(view, unit).filter((each) => "tag" in each));
  const toCapture = aims.flatMap(({ aim, tag }) => (aim === "capture" ? [tag] : []));

  function sketchOf(unit: Unit): UnitSketch<UnitProfile> {
    const isFriend = areFriends(view, seat, unit.seat);
    const reward = (unit.prize && !isFriend) || (isFriend && isCooperative(view)) ? 0 : unit.cost;
    const canAct = unit.actionsLeft > 0 || hasJustMoved(view, unit);
    return {
      isFriend,
      bounty: reward + Math.max(0, ...aims.map(({ tag, worth }) => (tag === unit.tag ? worth : 0))),
      price: unit.cost + WORTH.attachedCard * unit.cards.length,
      health: healthAfter(unit, 0),
      isWaiting: isCooperative(view) || playsLater(view, unit.seat),
      profile: profileNextTurn(view, unit),
      turns: canAct ? () => [turnOf(view, unit, toCapture)] : undefined,
    };
  }

  /** Half of the shuttle's worth is what it will pay the enemy, unless it is shot down (ME-ESCAPE-4). */
  const escapeOf = ({ tag, prize }: Unit): number =>
    prize === "shuttle" ? (aims.find((aim) => aim.tag === tag)?.worth ?? 0) / 2 : 0;

  const battle = battleSketch(view, view.units, sketchOf);
  return {
    ...battle,
    roundsLeft: missionOf(view).isLastTurn?.(view) ? 0 : battle.roundsLeft,
    active: view.turn.arrival?.tag,
    lead: leadOf(view) - sum(view.units.map(escapeOf)),
    reserves: reservesOf(view),
  };
}

export const planning: Planning<State, View, UnitProfile> = {
  orders: { [SACRIFICE.id]: "cheaper" },
  terrain: {
    sight,
    sights: 3,
    gaits: [(map, at) => crossableOn(map).jumping[at] === true, (map, at) => crossableOn(map).rolling[at] === true],
  },
  tried: {
    funnels: "always",
    barrage: "always",
    unload: "always",
    repair: "always",
    pickup: "always",
    scan: "always",
    // A trial would see the danger that a unit escapes by leaving, and not that its side may forfeit (ME-WIN-4).
    withdraw: "when urgent",
  },
  determinize,
  sketch: (view) => sketch(present(isSeated(view) ? view : undefined, "a player's view")),
  matchup,
};
