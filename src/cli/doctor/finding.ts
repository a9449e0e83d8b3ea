export interface Finding {
  /** A "note" does not stop the bot from working. */
  readonly verdict: "ok" | "note" | "problem";
  readonly says: string;
  readonly fix?: string;
}

export function ok(says: string): Finding {
  return { verdict: "ok", says };
}

export function note(says: string, fix?: string): Finding {
  return { verdict: "note", says, fix };
}

export function problem(says: string, fix?: string): Finding {
  return { verdict: "problem", says, fix };
}
