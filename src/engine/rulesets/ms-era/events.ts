import type { Seat } from "../../basics/seat.js";
import type { Square } from "../../board/square.js";
import type { Table } from "../../core/table.js";
import type { Named } from "../../skirmish/pieces.js";
import type { SetUpEvent } from "../../skirmish/set-up/narration.js";
import type { Line } from "../../text/lines.js";
import type { AttackStyle } from "./attack/pools.js";
import type { Exchange } from "./attack/rolls.js";
import type { BlipKind } from "./data/blips.js";
import type { AttachedCard, CarriedCard, HandCard } from "./data/cards.js";
import type { State } from "./state.js";

export type BattleTable = Table<State, Event>;

export interface MusteredUnit extends Named {
  readonly profile: string;
  readonly cards: readonly CarriedCard[];
  readonly isCommand: boolean;
}

type OpeningEvent =
  | SetUpEvent
  | {
      readonly type: "force shown";
      readonly seat: Seat;
      readonly units: readonly MusteredUnit[];
      readonly handSize: number;
    }
  | { readonly type: "rolled for first turn"; readonly rolls: readonly (readonly number[])[]; readonly first: Seat };

type CombatEvent =
  | {
      readonly type: "attack declared";
      readonly style: AttackStyle;
      readonly attacker?: Named;
      readonly target: Named;
      /** Where a Jet shoots from in passing. */
      readonly from?: Square;
    }
  | { readonly type: "shield chosen"; readonly unit: Named; readonly takesDie: boolean }
  | ({ readonly type: "dice compared" } & Exchange)
  | { readonly type: "shield lost"; readonly unit: Named }
  | { readonly type: "sacrificed"; readonly unit: Named; readonly saves: Named; readonly cancels: number }
  | {
      readonly type: "damaged";
      readonly unit: Named;
      readonly hits: number;
      readonly hitsLeft: number;
      readonly defence: number;
      readonly losesFunnels: boolean;
      readonly clearsRevenge: boolean;
    }
  | {
      readonly type: "destroyed";
      readonly unit: Named;
      /** Those that it had left. */
      readonly hits: number;
      readonly paid?: { readonly seat: Seat; readonly credits: number };
      readonly avenged?: Named;
    }
  | { readonly type: "captured"; readonly unit: Named; readonly hits: number }
  | { readonly type: "arsenal dropped"; readonly unit: Named; readonly at: Square }
  | { readonly type: "arsenal spent"; readonly unit: Named }
  | { readonly type: "core launched"; readonly unit: Named; readonly at: Square; readonly keepsAce: boolean }
  | { readonly type: "resources destroyed"; readonly blip: string };

type FieldEvent =
  | {
      readonly type: "moved";
      readonly unit: Named;
      readonly from: Square;
      readonly to: Square;
      readonly moves: number;
      readonly isBogged: boolean;
    }
  | { readonly type: "held"; readonly unit: Named }
  | { readonly type: "withdrew"; readonly unit: Named; readonly passengers: readonly Named[] }
  | { readonly type: "changed form"; readonly unit: Named; readonly inArmourForm: boolean }
  | { readonly type: "loaded"; readonly transport: Named; readonly unit: Named }
  | { readonly type: "set down"; readonly unit: Named; readonly at: Square }
  | {
      readonly type: "flipped";
      readonly unit: Named;
      readonly blip: number;
      readonly kind: BlipKind;
      readonly effect: string;
    }
  | { readonly type: "scanned"; readonly unit: Named; readonly blip: number }
  | {
      readonly type: "scan result";
      readonly blip: number;
      readonly at: Square;
      readonly kind: BlipKind;
      readonly effect: string;
    }
  | { readonly type: "intel collected"; readonly unit: Named; readonly seat: Seat }
  | { readonly type: "cache opened"; readonly unit: Named; readonly reward: AttachedCard | "hand card" | "repair" }
  | { readonly type: "arsenal picked up"; readonly unit: Named }
  | { readonly type: "transferred"; readonly unit: Named; readonly to: Named; readonly card: AttachedCard }
  | {
      readonly type: "repair rolled";
      readonly unit: Named;
      readonly patient: Named;
      readonly dice: readonly number[];
      readonly needs: number;
      readonly repaired: number;
      readonly hitsLeft: number;
      readonly defence: number;
    }
  | {
      readonly type: "resources worked";
      readonly unit: Named;
      readonly seat: Seat;
      readonly dice: readonly number[];
      readonly needs: number;
      readonly isPaid: boolean;
    }
  | { readonly type: "turn ended"; readonly seat: Seat };

type CardEvent =
  | { readonly type: "card taken"; readonly card: HandCard }
  | { readonly type: "card played"; readonly seat: Seat; readonly card: HandCard }
  | { readonly type: "card held back"; readonly card: HandCard; readonly enemy: Named; readonly blip: number }
  | { readonly type: "arrived"; readonly unit: Named; readonly at: Square };

/** Each mission words its own news. */
interface MissionEvent {
  readonly type: "mission news";
  readonly lines: readonly Line[];
}

export type Event = MissionEvent | OpeningEvent | CombatEvent | FieldEvent | CardEvent;

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
