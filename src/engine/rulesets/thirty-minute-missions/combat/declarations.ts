import { z } from "zod";
import { formatSquare, squareSchema } from "../../../board/square.js";
import { type BattleEvent, namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { diceLine, heading, note, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { dieResultSchema } from "../attack/rerolls.js";
import { rerollsIn, shownResult } from "../attack/wording.js";

/** The events that say who attacks whom. The rolls and injuries that follow name no attacker, and look back to these. */

export const attacked = defineEvent("attacked", {
  fields: { unit: namedSchema, target: namedSchema, weapon: z.string(), isMelee: z.boolean(), cost: z.int() },
  tell: ({ unit, target, weapon, isMelee, cost }) => [
    heading(dotted(`${fullName(unit)} ${isMelee ? "strikes" : "shoots"} ${fullName(target)}`, `${weapon}, ${cost} SP`)),
  ],
});

export const threw = defineEvent("threw", {
  fields: { unit: namedSchema, at: squareSchema, roll: dieResultSchema, isFumbled: z.boolean(), left: z.int() },
  tell: ({ unit, at, roll, isFumbled, left }) => [
    heading(`${fullName(unit)} throws a grenade at ${formatSquare(at)}`),
    diceLine(shownResult("Throw", roll)),
    text(isFumbled ? "💥 It goes off in the hand!" : "A clean throw."),
    note(`${count(left, "grenade")} left.`),
    ...rerollsIn(roll),
  ],
});

export const caughtInBlast = defineUnitEvent("caught in blast", (unit) => `${fullName(unit)} is in the blast.`);

export const DECLARATION_EVENTS = [attacked, threw, caughtInBlast];

export function latestAttacker(events: readonly BattleEvent[]): Named | undefined {
  return events.findLast((event) => attacked.is(event) || threw.is(event))?.unit;
}

export function latestTarget(events: readonly BattleEvent[]): Named | undefined {
  const latest = events.findLast((event) => attacked.is(event) || caughtInBlast.is(event));
  return latest && attacked.is(latest) ? latest.target : latest?.unit;
}
