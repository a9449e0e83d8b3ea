import { present } from "../../engine/basics/lists.js";
import { memoised } from "../../engine/basics/memo.js";
import type { Seat } from "../../engine/basics/seat.js";
import type { Decision, Style } from "./decision.js";
import { type PlannedMove, plannedMoves } from "./planned-moves.js";
import { samplesFor } from "./samples.js";
import { quickly, styleOf } from "./styles.js";
import { winningChance, worthOfTurn } from "./winning-chance.js";

/** Plays moves out under the rules, in games that are made up to fit the view. */
export interface Rollouts {
  /** How many kinds of opponent the samples take in turn. */
  readonly opponents: number;
  /**
   * Returns the seat's chance of winning after the move, the rest of its turn and the next seat's, with the luck of the dice
   * taken off. Moves with the same `sample` meet the same secrets, dice and opponent. Returns nothing once the work has
   * run out.
   */
  chanceAfter(move: PlannedMove, sample: number): number | undefined;
  /** Whether the move takes a unit to a square that the player would at once take it away from. */
  isDetour(move: PlannedMove): boolean;
}

/** What an action with dice costs, beside a decision. */
const WORK_OF_DICE = 0.4;
/** Remembered decisions are free, so only this would stop a rollout that goes round in a circle. */
const MOST_ACTIONS = 200;

/** Views that differ in nothing but their scenario, which is the same throughout, have the same key. */
function keyOf(view: unknown): string {
  return JSON.stringify(Object.assign({}, view, { scenario: undefined }));
}

/** `mostWork` counts the decisions that are imagined. One that comes up again is remembered, and costs nothing. */
export function rolloutsFrom(decision: Decision, mostWork: number): Rollouts {
  const { ruleset, seat, view, random } = decision;
  const { rules, planning } = ruleset;
  const { teams, turn: firstTurn } = rules.progress(view);
  const lastTurn = planning.hasLongTurns ? firstTurn : firstTurn + 1;
  const team = teams?.find((each) => each.includes(seat)) ?? [seat];
  const own = quickly(decision.style);
  let work = 0;

  const playerOf = memoised(
    (style: Style) =>
      memoised((seen: unknown, actor: Seat) => {
        work++;
        return plannedMoves({ ruleset, seat: actor, view: seen, forms: rules.forms(seen), style, random }, 1);
      }, keyOf),
    ({ weights }) => JSON.stringify(weights),
  );
  const gainToCome = memoised((seen: unknown, actor: Seat) => {
    work++;
    return (team.includes(actor) ? 1 : -1) * worthOfTurn(ruleset, actor, seen, random);
  }, keyOf);
  const opponents = [own, quickly(styleOf(ruleset, "easy"))];
  const sampleOf = samplesFor(decision, opponents);

  function chanceAfter(first: PlannedMove, index: number): number | undefined {
    const sample = sampleOf(index);
    const rollers: string[] = [];
    let { state } = sample;
    let actor = seat;
    let move = first;
    let luck = 0;
    for (let actions = 0; actions < MOST_ACTIONS && work < mostWork; actions++) {
      // A unit's first roll has the same dice whatever the first move was, and so has its second.
      const roller = `${actor} ${move.values[0]}`;
      const played = sample.play(state, actor, move, `${roller} ${rollers.filter((each) => each === roller).length}`);
      state = played.state;
      if (played.luck !== undefined) {
        rollers.push(roller);
        luck += played.luck;
        work += WORK_OF_DICE;
      }

      const ownView = rules.view(state, seat);
      if (rules.outcome(ownView)) return winningChance(ruleset, seat, ownView) - luck;
      const { turn, awaited } = rules.progress(ownView);
      actor = present(awaited[0], "somebody to be awaited");
      const seen = actor === seat ? ownView : rules.view(state, actor);
      if (turn > lastTurn) return winningChance(ruleset, seat, ownView, gainToCome(seen, actor)) - luck;
      const ownStyle = turn === firstTurn ? first.style : own;
      const [next] = playerOf(team.includes(actor) ? ownStyle : sample.opponent)(seen, actor);
      if (!next) return winningChance(ruleset, seat, ownView) - luck;
      move = next;
    }
    return undefined;
  }

  function isDetour(move: PlannedMove): boolean {
    if (move.verb !== "move") return false;
    const sample = sampleOf(0);
    const seen = rules.view(sample.play(sample.state, seat, move, "detour").state, seat);
    const isStillToPlay = !rules.outcome(seen) && rules.progress(seen).turn === firstTurn;
    const [next] = isStillToPlay ? playerOf(own)(seen, seat) : [];
    return next?.verb === "move" && next.unit === move.unit;
  }

  return { chanceAfter, isDetour, opponents: opponents.length };
}
