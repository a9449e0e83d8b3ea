import type { Square } from "../../board/square.js";
import type { FinishPlacing, Ready } from "../../skirmish/set-up/force-selection.js";
import type { Place } from "../../skirmish/set-up/placing.js";
import type { Force } from "./forces/design.js";
import type { Stance } from "./state.js";

export type SetUpAction = Ready<Force> | Place | FinishPlacing;

/** A weapon's id, and what it is aimed at: a part, or the id of a weapon in the target's hand. */
export interface Call {
  readonly weapon: string;
  readonly aim: string;
}

export type UnitAction = { readonly unit: string } & (
  | { readonly type: "move"; readonly path: readonly Square[]; readonly isBurn: boolean }
  | { readonly type: "kneel" | "stand" | "leave lock" }
  | { readonly type: "reload"; readonly weapon: string }
  | { readonly type: "shoot"; readonly target: string; readonly call: Call; readonly stance: Stance }
  /** Charges first, if the weapon does not reach. */
  | { readonly type: "melee"; readonly target: string; readonly call: Call }
  | { readonly type: "charge short"; readonly target: string }
);

export type Action = SetUpAction | UnitAction | { readonly type: "advance all" } | { readonly type: "end turn" };
