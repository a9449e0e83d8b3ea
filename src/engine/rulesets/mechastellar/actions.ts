import type { Facing } from "../../board/facing.js";
import type { Square } from "../../board/square.js";
import type { FinishPlacing, Ready } from "../../skirmish/set-up/force-selection.js";
import type { Place } from "../../skirmish/set-up/placing.js";
import type { Force } from "./forces/design.js";

export type SetUpAction = Ready<Force> | Place | FinishPlacing;

/** What a unit can announce in its turn without moving or attacking. */
export type Declaration =
  | "Focus"
  | "Full Throttle"
  | "Flight Mode"
  | "Gunner's Gambit"
  | "Aim"
  | "Decisive Strike"
  | "All-Out Attack"
  | "Tear Through the Ranks";

/** A path starts with the unit's own square, so a melee without a charge has a path of one. */
export type UnitAction = { readonly unit: string } & (
  | { readonly type: "move"; readonly path: readonly Square[] }
  | { readonly type: "shoot"; readonly target: string; readonly weapon: string }
  | { readonly type: "melee"; readonly target: string; readonly weapon: string; readonly path: readonly Square[] }
  | { readonly type: "declare"; readonly what: Declaration; readonly momentum: number }
  | { readonly type: "end turn"; readonly facing?: Facing }
);

export type Action =
  SetUpAction | UnitAction | { readonly type: "challenge"; readonly unit: string; readonly target: string };
