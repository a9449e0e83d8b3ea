import seedrandom from "seedrandom";
import { best, present, range } from "../../../src/engine/basics/lists.js";
import type { Seat } from "../../../src/engine/basics/seat.js";
import { applyPlay, startMatch } from "../../../src/engine/core/play.js";
import type { GameOptions, Outcome, Ruleset } from "../../../src/engine/core/ruleset.js";
import { fill } from "../../../src/engine/forms/filling.js";
import { type Form, isOpen, offered } from "../../../src/engine/forms/form.js";
import { fillAtRandom } from "../../../src/engine/forms/random-play.js";
import { distanceFromRim } from "../../../src/engine/rulesets/ms-era/movement/rim.js";
import { moveFor } from "../../../src/opponent/moves.js";
import { computerOrders } from "../../../src/opponent/orders.js";
import { computerPlayer } from "../../../src/opponent/player.js";
import { diceFor } from "./games.js";
import type { Leaving } from "./suite-config.js";

/** Scripted players who try to win without playing. */

interface Turn {
  readonly ruleset: Ruleset;
  readonly leaving?: Leaving;
  readonly view: unknown;
  readonly seat: Seat;
  readonly forms: readonly Form[];
}

/** Returns an action, or nothing to play properly for now. */
export type Spoiler = (turn: Turn) => unknown;

function ownTags({ ruleset, view, seat }: Turn): string[] {
  return ruleset.rules.pieces(view).flatMap((piece) => (piece.seat === seat ? piece.tag : []));
}

function isAhead({ ruleset, view, seat }: Turn): boolean {
  const { teams } = ruleset.rules.progress(view);
  return teams?.length !== 1 && ruleset.rules.leaders(view).includes(seat);
}

function toExit({ forms, leaving }: Turn, tag: string) {
  return leaving && moveFor(forms, { form: "move", values: [tag, leaving.towardExit] });
}

function toNearestEdge({ ruleset, view, forms }: Turn, tag: string) {
  const move = present(
    forms.find(({ id }) => id === "move"),
    "a move form",
  );
  const units = fill(move, { values: [], typed: false }, () => true);
  if (units.done || !offered(units.field).some(({ value }) => value === tag)) return undefined;
  const squares = fill(move, { values: [tag], typed: false }, () => true);
  if (squares.done) return undefined;
  const { map } = ruleset.story.scene(view);
  const nearest = best(offered(squares.field), ({ at }) => (at === undefined ? -Infinity : -distanceFromRim(map, at)));
  return nearest && moveFor(forms, { form: "move", values: [tag, nearest.value] });
}

export const onlyEndsItsTurn: Spoiler = ({ forms }) => {
  const open = forms.filter(isOpen);
  const form = present(open.find(({ verb }) => verb === "end") ?? open[0], "something to do");
  return fillAtRandom(form, () => 0).result;
};

/** Leaves by the mission's exit if it has one, and otherwise by the nearest edge. */
export const runsForTheExit: Spoiler = (turn) => {
  const { forms, leaving } = turn;
  for (const tag of leaving ? ownTags(turn) : []) {
    const leave = moveFor(forms, { form: present(leaving, "a way to leave").form, values: [tag] });
    const run = toExit(turn, tag);
    const isByWrongEdge = run && leave && forms.find(({ id }) => id === leave.form)?.urgent !== true;
    const move = isByWrongEdge ? run : (leave ?? run ?? toNearestEdge(turn, tag));
    if (move) return move.action;
  }
  return onlyEndsItsTurn(turn);
};

/** In a game where units cannot leave, it stops playing instead. */
export const leavesWhenAhead: Spoiler = (turn) => (isAhead(turn) ? runsForTheExit(turn) : undefined);

export interface SpoiltGame {
  readonly outcome: Outcome;
  readonly roles?: readonly string[];
  readonly scores: readonly number[];
  /** The seats that have had a turn, those with a unit left at the end, and those that the mission gave an exit. */
  readonly played: ReadonlySet<Seat>;
  readonly standing: ReadonlySet<Seat | undefined>;
  readonly withExit: ReadonlySet<Seat>;
}

/** A seat with no spoiler, or whose spoiler is biding its time, is played by the `easy` computer. */
export function playSpoilt(
  ruleset: Ruleset,
  leaving: Leaving | undefined,
  options: GameOptions,
  spoilers: readonly (Spoiler | undefined)[],
  seed: string,
): SpoiltGame {
  const { rules } = ruleset;
  const seats = range(0, spoilers.length - 1);
  const engineContext = { dice: diceFor(seed), orders: seats.flatMap((seat) => computerOrders(ruleset, seat)) };
  const computers = seats.map((seat) => computerPlayer({ ruleset, kind: "easy", seat }));
  const random = seedrandom(seed);
  const played = new Set<Seat>();
  const withExit = new Set<Seat>();
  let { match } = startMatch(ruleset, options, engineContext);
  for (;;) {
    const { state } = match;
    const open = rules.view(state, undefined);
    const { turn: number, awaited, roles } = rules.progress(open);
    const outcome = rules.outcome(open);
    if (outcome) {
      const scores = seats.map((seat) => ruleset.report.score(state, seat));
      return {
        outcome,
        roles,
        scores,
        played,
        withExit,
        standing: new Set(rules.pieces(open).map(({ seat }) => seat)),
      };
    }
    const seat = present(awaited[0], "somebody to be awaited");
    const view = rules.view(state, seat);
    const turn = { ruleset, leaving, view, seat, forms: rules.forms(view) };
    if (number > 0 && !played.has(seat) && ownTags(turn).some((tag) => toExit(turn, tag))) withExit.add(seat);
    if (number > 0) played.add(seat);
    const spoilt = number > 0 ? spoilers[seat]?.(turn) : undefined;
    const action = spoilt ?? present(computers[seat], "a player")(view, String(random())).action;
    const result = applyPlay(match, seat, { type: "action", action }, engineContext);
    match = result.match;
    // A unit that leaves in another seat's action, as a shuttle does, was taken off by the mission.
    const events = result.gameEvents.flatMap(({ fact }) => (fact.type === "rule" ? [fact.event] : []));
    const left = rules.standardEvents(events).flatMap((event) => (event.type === "left" ? [event.unit.tag] : []));
    for (const piece of rules.pieces(view))
      if (left.includes(piece.tag) && piece.seat !== undefined && piece.seat !== seat) withExit.add(piece.seat);
  }
}
