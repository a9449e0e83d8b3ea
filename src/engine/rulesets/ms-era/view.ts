import { sum } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import { areForcesIn, type PublicSetUp, publicSetUp } from "../../skirmish/set-up/force-selection.js";
import { type Seated, sideOf } from "../../skirmish/views.js";
import { BLIP_TEXT, type BlipKind } from "./data/blips.js";
import type { HandCard } from "./data/cards.js";
import type { Blip, Scenario, Side, State, Turn, Unit } from "./state.js";
import { areFriends } from "./teams.js";

export type SeenBlip = Omit<Blip, "kind"> & { readonly kind?: BlipKind };

/** What lies on the board. Both the state and a view are one, so rules and forms share their geometry. */
export interface Position extends Pick<State, "defender"> {
  readonly scenario: Scenario;
  readonly units: readonly Unit[];
  readonly passengers: readonly Unit[];
  readonly blips: readonly SeenBlip[];
}

export interface View extends Position, Pick<State, "enemy" | "first" | "droppedArsenals" | "trails" | "ending"> {
  readonly turn: Turn;
  readonly sides: readonly OpenSide[];
  /** Absent for a spectator. */
  readonly own?: OwnSide;
}

/** ME-SEC-5. */
interface OpenSide
  extends PublicSetUp,
    Pick<Side, "credits" | "scanned" | "dearestLoss" | "damageTaken" | "withdrawn"> {
  /** Unknown until every force is in. */
  readonly handSize?: number;
  /** Shown to its own team, from the same moment. */
  readonly hand?: readonly HandCard[];
}

interface OwnSide extends Pick<Side, "stage"> {
  readonly seat: Seat;
  readonly hand: readonly HandCard[];
  readonly deal: readonly HandCard[];
}

export type SeatView = Seated<View>;

export function viewOf(state: State, seat: Seat | undefined): View {
  const side = seat === undefined ? undefined : sideOf(state, seat);
  const plan = side?.plan ?? [];
  const areHandsDealt = areForcesIn(state.sides);
  return {
    scenario: state.scenario,
    defender: state.defender,
    enemy: state.enemy,
    first: state.first,
    turn: state.turn,
    units: [...state.units, ...plan.filter((unit) => unit.aboard === undefined)],
    passengers: [...state.passengers, ...plan.filter((unit) => unit.aboard !== undefined)],
    blips: state.blips.map(({ number, at, isFaceUp, kind }) =>
      isFaceUp || side?.scanned.includes(number) ? { number, at, isFaceUp, kind } : { number, at, isFaceUp },
    ),
    droppedArsenals: state.droppedArsenals,
    trails: state.trails,
    ending: state.ending,
    sides: state.sides.map(({ stage, credits, scanned, dearestLoss, damageTaken, withdrawn, hand }, owner) => ({
      credits,
      scanned,
      dearestLoss,
      damageTaken,
      withdrawn,
      handSize: areHandsDealt ? hand.length : undefined,
      hand: areHandsDealt && areFriends(state, owner, seat) ? hand : undefined,
      ...publicSetUp({ stage }),
    })),
    own: seat === undefined || !side ? undefined : { seat, stage: side.stage, hand: side.hand, deal: side.deal },
  };
}

export function creditsOf(side: Pick<Side, "credits">): number {
  return sum(side.credits.map(({ amount }) => amount));
}

/** ME-WIN-1. */
export function teamCredits(view: Pick<View, "sides">, team: readonly Seat[]): number {
  return sum(team.map((seat) => creditsOf(sideOf(view, seat))));
}

export function blipEffect({ scenario }: Position, kind: BlipKind): string {
  return scenario.mission.blips.effects?.[kind] ?? BLIP_TEXT[kind];
}

export function blipName({ number }: Pick<Blip, "number">): string {
  return `blip ${number}`;
}
