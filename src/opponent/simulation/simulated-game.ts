import { mapped, present } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { seededDice } from "../../engine/core/dice.js";
import type { GameOptions, GameState, Outcome, Ruleset } from "../../engine/core/ruleset.js";
import { copyOfState, simulatedTable } from "../../engine/core/simulated-table.js";
import type { Question, Table } from "../../engine/core/table.js";
import type { WantedForce } from "../force-choice.js";
import { ordersForAll } from "../orders.js";
import { computerPlayer, type PlayerKind } from "../player.js";

export interface SimulatedPlayer {
  /** The player's place in the series' list of players. */
  readonly index: number;
  readonly kind: PlayerKind;
  readonly force?: WantedForce;
}

/** How one seat fared. */
export interface SeatResult extends SimulatedPlayer {
  force?: string;
  readonly role?: string;
  /** The seconds that the seat took to decide each of its turns. */
  readonly turnSeconds: Map<number, number>;
}

/** One simulated game. */
export interface SimulatedGame {
  /** One result for each seat, in order. */
  readonly seatResults: readonly SeatResult[];
  /** Absent if the game had to be stopped. */
  readonly outcome?: Outcome;
  /** Who had the first turn. */
  readonly first?: Seat;
  readonly isCoOp: boolean;
  readonly handOvers: number;
  readonly actions: number;
  /** Questions that default orders would have put to a player outside their own turn. */
  readonly waits: number;
  /** A player lost a unit before they had had a turn. */
  readonly hasEarlyLoss: boolean;
}

export interface Seeds {
  readonly play: string;
  /** Games that share this seed give each seat the same force, whichever player is in it. */
  readonly forces: string;
}

const MOST_ACTIONS = 20_000;

/** Whether these public events of one action took a unit of any of the seats out of the game. */
function isLossFor(seats: ReadonlySet<Seat>, { rules, report }: Ruleset, state: GameState, events: unknown[]): boolean {
  const isTheirs = (tag: string): boolean =>
    [...report.tags(state)].some(([seat, tags]) => seats.has(seat) && tags.includes(tag));
  return rules.standardEvents(events).some((event) => event.type === "destroyed" && isTheirs(event.target.tag));
}

/** `seconds` reads a clock, which is used only for the timings. */
export function simulateGame(
  ruleset: Ruleset,
  options: GameOptions,
  seating: readonly SimulatedPlayer[],
  seeds: Seeds,
  seconds: () => number,
): SimulatedGame {
  const { rules } = ruleset;
  const dice = seededDice(seeds.play);
  const orders = ordersForAll(ruleset, seating.length);
  const players = mapped(seating, ({ kind, force }, seat) => computerPlayer({ ruleset, kind, seat, force }));
  let waits = 0;
  let actor: Seat = 0;
  let events: unknown[] = [];

  function onQuestion(question: Question): void {
    if (question.seat !== actor && question.byOrders(() => question.topic.usual) === undefined) waits++;
  }
  // Set-up leaves parts of the state shared with the game's data and forces, so each stage of it ends with a copy.
  const tableFor = (state: GameState): Table<GameState, unknown> =>
    simulatedTable(copyOfState(ruleset, state), { dice, orders, onQuestion }, (event) => events.push(event));
  let table = tableFor(ruleset.setUp.create(options));
  ruleset.setUp.open?.(table);
  const { roles, teams } = rules.progress(rules.view(table.state, undefined));
  const seatResults = mapped(
    seating,
    ({ index, kind }, seat): SeatResult => ({
      index,
      kind,
      role: roles?.[seat],
      force: undefined,
      turnSeconds: new Map(),
    }),
  );
  let first: Seat | undefined;
  let hasEarlyLoss = false;
  const yetToPlay = new Set<Seat>(seating.keys());

  for (let actions = 0; ; actions++) {
    // The last to act usually acts again, and then one view serves for everything.
    const lastView = rules.view(table.state, actor);
    const { turn, awaited } = rules.progress(lastView);
    const outcome = rules.outcome(lastView);
    if (outcome || actions === MOST_ACTIONS)
      return {
        seatResults,
        outcome,
        first,
        isCoOp: teams?.length === 1,
        handOvers: turn,
        actions,
        waits,
        hasEarlyLoss,
      };

    const seat = present(awaited[0], "somebody to be awaited");
    const seatResult = present(seatResults[seat], `a player in seat ${seat}`);
    const isChoosingForce = turn === 0 && !seatResult.turnSeconds.has(0);
    const seed = isChoosingForce ? `${seeds.forces} ${seat}` : `${seeds.play} ${actions}`;
    // The table changes its state in place, and a player that thinks may keep what it has seen.
    const seen = seatResult.kind === "random" ? table.state : copyOfState(ruleset, table.state);
    const view = seat === actor && seen === table.state ? lastView : rules.view(seen, seat);
    const began = seconds();
    const { action, values } = present(players[seat], "a player")(view, seed);
    seatResult.turnSeconds.set(turn, (seatResult.turnSeconds.get(turn) ?? 0) + seconds() - began);
    if (isChoosingForce) seatResult.force = values[0];
    if (turn === 1) first ??= seat;
    if (turn > 0) yetToPlay.delete(seat);

    actor = seat;
    events = [];
    rules.perform(table, seat, action);
    if (turn === 0) table = tableFor(table.state);
    if (yetToPlay.size > 0) hasEarlyLoss ||= isLossFor(yetToPlay, ruleset, table.state, events);
  }
}
