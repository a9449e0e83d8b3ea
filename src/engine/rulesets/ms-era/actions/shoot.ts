import type { Description } from "../../../forms/form.js";
import { chanceToDestroy } from "../attack/odds.js";
import { funnelsContest } from "../attack/pools.js";
import { isUnit, shotAt, type Target, whyNotShoot, whyNotTarget } from "../attack/targets.js";
import { resolveShot, sourceOf, strike } from "../combat/attacks.js";
import { coverOf } from "../movement/terrain.js";
import type { SeatView, Unit } from "../state.js";
import { attackField, defineAttack, describeAttack, whyNotAct } from "./acting.js";

function describeShot(view: SeatView, unit: Unit, target: Target): Description {
  const contest = shotAt(view, unit, target);
  if (!isUnit(target)) return describeAttack(target, contest);
  const risksArsenal = unit.cards.includes("Arsenal") && chanceToDestroy(contest) > 0;
  return describeAttack(target, contest, coverOf(view, target, unit) ?? false, risksArsenal && "a kill spends Arsenal");
}

/** ME-ACT-2. */
export const shoot = defineAttack("shoot", {
  id: "shoot",
  label: "Shoot",
  verb: "attack",
  summary: "1 action",
  prompt: "Who shoots?",
  none: "None of your units has a shot now.",
  whyNot: (_, unit) => whyNotAct(unit),
  leadsTo: (view, unit) =>
    attackField(view, unit, {
      prompt: `${unit.tag} shoots what?`,
      none: () => `${unit.tag} has no shot.`,
      whyNot: (target) => whyNotShoot(view, unit, target),
      describe: (target) => describeShot(view, unit, target),
    }),
  perform(table, unit, target) {
    unit.actionsLeft--;
    resolveShot(table, unit, target);
  },
});

/** ME-EQ-11. */
export const funnels = defineAttack("funnels", {
  id: "funnels",
  label: "Funnels",
  verb: "attack",
  summary: "Free once a turn: 2 dice at any enemy",
  prompt: "Whose Funnels?",
  none: "You have no Funnels left to fire this turn.",
  whyNot(view, unit) {
    if (!unit.cards.includes("Funnels")) return () => `${unit.tag} has no Funnels.`;
    if (view.turn.hasFiredFunnels) return "Funnels fire only once a turn.";
    return unit.aboard === undefined ? undefined : whyNotAct(unit);
  },
  leadsTo: (view, unit) =>
    attackField(view, unit, {
      prompt: "Funnels shoot what?",
      none: "There is nothing to shoot at.",
      whyNot: (target) => whyNotTarget(view, unit, target, "shot"),
      describe: (target) => describeAttack(target, funnelsContest(unit, target), "free"),
    }),
  perform(table, unit, target) {
    const contest = funnelsContest(unit, target);
    unit.tragedies = 0;
    table.state.turn.hasFiredFunnels = true;
    strike(table, "funnels", contest, sourceOf(unit), target);
  },
});
