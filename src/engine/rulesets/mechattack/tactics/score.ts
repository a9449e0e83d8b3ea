import { sum } from "../../../lists.js";
import { chanceFromLead } from "../../../tactics.js";
import type { PlayerView } from "../view.js";
import { situationOf } from "./situation.js";
import type { Survey } from "./survey.js";

/** A lead of this share of the worth on the board wins about three games in four. */
const SWING = 0.2;

export function scoreOf(survey: Survey, view: PlayerView): number {
  const { worth } = situationOf(survey, view);
  const lead = sum(view.units.map((unit) => (unit.seat === view.own.seat ? worth(unit) : -worth(unit))));
  return chanceFromLead(lead, SWING * (1 + sum(view.units.map(worth))));
}
