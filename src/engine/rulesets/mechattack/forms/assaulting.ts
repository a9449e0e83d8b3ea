import { present } from "../../../basics/lists.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import { choiceOf, choose, type Field, type Filling, type Form } from "../../../forms/form.js";
import { fullName, tagged, targetField, whyNotHostile } from "../../../skirmish/pieces.js";
import { dotted, percent } from "../../../text/words.js";
import type { Action, Charge } from "../actions.js";
import { assaultPool } from "../attack/assault.js";
import { assaultChance } from "../attack/odds.js";
import { isInfantry } from "../forces/design.js";
import { after, assaultReach, chargesOf } from "../movement/routes.js";
import { gaitOf } from "../movement/ways.js";
import type { Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField, whyNotMove } from "./fields.js";

function victimField(view: SeatView, unit: Unit): Field<Unit> {
  const wayTo = chargesOf(view, unit);
  const reach = formatInches(assaultReach(unit) * INCHES_PER_SQUARE);
  const limit = gaitOf(unit).turn === undefined ? "" : " and one turn";
  const tooFar = (target: Unit): string => `${unit.tag} can't get into contact with ${target.tag} in ${reach}${limit}.`;
  return targetField(view.units, unit, {
    prompt: `${unit.tag} assaults what?`,
    none: `${unit.tag} has nothing to assault.`,
    whyNot: (target) => whyNotHostile(unit.seat, target) ?? (wayTo(target) ? undefined : tooFar(target)),
    describe(target) {
      const chance = assaultChance(assaultPool(unit), assaultPool(target));
      const from = formatSquare(wayTo(target)?.to ?? unit.at);
      const note = dotted(`${percent(chance)} to win`, "the loser is out of play", `from ${from}`);
      // Losing costs as much as winning gains, so an even fight ranks below any shot.
      return { label: fullName(target), note, at: target.at, chance, merit: 2 * chance - 1 };
    },
  });
}

/** Adds bases one at a time, each to a square of its own (MA-I7). */
function* bringAlong(view: SeatView, unit: Unit, target: Unit, charges: readonly Charge[]): Filling<readonly Charge[]> {
  const units = view.units.map((each) => {
    const charge = charges.find(({ unit: tag }) => tag === each.tag);
    return charge ? after(each, charge.way) : each;
  });
  const companions = charges.slice(1).map((charge) => tagged(units, charge.unit));
  const odds = (group: readonly Unit[]): string =>
    `${percent(assaultChance(assaultPool(unit, group), assaultPool(target)))} to win`;
  const bases = waitingUnits(view, unit.seat).filter((each) => isInfantry(each) && units.includes(each));
  const joiners = bases.flatMap((base) => {
    const way = chargesOf({ ...view, units }, base)(target);
    const note = dotted(odds([...companions, base]), "uses its activation");
    return way ? [{ value: base.tag, label: fullName(base), note, joining: [{ unit: base.tag, way }] }] : [];
  });
  if (joiners.length === 0) return charges;
  const go = { value: "go", label: "Go in now", note: odds(companions), joining: [] };
  const { joining } = yield* choose(choiceOf("Bring another base along?", [go, ...joiners], { usual: go }));
  return joining.length === 0 ? charges : yield* bringAlong(view, unit, target, [...charges, ...joining]);
}

function* fillAssault(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined =>
    unit.body === "vehicle" ? `${unit.tag} is a vehicle, and can't start an assault.` : whyNotMove(view, unit);
  const none = "None of your units can assault now.";
  const leadsTo = (each: Unit): Field<Unit> => victimField(view, each);
  const unit = yield* choose(unitField(view, { prompt: "Who assaults?", none, whyNot, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  const alone = [{ unit: unit.tag, way: present(chargesOf(view, unit)(target), "a way into contact") }];
  const charges = isInfantry(unit) ? yield* bringAlong(view, unit, target, alone) : alone;
  return { type: "assault", unit: unit.tag, target: target.tag, charges };
}

/** MA-A1. */
export function assaultForm(view: SeatView): Form<Action> {
  return {
    id: "assault",
    label: "Assault",
    verb: "melee",
    summary: "1 action, with its move",
    fill: () => fillAssault(view),
    caution(action) {
      const own = view.units.filter(({ seat }) => seat === view.own.seat);
      const isAllIn = action.type === "assault" && action.charges.length === own.length;
      return isAllIn ? "If this assault fails, you have no units left and lose the game." : undefined;
    },
  };
}
