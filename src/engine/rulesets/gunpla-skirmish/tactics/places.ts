import { sum } from "../../../basics/lists.js";
import { memoised } from "../../../basics/memo.js";
import { inchesBetween } from "../../../board/inches.js";
import { columnOf, isTouching, rowOf, type Square } from "../../../board/square.js";
import { opponentOf } from "../../../skirmish/battle.js";
import { totalScore } from "../../../skirmish/score.js";
import { basicMove, chargeRange, longestMove } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { engagedWith, newActivity, suitsOf } from "../unit.js";
import { AIMED, gainAt, SNAP } from "./matchups.js";
import type { Situation } from "./situation.js";
import { blastLoss, futureOf } from "./worth.js";

export type PlaceWorth = (at: Square) => number;

/** How much a wary suit's expected loss counts against what it would gain. */
const CAUTION = 0.35;
/** What is left of an attack that needs a burn, or that is made out of a melee. */
const UNSURE = 0.8;
/** What is left of a threat that would otherwise fall on a friend. */
const SHARED = 0.3;
/** The cost in points of each inch between a suit and the nearest enemy that it could hurt. */
const PULL = { gunner: 0.5, fighter: 2 };
/** Settles ties alike from both ends of the board. */
const PULL_TO_CENTRE = 0.01;
/** The chance that a wreck goes off before a suit can move clear of it. */
const BLAST_RISK = { critical: 0.2, meltdown: 0.7 };
/** The distance in inches to a neighbouring square, diagonals included. */
const CONTACT = 3;

/** What the enemy's best attack next turn would cost the suit, by where the suit stands. */
function threatOf({ view, mapCache, matchup }: Situation, enemy: Unit, unit: Unit): (at: Square) => number {
  const next = {
    ...view,
    round: view.turn.seat === view.first ? view.round : view.round + 1,
    units: view.units.filter(({ tag }) => tag !== unit.tag),
  };
  const weapons = enemy.weapons.map((weapon) => ({ ...weapon, charges: weapon.energy }));
  const isSpent = enemy.weapons.some(({ charges }) => charges === 0);
  const tookMinorAction = isSpent || enemy.posture !== "standing";
  const rested = { ...enemy, activity: { ...newActivity(), tookMinorAction } };
  const theirs = matchup(isSpent ? { ...enemy, weapons } : enemy, unit);
  const isHeld = engagedWith(next, enemy).length > 0;
  const afterMove = mapCache.rangeAfter(enemy.at, basicMove(next, rested));
  const afterBurn = mapCache.rangeAfter(enemy.at, longestMove(next, rested));
  const [aimed, snap] = [theirs.shots(tookMinorAction ? SNAP : AIMED), theirs.shots(SNAP)];
  const strike = Math.max(0, (theirs.strikes[0]?.gain ?? 0) - (matchup(unit, enemy).strikes[0]?.gain ?? 0) / 2);
  return (at) => {
    const standing = mapCache.sees(at, enemy.at) ? gainAt(aimed, inchesBetween(at, enemy.at)) : 0;
    if (isTouching(at, enemy.at)) return standing * UNSURE + strike;
    const burning = gainAt(snap, afterBurn(at)) * UNSURE;
    if (isHeld) return burning * UNSURE;
    const range = afterMove(at);
    const charge = gainAt(theirs.assaultFire, range) + (range <= chargeRange(enemy) + CONTACT ? strike : 0);
    return Math.max(standing, burning, gainAt(snap, range) + (enemy.isAssaulter ? charge : 0));
  };
}

/** An enemy attacks one suit a turn, so what it could do to a friend instead is mostly lost anyway. */
function dangerTo(situation: Situation, unit: Unit): (at: Square) => number {
  const { view, rivals } = situation;
  const friends = suitsOf(view, unit.seat).filter(({ tag }) => tag !== unit.tag);
  const threats = rivals.map(({ enemy }) => ({
    threat: threatOf(situation, enemy, unit),
    anyway: Math.max(0, ...friends.map((friend) => threatOf(situation, enemy, friend)(friend.at))),
  }));
  const isAhead = totalScore(view, unit.seat) > totalScore(view, opponentOf(unit.seat));
  const caution = CAUTION * (isAhead ? 1 : futureOf(view));
  return (at) => {
    let danger = 0;
    for (const { threat, anyway } of threats) {
      const loss = threat(at);
      danger += loss - (1 - SHARED) * Math.min(loss, anyway);
    }
    return danger * caution;
  };
}

/** A suit heads for an enemy that it could hurt until it has a shot. One that can hurt nobody keeps away. */
function pullOf({ mapCache, rivals, isGunner }: Situation): (at: Square) => number {
  const prey = rivals.filter(({ ours }) => (isGunner ? ours.shots(AIMED) : ours.strikes).length > 0);
  const gap = (at: Square, among: typeof rivals): number =>
    Math.min(...among.map(({ enemy }) => mapCache.walk(at, enemy.at)));
  if (prey.length === 0) return (at) => gap(at, rivals) * PULL.gunner;
  return (at) => {
    const hasShot = prey.some(
      ({ enemy, ours }) => mapCache.sees(at, enemy.at) && gainAt(ours.shots(AIMED), inchesBetween(at, enemy.at)) > 0,
    );
    return hasShot ? 0 : -gap(at, prey) * (isGunner ? PULL.gunner : PULL.fighter);
  };
}

/** What it is worth, in points, for the suit to end its turn on each square. */
export function placeWorthOf(situation: Situation, unit: Unit): PlaceWorth {
  const { view, outlook } = situation;
  const { columns, rows } = view.scenario.map;
  const future = futureOf(view);
  const pull = pullOf(situation);
  const danger = outlook === "wary" && future > 0 ? dangerTo(situation, unit) : () => 0;
  const wrecks = view.units.flatMap((other) => (other.wreck ? [{ other, risk: BLAST_RISK[other.wreck.kind] }] : []));
  return memoised((at: Square) => {
    const blasts = sum(wrecks.map(({ other, risk }) => risk * blastLoss(other, [{ ...unit, at }], future)));
    const offCentre = Math.sqrt((columnOf(at) - (columns - 1) / 2) ** 2 + (rowOf(at) - (rows - 1) / 2) ** 2);
    return pull(at) - danger(at) - blasts - offCentre * PULL_TO_CENTRE;
  });
}
