import { createHash } from "node:crypto";
import { Refusal } from "../../engine/basics/refusal.js";
import type { AppContext } from "../game.js";

/** Over all servers, as nothing records who rolled. */
const MAX_SAVED_ROLLS = 50_000;

/** Keeps the control of a quick roll that is too long for a button. Equal rolls share a row, and the longest unused go. */
export async function saveRollControl({ db, now }: AppContext, control: string): Promise<string> {
  const id = createHash("sha256").update(control).digest("base64url").slice(0, 22);
  const usedAt = now();
  await db.savedRoll.upsert({ where: { id }, create: { id, control, usedAt }, update: { usedAt } });
  const displaced = await db.savedRoll.findFirst({
    orderBy: { usedAt: "desc" },
    skip: MAX_SAVED_ROLLS,
    select: { id: true },
  });
  if (displaced) await db.savedRoll.deleteMany({ where: displaced });
  return id;
}

export async function loadRollControl({ db }: AppContext, id: string): Promise<string> {
  const roll = await db.savedRoll.findUnique({ where: { id } });
  if (!roll) throw new Refusal("I no longer have that roll. Type its command again.");
  return roll.control;
}
