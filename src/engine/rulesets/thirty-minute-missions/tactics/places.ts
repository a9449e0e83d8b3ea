import { sum } from "../../../basics/lists.js";
import { distance, type Square } from "../../../board/square.js";
import { AVERAGE_SP } from "../attack/pools.js";
import { grenadeCost } from "../attack/targets.js";
import { blockersOf, strideOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { fightersOf } from "../unit.js";
import { attacksOn, blastWorth } from "./attacks.js";
import type { Situation } from "./situation.js";
import { BOUGHT_SP, turnsLeft } from "./worth.js";

/** The SP that a unit hopes for in its next turn: its own, and a share of what the AP buy. */
const HOPED_SP = 7;
/** However far off the enemy is, nearer is a little better. */
const PER_SQUARE = 0.004;
/** Of the danger to one unit, the share that counts even while a friend is the better target. */
const OWN_RISK = 0.2;

/** Two models nearer than this many squares can be caught by one grenade. */
const BLAST_WIDTH = 3;
const LIKELY_THROWS = 4;

type ByPlace = (at: Square, sp: number) => number;

/**
 * What an attacker could do to a target with so many SP, after walking into range.
 * One of the two stays at `anchor`, and the other is wherever it is asked about.
 */
function menaceOf(situation: Situation, attacker: Unit, target: Unit, anchor: Square): ByPlace {
  const attacks = attacksOn(situation, attacker, target);
  const visible = situation.mapCache.sightFrom(anchor);
  const ways = situation.mapCache.walksFrom(anchor);
  const stride = strideOf(attacker);
  // An enemy's walk is known exactly. Our own target will have moved by then, so half a move is allowed for rounding.
  const movesFor = attacker.at === anchor ? Math.ceil : (strides: number): number => Math.max(1, strides + 0.5);
  return (at, sp) => {
    const range = distance(at, anchor);
    const isSeen = visible.has(at);
    const way = ways.get(at)?.length ?? range;
    let most = 0;
    for (const { nearest, farthest, cost, worth } of attacks) {
      const walk = Math.max(range > farthest ? way - farthest : 0, nearest - range, isSeen ? 0 : 1);
      const moves = walk > 0 ? movesFor(walk / stride) : 0;
      most = Math.max(most, ((sp - moves) * worth) / cost);
    }
    return most;
  };
}

function prospectsOf(situation: Situation, unit: Unit): (at: Square) => number {
  const targets = blockersOf(situation.view, unit)
    .filter(({ kind }) => kind === "mecha")
    .map((enemy) => ({
      menace: menaceOf(situation, unit, enemy, enemy.at),
      ways: situation.mapCache.walksFrom(enemy.at),
    }));
  return (at) => {
    let most = Number.NEGATIVE_INFINITY;
    for (const { menace, ways } of targets)
      most = Math.max(most, menace(at, HOPED_SP) - PER_SQUARE * (ways.get(at)?.length ?? 0));
    return most;
  };
}

/** The enemy's reply to the whole side: each takes its best target, and one of them gets all the AP. */
function dangerTo(situation: Situation, unit: Unit): (at: Square) => number {
  const { view } = situation;
  const friends = fightersOf(view, unit.seat).filter(({ tag }) => tag !== unit.tag);
  const allSp = AVERAGE_SP + BOUGHT_SP;
  const enemies = blockersOf(view, unit).map((enemy) => {
    const others = friends.map((friend) => ({ at: friend.at, menace: menaceOf(situation, enemy, friend, enemy.at) }));
    const elsewhere = (sp: number): number => Math.max(0, ...others.map(({ at, menace }) => menace(at, sp)));
    return {
      menace: menaceOf(situation, enemy, unit, enemy.at),
      alone: elsewhere(AVERAGE_SP),
      funded: elsewhere(allSp),
    };
  });
  const blast = sum(blockersOf(view, unit).map((enemy) => blastWorth(situation, enemy, unit) / grenadeCost(enemy)));
  return (at) => {
    const isBunched = blast > 0 && friends.some((friend) => distance(at, friend.at) < BLAST_WIDTH);
    let unaided = isBunched ? LIKELY_THROWS * blast : 0;
    let fromAp = 0;
    let own = 0;
    for (const { menace, alone, funded } of enemies) {
      const least = Math.max(alone, menace(at, AVERAGE_SP));
      const most = menace(at, allSp);
      unaided += least;
      fromAp = Math.max(fromAp, Math.max(funded, most) - least);
      own = Math.max(own, most);
    }
    return (1 - OWN_RISK) * (unaided + fromAp) + OWN_RISK * own;
  };
}

/** What it is worth to the unit to end its turn on each square. */
export function placeWorthOf(situation: Situation, unit: Unit): (at: Square) => number {
  const { view, weights } = situation;
  const prospects = turnsLeft(view) > 1 ? prospectsOf(situation, unit) : () => 0;
  const danger = turnsLeft(view) > 0 && weights.danger > 0 ? dangerTo(situation, unit) : () => 0;
  return (at) => weights.prospects * prospects(at) - weights.danger * danger(at);
}
