import type { Seat } from "../../basics/seat.js";
import type { Facing } from "../../board/facing.js";
import type { Square } from "../../board/square.js";
import type { RollOff, Table } from "../../core/table.js";
import type { Named } from "../../skirmish/pieces.js";
import type { SetUpEvent } from "../../skirmish/set-up/narration.js";
import type { Clash } from "./attack/assault.js";
import type { Attack, CrewPool } from "./attack/pools.js";
import type { Resolution } from "./attack/rolls.js";
import type { Crew } from "./data/items.js";
import type { Knockout, State, Strike } from "./state.js";

export type Event =
  | SetUpEvent
  | { type: "force shown"; seat: Seat; units: (Named & { profile: string })[] }
  | ({ type: "rolled to deploy" } & RollOff)
  | ({ type: "round began"; round: number } & RollOff)
  | { type: "moved"; unit: Named; to: Square; inches: number; actions: number; facing?: Facing }
  | { type: "held"; unit: Named }
  | { type: "launched"; unit: Named; target: Named; kind: Strike["kind"]; dice: number }
  | { type: "swarms readied"; unit: Named }
  | { type: "end phase" }
  | { type: "attacked"; attacker: Named; target: Named; attack: Attack; armour: CrewPool; resolution: Resolution }
  | { type: "assaulted"; attackers: Named[]; target: Named; clash: Clash }
  | { type: "knocked out"; unit: Named; knockout: Knockout }
  | { type: "weapon lost"; unit: Named; weapon: string }
  | { type: "out of play"; unit: Named; fate: "wrecked" | "exploded" | "wiped out"; strikesLost: number }
  | { type: "repair rolled"; unit: Named; crew: Crew; isAutomatic: boolean; faces: number[]; cleared: Knockout[] };

export type BattleTable = Table<State, Event>;

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
