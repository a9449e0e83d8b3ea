import type { Outlook } from "../../../tactics.js";
import type { PlayerView } from "../view.js";
import type { Survey } from "./survey.js";

/** All that one decision is made from. */
export interface Situation {
  readonly view: PlayerView;
  readonly outlook: Outlook;
  readonly survey: Survey;
}
