import type { Choice, Form } from "./form.js";
import type { Line } from "./report.js";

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
  review(view: View, draft: string): { readonly lines: readonly Line[]; readonly problems: readonly string[] };
  /** Each form gives the changed draft. */
  edits(view: View, draft: string): readonly Form<string>[];
}
