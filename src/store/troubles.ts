import { z } from "zod";

/** A state of the database that is no fault of the query, and that passes. */
export type Trouble = "busy" | "full" | "unreachable";

const causeSchema = z.object({ kind: z.string(), originalCode: z.string().optional() });

/** Prisma wraps the errors that it knows, and lets the rest through as the adapter threw them. */
const failureSchema = z.object({
  code: z.string().optional(),
  message: z.string(),
  cause: causeSchema.optional().catch(undefined),
  meta: z.object({ driverAdapterError: z.object({ cause: causeSchema }).optional() }).optional(),
});

/** By the adapter's name for the error, or by SQLite's or PostgreSQL's own code. */
const TROUBLES: Readonly<Record<Trouble, RegExp>> = {
  busy: /^(SocketTimeout|TransactionWriteConflict|TooManyConnections|P2028|P2034|55P03)$/,
  // Over a quota or a file size limit, SQLite reports only that a write failed (778).
  full: /^(13|778|53100)$/,
  unreachable: /^(DatabaseNotReachable|ConnectionClosed|57P0[123]|08\w{3})$/,
};

/** The driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

function signsOf(error: unknown): string[] {
  const { code, cause, meta } = failureSchema.safeParse(error).data ?? {};
  const { kind, originalCode } = meta?.driverAdapterError?.cause ?? cause ?? {};
  return [code, kind, originalCode].flatMap((sign) => sign ?? []);
}

export function troubleBehind(error: unknown): Trouble | undefined {
  if (error instanceof Error && LOST_CONNECTION.test(error.message)) return "unreachable";
  const signs = signsOf(error);
  return (["busy", "full", "unreachable"] as const).find((each) => signs.some((sign) => TROUBLES[each].test(sign)));
}

export function isUniqueViolation(error: unknown): boolean {
  return signsOf(error).includes("P2002");
}

/** PostgreSQL has broken a deadlock by rolling this transaction back. */
export function isDeadlock(error: unknown): boolean {
  return signsOf(error).includes("TransactionWriteConflict");
}
