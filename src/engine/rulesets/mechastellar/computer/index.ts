import { groundAt } from "../../../board/map.js";
import type { Planning } from "../../../core/planning.js";
import type { Sketch } from "../../../core/sketch.js";
import { opponentOf, sideOf } from "../../../skirmish/battle.js";
import { stateFromView } from "../../../skirmish/battle-view.js";
import { battleSketch, viewerOf } from "../../../skirmish/sketching.js";
import type { Activation, State, Unit, View } from "../state.js";
import { actorOf, mayActNow, newActivation } from "../unit.js";
import { matchup, priceOf, profileOf, sight, type UnitProfile, WORTH } from "./matchup.js";
import { turnsOf } from "./turn.js";

/** A unit is expected to Aim a little, and to Focus with any Action that it has no gun for. */
function likelyTurn(unit: Unit): Activation {
  const turn = newActivation(unit);
  turn.aim = 1;
  turn.focus = Math.max(0, turn.actionsLeft - unit.guns.length);
  return turn;
}

function sketch(view: View): Sketch<UnitProfile> {
  const seat = viewerOf(view);
  const battle = battleSketch(view, view.units, (unit) => {
    const profile = profileOf(view, Object.assign({}, unit, { turn: likelyTurn(unit) }), 1);
    const isFriend = unit.seat === seat;
    return {
      bounty: unit.frame,
      price: priceOf(unit),
      health: unit.hpLeft / unit.hp,
      isWaiting: !unit.hasActivated,
      rival: view.challenge?.includes(unit.tag) ? view.challenge.find((tag) => tag !== unit.tag) : undefined,
      // An engaged unit can't be shot (MST-MEL-8).
      profile: isFriend ? { ...profile, isEngaged: false } : profile,
      engaged: isFriend ? { ...profile, isEngaged: true } : undefined,
      turns: mayActNow(view, unit) ? () => turnsOf(view, actorOf(view, unit)) : undefined,
    };
  });
  const momentum = sideOf(view, seat).momentum - sideOf(view, opponentOf(seat)).momentum;
  return { ...battle, reserves: WORTH.momentum * momentum };
}

export const planning: Planning<State, View, UnitProfile> = {
  terrain: {
    sight,
    sights: 5,
    gaits: [(map, at) => groundAt(map, at) !== "building", () => true],
  },
  tried: {
    throttle: "always",
    aim: "before an attack",
    focus: "before an attack",
    strike: "before an attack",
    gambit: "before an attack",
    allout: "before an attack",
    face: "never",
  },
  easyFear: 0.2,
  lookAhead: 200,
  determinize: stateFromView,
  sketch,
  matchup,
};
