import { z } from "zod";
import { hitOdds } from "../../../core/standard-events.js";
import { rollOne } from "../../../core/table.js";
import { trailsOfTurn } from "../../../core/trails.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { spreadOf } from "../attack/odds.js";
import { HEAVY_DIE, type Strike } from "../attack/pools.js";
import type { Die } from "../attack/rerolls.js";
import { rollStrike, strikeResultSchema } from "../attack/rolls.js";
import { tellStrike } from "../attack/wording.js";
import type { Part } from "../data/design.js";
import { shieldAgainst } from "../movement/terrain.js";
import type { GameTable, State, Unit } from "../state.js";
import { strikeWorth } from "./ap-worth.js";
import { injure } from "./damage.js";
import { latestAttacker, latestTarget } from "./declarations.js";
import { rollerFor } from "./reroll-order.js";

const struck = defineEvent("struck", {
  fields: { struck: strikeResultSchema },
  tell: (event) => tellStrike(event.struck),
  // A reroll is paid for, so it is not luck: each counts as one more attack, after one that failed.
  means({ struck: { strike, injury, heavy, injuries } }, before) {
    const by = latestAttacker(before);
    const target = latestTarget(before);
    if (!target) return [];
    const alreadyHit: Strike = { ...strike, die: 1 };
    const tries = [strike, ...injury.discarded.map(() => strike), ...(heavy?.discarded ?? []).map(() => alreadyHit)];
    return tries.map((each, index) => ({
      type: "attacked",
      by,
      target,
      hits: index === tries.length - 1 ? injuries : 0,
      odds: () => hitOdds(spreadOf(each)),
    }));
  },
});

const shieldHit = defineEvent("shield hit", {
  fields: { unit: namedSchema, hp: z.int() },
  tell: ({ unit, hp }) => `${unit.tag}'s shield has ${hp} HP left.`,
});

export const STRIKE_EVENTS = [struck, shieldHit];

/** Rolls one attack on one model, applies it, and returns the number of injuries (TMM-A10). */
export function resolveStrike(table: GameTable, unit: Unit, target: Unit, strike: Strike, part?: Part): number {
  // A Heavy die is rolled for an attack that has hit. On a friend, a reroll averts as much harm as it risks (TMM-Y3).
  const gainOf = (die: Die): number =>
    Math.abs(strikeWorth(unit, target, die === HEAVY_DIE ? { ...strike, die: 1 } : strike));
  const rollResistance = (): number => rollOne(table, `resistance ${target.tag}`, 6);
  const rolled = rollStrike(strike, rollerFor(table, unit, gainOf), rollResistance);
  table.announce(struck({ struck: rolled }));
  const bearer = shieldAgainst(table.state, unit, target.at);
  if (rolled.result === "absorbed" && bearer?.shield) {
    bearer.shield.hp -= 1;
    table.announce(shieldHit({ unit: bearer, hp: bearer.shield.hp }));
  }
  for (let dealt = 0; dealt < rolled.injuries; dealt++) injure(table, unit, target, part);
  return rolled.injuries;
}

/** As `markAttack`, but attacks along the same line share one arrow, which counts all their injuries. */
export function markStrike(
  state: State,
  kind: "shot" | "melee",
  unit: Unit,
  target: Unit | Pick<Unit, "at">,
  hits: number,
): void {
  const same = trailsOfTurn(state.trails, state.turn.number).find(
    (trail) => trail.kind === kind && trail.path[0] === unit.at && trail.path[1] === target.at,
  );
  if (same) same.hits = (same.hits ?? 0) + hits;
  else markAttack(state, kind, unit, target, hits);
}
