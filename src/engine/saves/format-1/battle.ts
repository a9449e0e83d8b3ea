import { z } from "zod";
import { sum } from "../../basics/lists.js";
import type { Outcome } from "../../core/ruleset.js";
import { dotted } from "../../text/words.js";

/** What several games stored alike in format 1. These schemas name only the parts that an upgrade reads. */

export const oldNamedSchema = z.looseObject({ tag: z.string(), name: z.string() });

/** An event or a paused action. */
export const oldTypedSchema = z.looseObject({ type: z.string() });

export function oldFullName({ tag, name }: z.infer<typeof oldNamedSchema>): string {
  return tag.startsWith(name) && tag.replace(/\d+$/, "") === name ? tag : `${tag} ${name}`;
}

export interface ScoreLine {
  readonly kind: "kill" | "mission" | "referee";
  readonly amount: number;
  readonly reason: string;
}

/** A side's score, from its kills and what a referee had added in all. */
export function scoreFrom(kills: readonly Omit<ScoreLine, "kind">[], awarded: number): ScoreLine[] {
  const earned = kills.map((kill): ScoreLine => ({ kind: "kill", ...kill }));
  return awarded === 0 ? earned : [...earned, { kind: "referee", amount: awarded, reason: "Referee" }];
}

export function totalOf(score: readonly ScoreLine[]): number {
  return sum(score.map(({ amount }) => amount));
}

/** Format 1 stored only why a game had ended, so its result is worked out here as version 0.1.0 did. */
export function endingOnPoints(round: number, scores: readonly (readonly ScoreLine[])[]): Outcome {
  const [red = 0, blue = 0] = scores.map(totalOf);
  const leader = red > blue ? 0 : 1;
  return { winners: red === blue ? [] : [leader], reason: `Round ${round} was the last.` };
}

export function endingByWipeOut(
  survivors: readonly { readonly seat: number }[],
  oneLeft: string,
  noneLeft: string,
): Outcome {
  const winners = [...new Set(survivors.map(({ seat }) => seat))];
  return { winners, reason: winners.length > 0 ? oneLeft : noneLeft };
}

const profiledForceSchema = z.looseObject({ units: z.array(oldNamedSchema.extend({ profile: z.string() })) });

/** Upgrades the event that showed a force, in a game that stored each unit's name and profile apart. */
export function upgradeProfiledForce(event: unknown): unknown {
  if (oldTypedSchema.parse(event).type !== "force shown") return event;
  const shown = profiledForceSchema.parse(event);
  return { ...shown, units: shown.units.map((unit) => dotted(oldFullName(unit), unit.profile)) };
}
