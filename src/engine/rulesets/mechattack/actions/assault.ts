import { z } from "zod";
import type { DeepReadonly } from "../../../basics/json.js";
import { present } from "../../../basics/lists.js";
import { reasonIf } from "../../../basics/refusal.js";
import { formatInches, INCHES_PER_SQUARE } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { Damaged, HitOdds } from "../../../core/standard-events.js";
import { choiceOf, choose, type Field, type Filling } from "../../../forms/form.js";
import { targetField, whyNotHostile } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { tagged, unitsOf } from "../../../skirmish/units.js";
import { heading } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted, listOf, percent } from "../../../text/words.js";
import { assaultPool, assaultPools, clashSchema, rollClash } from "../attack/assault.js";
import { assaultChance } from "../attack/odds.js";
import { tellClash } from "../attack/wording.js";
import { putOutOfPlay } from "../combat/damage.js";
import { isInfantry } from "../forces/design.js";
import { after, assaultReach, chargesOf } from "../movement/routes.js";
import { gaitOf, waySchema } from "../movement/ways.js";
import type { SeatView, Unit } from "../state.js";
import { waitingUnits } from "../unit.js";
import { defineTargetedAction, spend, whyNotMove } from "./acting.js";
import { travel } from "./move.js";

const chargeSchema = z.object({ unit: z.string(), way: waySchema });
type Charge = DeepReadonly<z.infer<typeof chargeSchema>>;

function victimField(view: SeatView, unit: Unit): Field<Unit> {
  const wayTo = chargesOf(view, unit);
  const reach = formatInches(assaultReach(unit) * INCHES_PER_SQUARE);
  const limit = gaitOf(unit).turn === undefined ? "" : " and one turn";
  const tooFar = (target: Unit): string => `${unit.tag} can't get into contact with ${target.tag} in ${reach}${limit}.`;
  return targetField(view.units, unit, {
    prompt: `${unit.tag} assaults what?`,
    none: `${unit.tag} has nothing to assault.`,
    whyNot: (target) => whyNotHostile(unit.seat, target) ?? reasonIf(!wayTo(target), () => tooFar(target)),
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

const assaulted = defineEvent("assaulted", {
  fields: { attackers: z.array(namedSchema), target: namedSchema, clash: clashSchema },
  tell({ attackers, target, clash }) {
    const verb = attackers.length > 1 ? "assault" : "assaults";
    return [heading(`${listOf(attackers.map(fullName))} ${verb} ${fullName(target)}`), ...tellClash(clash)];
  },
  // An assault has no hits of its own, so it counts as one on each loser.
  means({ attackers, target, clash }) {
    function odds(): HitOdds {
      const chance = assaultChance(clash.attack, clash.defence);
      return new Map<number, number>().set(1, chance).set(-1, 1 - chance);
    }
    const losers = clash.isWon ? [target] : attackers;
    return [
      { type: "attacked", by: attackers[0], target, hits: clash.isWon ? 1 : -1, odds },
      ...losers.map((loser): Damaged => ({ type: "damaged", target: loser, amount: 1 })),
    ];
  },
});

/** MA-A1, MA-A3, MA-I7. */
export const assault = defineTargetedAction("assault", {
  id: "assault",
  label: "Assault",
  verb: "melee",
  summary: "1 action, with its move",
  prompt: "Who assaults?",
  none: "None of your units can assault now.",
  whyNot: (view, unit) =>
    reasonIf(unit.body === "vehicle", () => `${unit.tag} is a vehicle, and can't start an assault.`) ??
    whyNotMove(view, unit),
  leadsTo: victimField,
  // The unit's own charge comes first, then those of the bases that it brings along.
  fields: { charges: z.array(chargeSchema) },
  *fill(view, unit, target) {
    const alone = [{ unit: unit.tag, way: present(chargesOf(view, unit)(target), "a way into contact") }];
    return { charges: isInfantry(unit) ? yield* bringAlong(view, unit, target, alone) : alone };
  },
  caution(view, _unit, _target, { charges }) {
    const isAllIn = charges.length === unitsOf(view, view.own.seat).length;
    return isAllIn ? "If this assault fails, you have no units left and lose the game." : undefined;
  },
  perform(table, unit, target, action) {
    const { units } = table.state;
    spend(table, unit);
    for (const charge of action.charges) travel(table, tagged(units, charge.unit), charge.way);
    const companions = action.charges.slice(1).map((charge) => tagged(units, charge.unit));
    for (const base of companions) base.actionsLeft = 0;
    unit.hasAssaulted = true;
    const attackers = [unit, ...companions];
    const clash = rollClash(table, assaultPools(unit, target, { companions }));
    table.announce(assaulted({ attackers, target, clash }));
    markAttack(table.state, "melee", unit, target, Number(clash.isWon));
    for (const loser of clash.isWon ? [target] : attackers) putOutOfPlay(table, loser);
  },
  events: [assaulted],
});
