import { distance } from "../../../board/square.js";
import type { Planning } from "../../../core/planning.js";
import type { Sketch } from "../../../core/sketch.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { BLOCKING_TERRAIN, battleSketch, combined, NO_HARM, viewerOf } from "../../../skirmish/sketching.js";
import { DEFENSIVE_PACKS } from "../data/orders.js";
import { costOf } from "../forces/design.js";
import { rateOf } from "../movement/ways.js";
import type { State, Unit, View } from "../state.js";
import { REFRESHED } from "../unit.js";
import { matchup, profileOf, strikeHarm, type UnitProfile } from "./matchup.js";
import { companionsOf, jointAssaults, turnOf } from "./turn.js";

const HEALTH_WITH = { "Systems KO": 0.4, "Transmission KO": 0.7, noWeapon: 0.3 };

function healthOf({ weapons, lost, knockouts }: Unit): number {
  const disarmed = lost.length / Math.max(1, lost.length + weapons.length);
  return knockouts.reduce((share, each) => share * HEALTH_WITH[each], 1 - disarmed * (1 - HEALTH_WITH.noWeapon));
}

/** Missiles in flight count as if they had landed. */
function sketch(view: View): Sketch<UnitProfile> {
  const seat = viewerOf(view);
  const { active } = view.turn;
  let leadToCome = 0;
  const battle = battleSketch(view, view.units, (unit) => {
    const hasCompanion = companionsOf(view, unit).some(({ at }) => distance(at, unit.at) <= rateOf(unit));
    const profile = profileOf(view, { ...unit, ...REFRESHED, isReadied: unit.isReadied }, hasCompanion);
    const incoming = view.strikes.filter(({ target }) => target === unit.tag);
    const { kill, wound } = incoming.map((each) => strikeHarm(each.firer, each, profile)).reduce(combined, NO_HARM);
    const canAct = unit.actionsLeft > 0 && (active ?? unit.tag) === unit.tag;
    leadToCome += (unit.seat === seat ? -kill : kill) * costOf(unit);
    return {
      price: costOf(unit) * (1 - kill),
      health: healthOf(unit) * (1 - wound),
      isWaiting: unit.actionsLeft > 0,
      profile,
      turns: canAct ? () => [turnOf(view, unit), ...jointAssaults(view, unit)] : undefined,
    };
  });
  return { ...battle, lead: battle.lead + leadToCome };
}

export const planning: Planning<State, View, UnitProfile> = {
  orders: { [DEFENSIVE_PACKS.id]: "match" },
  // Infantry jump over anything (MA-I6).
  terrain: { ...BLOCKING_TERRAIN, gaits: [...BLOCKING_TERRAIN.gaits, () => true] },
  tried: { repair: "always", swarms: "always" },
  easyFear: 0.08,
  lookAhead: 400,
  determinize: stateFromView,
  sketch,
  matchup,
};
