import type { Square } from "../../board/square.js";
import type { FinishPlacing, Ready } from "../../skirmish/set-up/force-selection.js";
import type { AttachedCard, Card } from "./data/cards.js";
import type { Design } from "./forces/design.js";
import type { Force } from "./forces/force.js";

/** One path for each Move, each starting where the last ended. */
export type Legs = readonly (readonly Square[])[];

/** A Jet's free act on its run (ME-CUST-15). */
export type FlyBy = { readonly from: Square; readonly target: string } | { readonly scan: number };

export type SetUpAction =
  | Ready<Force>
  | { readonly type: "place"; readonly unit: string; readonly place: Square | string; readonly inArmourForm: boolean }
  | { readonly type: "name stolen"; readonly unit: string }
  | FinishPlacing;

/** Units are named by tag, and Resources as "blip 3". */
export type BattleAction =
  | {
      readonly type: "move";
      readonly unit: string;
      readonly legs: Legs;
      readonly flyBy?: FlyBy;
      readonly flip?: number;
      readonly charge?: string;
    }
  | { readonly type: "advance all"; readonly moves: number }
  | { readonly type: "withdraw"; readonly unit: string }
  | { readonly type: "change form"; readonly unit: string }
  | { readonly type: "shoot" | "melee" | "funnels" | "repair" | "load"; readonly unit: string; readonly target: string }
  | {
      readonly type: "split shot";
      readonly unit: string;
      readonly shares: readonly { readonly target: string; readonly dice: number }[];
    }
  | { readonly type: "barrage"; readonly unit: string; readonly victims: readonly string[] }
  | { readonly type: "scan" | "collect intel" | "work resources"; readonly unit: string; readonly blip: number }
  | { readonly type: "open cache"; readonly unit: string; readonly blip: number; readonly reward: Card | "repair" }
  | { readonly type: "pick up arsenal"; readonly unit: string; readonly at: Square }
  | { readonly type: "transfer"; readonly unit: string; readonly target: string; readonly card: AttachedCard }
  | { readonly type: "unload"; readonly unit: string; readonly passenger: string; readonly at: Square }
  | { readonly type: "backup"; readonly design: Design; readonly at: Square }
  | { readonly type: "end turn" };

export type UnitAction = Extract<BattleAction, { unit: string }>;

export type Action = SetUpAction | BattleAction;

export function isSetUp(action: Action): action is SetUpAction {
  return ["ready", "place", "name stolen", "finish placing"].includes(action.type);
}
