import { z } from "zod";
import { type BattleEvent, namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { heading, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { hitSpread } from "../attack/odds.js";
import { aimName, type Blow } from "../attack/pools.js";
import { rollBlow } from "../attack/rolls.js";
import { who } from "../attack/wording.js";
import type { Unit } from "../state.js";
import {
  applyHits,
  attackMeaning,
  caughtInBlast,
  DAMAGE_EVENTS,
  type DamageTable,
  knockProne,
  rolled,
} from "./damage.js";

const styleSchema = z.enum(["snap", "aimed", "assault", "opportunity", "strike", "counter"]);
export type AttackStyle = z.infer<typeof styleSchema>;

const STYLES: Readonly<Record<AttackStyle, { readonly verb: string; readonly manner: string }>> = {
  snap: { verb: "shoots", manner: "Snap Shot: " },
  aimed: { verb: "shoots", manner: "Aimed Shot: " },
  assault: { verb: "fires as it charges", manner: "Snap Shot: " },
  opportunity: { verb: "shoots", manner: "Opportunity attack: " },
  strike: { verb: "strikes", manner: "" },
  counter: { verb: "counter-attacks", manner: "" },
};

/** The damaging hits of an attack, from the events that follow its declaration. */
function hitsIn(after: readonly BattleEvent[]): number {
  for (const event of after) {
    if (attackDeclared.is(event) || caughtInBlast.is(event)) break;
    if (rolled.is(event) && event.hits > 0) return event.hits;
  }
  return 0;
}

const attackDeclared = defineEvent("attack", {
  fields: {
    style: styleSchema,
    unit: namedSchema,
    target: namedSchema,
    weapon: z.string(),
    aim: z.string(),
    /** The chance of each number of damaging hits, from none up. */
    odds: z.array(z.number()),
  },
  tell: ({ style, unit, target, weapon, aim }) => [
    heading(`${fullName(unit)} ${STYLES[style].verb} ${fullName(target)}`),
    text(`${STYLES[style].manner}${weapon} at ${who(target)}'s ${aim}.`),
  ],
  means: ({ unit, target, odds }, _, after) => attackMeaning(unit, target, odds, hitsIn(after)),
});

export const BLOW_EVENTS = [attackDeclared, ...DAMAGE_EVENTS];

/** `parries` is the target's chance to parry, where it may. */
export function declare(
  table: DamageTable,
  style: AttackStyle,
  unit: Unit,
  target: Unit,
  weapon: string,
  blow: Blow,
  parries = 0,
): void {
  const aim = aimName(target, blow.aim);
  table.announce(attackDeclared({ style, unit, target, weapon, aim, odds: hitSpread(blow, parries) }));
}

/** Rolls a blow and applies it. Returns the number of damaging hits. */
export function resolveBlow(table: DamageTable, target: Unit, blow: Blow, hasHit = false): number {
  const { rolls, hits, hasLanded } = rollBlow(table, target.tag, blow, hasHit);
  table.announce(rolled({ rolls, isLast: true, hits }));
  applyHits(table, target, blow, hits);
  if (hasLanded && blow.isBludgeon) knockProne(table, target);
  return hits;
}
