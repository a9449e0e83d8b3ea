import { mapped, range } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import type { Progress } from "../../core/ruleset.js";
import { trailsOfTurn } from "../../core/trails.js";
import { dotted } from "../../text/words.js";
import type { Battle, BattleTable } from "../battle.js";
import type { BattleView, SideView } from "../battle-view.js";

export interface TurnOrder<State> {
  beginBattle(table: BattleTable<State>): void;
  /** Passes play on. That may end the round, and the game. */
  passOn(table: BattleTable<State>): void;
}

/** Begins a new turn, which posts a picture and calls its player. */
export function handOver({ turn }: Battle, seat: Seat): void {
  turn.number++;
  turn.seat = seat;
  turn.active = undefined;
}

/** Leaves on the board only the arrows of the present turn. */
export function wipeOldTrails(battle: Battle): void {
  battle.trails = trailsOfTurn(battle.trails, battle.turn.number);
}

export function isLastRound({ round, scenario }: Pick<Battle, "round" | "scenario">): boolean {
  return round >= scenario.mission.lastRound;
}

/** `order` is that of deployment. */
export function battleProgress(view: BattleView, order?: readonly Seat[]): Progress {
  const { sides, round, turn, scenario, ending } = view;
  return (
    (turn.number === 0 ? setUpProgress(sides, order ?? turnOrder(view)) : undefined) ?? {
      seats: sides.length,
      turn: turn.number,
      awaited: ending ? [] : [turn.seat],
      headline: dotted(`Round ${round} of ${scenario.mission.lastRound}`, `${sideName(turn.seat)} to play`),
    }
  );
}

/** Every seat, starting with this one. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return mapped(range(0, seats - 1), (offset) => (first + offset) % seats);
}

export function turnOrder({ first, sides }: { readonly first: Seat; readonly sides: readonly unknown[] }): Seat[] {
  return seatsFrom(first, sides.length);
}

/** Absent once set-up is over. */
function setUpProgress(sides: readonly SideView[], order: readonly Seat[]): Progress | undefined {
  const progress = { seats: sides.length, turn: 0 };
  const choosing = [...sides.keys()].filter((seat) => !sides[seat]?.hasForce);
  if (choosing.length > 0) return { awaited: choosing, headline: "Choosing forces", ...progress };
  const deploying = order.find((seat) => !sides[seat]?.isDeployed);
  return deploying === undefined
    ? undefined
    : { awaited: [deploying], headline: `${sideName(deploying)} to deploy`, ...progress };
}
