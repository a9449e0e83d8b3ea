import { best } from "../../../basics/lists.js";
import { formatSquare } from "../../../board/square.js";
import { type CandidateMove, END_TURN } from "../../../core/tactics.js";
import type { Unit } from "../state.js";
import { fightersOf, isFinished } from "../unit.js";
import type { Task } from "./jobs.js";
import type { Trip } from "./moves.js";
import { type Plan, plannerFor } from "./plans.js";
import type { Situation } from "./situation.js";

type UnratedMove = Omit<CandidateMove, "worth">;

/** The unit that gets the AP goes last, which leaves the others some for rerolls. */
const GOES_EARLY = 100;

function buying(unit: Unit): UnratedMove {
  return { form: "sp", values: [unit.tag] };
}

function doing(unit: Unit, { job, times }: Task): UnratedMove {
  if (job.cost > unit.sp) return buying(unit);
  const affordable = Math.floor(unit.sp / job.cost);
  const isAllOut = job.isRepeatable && affordable > 1 && times >= affordable;
  return { form: isAllOut ? "allout" : job.form, values: [unit.tag, ...job.values] };
}

function going(unit: Unit, { to, cost, through }: Trip): UnratedMove {
  if (cost > unit.sp) return buying(unit);
  if (through) return { form: "barge", values: [unit.tag, through, formatSquare(to)] };
  return { form: "move", values: [unit.tag, formatSquare(to)] };
}

function firstAction(unit: Unit, { trip, perch, tasks }: Plan): UnratedMove | undefined {
  if (perch !== undefined)
    return unit.sp > 0 ? { form: "royroy", values: [unit.tag, formatSquare(perch)] } : buying(unit);
  if (trip) {
    const beforeLeaving = tasks.find(({ job }) => !job.isOpenFrom(trip.to));
    return beforeLeaving ? doing(unit, beforeLeaving) : going(unit, trip);
  }
  // A shield has to be paid for first, and raising a husk ends the turn.
  const task = best(tasks, ({ job }) => Number(job.form === "phalanx") - Number(job.form === "husk"));
  return task && doing(unit, task);
}

/**
 * Returns the next action of each unit's best plan. All the AP go to the unit that gains most, unless another needs
 * just one.
 */
export function candidatesOf(situation: Situation): CandidateMove[] {
  const { view } = situation;
  const { ap, active } = view.turn;
  const ready = fightersOf(view, view.own.seat).filter((unit) => !isFinished(view, unit));
  const options = ready.map((unit) => {
    const planWith = plannerFor(situation, unit);
    const alone = planWith(0);
    const funded = ap > 0 ? planWith(ap) : alone;
    return { unit, planWith, alone, funded, gain: funded.worth - alone.worth };
  });
  const spender = best(options, ({ gain }) => gain);
  const priceOfAp = Math.max(0, spender?.gain ?? 0) / Math.max(1, ap);

  const candidates: CandidateMove[] = [];
  for (const option of options) {
    const { unit, planWith, alone, funded, gain } = option;
    const isSpender = option === spender && gain > 0;
    const toppedUp = ap > 0 && !isSpender ? planWith(1) : alone;
    const modest = toppedUp.worth - priceOfAp > alone.worth ? toppedUp : alone;
    const plan = isSpender ? funded : modest;
    const move = firstAction(unit, plan);
    if (!move) continue;
    // Starting another unit would end this one's turn (TMM-T8).
    if (unit.tag === active) return [{ ...move, worth: plan.worth }];
    candidates.push({ ...move, worth: plan.worth + (isSpender ? 0 : GOES_EARLY) });
  }
  return candidates.length > 0 ? candidates : [END_TURN];
}
