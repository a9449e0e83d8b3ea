import { dirname, join, resolve } from "node:path";
import type { Store } from "../store.js";

export interface BackupFolders {
  /** For daily backups, and those before an upgrade. */
  readonly automatic: string;
  /** For `sortie backup` without a path, and `sortie restore --replace`. */
  readonly manual: string;
}

/** It is on the database's own disk if it can be, which the bot can write to and the host has encrypted. */
export function dataFolderOf({ provider, name }: Store): string {
  return provider === "sqlite" ? dirname(name) : resolve("data");
}

/** They are the same folder, unless none is chosen and a SQLite file is kept outside `data/`. */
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
