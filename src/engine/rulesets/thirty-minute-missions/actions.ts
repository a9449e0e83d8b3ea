import type { Square } from "../../board/square.js";
import type { FinishPlacing, Ready } from "../../skirmish/set-up/force-selection.js";
import type { Place } from "../../skirmish/set-up/placing.js";
import type { Force, Part } from "./forces/design.js";

export type SetUpAction = Ready<Force> | Place | FinishPlacing;

export interface Attack {
  readonly type: "attack";
  readonly unit: string;
  readonly target: string;
  readonly weapon: string;
  /** Named in advance, in place of the question (TMM-N3). */
  readonly part?: Part;
  /** Repeats while its SP and the target last. */
  readonly isAllOut: boolean;
}

/** Something that one unit does. Units are named by their tags. */
export type UnitAction =
  | Attack
  | { readonly type: "move"; readonly unit: string; readonly path: readonly Square[] }
  | { readonly type: "buy sp" | "phalanx"; readonly unit: string }
  | { readonly type: "grenade" | "roy roy"; readonly unit: string; readonly at: Square }
  | { readonly type: "repair"; readonly unit: string; readonly target: string; readonly part: Part }
  | { readonly type: "raise husk"; readonly unit: string; readonly wreck: string };

export type Action =
  | SetUpAction
  | UnitAction
  | { readonly type: "advance all"; readonly pace: "one move" | "flat out" }
  | { readonly type: "end turn" };
