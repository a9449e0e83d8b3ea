import type { Choice, Form } from "./form.js";
import type { PastedLine, Remarks } from "./pasted.js";
import type { Line } from "./report.js";
import type { Draft } from "./setup/reading.js";

export interface Review {
  /** They end with the cost. */
  readonly lines: readonly Line[];
  /** Each names its line, unless it is the whole force's. */
  readonly problems: readonly string[];
  /** Absent if the draft cannot be read. */
  readonly read?: Remarks & {
    /** The same force, tidily written. */
    readonly draft: string;
    /** Its units' names. */
    readonly lineUp: readonly string[];
    /** A first line that was taken for a title, though nothing marked it as one. */
    readonly title?: PastedLine;
    /** What is lost if it is fielded as it is, such as "1 point and 2 free cards". */
    readonly unspent?: string;
    /** The last problem is that it has too few units. */
    readonly isIncomplete: boolean;
  };
}

/**
 * A force is drafted as text that a player could type. The ruleset's `ready` form takes that text as its first
 * field, and lists the ready-made forces as that field's options.
 */
export interface ForceBuilder<View> {
  /** The default comes first. */
  readyMade(view: View): readonly (Choice & { readonly draft: string })[];
  /** How to write a force, for a player about to type one. */
  readonly notation: string;
  /** Never refuses: a draft that cannot be read has that as its problem. */
  review(view: View, draft: Draft): Review;
  /** Its units' names, if the draft could be fielded as it is. It is quick for a draft that it has lately seen. */
  legalLineUp(view: View, draft: string): readonly string[] | undefined;
  /** Each form gives the changed draft. */
  edits(view: View, draft: string): readonly Form<string>[];
}
