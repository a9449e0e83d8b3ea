import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { choose, type Field } from "../../../forms/form.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { count } from "../../../text/words.js";
import { firepower } from "../attack/pools.js";
import { allTargets, shotAt, type Target, whyNotSeen, whyNotTarget } from "../attack/targets.js";
import { resolveShot } from "../combat/attacks.js";
import { has } from "../data/design.js";
import type { SeatView, Unit } from "../state.js";
import { attackField, defineUnitAction, describeAttack, whyNotAct } from "./acting.js";

/** A Fortress part of the way through dividing its dice (ME-CUST-18). */
interface Split {
  readonly view: SeatView;
  /** The Fortress. Its Tragedy goes to the first share, and is gone for the others. */
  readonly unit: Unit;
  readonly diceLeft: number;
  readonly taken: readonly Target[];
}

function newSplit(view: SeatView, unit: Unit): Split {
  return { view, unit, diceLeft: poolSize(firepower(unit)), taken: [] };
}

/** The smallest share that leaves a die after range, if the target can have one at all. */
function leastShare({ view, unit, taken }: Split, target: Target): number | undefined {
  if (
    taken.some(({ tag }) => tag === target.tag) ||
    whyNotTarget(view, unit, target, "shot") ||
    whyNotSeen(view, unit, target)
  )
    return undefined;
  return Math.max(1, 1 - poolSize(shotAt(view, unit, target, { share: 0 }).attack));
}

function afterShare(split: Split, target: Target, dice: number): Split {
  return {
    ...split,
    unit: { ...split.unit, tragedies: 0 },
    diceLeft: split.diceLeft - dice,
    taken: [...split.taken, target],
  };
}

/** Every die must be used, on two targets or more. */
function sharesFor(split: Split, target: Target): number[] {
  return range(leastShare(split, target) ?? split.diceLeft + 1, split.diceLeft).filter((dice) => {
    const rest = afterShare(split, target, dice);
    if (rest.diceLeft === 0) return split.taken.length > 0;
    return allTargets(split.view).some(
      (other) => (leastShare(rest, other) ?? Number.POSITIVE_INFINITY) <= rest.diceLeft,
    );
  });
}

function whyNoShare(split: Split, target: Target): Reason | undefined {
  const { view, unit, taken } = split;
  if (taken.some(({ tag }) => tag === target.tag)) return () => `${target.tag} already has a share.`;
  const tooFew = (): string => `There are too few dice to give ${target.tag} a share at that range.`;
  return (
    whyNotTarget(view, unit, target, "shot") ??
    whyNotSeen(view, unit, target) ??
    reasonIf(sharesFor(split, target).length === 0, tooFew)
  );
}

function shareField(split: Split, target: Target): Field<number> {
  return {
    kind: "number",
    prompt: `How many of ${count(split.diceLeft, "die", "dice")} at ${target.tag}?`,
    candidates: sharesFor(split, target),
    usual: split.taken.length > 0 ? split.diceLeft : undefined,
    value: String,
    describe: (share) => ({
      label: count(share, "die", "dice"),
      note: describeAttack(target, shotAt(split.view, split.unit, target, { share })).note,
    }),
  };
}

function nextTargetField(split: Split): Field<Target> {
  const { view, unit, diceLeft, taken } = split;
  return attackField(view, unit, {
    prompt: `${count(diceLeft, "die", "dice")} to divide. ${taken.length === 0 ? "First" : "Next"} target?`,
    none: () => `${unit.tag} needs two targets in sight, and dice enough for both.`,
    whyNot: (target) => whyNoShare(split, target),
    describe(target) {
      const share = Math.max(...sharesFor(split, target));
      return describeAttack(target, shotAt(view, unit, target, { share }), "with its largest share");
    },
  });
}

/** ME-CUST-18. */
export const splitShot = defineUnitAction("split shot", {
  id: "split",
  label: "Split shot",
  verb: "use",
  summary: "1 action: a Fortress divides its dice among targets",
  prompt: "Which Fortress?",
  none: "You have no Fortress that can split a shot now.",
  whyNot: (_, unit) => (has(unit, "Fortress") ? whyNotAct(unit) : () => `${unit.tag} is not a Fortress.`),
  leadsTo: (view, unit) => nextTargetField(newSplit(view, unit)),
  fields: { shares: z.array(z.object({ target: z.string(), dice: z.int() })) },
  *fill(view, unit, first) {
    const shares: { target: string; dice: number }[] = [];
    let split = newSplit(view, unit);
    do {
      const target = shares.length === 0 ? first : yield* choose(nextTargetField(split));
      const dice = yield* choose(shareField(split, target));
      shares.push({ target: target.tag, dice });
      split = afterShare(split, target, dice);
    } while (split.diceLeft > 0);
    return { shares };
  },
  perform(table, unit, { shares }) {
    unit.actionsLeft--;
    for (const { target: tag, dice } of shares) {
      // A share is lost if its target has sacrificed itself for an earlier one.
      const target = allTargets(table.state).find((each) => each.tag === tag);
      if (target) resolveShot(table, unit, target, { share: dice });
    }
  },
});
