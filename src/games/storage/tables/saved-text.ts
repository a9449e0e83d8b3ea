import { createHash } from "node:crypto";
import { Refusal } from "../../../engine/basics/refusal.js";
import { DAY } from "../../../time/durations.js";
import type { AppContext } from "../../app-context.js";
import type { Person } from "../../people/players.js";
import { playerIdOf } from "./people.js";

/** Text that is too long for a button's id, stored so that the button can name it: pastes and quick rolls. */

/** A force or a map as it was given, with the options of its command. */
export interface Paste {
  readonly text: string;
  readonly name?: string;
  readonly system?: string;
}

const KEPT_FOR_MS = DAY;
const MAX_PASTES = 20;

/** Stores a paste for a day, and returns its id. Only a person's latest `MAX_PASTES` are kept. */
export function savePaste({ db, now }: AppContext, person: Person, { text, name, system }: Paste): Promise<number> {
  return db.$transaction(async (transaction) => {
    const playerId = await playerIdOf(transaction, person);
    const displaced = await transaction.paste.findFirst({
      where: { playerId },
      orderBy: { id: "desc" },
      skip: MAX_PASTES - 1,
      select: { id: true },
    });
    if (displaced) await transaction.paste.deleteMany({ where: { playerId, id: { lte: displaced.id } } });
    await transaction.paste.deleteMany({ where: { expiresAt: { lte: now() } } });
    const { id } = await transaction.paste.create({
      data: {
        playerId,
        // SQLite would silently cut the text short at a NUL.
        text: text.replaceAll("\0", " "),
        name,
        system,
        expiresAt: new Date(now().getTime() + KEPT_FOR_MS),
      },
    });
    return id;
  });
}

export async function findPaste(
  { db, now }: AppContext,
  { discordId }: Person,
  id: number,
): Promise<Paste | undefined> {
  const row = await db.paste.findFirst({ where: { id, player: { discordId }, expiresAt: { gt: now() } } });
  return row ? { text: row.text, name: row.name ?? undefined, system: row.system ?? undefined } : undefined;
}

export async function loadPaste(app: AppContext, person: Person, id: number): Promise<Paste> {
  const paste = await findPaste(app, person, id);
  if (paste) return paste;
  throw new Refusal(
    "That button is out of date: it has been used, is over a day old, or has given way to newer ones. Send the command again.",
  );
}

export async function deletePaste({ db }: AppContext, { discordId }: Person, id: number): Promise<void> {
  await db.paste.deleteMany({ where: { id, player: { discordId } } });
}

/** The limit is over all servers, as nothing records who rolled. */
const MAX_SAVED_ROLLS = 50_000;

/**
 * Stores a quick roll's control that is too long for a button, and returns a short id. Equal controls share a row, and
 * the least recently used are deleted.
 */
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
