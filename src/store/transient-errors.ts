import { z } from "zod";

/** The cause of a transient error: a state of the database that is no fault of the query, and that passes. */
export type TransientCause = "busy" | "full" | "unreachable";

const causeSchema = z.object({ kind: z.string(), originalCode: z.string().optional() });

/** Prisma wraps the errors that it knows, and lets the rest through as the adapter threw them. */
const failureSchema = z.object({
  code: z.string().optional(),
  message: z.string(),
  cause: causeSchema.optional().catch(undefined),
  meta: z.object({ driverAdapterError: z.object({ cause: causeSchema }).optional() }).optional(),
});

/**
 * Each pattern matches the adapter's names for the error, and the codes of SQLite (as a number or a name), PostgreSQL
 * or the system.
 */
const TRANSIENT_CODES: Readonly<Record<TransientCause, RegExp>> = {
  busy: /^(SocketTimeout|TransactionWriteConflict|TooManyConnections|P2028|P2034|55P03)$/,
  // Over a quota, on a network disk or in its -shm file, SQLite reports only that a write, a flush or a resizing failed.
  full: /^(13|778|1034|4874|SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|SHMSIZE)|53100|ENOSPC|EDQUOT|EFBIG)$/,
  unreachable: /^(DatabaseNotReachable|ConnectionClosed|57P0[123]|08\w{3})$/,
};

/** The PostgreSQL driver gives these errors no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

function codesOf(error: unknown): string[] {
  const { code, cause, meta } = failureSchema.safeParse(error).data ?? {};
  const { kind, originalCode } = meta?.driverAdapterError?.cause ?? cause ?? {};
  return [code, kind, originalCode].flatMap((each) => each ?? []);
}

export function transientCauseOf(error: unknown): TransientCause | undefined {
  if (error instanceof Error && LOST_CONNECTION.test(error.message)) return "unreachable";
  const codes = codesOf(error);
  const kinds = ["busy", "full", "unreachable"] as const;
  const cause = kinds.find((each) => codes.some((code) => TRANSIENT_CODES[each].test(code)));
  return cause ?? (error instanceof Error ? transientCauseOf(error.cause) : undefined);
}

/** Raw SQL has one code for every failure, so only the adapter's name tells this one. */
export function isUniqueViolation(error: unknown): boolean {
  return codesOf(error).some((code) => code === "P2002" || code === "UniqueConstraintViolation");
}

export function isForeignKeyViolation(error: unknown): boolean {
  return codesOf(error).includes("P2003");
}

/** PostgreSQL has broken a deadlock by rolling this transaction back. */
export function isDeadlock(error: unknown): boolean {
  return codesOf(error).includes("TransactionWriteConflict");
}
