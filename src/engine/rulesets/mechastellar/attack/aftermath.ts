import type { Role } from "../../../core/attacks.js";
import type { Roller } from "../../../core/table.js";
import { combatantName, type Sides } from "../../../skirmish/attacks/combatants.js";
import { type Line, note, text } from "../../../text/lines.js";
import type { QuickFighter } from "./conditions.js";
import { type Harm, meleeHarm, rollSave, type SaveRoll } from "./rolls.js";
import { hitsInWords, tellSave } from "./wording.js";

/** What a quick roll's Hits would do to the unit that takes them. */
interface Aftermath {
  readonly victim: Role;
  readonly negated: number;
  /** After Negate. */
  readonly hits: number;
  readonly damage: number;
  readonly hpLeft: number;
  readonly save?: SaveRoll;
}

export type WithAftermath<Roll> = Roll & { readonly aftermath: Aftermath };

/** MST-MOM-6. */
export function afterNegate({ negates = 0 }: QuickFighter, hits: number): number {
  return Math.max(0, hits - negates);
}

/** `harm` is that of the attacker's weapon. Negative Hits are a Counterattack's, made with the target's blade. */
export function rollAftermath(table: Roller, sides: Sides<QuickFighter>, harm: Harm, netHits: number): Aftermath {
  const victim = netHits < 0 ? "attacker" : "target";
  const { damage, pen } = netHits < 0 ? meleeHarm(sides.target.blade) : harm;
  const hits = afterNegate(sides[victim], Math.abs(netHits));
  const hpLeft = Math.max(0, sides[victim].hpLeft - hits * damage);
  const save = hits > 0 && hpLeft > 0 ? rollSave(table, "victim", pen, sides[victim].save) : undefined;
  return { victim, negated: Math.abs(netHits) - hits, hits, damage: hits * damage, hpLeft, save };
}

export function tellAftermath(sides: Sides<QuickFighter>, aftermath: Aftermath): Line[] {
  const { victim, negated, hits, damage, hpLeft, save } = aftermath;
  const negation = negated > 0 ? [text(`${negated} negated with Momentum: ${hitsInWords(hits)}.`)] : [];
  if (hits === 0) return negation;
  const name = combatantName(victim, sides);
  const taken = damage > 0 ? `${damage} damage` : hitsInWords(hits);
  return [
    ...negation,
    text(`${name} takes ${taken}${Number.isFinite(hpLeft) ? `, leaving ${hpLeft} HP` : ""}.`),
    ...(save ? tellSave(save) : []),
    ...(hpLeft === 0 || save?.isPassed === false ? [text(`💥 ${name} is destroyed.`)] : []),
    ...(sides[victim].negates === undefined ? [note("Before any Negate: each Momentum spent cancels 1 Hit.")] : []),
  ];
}
