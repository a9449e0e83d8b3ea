import type { Square } from "../../../board/square.js";

/** An action other than moving that a unit can spend SP on. */
export interface Job {
  readonly form: string;
  /** The values of the form's fields that follow the unit. */
  readonly values: readonly string[];
  /** Jobs that share this draw on one supply, such as a target's HP, so a plan takes only the best of them. */
  readonly supply: string;
  /** The SP that it costs each time. */
  readonly cost: number;
  /** What it is worth each time. */
  readonly worth: number;
  /** How many times it can usefully be done. */
  readonly most: number;
  /** It can be done all-out, with no need to think again after a hit. */
  readonly isRepeatable?: boolean;
  /** The unit cannot move afterwards. */
  readonly isRooting?: boolean;
  isOpenFrom(at: Square): boolean;
}

/** A job, and how many times it is to be done. */
export interface Task {
  readonly job: Job;
  readonly times: number;
}

interface Work {
  readonly tasks: readonly Task[];
  readonly worth: number;
}

export function bestFirst(jobs: readonly Job[]): Job[] {
  return jobs.filter(({ worth }) => worth > 0).sort((a, b) => b.worth / b.cost - a.worth / a.cost);
}

/** Spends SP on the jobs in order. `isAverage` says that some are still to be rolled, so part of a job counts. */
export function workOf(jobs: readonly Job[], sp: number, isAverage: boolean): Work {
  const tasks: Task[] = [];
  let left = sp;
  let worth = 0;
  for (const job of jobs) {
    if (left < 1) break;
    if (tasks.some((task) => task.job.supply === job.supply)) continue;
    const remainder = isAverage ? (job.cost - 1) / 2 : left % job.cost;
    const times = Math.min(job.most, (left - remainder) / job.cost);
    if (times <= 0) continue;
    tasks.push({ job, times });
    left -= times * job.cost;
    worth += times * job.worth;
  }
  return { tasks, worth };
}
