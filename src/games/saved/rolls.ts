import { createHash } from "node:crypto";
import { Refusal } from "../../engine/refusal.js";
import type { Games } from "../game.js";

/** Keeps the control of a quick roll that is too long for a button. Equal rolls share a row. */
export async function saveRoll({ db }: Games, control: string): Promise<string> {
  const id = createHash("sha256").update(control).digest("base64url").slice(0, 22);
  await db.savedRoll.upsert({ where: { id }, create: { id, control }, update: { control } });
  return id;
}

export async function loadRoll({ db }: Games, id: string): Promise<string> {
  const roll = await db.savedRoll.findUnique({ where: { id } });
  if (!roll) throw new Refusal("I no longer have that roll. Type its command again.");
  return roll.control;
}
