import { seededRandom } from "../engine/basics/seeded-random.js";
import type { Form } from "../engine/forms/form.js";
import { playAtRandom } from "../engine/forms/random-play.js";
import type { Move } from "./moves.js";

/** The `random` player's move: any open form, filled with any legal options. The same seed gives the same move. */
export function randomMove(forms: readonly Form[], seed: string): Move {
  const { form, values, result } = playAtRandom(forms, seededRandom(seed));
  return { form: form.id, values, action: result };
}
