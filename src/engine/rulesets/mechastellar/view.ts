import { sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { type PublicSetUp, publicSetUp } from "../../skirmish/set-up/force-selection.js";
import { type Seated, sideOf } from "../../skirmish/views.js";
import type { Side, State, Unit } from "./state.js";

type Standing = Pick<Side, "momentum" | "spent" | "commandsUsed" | "kills" | "awarded">;

/** What lies open on the table. Both the state and a view are one, so rules and forms share their reasoning. */
export interface Position extends Readonly<Omit<State, "sides" | "units">> {
  readonly sides: readonly Standing[];
  readonly units: readonly Unit[];
}

export interface View extends Position {
  readonly sides: readonly (Standing & PublicSetUp)[];
  /** Absent for a spectator. */
  readonly own?: Pick<Side, "stage" | "plan"> & { readonly seat: Seat };
}

export type SeatView = Seated<View>;

export function viewOf(state: State, seat: Seat | undefined): View {
  const own =
    seat === undefined ? undefined : { seat, stage: sideOf(state, seat).stage, plan: sideOf(state, seat).plan };
  // Units that are placed one at a time have no square until then.
  const planned = state.scenario.mission.isScattered ? [] : (own?.plan ?? []);
  return {
    scenario: state.scenario,
    firstToDeploy: state.firstToDeploy,
    round: state.round,
    turn: state.turn,
    isRoundFresh: state.isRoundFresh,
    activation: state.activation,
    returnFire: state.returnFire,
    challenge: state.challenge,
    units: [...state.units, ...planned],
    trails: state.trails,
    ending: state.ending,
    sides: state.sides.map(({ stage, momentum, spent, commandsUsed, kills, awarded }) => ({
      momentum,
      spent,
      commandsUsed,
      kills,
      awarded,
      ...publicSetUp({ stage }),
    })),
    own,
  };
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

/** MST-VIC-2. */
export function victoryPoints({ kills, awarded }: Pick<Side, "kills" | "awarded">): number {
  return sum(kills.map(({ frame }) => frame)) + awarded;
}
