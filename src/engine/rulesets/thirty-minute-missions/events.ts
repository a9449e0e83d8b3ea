import type { Seat } from "../../basics/seat.js";
import type { Square } from "../../board/square.js";
import type { RollOff, Table } from "../../core/table.js";
import type { Named } from "../../skirmish/pieces.js";
import type { SetUpEvent } from "../../skirmish/set-up/narration.js";
import type { Roll } from "./attack/rerolls.js";
import type { Struck } from "./attack/rolls.js";
import type { Part } from "./forces/design.js";
import type { State } from "./state.js";

export interface SpeedRoll {
  readonly tag: string;
  readonly face: number;
  readonly stoodUp: boolean;
}

/** Distances in events are already worded, in the game's own measure. */
export type Event =
  | SetUpEvent
  | { type: "force shown"; seat: Seat; units: (Named & { profile: string })[] }
  | ({ type: "rolled off" } & RollOff)
  | { type: "turn began"; seat: Seat; ap: number; speeds: SpeedRoll[] }
  | { type: "bought sp"; unit: Named; face: number; sp: number; ap: number }
  | { type: "moved"; unit: Named; from: Square; to: Square; length: string; cost: number }
  | { type: "held"; unit: Named }
  | { type: "barged"; unit: Named; target: Named; roll: Roll; against: number; isFloored: boolean }
  | { type: "attacked"; unit: Named; target: Named; weapon: string; isMelee: boolean; cost: number }
  | { type: "struck"; struck: Struck }
  | { type: "threw"; unit: Named; at: Square; roll: Roll; isFumbled: boolean; left: number }
  | { type: "caught in blast"; unit: Named }
  | { type: "injured"; unit: Named; part: Part; debuff?: string; left: number; full: number }
  | { type: "wrecked" | "destroyed" | "shut down"; unit: Named }
  | { type: "repaired"; unit: Named; target: Named; part: Part; wasBroken: boolean }
  | { type: "shield raised" | "shield hit"; unit: Named; hp: number }
  | { type: "shield dropped"; unit: Named }
  | { type: "roy roy placed"; unit: Named; tag: string; at: Square }
  | { type: "salvaged"; unit: Named; wreck: Named; roll: Roll; husk?: { tag: string; at: Square } };

export type BattleTable = Table<State, Event>;

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
