import { sum } from "../../../basics/lists.js";
import type { Planning } from "../../../core/planning.js";
import type { Sketch } from "../../../core/sketch.js";
import { opponentOf } from "../../../skirmish/battle.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { BLOCKING_TERRAIN, battleSketch, viewerOf } from "../../../skirmish/sketching.js";
import type { State, Unit, View } from "../state.js";
import { standingOf } from "../turns.js";
import { isFinished } from "../unit.js";
import { healthAfter, hullOf, matchup, profileOf, type UnitProfile } from "./matchup.js";
import { turnsOf } from "./turn.js";

/** Worths are in mechas, as the side with more of those wins (TMM-G3). */
const PRICES: Readonly<Record<Unit["kind"], number>> = { mecha: 1, husk: 0.3, "roy roy": 0.02 };
/** What an injury counts for in a tie. */
const PER_INJURY = 0.02;
/** The SP that a unit is expected to have in its next turn: its own, and a share of what the AP buy. */
const LIKELY_SP = 10;
/** What a point of a Phalanx shield is worth, besides the harm that it can be seen to stop. */
const SHIELD_HP = 0.06;

function sketch(view: View): Sketch<UnitProfile> {
  const seat = viewerOf(view);
  const battle = battleSketch(view, view.units, (unit) => {
    const hasTurns = unit.kind !== "roy roy";
    const canAct = hasTurns && !isFinished(view, unit);
    return {
      bounty: Number(unit.kind === "mecha"),
      price: PRICES[unit.kind],
      health: healthAfter(hullOf(unit), 0),
      profile: profileOf(view, unit, hasTurns ? LIKELY_SP : 0),
      turns: canAct ? () => turnsOf(view, unit) : undefined,
    };
  });
  const [own, other] = [standingOf(view, seat), standingOf(view, opponentOf(seat))];
  const lead = own.mechas - other.mechas - PER_INJURY * (own.injuries - other.injuries);
  const shields = view.units.map(({ seat: owner, shield }) => (owner === seat && shield?.isPaid ? shield.hp : 0));
  return { ...battle, lead, reserves: SHIELD_HP * sum(shields) };
}

export const planning: Planning<State, View, UnitProfile> = {
  terrain: BLOCKING_TERRAIN,
  // Plans cover these.
  tried: { sp: "never", grenade: "never", repair: "never", husk: "never", royroy: "never" },
  easyFear: 0.2,
  hasLongTurns: true,
  determinize: stateFromView,
  sketch,
  matchup,
};
