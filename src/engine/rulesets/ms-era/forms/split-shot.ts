import { range } from "../../../basics/lists.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { count } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { firepower } from "../attack/pools.js";
import { allTargets, shotAt, type Target, whyNotSeen, whyNotTarget } from "../combat/targets.js";
import { has } from "../forces/design.js";
import type { Unit } from "../state.js";
import type { SeatView } from "../view.js";
import { attackField, describeAttack, unitField, whyNotAct } from "./fields.js";

/** A Fortress part of the way through dividing its dice (ME-CUST-18). */
interface Split {
  readonly view: SeatView;
  /** After the first share, without the Tragedy that went to it. */
  readonly unit: Unit;
  readonly diceLeft: number;
  readonly taken: readonly Target[];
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

function whyNoShare(split: Split, target: Target): string | undefined {
  const { view, unit, taken } = split;
  if (taken.some(({ tag }) => tag === target.tag)) return `${target.tag} already has a share.`;
  const tooFew = `There are too few dice to give ${target.tag} a share at that range.`;
  return (
    whyNotTarget(view, unit, target, "shot") ??
    whyNotSeen(view, unit, target) ??
    (sharesFor(split, target).length > 0 ? undefined : tooFew)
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
    none: `${unit.tag} needs two targets in sight, and dice enough for both.`,
    whyNot: (target) => whyNoShare(split, target),
    describe(target) {
      const share = Math.max(...sharesFor(split, target));
      return describeAttack(target, shotAt(view, unit, target, { share }), "with its largest share");
    },
  });
}

function* fillSplitShot(view: SeatView): Filling<Action> {
  const begin = (unit: Unit): Split => ({ view, unit, diceLeft: poolSize(firepower(unit)), taken: [] });
  const fortresses = unitField(view, {
    prompt: "Which Fortress?",
    none: "You have no Fortress that can split a shot now.",
    whyNot: (unit) => (has(unit, "Fortress") ? whyNotAct(unit) : `${unit.tag} is not a Fortress.`),
    leadsTo: (unit) => nextTargetField(begin(unit)),
  });
  const unit = yield* choose(fortresses);
  const shares: { target: string; dice: number }[] = [];
  let split = begin(unit);
  do {
    const target = yield* choose(nextTargetField(split));
    const dice = yield* choose(shareField(split, target));
    shares.push({ target: target.tag, dice });
    split = afterShare(split, target, dice);
  } while (split.diceLeft > 0);
  return { type: "split shot", unit: unit.tag, shares };
}

export function splitShotForm(view: SeatView): Form<Action> {
  return {
    id: "split",
    label: "Split shot",
    verb: "use",
    summary: "1 action: a Fortress divides its dice among targets",
    fill: () => fillSplitShot(view),
  };
}
