import { sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { type PublicSetUp, publicSetUp, type Stage } from "../../skirmish/set-up/force-selection.js";
import { type Seated, sideOf } from "../../skirmish/views.js";
import { type Scenario, SEATS, type State, type Unit } from "./state.js";

type Awarded = Pick<State["sides"][number], "awarded">;

/** What stands on the board. Both the state and a view are one, so rules and forms share their geometry. */
export interface Position extends Pick<State, "turn"> {
  readonly scenario: Scenario;
  readonly units: readonly Unit[];
}

export interface View extends Position, Pick<State, "first" | "fallen" | "trails" | "ending"> {
  readonly sides: readonly (PublicSetUp & Awarded)[];
  /** Absent for a spectator. */
  readonly own?: { readonly seat: Seat; readonly stage: Stage };
}

export type SeatView = Seated<View>;

export function viewOf(state: State, seat: Seat | undefined): View {
  const side = seat === undefined ? undefined : state.sides[seat];
  return {
    scenario: state.scenario,
    first: state.first,
    turn: state.turn,
    units: [...state.units, ...(side?.plan ?? [])],
    fallen: state.fallen,
    trails: state.trails,
    ending: state.ending,
    sides: state.sides.map(({ stage, awarded }) => ({ awarded, ...publicSetUp({ stage }) })),
    own: seat === undefined || !side ? undefined : { seat, stage: side.stage },
  };
}

export function roundOf({ turn }: Pick<State, "turn">): number {
  return Math.ceil(turn.number / SEATS);
}

/** GS-G7. */
export function pointsScored(view: Pick<State, "fallen"> & { readonly sides: readonly Awarded[] }, seat: Seat): number {
  const kills = view.fallen.filter((unit) => unit.seat !== seat);
  return sum(kills.map(({ points }) => points)) + sideOf(view, seat).awarded;
}
