import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, constants } from "node:zlib";
import { z } from "zod";
import type { Snapshot, SnapshotPack } from "../../generated/sqlite/client.js";
import { Standing } from "../../generated/sqlite/enums.js";
import { DamagedGame, parseSaved } from "./damage.js";

/**
 * The bytes of a `SnapshotPack`: a SHA-256 checksum, then JSON compressed with Brotli. Positions and events stay the text
 * that their rows held, so whatever reads or upgrades a row's saved format does the same for a pack's.
 */

const FORMAT = 1;
const CHECKSUM_BYTES = 32;

/**
 * Brotli's window holds many positions, each much like the last. A higher quality takes several times the memory to
 * save 3%.
 */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 20 } };

const recordSchema = z.object({
  revision: z.int(),
  events: z.string(),
  rolls: z.string(),
  standing: z.enum(Standing),
  seatIndex: z.int().nullable(),
  turn: z.int(),
  isOpen: z.boolean(),
  freeFor: z.int().nullable(),
  awaited: z.string().nullable(),
  createdAt: z.coerce.date(),
});

/** A snapshot without its position. */
export type SnapshotRecord = z.infer<typeof recordSchema>;

const positionSchema = z.object({ revision: z.int(), match: z.string() });

function checksumOf(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}

/**
 * Adds a checksum, because Brotli has none and can turn a damaged byte into other valid JSON. Brotli runs on Node's own
 * threads.
 */
async function compress(items: readonly object[]): Promise<Uint8Array<ArrayBuffer>> {
  const body = await promisify(brotliCompress)(JSON.stringify({ format: FORMAT, items }), BROTLI);
  return new Uint8Array(Buffer.concat([checksumOf(body), body]));
}

async function decompress<Item>(gameId: string, bytes: Uint8Array, item: z.ZodType<Item>): Promise<Item[]> {
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (!checksumOf(body).equals(bytes.subarray(0, CHECKSUM_BYTES)))
    throw new DamagedGame(gameId, "Its packed history does not match its checksum");
  const json = await promisify(brotliDecompress)(body);
  const schema = z.object({ format: z.literal(FORMAT), items: z.array(item) });
  return parseSaved(gameId, "packed history", () => schema.parse(JSON.parse(json.toString())).items);
}

export async function packSnapshots(
  snapshots: readonly Snapshot[],
): Promise<Pick<SnapshotPack, "records" | "positions">> {
  return {
    records: await compress(snapshots.map(({ gameId, interactionId, match, ...record }): SnapshotRecord => record)),
    positions: await compress(snapshots.map(({ revision, match }) => ({ revision, match }))),
  };
}

/** Returns a pack's records, oldest first. */
export function unpackRecords(gameId: string, records: Uint8Array): Promise<SnapshotRecord[]> {
  return decompress(gameId, records, recordSchema);
}

/** Returns a pack's saved positions, by revision. */
export async function unpackPositions(gameId: string, positions: Uint8Array): Promise<Map<number, string>> {
  const items = await decompress(gameId, positions, positionSchema);
  return new Map(items.map(({ revision, match }) => [revision, match]));
}
