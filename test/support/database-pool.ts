import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { bringUpToDate, openDatabase, storeAt } from "../../src/store/database.js";
import { hasPostgresql, MEMORY, scratchPostgresql } from "./databases.js";

/**
 * A Prisma client compiles each shape of query once, which takes longer than most tests. So each test gets a new SQLite
 * file, but at a path whose two clients, the bot's and the test's, have been used before.
 */

async function newSlot() {
  const folder = join(MEMORY ?? tmpdir(), `sortie-${randomUUID()}`);
  const url = `file:${join(folder, "sortie.db")}`;
  const store = await storeAt(url);
  const opener = (client) => () => bringUpToDate(store).then(() => client);
  return { folder, url, openForBot: opener(store.client()), openForTest: opener(store.client()) };
}

const spareSlots = [];

/**
 * Returns an empty database that is deleted when the test ends, by which time both clients must have been disconnected.
 */
export async function pooledDatabase() {
  if (hasPostgresql) return unpooled(await scratchPostgresql());
  const slot = spareSlots.pop() ?? (await newSlot());
  onTestFinished(() => {
    rmSync(slot.folder, { recursive: true, force: true });
    spareSlots.push(slot);
  });
  return slot;
}

function unpooled(url: string) {
  return { url, openForBot: () => openDatabase(url), openForTest: () => openDatabase(url) };
}
