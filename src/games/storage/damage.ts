import { ZodError } from "zod";
import { Refusal } from "../../engine/basics/refusal.js";
import { LaterFormat } from "../../engine/saves/formats.js";
import type { Game as GameRow } from "../../generated/sqlite/client.js";
import type { AppContext } from "../app-context.js";
import { enqueue } from "../outbox/batches.js";
import { markDamaged } from "./tables/damaged-games.js";
import { deleteOutboxOf } from "./tables/outbox.js";

/** Something that is saved of a game cannot be read. `fault` says where, for the host, and quotes none of it. */
export class DamagedGame extends Refusal {
  constructor(
    readonly gameId: string,
    readonly fault: string,
  ) {
    super(
      `What is saved of that game is damaged, so I can't read it. Nothing has been deleted: tell the bot's host that it is game ${gameId}.`,
    );
  }
}

/** A parser's own message can quote what it was reading, and that may be a secret. */
function faultIn(error: unknown): string {
  if (error instanceof LaterFormat) return `was saved by a newer Sortie (format ${error.format}). Upgrade Sortie`;
  if (error instanceof ZodError) return `does not fit its format (${error.issues[0]?.code})`;
  return error instanceof SyntaxError ? "is not JSON" : "is missing, or is of an unknown kind";
}

/** Parses one part of a saved game, and throws `DamagedGame` if that fails. */
export function parseSaved<T>(gameId: string, part: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new DamagedGame(gameId, `Its ${part} ${faultIn(error)}`);
  }
}

/** Returns undefined if parsing fails. Use it for a part of a game's history that play can go on without. */
export function ifReadable<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/**
 * Stops all work on a damaged live game, frees its channel and posts there. The game's saved data is left as it was
 * found.
 */
export async function setAside(
  app: AppContext,
  { id, version, revision }: Pick<GameRow, "id" | "version" | "revision">,
  { fault }: DamagedGame,
): Promise<void> {
  const now = app.now();
  const isFirstToNotice = await app.db.$transaction(async (transaction) => {
    if (!(await markDamaged(transaction, { id, version }, now))) return false;
    await deleteOutboxOf(transaction, id);
    await enqueue(transaction, now, { id, revision }, [{ kind: "damaged" }], false);
    return true;
  });
  if (!isFirstToNotice) return;
  app.onDamaged(id, fault);
  app.onChanged(id);
}
