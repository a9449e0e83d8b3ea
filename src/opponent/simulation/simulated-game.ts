import { createHash } from "node:crypto";
import { present } from "../../engine/basics/lists.js";
import type { Seat } from "../../engine/basics/seat.js";
import { secretDice } from "../../engine/core/dice.js";
import { type ActionResult, applyPlay, startMatch } from "../../engine/core/play.js";
import type { GameOptions, Outcome, Ruleset } from "../../engine/core/ruleset.js";
import type { Question } from "../../engine/core/table.js";
import { computerOrders } from "../orders.js";
import { computerPlayer, type PlayerKind } from "../player.js";

export interface SimulatedPlayer {
  /** The player's place in the series' list of players. */
  readonly index: number;
  readonly kind: PlayerKind;
  readonly force?: string;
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

/** The owners of the units that one action publicly took out of the game. */
function seatsLosingUnits({ match, gameEvents }: ActionResult): Seat[] {
  const { rules, report } = match.ruleset;
  const events = gameEvents.flatMap(({ audience, fact }) =>
    audience === "all" && fact.type === "rule" ? [fact.event] : [],
  );
  const lost = rules.standardEvents(events).flatMap((event) => (event.type === "destroyed" ? [event.target.tag] : []));
  return [...report.tags(match.state)].flatMap(([seat, tags]) =>
    lost.some((tag) => tags.includes(tag)) ? [seat] : [],
  );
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
  const dice = secretDice(createHash("sha256").update(seeds.play).digest("hex"));
  const orders = seating.flatMap((_, seat) => computerOrders(ruleset, seat));
  const players = seating.map(({ kind, force }, seat) => computerPlayer({ ruleset, kind, seat, force }));
  let { match } = startMatch(ruleset, options, { dice, orders });
  const { roles, teams } = rules.progress(rules.view(match.state, undefined));
  const seatResults = seating.map(
    (player, seat): SeatResult => ({ ...player, role: roles?.[seat], turnSeconds: new Map() }),
  );
  let first: Seat | undefined;
  let waits = 0;
  let hasEarlyLoss = false;
  const yetToPlay = new Set<Seat>(seating.keys());

  for (let actions = 0; ; actions++) {
    const publicView = rules.view(match.state, undefined);
    const { turn, awaited } = rules.progress(publicView);
    const outcome = rules.outcome(publicView);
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
    const began = seconds();
    const { action, values } = present(players[seat], "a player")(rules.view(match.state, seat), seed);
    seatResult.turnSeconds.set(turn, (seatResult.turnSeconds.get(turn) ?? 0) + seconds() - began);
    if (isChoosingForce) seatResult.force = values[0];
    if (turn === 1) first ??= seat;
    if (turn > 0) yetToPlay.delete(seat);

    const noteQuestion = (question: Question): void => {
      if (question.seat !== seat && question.byOrders(() => question.topic.usual) === undefined) waits++;
    };
    const actionResult = applyPlay(match, seat, { type: "action", action }, { dice, orders, onQuestion: noteQuestion });
    match = actionResult.match;
    if (yetToPlay.size > 0) hasEarlyLoss ||= seatsLosingUnits(actionResult).some((owner) => yetToPlay.has(owner));
    if (match.pause) throw new Error(`The computer's orders leave a question open: ${match.pause.question.topic}`);
  }
}
