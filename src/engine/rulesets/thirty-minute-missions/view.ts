import type { Seat } from "../../basics/seat.js";
import { type PublicSetUp, publicSetUp, type Stage } from "../../skirmish/set-up/force-selection.js";
import { type Seated, sideOf } from "../../skirmish/views.js";
import { formatDistance } from "./distances.js";
import type { Scenario, State, Turn, Unit } from "./state.js";

/** What lies on the board. Both the state and a view are one, so rules and forms share their geometry. */
export interface Position {
  readonly scenario: Scenario;
  readonly units: readonly Unit[];
  readonly turn: Turn;
}

export interface View extends Position, Pick<State, "first" | "wrecks" | "trails" | "ending"> {
  readonly sides: readonly PublicSetUp[];
  /** Absent for a spectator. */
  readonly own?: { readonly seat: Seat; readonly stage: Stage };
}

export type SeatView = Seated<View>;

/** Once both sides have deployed, nothing is secret (TMM-G5). */
export function viewOf(state: State, seat: Seat | undefined): View {
  const side = seat === undefined ? undefined : sideOf(state, seat);
  return {
    scenario: state.scenario,
    first: state.first,
    turn: state.turn,
    units: [...state.units, ...(side?.plan ?? [])],
    wrecks: state.wrecks,
    trails: state.trails,
    ending: state.ending,
    sides: state.sides.map(publicSetUp),
    own: seat === undefined || !side ? undefined : { seat, stage: side.stage },
  };
}

export function isPlaying({ turn, ending }: View, seat: Seat): boolean {
  return turn.number > 0 && turn.seat === seat && ending === undefined;
}

/** A distance as this game's players read it (TMM-G1). */
export function measured({ scenario }: Pick<Position, "scenario">, inches: number): string {
  return formatDistance(inches, scenario.measure);
}
