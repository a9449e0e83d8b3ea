import type { Seat } from "../../basics/seat.js";
import type { Square } from "../../board/square.js";
import type { Table } from "../../core/table.js";
import type { Named } from "../../skirmish/pieces.js";
import type { SetUpEvent } from "../../skirmish/set-up/narration.js";
import type { Initiative, Rolled } from "./attack/checks.js";
import type { Part } from "./data/figures.js";
import type { State } from "./state.js";

export type Pace = "basic" | "thrusters" | "burn";
export type AttackStyle = "snap" | "aimed" | "assault" | "opportunity" | "strike" | "counter";
export type Fate = "disabled" | "critical" | "meltdown" | "explode";

export type DamageEvent = { readonly unit: Named } & (
  | { readonly type: "torso damaged" | "knocked prone" | "detonated" }
  | { readonly type: "part lost"; readonly part: Part; readonly weapons: readonly string[] }
  | { readonly type: "weapon hit"; readonly weapon: string; readonly strength: number }
  /** Without a face, the cockpit was already Revealed. */
  | { readonly type: "cockpit hit"; readonly face?: number; readonly isFatal: boolean }
  /** Without a face, the weapon settled the fate. */
  | { readonly type: "torso destroyed"; readonly face?: number; readonly fate: Fate }
  | { readonly type: "exploded"; readonly radius: number }
  | { readonly type: "caught in blast"; readonly source: Named; readonly chance: number }
);

export type MeleeEvent =
  | { readonly type: "initiative"; readonly rolls: readonly Initiative[]; readonly first: Initiative }
  | { readonly type: "parry"; readonly roll: Initiative; readonly weapon: string; readonly toBeat: number }
  | { readonly type: "deflected"; readonly unit: Named; readonly to?: Square; readonly pace: Pace }
  | { readonly type: "deadlocked"; readonly unit: Named; readonly other: Named }
  | { readonly type: "weapon cut"; readonly unit: Named; readonly weapon: string }
  | { readonly type: "lock tested"; readonly own: Initiative; readonly other: Initiative }
  | { readonly type: "lock ended"; readonly unit: Named; readonly other: Named };

export type Event =
  | SetUpEvent
  | DamageEvent
  | MeleeEvent
  | { readonly type: "force shown"; readonly seat: Seat; readonly suits: readonly string[] }
  | { readonly type: "rolled for first turn"; readonly faces: readonly number[]; readonly first: Seat }
  | {
      readonly type: "moved";
      readonly unit: Named;
      readonly from: Square;
      readonly to: Square;
      readonly burnsFrom?: number;
    }
  | { readonly type: "knelt" | "stood"; readonly unit: Named }
  | { readonly type: "reloaded"; readonly unit: Named; readonly weapon: string }
  | {
      readonly type: "charged";
      readonly unit: Named;
      readonly target: Named;
      readonly to: Square;
      readonly isShort: boolean;
    }
  | {
      readonly type: "attack";
      readonly style: AttackStyle;
      readonly unit: Named;
      readonly target: Named;
      readonly weapon: string;
      readonly aim: string;
      /** The chance of each number of damaging hits, from none up. */
      readonly odds: readonly number[];
    }
  /** `isLast` unless a parry or more rolls may follow. `hits` are those that do damage. */
  | { readonly type: "rolled"; readonly rolls: readonly Rolled[]; readonly isLast: boolean; readonly hits: number }
  | { readonly type: "turn ended"; readonly seat: Seat };

export type BattleTable = Table<State, Event>;

/** All that damage needs, which a quick roll can supply without a board. */
export type DamageTable = Omit<Table<Pick<State, "units" | "fallen" | "trails" | "turn">, Event>, "ask" | "tell">;
