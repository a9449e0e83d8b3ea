import { mapped } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import { type Battle, type BattleSide, type ScoreEntry, sideOf, type UnitOf } from "./battle.js";

/** What everybody may know of a side. */
export interface SideView {
  readonly hasForce: boolean;
  readonly isDeployed: boolean;
  /** Empty until the side has deployed. */
  readonly tags: readonly string[];
  readonly score: readonly ScoreEntry[];
}

/** What one viewer may see of the state that every game has. `Side` is what the game shows of each side besides. */
export interface BattleView<State extends Battle = Battle, Side = object>
  extends Readonly<Pick<Battle, "first" | "round" | "trails" | "ending">> {
  readonly scenario: State["scenario"];
  readonly turn: State["turn"];
  /** The units on the board, and the viewer's own that are yet to be deployed. */
  readonly units: readonly UnitOf<State>[];
  readonly sides: readonly (SideView & Side)[];
  /** Absent for a spectator. */
  readonly own?: { readonly seat: Seat; readonly stage: BattleSide["stage"]; readonly plan: readonly UnitOf<State>[] };
}

/**
 * The scenario, the turn and deployed units are shown whole, so they must hold no secret. Whatever a game adds to the
 * battle or to a side stays secret until the game adds it to its view.
 */
export function battleView<State extends Battle>(state: State, seat: Seat | undefined): BattleView<State>;
/** `showSide` gives what the game shows of a side besides. */
export function battleView<State extends Battle, Side extends object>(
  state: State,
  seat: Seat | undefined,
  showSide: (side: State["sides"][number], owner: Seat) => Side,
): BattleView<State, Side>;
export function battleView(
  state: Battle,
  seat: Seat | undefined,
  showSide?: (side: BattleSide, owner: Seat) => object,
): BattleView {
  const own =
    seat === undefined ? undefined : { seat, stage: sideOf(state, seat).stage, plan: sideOf(state, seat).plan };
  return {
    scenario: state.scenario,
    first: state.first,
    round: state.round,
    turn: state.turn,
    units: own?.plan.length ? state.units.concat(own.plan) : state.units.slice(),
    trails: state.trails,
    ending: state.ending,
    sides: mapped(state.sides, (side, owner) => ({
      hasForce: side.stage !== "choosing",
      isDeployed: side.stage === "deployed",
      tags: side.stage === "deployed" ? side.tags : [],
      score: side.score,
      ...showSide?.(side, owner),
    })),
    own,
  };
}

type DeployedSide<Side> = Omit<Side, keyof SideView> & Omit<BattleSide, "plan"> & { plan: never[] };

/**
 * The state of a battle in progress, as far as a view shows it. In a game with no secrets after set-up, that is all of it.
 * It shares its units and turn with the real state, so only a copy of it may be changed.
 */
export function stateFromView<View extends BattleView>(
  view: View,
): Omit<View, "own" | "sides" | "units"> & {
  sides: DeployedSide<View["sides"][number]>[];
  units: View["units"][number][];
} {
  const { own, sides, units, ...open } = view;
  function deployed(side: View["sides"][number]): DeployedSide<View["sides"][number]> {
    const { hasForce, isDeployed, tags, score, ...rest } = side;
    return { ...rest, stage: "deployed", tags: [...tags], plan: [], score: [...score] };
  }
  return { ...open, units: [...units], sides: sides.map(deployed) };
}

/** Whether the battle is in progress, and it is this seat's turn. */
export function isToPlay({ turn, ending }: Pick<Battle, "turn" | "ending">, seat: Seat | undefined): boolean {
  return turn.number > 0 && turn.seat === seat && ending === undefined;
}

/** The view of someone who has a seat. */
export type Seated<View extends { readonly own?: unknown }> = View & { readonly own: NonNullable<View["own"]> };

export function isSeated<View extends { readonly own?: unknown }>(view: View): view is Seated<View> {
  return view.own !== undefined;
}
