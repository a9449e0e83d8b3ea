import { type Reason, Refusal } from "../../basics/refusal.js";
import { quoted } from "../../text/words.js";

/** A quick roll refuses whatever it would otherwise ignore, so that nobody trusts a roll that left something out. */

/** Refuses with the reason that a `whyNot` function gave, if it gave one. */
export function refuseFor(reason: Reason | undefined): void {
  if (reason) throw new Refusal(reason);
}

export function refuseIf(condition: unknown, reason: string): void {
  if (condition) throw new Refusal(reason);
}

/** `when` completes "… has no effect", as in "on Guard". */
export function refuseIdle(isIdle: unknown, name: string, when: string): void {
  if (isIdle) throw new Refusal(`${quoted(name)} has no effect ${when}. Leave it out.`);
}
