import type { Facing } from "../../board/facing.js";
import type { FinishPlacing, Ready } from "../../skirmish/set-up/force-selection.js";
import type { Place } from "../../skirmish/set-up/placing.js";
import type { Force } from "./forces/force.js";
import type { Way } from "./movement/ways.js";

export type SetUpAction = Ready<Force> | (Place & { readonly facing: Facing }) | FinishPlacing;

export interface Shot {
  /** The gun's Class. */
  readonly gun: number;
  readonly target: string;
}

export interface Launch {
  readonly target: string;
  readonly launchers: number;
  readonly packs: number;
}

export interface Charge {
  readonly unit: string;
  readonly way: Way;
}

export type UnitAction = { readonly unit: string } & (
  | { readonly type: "move"; readonly way: Way }
  | { readonly type: "fire"; readonly shots: readonly Shot[] }
  | ({ readonly type: "launch" } & Launch)
  | { readonly type: "ready swarms" }
  /** The unit's own charge comes first, then those of the bases that it brings along. */
  | { readonly type: "assault"; readonly target: string; readonly charges: readonly Charge[] }
  | { readonly type: "repair" }
);

/** The activation has no unit if that unit did not survive it. */
export type Action = SetUpAction | UnitAction | { readonly type: "end activation"; readonly unit?: string };
