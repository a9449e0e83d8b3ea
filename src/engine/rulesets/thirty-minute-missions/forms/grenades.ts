import { sum } from "../../../basics/lists.js";
import { isBlocking } from "../../../board/blocking.js";
import { inchesBetween } from "../../../board/inches.js";
import { allSquares, formatSquare, isTouching, type Square } from "../../../board/square.js";
import { choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { squareField } from "../../../skirmish/pieces.js";
import { listOf, percent, sentences } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { chanceToInjure } from "../attack/odds.js";
import { blastAt, grenadeCost, isInSight, whyNotPay } from "../combat/targets.js";
import { GRENADES } from "../data/figures.js";
import type { Unit } from "../state.js";
import { hpLeft, mechasOf, unitAt, unitsAround } from "../unit.js";
import { measured, type SeatView } from "../view.js";
import { unitField, whyNotAble } from "./fields.js";

/** TMM-Y3. */
function blastField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const squares = allSquares(map).filter((at) => inchesBetween(unit.at, at) <= GRENADES.range && !isBlocking(map, at));
  const field = squareField(map, squares, {
    prompt: `Where does ${unit.tag} throw it?`,
    none: `${unit.tag} can't catch an enemy in a blast from here.`,
    elsewhere: `A grenade goes to an open square within ${measured(view, GRENADES.range)}.`,
    whyNot(at) {
      if (!unitsAround(view, at).some(({ seat }) => seat !== unit.seat))
        return `No enemy is on or next to ${formatSquare(at)}.`;
      return isInSight(view, unit, at) ? undefined : `${unit.tag} can't see ${formatSquare(at)}.`;
    },
  });
  return {
    ...field,
    aliases: (at) => [unitAt(view, at)?.tag ?? ""],
    describe(at) {
      const blasts = unitsAround(view, at).map((victim) => {
        const chance = chanceToInjure(blastAt(view, unit, victim));
        const isOwn = victim.seat === unit.seat;
        return { words: `${isOwn ? "your " : ""}${victim.tag} ${percent(chance)}`, gain: isOwn ? -chance : chance };
      });
      const note = `if thrown cleanly: ${listOf(blasts.map(({ words }) => words))}`;
      return { ...field.describe(at), note, merit: sum(blasts.map(({ gain }) => gain)) };
    },
  };
}

function* fillGrenade(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAble(unit, "Bombardier") ??
    (unit.grenades > 0 ? whyNotPay(view, unit, grenadeCost(unit), "A grenade") : `${unit.tag} has no grenades left.`);
  const none = "No Bombardier of yours can throw a grenade at an enemy now.";
  const leadsTo = (unit: Unit): Field<Square> => blastField(view, unit);
  const unit = yield* choose(unitField(view, { prompt: "Who throws it?", none, whyNot, leadsTo }));
  return { type: "grenade", unit: unit.tag, at: yield* choose(blastField(view, unit)) };
}

export function grenadeForm(view: SeatView): Form<Action> {
  return {
    id: "grenade",
    label: "Grenade",
    verb: "use",
    summary: "Attack everyone on and round a square. On a 1 it goes off in the hand",
    fill: () => fillGrenade(view),
    caution(action) {
      const caught = action.type === "grenade" ? unitsAround(view, action.at) : [];
      const friends = caught.filter(({ seat }) => seat === view.own.seat).map(({ tag }) => tag);
      const thrower = view.units.find(({ tag }) => action.type === "grenade" && tag === action.unit);
      const isAllAtStake =
        thrower && mechasOf(view, thrower.seat).every((each) => hpLeft(each) === 1 && isTouching(each.at, thrower.at));
      return sentences(
        friends.length > 0 && `The blast would catch your own ${listOf(friends)}.`,
        isAllAtStake && "If it goes off in the hand, you have no mechas left and lose the game.",
      );
    },
  };
}
