import { sum } from "../../../basics/lists.js";
import { reasonIf } from "../../../basics/refusal.js";
import { isBlocking } from "../../../board/blocking.js";
import { inchesBetween } from "../../../board/inches.js";
import { allSquares, formatSquare, isTouching, type Square, squareSchema } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { squareField } from "../../../skirmish/actions/fields.js";
import { unitAt } from "../../../skirmish/units.js";
import { listOfTags } from "../../../text/piece-names.js";
import { listOf, percent, sentences } from "../../../text/words.js";
import { chanceToInjure } from "../attack/odds.js";
import { THROWING_DIE } from "../attack/pools.js";
import { successChance } from "../attack/rerolls.js";
import { blastAt, grenadeCost, isInSight, whyNotPay } from "../attack/targets.js";
import { cleanThrowWorth } from "../combat/ap-worth.js";
import { injure } from "../combat/damage.js";
import { caughtInBlast, threw } from "../combat/declarations.js";
import { rollerFor } from "../combat/reroll-order.js";
import { markStrike, resolveStrike } from "../combat/strikes.js";
import { distanceIn } from "../data/distances.js";
import { GRENADES } from "../data/figures.js";
import type { GameTable, SeatView, Unit } from "../state.js";
import { hpLeft, mechasOf, unitsAround } from "../unit.js";
import { defineUnitAction, needsAbility, spend } from "./acting.js";

/** TMM-Y3. */
function blastField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const squares = allSquares(map).filter((at) => inchesBetween(unit.at, at) <= GRENADES.range && !isBlocking(map, at));
  const field = squareField(map, squares, {
    prompt: `Where does ${unit.tag} throw it?`,
    none: `${unit.tag} can't catch an enemy in a blast from here.`,
    elsewhere: `A grenade goes to an open square within ${distanceIn(view, GRENADES.range)}.`,
    whyNot(at) {
      if (!unitsAround(view, at).some(({ seat }) => seat !== unit.seat))
        return () => `No enemy is on or next to ${formatSquare(at)}.`;
      return reasonIf(!isInSight(view, unit, at), () => `${unit.tag} can't see ${formatSquare(at)}.`);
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

/** TMM-X7, TMM-Y3. */
export const grenade = defineUnitAction("grenade", {
  id: "grenade",
  label: "Grenade",
  verb: "use",
  summary: "Attack everyone on and round a square. On a 1 it goes off in the hand",
  prompt: "Who throws it?",
  none: "No Bombardier of yours can throw a grenade at an enemy now.",
  ...needsAbility(
    "Bombardier",
    (view, unit) =>
      reasonIf(unit.grenades === 0, () => `${unit.tag} has no grenades left.`) ??
      whyNotPay(view, unit, grenadeCost(unit), "A grenade"),
  ),
  leadsTo: blastField,
  fields: { at: squareSchema },
  fill: (_view, _unit, at) => ({ at }),
  caution(view, { seat, at }, action) {
    const friends = unitsAround(view, action.at).filter((each) => each.seat === seat);
    const isAllAtStake = mechasOf(view, seat).every((each) => hpLeft(each) === 1 && isTouching(each.at, at));
    return sentences(
      friends.length > 0 && `The blast would catch your own ${listOfTags(friends)}.`,
      isAllAtStake && "If it goes off in the hand, you have no mechas left and lose the game.",
    );
  },
  perform(table, unit, { at }) {
    const { state } = table;
    spend(table, unit, grenadeCost(unit));
    unit.grenades -= 1;
    const gain = (): number => successChance(THROWING_DIE) * cleanThrowWorth(state, unit, at);
    const roll = rollerFor(table, unit, gain)(THROWING_DIE);
    const isFumbled = roll.face < GRENADES.thrownOn;
    table.announce(threw({ unit, at, roll, isFumbled, left: unit.grenades }));
    if (isFumbled) for (const victim of unitsAround(state, unit.at)) injure(table, unit, victim);
    else explode(table, unit, at);
  },
});

function explode(table: GameTable, thrower: Unit, at: Square): void {
  const { state } = table;
  let injuries = 0;
  for (const victim of unitsAround(state, at)) {
    // A husk or roy roy may have gone with its owner, earlier in the same blast.
    if (!state.units.includes(victim)) continue;
    table.announce(caughtInBlast({ unit: victim }));
    injuries += resolveStrike(table, thrower, victim, blastAt(state, thrower, victim));
  }
  if (at !== thrower.at) markStrike(state, "shot", thrower, { at }, injuries);
}
