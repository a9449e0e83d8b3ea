import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Store } from "../store.js";

/** Sortie keeps no record of a backup besides its file name. A backup that a person renames is never deleted. */

/** An upgrade's number is how many migrations the database had had. */
export type Purpose = "daily" | "replaced" | `upgrade-from-${number}`;

export interface DatedBackup {
  readonly path: string;
  readonly at: Date;
}

export interface AutomaticBackup extends DatedBackup {
  readonly purpose: string;
  readonly databaseId: string;
}

const AUTOMATIC = /^(daily|replaced|upgrade-from-\d+)-(\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z)-([0-9a-f]{8})\.db$/;
const MANUAL = /^sortie-(\d{4}-\d\d-\d\dT\d{6}Z)\.db$/;

/** Tells apart the backups of databases that share a folder. */
export function databaseIdOf({ name }: Store): string {
  return createHash("sha256").update(name).digest("hex").slice(0, 8);
}

export function automaticName(purpose: Purpose, store: Store, at: Date): string {
  return `${purpose}-${at.toISOString().replaceAll(":", "")}-${databaseIdOf(store)}.db`;
}

export function manualName(at: Date): string {
  return `sortie-${at.toISOString().slice(0, 19).replaceAll(":", "")}Z.db`;
}

export function hasAutomaticName(path: string): boolean {
  return AUTOMATIC.test(basename(path));
}

function parseTime(text = ""): Date | undefined {
  const at = new Date(text.replace(/T(\d\d)(\d\d)/, "T$1:$2:"));
  return Number.isNaN(at.getTime()) ? undefined : at;
}

function filesIn(folders: readonly string[]): string[] {
  return [...new Set(folders)]
    .filter((folder) => existsSync(folder) && statSync(folder).isDirectory())
    .flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : [])),
    );
}

export function automaticBackupsIn(folders: readonly string[]): AutomaticBackup[] {
  return filesIn(folders).flatMap((path) => {
    const [, purpose, time, databaseId] = AUTOMATIC.exec(basename(path)) ?? [];
    const at = parseTime(time);
    return purpose && databaseId && at ? { path, purpose, at, databaseId } : [];
  });
}

/** Returns the backups that `sortie backup` named. */
export function manualBackupsIn(folders: readonly string[]): DatedBackup[] {
  return filesIn(folders).flatMap((path) => {
    const at = parseTime(MANUAL.exec(basename(path))?.[1]);
    return at ? { path, at } : [];
  });
}

/** Backups dated in the future come last. A wrong clock named them, and they would otherwise always be the newest. */
export function newestFirst<Backup extends DatedBackup>(backups: readonly Backup[], now: Date): Backup[] {
  return backups.toSorted((a, b) => Number(a.at > now) - Number(b.at > now) || b.at.getTime() - a.at.getTime());
}

/** Compares the dates in UTC. */
export function isSameDay(a: Date, b: Date): boolean {
  return a.toISOString().slice(0, 10) === b.toISOString().slice(0, 10);
}
