import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { groundAt } from "../../../board/map.js";
import { isTouching, type Square } from "../../../board/square.js";
import { memoised } from "../../../memo.js";
import { nearestFirst } from "../../../pieces.js";
import { poolSize } from "../../../pool.js";
import { reachOf, timedEvade } from "../combat/contests.js";
import type { Unit } from "../state.js";
import { type Actor, actorOf, enemiesOf, isFlying } from "../unit.js";
import { meleeWorth, shotJudge } from "./attacks.js";
import { leadOf } from "./score.js";
import type { Situation } from "./survey.js";

/** What a square is worth to a unit that ends its turn there. */
export type PlaceJudge = (at: Square) => number;

/** For each square that lies between a unit and a good shot. */
const CLOSING = 0.02;
const WOOD = 0.1;
const EVADE_POINT = 0.04;
/** How much of an enemy's best attack is feared. It has other targets, and may not live to make it. */
const FEAR_OF_WAITING = 0.6;
const FEAR_OF_ACTIVATED = 0.3;
/** A side that is behind takes more risks. */
const FEAR_WHEN_BEHIND = 0.7;
/** Only the nearest enemies are weighed, so that a large army takes no longer. */
const MOST_ENEMIES = 5;

/** In squares, to where its guns do best. */
function gapFrom({ survey }: Situation, { guns }: Actor, enemies: readonly Unit[]): (at: Square) => number {
  const standOff = Math.min(...guns.map(({ range }) => range)) / 2 / INCHES_PER_SQUARE;
  return (at) => {
    let gap = Number.POSITIVE_INFINITY;
    for (const enemy of enemies) {
      const allowance = survey.angle(at, enemy.at).isIndirect ? 0 : standOff;
      gap = Math.min(gap, survey.walk(enemy.at, at) - allowance);
    }
    return Math.max(0, gap);
  };
}

/** What the enemy would do to the unit in its next turn, by moving, shooting and charging. */
function threatOf(situation: Situation, enemy: Actor, actor: Actor): (at: Square) => number {
  const { survey } = situation;
  const guns = enemy.guns
    .filter(({ name }) => !enemy.emptied.includes(name))
    .map((gun) => ({ gun, judge: shotJudge(situation, enemy, actor, gun) }));
  // From the unit's own square, which is never behind it: it will turn to face the enemy.
  const blow = Math.max(0, meleeWorth(situation, { ...enemy, at: actor.at }, actor, enemy.blade));
  return (at) => {
    if (isTouching(at, enemy.at)) return blow;
    let shot = 0;
    for (const angle of survey.vantages(enemy.at, at, enemy.move)) {
      for (const { gun, judge } of guns) {
        const canFire = angle.inches <= reachOf(gun) && (!angle.isIndirect || gun.tag === "Indirect");
        if (canFire) shot = Math.max(shot, judge(angle, false));
      }
    }
    const canCharge = (survey.walk(enemy.at, at) - Math.SQRT2) * INCHES_PER_SQUARE <= enemy.move;
    return canCharge ? shot + blow : shot;
  };
}

function safetyByThreats(situation: Situation, actor: Actor, enemies: readonly Unit[]): PlaceJudge {
  const { view } = situation;
  const isLastRound = view.round === view.scenario.mission.lastRound;
  const caution = leadOf(view) < 0 ? FEAR_WHEN_BEHIND : 1;
  const threats = enemies
    .filter(({ hasActivated }) => !(hasActivated && isLastRound))
    .map((enemy) => ({
      fear: caution * (enemy.hasActivated ? FEAR_OF_ACTIVATED : FEAR_OF_WAITING),
      threat: threatOf(situation, actorOf(view, enemy), actor),
    }));
  return (at) => threats.reduce((safety, { fear, threat }) => safety - fear * threat(at), 0);
}

function safetyByGround({ view }: Situation, actor: Actor): PlaceJudge {
  const evasion = EVADE_POINT * poolSize(timedEvade(actor));
  return (at) => evasion + (groundAt(view.scenario.map, at) === "woods" && !isFlying(actor) ? WOOD : 0);
}

export function placeJudge(situation: Situation, actor: Actor): PlaceJudge {
  const { view, outlook } = situation;
  const enemies = nearestFirst({ at: actor.turn.from }, enemiesOf(view, actor.seat)).slice(0, MOST_ENEMIES);
  const safety = outlook === "wary" ? safetyByThreats(situation, actor, enemies) : safetyByGround(situation, actor);
  const gap = gapFrom(situation, actor, enemies);
  const closing = view.round === view.scenario.mission.lastRound ? 0 : CLOSING;
  return memoised((at: Square) => safety(at) - closing * gap(at));
}
