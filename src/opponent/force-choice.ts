import type { Ruleset } from "../engine/core/ruleset.js";
import { pickAtRandom, type Random } from "../engine/forms/random-play.js";
import { theOneNamed } from "../engine/text/names.js";

/** Returns what the computer types for its force: the ready-made force that is named, or else any at random. */
export function chooseForce(ruleset: Ruleset, view: unknown, name: string | undefined, random: Random): string {
  const forces = ruleset.forces.readyMade(view);
  if (name === undefined) return pickAtRandom(forces, random).value;
  return theOneNamed(name, forces, ({ value }) => [value], "a ready-made force for this game").value;
}
