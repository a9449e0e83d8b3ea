import { Refusal } from "../engine/basics/refusal.js";
import type { Ruleset } from "../engine/core/ruleset.js";
import { pickAtRandom, type Random } from "../engine/forms/random-play.js";
import { theOneNamed } from "../engine/text/names.js";

/** A ready-made force's name, or a force in the text that players type. */
export type WantedForce = string | { readonly text: string };

/** The force builder's problems with a typed force. A seat with another role might still accept it. */
export class ForceRefused extends Refusal {}

function checkedDraft({ forces }: Ruleset, view: unknown, text: string): string {
  const { read, problems } = forces.review(view, text);
  if (!read || problems.length > 0) throw new ForceRefused(problems.join("\n"));
  return read.draft.replaceAll("\n", "; ");
}

/** Returns what the computer types for its force: the one that is wanted, or else a ready-made one at random. */
export function chooseForce(ruleset: Ruleset, view: unknown, wanted: WantedForce | undefined, random: Random): string {
  if (typeof wanted === "object") return checkedDraft(ruleset, view, wanted.text);
  const forces = ruleset.forces.readyMade(view);
  if (wanted === undefined) return pickAtRandom(forces, random).value;
  return theOneNamed(wanted, forces, ({ value }) => [value], "a ready-made force for this game").value;
}
