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

/** Nothing if the forms refuse it. A question that the decision leaves open takes the option offered first. */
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

/** Up to so many of the ideas, the best first. One that is refused is passed over, so that it cannot stall a game. */
export function bestMoves(forms: readonly Form[], candidates: readonly CandidateMove[], most: number): Move[] {
  const moves: Move[] = [];
  for (const candidate of candidates.toSorted((a, b) => b.worth - a.worth)) {
    const move = moveFor(forms, candidate);
    if (move && moves.push(move) === most) break;
  }
  return moves;
}
