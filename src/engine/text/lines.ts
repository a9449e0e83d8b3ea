import { z } from "zod";

/**
 * What the engine says to players. Every string is plain text, and may hold a player's own words:
 * whoever shows it escapes all of it.
 */
export type Line =
  | {
      readonly kind: "heading" | "text" | "note";
      readonly text: string;
      /** The line is about choosing forces, so a recap for a returning player can skip it. */
      readonly isSetUp?: true;
    }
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

export function diceLine(...rolls: readonly ShownRoll[]): Line {
  return { kind: "dice", rolls };
}

/** Returns a roll for display, with the dice that decided the result marked. */
export function shownRoll(
  label: string,
  faces: readonly number[],
  isDeciding: (face: number, place: number) => boolean,
): ShownRoll {
  return { label, dice: faces.map((face, place) => ({ face, deciding: isDeciding(face, place) })) };
}

/** Returns the line as a note if it tells of set-up, so that a short recap passes over it. */
export function withSetUpAsNote(line: Line): Line {
  return line.kind !== "dice" && line.isSetUp ? note(line.text) : line;
}

/** Returns the text of each line, leaving out lines of dice. */
export function textsOf(lines: readonly Line[]): string[] {
  return lines.flatMap((line) => (line.kind === "dice" ? [] : line.text));
}

const shownRollSchema = z.object({
  label: z.string(),
  dice: z.array(z.object({ face: z.int(), deciding: z.boolean() })),
});

/** Validates the lines in an event that stores its own words. */
export const lineSchema: z.ZodType<Line> = z.union([
  z.object({ kind: z.enum(["heading", "text", "note"]), text: z.string(), isSetUp: z.literal(true).optional() }),
  z.object({ kind: z.literal("dice"), rolls: z.array(shownRollSchema) }),
]);
