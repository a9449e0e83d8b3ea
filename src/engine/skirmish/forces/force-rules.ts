import type { Line } from "../../text/lines.js";
import type { DraftRules } from "./parse-draft.js";
import type { FindModel, UnitRules } from "./unit-rules.js";

export interface ReadyMadeForce {
  readonly name: string;
  readonly draft: string;
}

/** A game's rules for forces, for one seat in one battle. `tables.ts` makes them for a list of units. */
export interface ForceRules<Force, Unit> extends DraftRules<Force> {
  readonly units: UnitRules<Force, Unit>;
  readonly empty: Force;
  /**
   * Ready-made forces that are illegal in this game are left out. The first is Red's default, and the second Blue's.
   */
  readonly readyMade: readonly ReadyMadeForce[];
  parse(draft: string, findModel?: FindModel<Unit>): Force;
  /** Text that `parse` reads back as the same force, given that its units' names are plain. */
  format(force: Force): string;
  /** What a force that breaks no rule still lacks, such as enough units. */
  whyIncomplete(force: Force): string | undefined;
  /** The lines below the force's units in a review. They end with a note of the points spent and left. */
  footer(force: Force): readonly Line[];
  /** The points or cards that fielding the force now would waste, in a game that warns of that. */
  unspent?(force: Force): string | undefined;
}
