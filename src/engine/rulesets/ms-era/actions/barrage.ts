import { z } from "zod";
import { mapped, present, remove } from "../../../basics/lists.js";
import { isTouching } from "../../../board/square.js";
import { choose, type Field } from "../../../forms/form.js";
import { BY_TAG } from "../../../skirmish/actions/fields.js";
import { fullName } from "../../../text/piece-names.js";
import { listOf, sentences } from "../../../text/words.js";
import { barrageContest } from "../attack/pools.js";
import { isUnit, type Target, targetTagged, whyNotSeen, whyNotTarget } from "../attack/targets.js";
import { sourceOf, strike } from "../combat/attacks.js";
import { playCard } from "../hand.js";
import { missionOf } from "../missions/all.js";
import type { SeatView, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { teamUnitsOf } from "../unit.js";
import { attackField, defineUnitAction, describeAttack, whyNotWork } from "./acting.js";

/**
 * The target and every unit next to it, in the order that is best for the caller (ME-EQ-15). The caller comes first,
 * before its kills add Revenge dice against it. Enemies follow cheapest first, so that fewer are left to sacrifice
 * themselves for the dear ones, and friends dearest first, for the opposite reason.
 */
function caughtInBarrage(view: SeatView, caller: Unit, target: Target): Target[] {
  const beside = view.units.filter(
    (unit) =>
      unit !== target && isTouching(unit.at, target.at) && !missionOf(view).whyNotAttack?.(caller, unit, "barrage"),
  );
  const costOf = (each: Target): number => (isUnit(each) ? each.cost : 0);
  const cheapestFirst = [target, ...beside].filter((each) => each !== caller).sort((a, b) => costOf(a) - costOf(b));
  const isFriend = ({ seat }: Target): boolean => areFriends(view, caller.seat, seat);
  return [
    ...beside.filter((unit) => unit === caller),
    ...cheapestFirst.filter((each) => !isFriend(each)),
    ...cheapestFirst.filter(isFriend).reverse(),
  ];
}

function nextVictimField(waiting: readonly Target[], isFirst: boolean): Field<Target> {
  return {
    kind: "choice",
    prompt: `Who does the Barrage hit ${isFirst ? "first" : "next"}?`,
    ...BY_TAG,
    candidates: [...waiting],
    usual: waiting[0],
    describe: (unit) => ({ label: fullName(unit) }),
  };
}

/** ME-ACT-10, ME-EQ-14, ME-EQ-15. */
export const barrage = defineUnitAction("barrage", {
  id: "barrage",
  label: "Barrage",
  verb: "use",
  summary: "Hand card, 1 action: 5 dice at an enemy and all next to it",
  isListed: ({ own }) => own.hand.includes("Barrage"),
  prompt: "Who calls the Barrage?",
  none: "No unit of yours with an action can see an enemy.",
  whyNot: (_, unit) => whyNotWork(unit),
  leadsTo: (view, unit) =>
    attackField(view, unit, {
      prompt: "Call it on whom?",
      none: "A Barrage needs an enemy in sight.",
      whyNot: (target) => whyNotTarget(view, unit, target, "barrage") ?? whyNotSeen(view, unit, target),
      describe(target) {
        const others = caughtInBarrage(view, unit, target).filter((each) => each !== target);
        const names = others.map(({ tag, seat }) => (areFriends(view, unit.seat, seat) ? `your ${tag}` : tag));
        return describeAttack(target, barrageContest(target), others.length > 0 && `also hits ${listOf(names)}`);
      },
    }),
  fields: { victims: z.array(z.string()) },
  *fill(view, unit, target) {
    const waiting = caughtInBarrage(view, unit, target);
    const victims: string[] = [];
    while (waiting.length > 1) {
      const next = yield* choose(nextVictimField(waiting, victims.length === 0));
      remove(waiting, next);
      victims.push(next.tag);
    }
    return { victims: [...victims, present(waiting[0], "a last victim").tag] };
  },
  caution(view, _, { victims }) {
    const team = teamUnitsOf(view, view.own.seat).map(({ tag }) => tag);
    const friends = team.filter((tag) => victims.includes(tag));
    if (friends.length === 0) return undefined;
    return sentences(
      `The Barrage will also hit ${listOf(friends)}, on your own side.`,
      friends.length === team.length && "You have no other unit, so that could lose the game.",
    );
  },
  perform(table, unit, action) {
    const victims = mapped(action.victims, (tag) => targetTagged(table.state, tag));
    unit.actionsLeft--;
    playCard(table, unit.seat, "Barrage");
    for (const victim of victims) {
      // A victim may have sacrificed itself for an earlier one.
      if (isUnit(victim) && !table.state.units.includes(victim)) continue;
      strike(table, "barrage", barrageContest(victim), sourceOf(unit), victim);
    }
  },
});
