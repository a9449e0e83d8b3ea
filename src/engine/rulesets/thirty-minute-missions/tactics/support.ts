import { best } from "../../../basics/lists.js";
import { inchesBetween } from "../../../board/inches.js";
import { isTouching, neighbours, type Square } from "../../../board/square.js";
import { SALVAGE_DIE } from "../actions/dependants.js";
import { successChance } from "../attack/rerolls.js";
import { HUSK_WORTH } from "../combat/ap-worth.js";
import type { Part } from "../data/design.js";
import { PHALANX, REPAIR_COST } from "../data/figures.js";
import { blockersOf } from "../movement/routes.js";
import { shieldAgainst, whyNotStand } from "../movement/terrain.js";
import type { Unit } from "../state.js";
import { huskLimit, husksOf, isBroken, mechasOf } from "../unit.js";
import type { Job } from "./jobs.js";
import type { Situation } from "./situation.js";
import { harmTo, turnsLeft } from "./worth.js";

const MENDING_ORDER: readonly Part[] = ["arm", "torso", "legs", "head"];
/** A shield is not worth stopping for while every enemy is more than this many inches away. */
const SHIELD_RANGE = 24;
const SALVAGE_CHANCE = successChance(SALVAGE_DIE);

/** A repair is worth what the same injury would cost again (TMM-T9). */
function repairJobs(situation: Situation, unit: Unit): Job[] {
  const { view } = situation;
  if (unit.kind !== "mecha" || view.turn.hasRepaired) return [];
  return mechasOf(view, unit.seat).flatMap((patient) => {
    const part =
      MENDING_ORDER.find((each) => isBroken(patient, each)) ?? MENDING_ORDER.find((each) => patient.injuries[each] > 0);
    if (!part || patient.tag === unit.tag) return [];
    const mended = { ...patient, injuries: { ...patient.injuries, [part]: patient.injuries[part] - 1 } };
    return {
      form: "repair",
      values: [patient.tag, part],
      supply: "repair",
      cost: REPAIR_COST,
      worth: situation.weights.repair * harmTo(situation, mended),
      most: 1,
      isOpenFrom: (at: Square) => isTouching(at, patient.at),
    };
  });
}

/** A shield is no use against an enemy who is already inside it (TMM-X3a). */
function shieldJobs({ view, weights }: Situation, unit: Unit): Job[] {
  if (unit.ability !== "Phalanx Mode" || unit.shield?.isPaid) return [];
  const enemies = blockersOf(view, unit);
  function isOpenFrom(at: Square): boolean {
    const gap = Math.min(...enemies.map((enemy) => inchesBetween(at, enemy.at)));
    return gap > PHALANX.radius && gap <= SHIELD_RANGE;
  }
  const once = { supply: "shield", most: 1, isRooting: true };
  return [{ form: "phalanx", values: [], cost: PHALANX.cost, worth: weights.shield, ...once, isOpenFrom }];
}

/** Returns a job for each wreck that could be raised as a husk (TMM-X6a). */
function salvageJobs({ view }: Situation, unit: Unit): Job[] {
  if (unit.ability !== "Battle Mechanic" || husksOf(view, unit).length >= huskLimit(unit)) return [];
  return view.wrecks.map((wreck) => ({
    form: "husk",
    values: [wreck.tag],
    supply: "salvage",
    cost: 1,
    worth: SALVAGE_CHANCE * HUSK_WORTH,
    most: 1,
    isRooting: true,
    isOpenFrom: (at) => isTouching(at, wreck.at),
  }));
}

export function supportJobs(situation: Situation, unit: Unit): Job[] {
  const repairs = repairJobs(situation, unit);
  if (turnsLeft(situation.view) === 0) return repairs;
  return [...repairs, ...shieldJobs(situation, unit), ...salvageJobs(situation, unit)];
}

/** Where its roy roy would flank for a Finesse weapon, or spot for a unit that sees no enemy (TMM-Y1). */
export function perchFor({ mapCache, view }: Situation, unit: Unit): Square | undefined {
  if (unit.royRoy !== "carried") return undefined;
  const enemies = blockersOf(view, unit);
  const seenFrom = (at: Square): Unit[] => enemies.filter((enemy) => mapCache.sightFrom(enemy.at).has(at));
  const hasFinesse = unit.weapons.some(({ isFinesse }) => isFinesse);
  const engaged = hasFinesse ? enemies.filter(({ at }) => isTouching(at, unit.at)) : [];
  const isBlind = seenFrom(unit.at).length === 0;
  if (engaged.length === 0 && !isBlind) return undefined;
  const use = (at: Square): number =>
    (isBlind ? seenFrom(at) : engaged.filter((enemy) => isTouching(at, enemy.at))).length;
  const perches = neighbours(view.scenario.map, unit.at).filter(
    (at) => use(at) > 0 && !whyNotStand(view, at) && !shieldAgainst(view, unit, at),
  );
  return best(perches, use);
}
