import { z } from "zod";
import { Refusal } from "../engine/basics/refusal.js";
import type { Seat } from "../engine/basics/seat.js";
import type { Perspective } from "../engine/core/perspective.js";
import { type Form, isOpen } from "../engine/forms/form.js";
import { formatThousands } from "./numbers.js";

/**
 * Limits on whatever makes a live game grow. Each payer has an allowance of their own, which nobody else can use up.
 */

export const GAME_LIMITS = { deploymentChanges: 300, actions: 2000, actionsTakenBack: 500, requests: 300 } as const;
type Limit = keyof typeof GAME_LIMITS;

/** Organisers who are not playing share one allowance, and so does everybody else who has no seat. */
export type Payer = Seat | "organisers" | "others";

export interface UsageCharge {
  readonly limit: Limit;
  readonly payer: Payer;
  readonly amount: number;
}

/** What has been used so far, by limit and payer. */
export const usageSchema = z.record(z.string(), z.int());
export type Usage = z.infer<typeof usageSchema>;

const SEATLESS = { organisers: "organisers", others: "people without a seat" } as const;

function refusalFor({ limit, payer }: UsageCharge, left: number): string {
  const most = formatThousands(GAME_LIMITS[limit]);
  const who = typeof payer === "number" ? "a side" : SEATLESS[payer];
  switch (limit) {
    case "deploymentChanges":
      return `You have changed your deployment ${most} times, which is the most that a game allows. Finish deploying with /end.`;
    case "actions":
      return `You have taken ${most} actions, which is the most that a game allows. You can still use /end, or /game concede.`;
    case "actionsTakenBack":
      return left > 0
        ? `In one game, ${who} can take back ${most} actions, and that would be more. Go back no more than ${left}.`
        : `In one game, ${who} can take back ${most} actions, and those are used up. Play on from here.`;
    case "requests":
      return `In one game, ${who} can make ${most} requests, and those are used up. Somebody else will have to make this one.`;
  }
}

/** Returns the usage after some charges, or refuses if any would pass its limit. */
export function withCharges(usage: Usage, charges: readonly UsageCharge[]): Usage {
  const after = { ...usage };
  for (const charge of charges) {
    const key = `${charge.limit} ${charge.payer}`;
    const used = after[key] ?? 0;
    const left = GAME_LIMITS[charge.limit] - used;
    if (charge.amount > left) throw new Refusal(refusalFor(charge, left));
    after[key] = used + charge.amount;
  }
  return after;
}

/**
 * Charges only for an action that the player took when they could have ended the turn, so the limits never stop a game.
 * The rules bound the rest: choosing a force, answering a question, and whatever must be done before the turn can end.
 */
export function chargesForPlay({ turn, forms }: Perspective, seat: Seat, { verb, isVital }: Form): UsageCharge[] {
  const canEndTurn = forms.some((form) => form.verb === "end" && isOpen(form));
  if (!canEndTurn || verb === "end" || isVital) return [];
  return [{ limit: turn === 0 ? "deploymentChanges" : "actions", payer: seat, amount: 1 }];
}
