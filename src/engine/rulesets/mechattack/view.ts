import { sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { type PublicSetUp, publicSetUp } from "../../skirmish/set-up/force-selection.js";
import { type Seated, sideOf } from "../../skirmish/views.js";
import type { Scenario, Side, State, Unit } from "./state.js";

/** What lies on the board. Both the state and a view are one, so rules and forms share their geometry. */
export interface Position {
  readonly scenario: Scenario;
  readonly units: readonly Unit[];
}

export interface View extends Position, Pick<State, "first" | "round" | "turn" | "strikes" | "trails" | "ending"> {
  readonly sides: readonly (PublicSetUp & Pick<Side, "losses" | "awarded">)[];
  /** Absent for a spectator. */
  readonly own?: Pick<Side, "stage"> & { readonly seat: Seat };
}

export type SeatView = Seated<View>;

export function viewOf(state: State, seat: Seat | undefined): View {
  const side = seat === undefined ? undefined : sideOf(state, seat);
  return {
    scenario: state.scenario,
    first: state.first,
    round: state.round,
    turn: state.turn,
    units: [...state.units, ...(side?.plan ?? [])],
    strikes: state.strikes,
    trails: state.trails,
    ending: state.ending,
    sides: state.sides.map(({ stage, losses, awarded }) => ({ losses, awarded, ...publicSetUp({ stage }) })),
    own: seat === undefined || !side ? undefined : { seat, stage: side.stage },
  };
}

export function killsOf({ sides }: View, seat: Seat): Side["losses"] {
  return sides.filter((_, other) => other !== seat).flatMap(({ losses }) => losses);
}

/** MA-T8. */
export function pointsScored(view: View, seat: Seat): number {
  return sum(killsOf(view, seat).map(({ cost }) => cost)) + sideOf(view, seat).awarded;
}
