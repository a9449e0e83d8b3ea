/**
 * What the engine says to players. Every string is plain text, and may hold a player's own words:
 * whoever shows it escapes all of it.
 */
export type Line =
  | { readonly kind: "heading" | "text" | "note"; readonly text: string }
  | { readonly kind: "dice"; readonly rolls: readonly ShownRoll[] };

export interface ShownRoll {
  readonly label: string;
  readonly dice: readonly { readonly face: number; readonly deciding: boolean }[];
}

export function heading(words: string): Line {
  return { kind: "heading", text: words };
}

export function text(words: string): Line {
  return { kind: "text", text: words };
}

/** Detail that a reader may skip. */
export function note(words: string): Line {
  return { kind: "note", text: words };
}
