import { present } from "../../../lists.js";
import type { Outlook } from "../../../tactics.js";
import type { Unit } from "../state.js";
import type { PlayerView } from "../view.js";
import type { Survey } from "./survey.js";
import { harmTo, WEIGHTS, type Weights } from "./worth.js";

/** What one decision is made from. */
export interface Situation {
  readonly survey: Survey;
  readonly view: PlayerView;
  readonly outlook: Outlook;
  readonly weights: Weights;
  /** What the next injury to a unit costs its side. */
  harm(unit: Unit): number;
}

export function situationOf(survey: Survey, view: PlayerView, outlook: Outlook): Situation {
  const known = { survey, view, outlook, weights: WEIGHTS[outlook] };
  const harms = new Map(view.units.map((unit) => [unit.tag, harmTo(known, unit)]));
  return { ...known, harm: ({ tag }) => present(harms.get(tag), `${tag} on the board`) };
}
