export interface Finding {
  /** A "note" does not stop the bot from working. */
  readonly verdict: "ok" | "note" | "problem";
  readonly says: string;
  readonly fix?: string;
}

export function okFinding(says: string): Finding {
  return { verdict: "ok", says };
}

export function noteFinding(says: string, fix?: string): Finding {
  return { verdict: "note", says, fix };
}

export function problemFinding(says: string, fix?: string): Finding {
  return { verdict: "problem", says, fix };
}
