import { sum } from "../../../basics/lists.js";
import { diceLine, type Line, note, type ShownRoll, shownRoll, text } from "../../../text/lines.js";
import { count, dotted } from "../../../text/words.js";
import { RESISTS_ON } from "../data/figures.js";
import type { Strike } from "./pools.js";
import type { DieResult } from "./rerolls.js";
import type { StrikeResult } from "./rolls.js";

export function injuryCount(injuries: number): string {
  return count(injuries, "injury", "injuries");
}

/** Rerolled faces come first, unmarked. */
export function shownResult(label: string, { face, discarded }: DieResult): ShownRoll {
  return shownRoll(label, [...discarded, face], (_, place) => place === discarded.length);
}

export function shownFace(label: string, face: number): ShownRoll {
  return shownResult(label, { face, discarded: [] });
}

/** "2 AP went on rerolls.", or nothing. */
export function rerollsIn(...rolls: readonly (DieResult | undefined)[]): Line[] {
  const spent = sum(rolls.map((roll) => roll?.discarded.length ?? 0));
  return spent > 0 ? [note(`${spent} AP went on ${spent === 1 ? "a reroll" : "rerolls"}.`)] : [];
}

export function describeStrike({ die, onOnes, isHeavy, isShielded, isResisted }: Strike): string {
  return dotted(
    `d${die} hits on ${die}${onOnes ? ` or 1 (${onOnes})` : ""}`,
    isHeavy && "Heavy: 1–2 misses, 4 injures twice",
    isShielded ? "a shield absorbs the hit" : isResisted && `resisted on ${RESISTS_ON}+`,
  );
}

export function tellStrike({ strike, injury, heavy, resistance, result, injuries }: StrikeResult): Line[] {
  const verdicts: Record<StrikeResult["result"], string> = {
    miss: "A miss.",
    glance: "The Heavy die turns the hit into a miss.",
    absorbed: "A hit, but the shield absorbs it.",
    resisted: "A hit, but it is resisted.",
    hit: `A hit: ${injuryCount(injuries)}.`,
  };
  const rolls = [
    shownResult("Injury", injury),
    ...(heavy ? [shownResult("Heavy", heavy)] : []),
    ...(resistance === undefined ? [] : [shownFace("Resist", resistance)]),
  ];
  return [diceLine(...rolls), note(describeStrike(strike)), text(verdicts[result]), ...rerollsIn(injury, heavy)];
}
