import { createHash } from "node:crypto";
import { secretDice } from "../../engine/dice.js";
import { present } from "../../engine/lists.js";
import { referee, startMatch } from "../../engine/referee.js";
import type { GameOptions, Outcome, Ruleset } from "../../engine/ruleset.js";
import type { Seat } from "../../engine/seat.js";
import type { Question } from "../../engine/table.js";
import { computerOrders } from "../orders.js";
import { computerPlayer, type PlayerKind } from "../player.js";

export interface Entrant {
  /** Its place in the list of players. */
  readonly index: number;
  readonly kind: PlayerKind;
  readonly force?: string;
}

/** How one seat fared. */
export interface Showing extends Entrant {
  force?: string;
  readonly role?: string;
  /** How long each of its turns took to decide. */
  readonly turnSeconds: Map<number, number>;
}

/** One simulated game. */
export interface Bout {
  /** By seat. */
  readonly showings: readonly Showing[];
  /** Absent if the game had to be stopped. */
  readonly outcome?: Outcome;
  /** Who had the first turn. */
  readonly first?: Seat;
  readonly isCoOp: boolean;
  readonly handOvers: number;
  readonly actions: number;
  /** Questions that default orders would have put to a player outside their own turn. */
  readonly waits: number;
}

export interface Seeds {
  readonly play: string;
  /** Games that share this one give each seat the same force, whoever sits there. */
  readonly forces: string;
}

const MOST_ACTIONS = 20_000;

/** `seconds` reads a clock, for the timings alone. */
export function playBout(
  ruleset: Ruleset,
  options: GameOptions,
  seating: readonly Entrant[],
  seeds: Seeds,
  seconds: () => number,
): Bout {
  const { rules } = ruleset;
  const dice = secretDice(createHash("sha256").update(seeds.play).digest("hex"));
  const orders = seating.flatMap((_, seat) => computerOrders(ruleset, seat));
  const players = seating.map(({ kind, force }, seat) => computerPlayer({ ruleset, kind, seat, force }));
  let { match } = startMatch(ruleset, options, { dice, orders });
  const { roles, teams } = rules.progress(rules.view(match.state, undefined));
  const showings = seating.map(
    (entrant, seat): Showing => ({ ...entrant, role: roles?.[seat], turnSeconds: new Map() }),
  );
  let first: Seat | undefined;
  let waits = 0;

  for (let actions = 0; ; actions++) {
    const publicView = rules.view(match.state, undefined);
    const { turn, awaited } = rules.progress(publicView);
    const outcome = rules.outcome(publicView);
    if (outcome || actions === MOST_ACTIONS)
      return { showings, outcome, first, isCoOp: teams?.length === 1, handOvers: turn, actions, waits };

    const seat = present(awaited[0], "somebody to be awaited");
    const showing = present(showings[seat], `a player in seat ${seat}`);
    const isChoosingForce = turn === 0 && !showing.turnSeconds.has(0);
    const seed = isChoosingForce ? `${seeds.forces} ${seat}` : `${seeds.play} ${actions}`;
    const began = seconds();
    const { action, values } = present(players[seat], "a player")(rules.view(match.state, seat), seed);
    showing.turnSeconds.set(turn, (showing.turnSeconds.get(turn) ?? 0) + seconds() - began);
    if (isChoosingForce) showing.force = values[0];
    if (turn === 1) first ??= seat;

    const overhear = (question: Question): void => {
      if (question.seat !== seat && question.byOrders(() => question.topic.usual) === undefined) waits++;
    };
    ({ match } = referee(match, seat, { type: "action", action }, { dice, orders, overhear }));
    if (match.pause) throw new Error(`The computer's orders leave a question open: ${match.pause.question.topic}`);
  }
}
