import type { Square } from "../../../board/square.js";
import { AVERAGE_SP } from "../attack/pools.js";
import { ROY_ROY_COST } from "../data/figures.js";
import type { Unit } from "../state.js";
import { attackJobs } from "./attacks.js";
import { bestFirst, type Job, type Task, workOf } from "./jobs.js";
import { type Trip, tripsOf } from "./moves.js";
import { placeWorthOf } from "./places.js";
import { type Situation, situationOf } from "./situation.js";
import { perchFor, supportJobs } from "./support.js";

/** AP are not spent for less than this each. */
const LEAST_FOR_AP = 0.03;
/** Planning further than this many bought moves takes long, and finds nothing better. */
const MOST_BOUGHT_MOVES = 4;

/** The rest of one unit's turn: at most one trip, with jobs before and after it. */
export interface Plan {
  /** How many AP the plan counts on. */
  readonly ap: number;
  readonly trip?: Trip;
  /** Where its roy roy is placed first. */
  readonly perch?: Square;
  readonly tasks: readonly Task[];
  /** The plan's gain over doing nothing. */
  readonly worth: number;
}

/** A place to work from, with what it takes to be ready there. */
interface Station extends Pick<Plan, "trip" | "perch"> {
  readonly cost: number;
  readonly worth: number;
  readonly jobs: readonly Job[];
}

function jobsOf(situation: Situation, unit: Unit): Job[] {
  return bestFirst([...attackJobs(situation, unit), ...supportJobs(situation, unit)]);
}

function withRoyRoy(situation: Situation, unit: Unit): Station[] {
  const perch = perchFor(situation, unit);
  if (perch === undefined) return [];
  const royRoy: Unit = { ...unit, kind: "roy roy", tag: "roy roy", owner: unit.tag, at: perch, shield: undefined };
  const { mapCache, view, outlook } = situation;
  const jobs = jobsOf(situationOf(mapCache, { ...view, units: [...view.units, royRoy] }, outlook), unit);
  return [{ perch, cost: ROY_ROY_COST, worth: 0, jobs: jobs.filter((job) => job.isOpenFrom(unit.at)) }];
}

function stationsOf(situation: Situation, unit: Unit): Station[] {
  const jobs = jobsOf(situation, unit);
  const here = jobs.filter((job) => job.isOpenFrom(unit.at));
  const beforeLeaving = jobs.map((job) => !job.isRooting && here.includes(job));
  const worthAt = placeWorthOf(situation, unit);
  const staying = worthAt(unit.at);
  const bought = Math.min(MOST_BOUGHT_MOVES, situation.view.turn.ap * AVERAGE_SP);
  const elsewhere = tripsOf(situation, unit, unit.sp + bought).map((trip) => ({
    trip,
    cost: trip.cost,
    worth: trip.worth + worthAt(trip.to) - staying,
    jobs: jobs.filter((job, index) => beforeLeaving[index] || job.isOpenFrom(trip.to)),
  }));
  return [{ cost: 0, worth: 0, jobs: here }, ...elsewhere, ...withRoyRoy(situation, unit)];
}

/** Returns a function that finds the unit's best plan for any number of AP. */
export function plannerFor(situation: Situation, unit: Unit): (ap: number) => Plan {
  const stations = stationsOf(situation, unit);
  return (ap) => {
    const sp = unit.sp + ap * AVERAGE_SP;
    let leader: Plan = { ap: 0, tasks: [], worth: 0 };
    for (const { trip, perch, cost, worth: ofPlace, jobs } of stations) {
      if (cost > sp) continue;
      const { tasks, worth: ofWork } = workOf(jobs, sp - cost, ap > 0);
      const worth = ofPlace + ofWork - ap * LEAST_FOR_AP;
      if (worth > leader.worth) leader = { ap, trip, perch, tasks, worth };
    }
    return leader;
  };
}
