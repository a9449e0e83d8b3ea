import type { Seat } from "../../basics/seat.js";
import type { Facing } from "../../board/facing.js";
import type { Square } from "../../board/square.js";
import type { RollOff, Table } from "../../core/table.js";
import type { Named } from "../../skirmish/pieces.js";
import type { SetUpEvent } from "../../skirmish/set-up/narration.js";
import type { Declaration } from "./actions.js";
import type { ClashRoll, SaveRoll, ShotRoll } from "./attack/rolls.js";
import type { AttackStyle } from "./attack/wording.js";
import type { State } from "./state.js";

export type Event =
  | SetUpEvent
  | { type: "force shown"; seat: Seat; momentum: number; units: (Named & { summary: string })[] }
  | { type: "rolled to deploy"; roll: RollOff }
  | { type: "round began"; round: number; roll: RollOff }
  | { type: "challenged"; unit: Named; target: Named }
  | { type: "moved"; unit: Named; from: Square; to: Square; inches: number }
  | { type: "declared"; unit: Named; what: Declaration; momentum: number }
  | { type: "attack declared"; style: AttackStyle; unit: Named; target: Named; weapon: string }
  | { type: "shot rolled"; roll: ShotRoll }
  | { type: "clash rolled"; roll: ClashRoll }
  | { type: "negated"; seat: Seat; hits: number; momentum: number }
  | { type: "damaged"; unit: Named; damage: number; hpLeft: number; hp: number }
  | { type: "save rolled"; roll: SaveRoll }
  | { type: "destroyed"; unit: Named; scorer: Seat; frame: number }
  | { type: "momentum gained"; seat: Seat; amount: number; reason: string; momentum: number }
  | { type: "broke away"; unit: Named; to: Square }
  | { type: "turn ended"; unit: Named; facing: Facing }
  | { type: "return fire"; units: string[] };

export type BattleTable = Table<State, Event>;

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
