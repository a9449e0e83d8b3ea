import { sum } from "../../../basics/lists.js";
import { chanceOfFace } from "../attack/checks.js";
import { chanceOfDamage, chanceToDestroy, chanceToKillPilot } from "../attack/odds.js";
import { type Blow, penetration } from "../attack/pools.js";
import { AP, TORSO_HITS } from "../data/figures.js";
import type { Armament } from "../forces/design.js";
import type { Position, Unit } from "../state.js";
import { hasBarrier, isGun, isInBlast, isPart, legsLost } from "../unit.js";

/** The worth of a suit's parts, in points. A gun's or a blade's is for each shot and each point of AP. */
const WORTH = { gun: 11, blade: 5, barrier: 60, head: 25, leg: 12 };
/** A gun that reaches less far than this, in inches, is often idle. */
const USEFUL_RANGE = 18;
/** Damage that destroys nothing counts for this much of its share, as it may never be followed up. */
const PART_DONE = 0.8;
/** With fewer hand-overs left than this, weapons and damage matter less and less, and only points count (GS-G7). */
const ENDGAME = 6;

const TURNS_PER_ROUND = 2;

/** How much is still to play for after this turn, from 0 to 1. */
export function futureOf({ scenario, turn }: Position): number {
  return Math.min(1, (scenario.mission.lastRound * TURNS_PER_ROUND - turn.number) / ENDGAME);
}

function punchOf({ shots, ap, range = USEFUL_RANGE }: Armament): number {
  return shots * ap * Math.min(1, range / USEFUL_RANGE);
}

/** What a side loses with this suit, in points. It fires one gun a turn, so only its best counts. */
export function worthOf(unit: Unit, future: number): number {
  const punch = (weapons: readonly Armament[]): number => Math.max(0, ...weapons.map(punchOf));
  const fight =
    WORTH.gun * punch(unit.weapons.filter(isGun)) +
    WORTH.blade * punch(unit.weapons.filter((weapon) => !isGun(weapon))) +
    WORTH.barrier * Number(hasBarrier(unit)) -
    WORTH.head * Number(unit.lost.includes("head")) -
    WORTH.leg * legsLost(unit);
  return (unit.points + future * fight) * (1 - (future * PART_DONE * unit.torsoHits) / TORSO_HITS);
}

/** What is lost when a part or a weapon is destroyed. */
function stakeOf(target: Unit, lands: string, future: number): number {
  const worth = worthOf(target, future);
  if (lands === "torso") return worth;
  if (lands === "cockpit") return worth * chanceToKillPilot(target);
  const weapons = target.weapons.filter(({ id, mount }) => id !== lands && mount !== lands);
  const lost = isPart(lands) ? [...target.lost, lands] : target.lost;
  return worth - worthOf({ ...target, weapons, lost }, future);
}

/** What a blow is expected to cost its target. */
export function gainOf(target: Unit, blow: Blow, future: number): number {
  const destroys = chanceToDestroy(blow);
  const dents = ((chanceOfDamage(blow) - destroys) * future * PART_DONE) / blow.toDestroy;
  return stakeOf(target, blow.lands, future) * (destroys + dents);
}

/** What a wreck's explosion is expected to cost these suits (GS-P13). */
export function blastLoss(wreck: Unit, suits: readonly Unit[], future: number): number {
  const loss = (unit: Unit): number =>
    (chanceOfFace(penetration(unit, AP.blast).needs) * worthOf(unit, future)) / (TORSO_HITS - unit.torsoHits);
  return sum(suits.filter((unit) => isInBlast(wreck, unit)).map(loss));
}
