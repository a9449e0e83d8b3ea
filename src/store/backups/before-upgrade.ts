import { join } from "node:path";
import { backUp } from "../backup.js";
import type { Store } from "../store.js";
import { Interrupted, messageOf, StoreError } from "../store-error.js";
import { automaticBackupsIn, automaticName, databaseIdOf, newestFirst } from "./names.js";
import { deleteBackups } from "./retention.js";

/**
 * A migration that fails is tried again at every start. Each try takes a backup, as the earlier version may have run in
 * between, but only the first and the latest are kept. Returns the path of the new one.
 */
export async function backUpBeforeUpgrade(
  store: Store,
  migrationsHad: number,
  folder: string,
  signal?: AbortSignal,
): Promise<string> {
  const purpose = `upgrade-from-${migrationsHad}` as const;
  const now = new Date();
  const path = join(folder, automaticName(purpose, store, now));
  try {
    await backUp(store, path, { signal });
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    throw new StoreError(
      `The database was not upgraded, because the backup that comes first failed.\n${messageOf(error)}\n` +
        "To keep backups somewhere else, set BACKUP_FOLDER.",
      { cause: error },
    );
  }
  const earlier = automaticBackupsIn([folder]).filter(
    (backup) => backup.purpose === purpose && backup.databaseId === databaseIdOf(store) && backup.path !== path,
  );
  await deleteBackups(newestFirst(earlier, now).slice(0, -1));
  return path;
}
