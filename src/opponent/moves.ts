import { Refusal } from "../engine/basics/refusal.js";
import type { CandidateMove } from "../engine/core/tactics.js";
import { fillWithFirstOffered } from "../engine/forms/filling.js";
import type { Form } from "../engine/forms/form.js";

/** What the computer has decided, as a player would type it. */
export type ComputerDecision = Pick<CandidateMove, "form" | "values">;

/** A decision that the seat's forms have accepted, with the action that they made of it. */
export interface Move extends ComputerDecision {
  readonly action: unknown;
}

/** Returns undefined if the forms refuse the decision. A field that the decision leaves open takes its first option. */
export function moveFor(forms: readonly Form[], { form: id, values }: ComputerDecision): Move | undefined {
  const form = forms.find((each) => each.id === id);
  try {
    const filled = form && fillWithFirstOffered(form, values);
    return filled && { form: id, values: filled.values, action: filled.result };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Returns up to `most` of the candidates, best first. One that the forms refuse is skipped, so that it cannot stall a
 * game.
 */
export function bestMoves(forms: readonly Form[], candidates: readonly CandidateMove[], most: number): Move[] {
  const moves: Move[] = [];
  for (const candidate of candidates.toSorted((a, b) => b.worth - a.worth)) {
    const move = moveFor(forms, candidate);
    if (move && moves.push(move) === most) break;
  }
  return moves;
}
