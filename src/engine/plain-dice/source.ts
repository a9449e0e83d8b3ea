import { Refusal } from "../basics/refusal.js";
import { quoted } from "../text/words.js";
import type { DiceToken, Span } from "./tokens.js";

/** One thing that an ambiguous roll could mean, with the whole command rewritten to say so. */
export interface RollRewrite {
  readonly meaning: string;
  readonly typed: string;
}

/** Refuses an ambiguous roll, which is not rolled until its player has picked one of the `readings`. */
export class UnclearRoll extends Refusal {
  constructor(
    readonly problem: string,
    readonly readings: readonly RollRewrite[],
  ) {
    super([problem, ...readings.map(({ meaning, typed }) => `${meaning}: “${typed}”.`)].join(" "));
  }
}

export type TextEdit = readonly [replaced: Span, text: string];

export function insertion(at: number, text: string): TextEdit {
  return [{ start: at, end: at }, text];
}

/** The command as typed, for quoting parts of it and offering it rewritten. */
export class RollSource {
  constructor(readonly typed: string) {}

  textOf({ start, end }: Span): string {
    return this.typed.slice(start, end);
  }

  quote(span: Span): string {
    return quoted(this.textOf(span));
  }

  /** Rewrites the command with the edits, which must not overlap. */
  reading(meaning: string, ...edits: readonly TextEdit[]): RollRewrite {
    const typed = edits
      .toSorted(([a], [b]) => b.start - a.start || b.end - a.end)
      .reduce((text, [{ start, end }, added]) => text.slice(0, start) + added + text.slice(end), this.typed);
    return {
      meaning,
      typed: typed
        .replace(/\s+/g, " ")
        .replace(/ (?=[);:])/g, "")
        .trim(),
    };
  }

  /**
   * Offers to turn the token into a comment. A token that touches the one before is part of the notation, so it gets no
   * such offer.
   */
  asComment(token: DiceToken): RollRewrite[] {
    return token.isAttached ? [] : [this.reading("Only a comment", [token, `[${this.textOf(token)}]`])];
  }

  /** Builds a refusal whose sentence is the quoted token followed by `problem`. */
  unclear(token: Span, problem: string, readings: readonly RollRewrite[] = []): UnclearRoll {
    return new UnclearRoll(`${this.quote(token)} ${problem}`, readings);
  }
}

export const DIFFERS = "means different things in different dice rollers.";
