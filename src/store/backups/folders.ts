import { dirname, join, resolve } from "node:path";
import type { Store } from "../store.js";

export interface BackupFolders {
  /** The folder for daily backups, and those before an upgrade. */
  readonly automatic: string;
  /** The folder for `sortie backup` without a path, and for `sortie restore --replace`. */
  readonly manual: string;
}

/**
 * Returns the SQLite file's own folder where there is one, since the bot can write there and the host has encrypted it.
 */
export function dataFolderOf({ provider, name }: Store): string {
  return provider === "sqlite" ? dirname(name) : resolve("data");
}

/** The two folders are the same, unless none is chosen and a SQLite file is kept outside `data/`. */
export function backupFoldersOf(store: Store, chosen?: string): BackupFolders {
  return {
    automatic: resolve(chosen ?? join(dataFolderOf(store), "backups")),
    manual: resolve(chosen ?? "data/backups"),
  };
}

/** Everywhere that a backup or a restore makes its temporary copy, unless it is given a path in another folder. */
export function temporaryCopyPlaces(store: Store, { automatic, manual }: BackupFolders): string[] {
  return [automatic, manual, dataFolderOf(store), resolve(".")];
}
