import { sum } from "../../engine/basics/lists.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { Match } from "../../engine/core/match.js";
import { perspectiveOf } from "../../engine/core/perspective.js";
import { listOf } from "../../engine/text/words.js";
import type { Game } from "../game.js";
import { sidesIn } from "../game.js";
import type { RecordedAction } from "./history.js";
import type { TurningPoint } from "./turning-points.js";

/**
 * Returns the turn after which the winners were always ahead on the score. A mission can be won without such a turn.
 */
export async function decisiveLead(
  game: Game,
  kept: readonly RecordedAction[],
  matchAt: (revision: number) => Promise<Match>,
): Promise<TurningPoint | undefined> {
  const perspective = perspectiveOf(game.match, undefined);
  const winners = perspective.outcome?.winners ?? [];
  const rivals = sidesIn(perspective).filter((team) => !team.some((seat) => winners.includes(seat)));
  if (winners.length === 0 || rivals.length === 0) return undefined;

  function isAhead({ ruleset, state }: Match): boolean {
    const scoreOf = (team: readonly Seat[]): number => sum(team.map((seat) => ruleset.report.score(state, seat)));
    return rivals.every((team) => scoreOf(winners) > scoreOf(team));
  }

  const text = `${listOf(winners.map(sideName))} ${winners.length > 1 ? "take" : "takes"} the lead for good.`;
  const endings = new Map(kept.map(({ turn, to }) => [turn, to]));
  let leading: readonly RecordedAction[] = [];
  for (const [turn, revision] of [...endings].reverse()) {
    if (isAhead(await matchAt(revision))) {
      leading = kept.filter((action) => action.turn === turn);
      continue;
    }
    for (const { turn, from, to } of leading) if (isAhead(await matchAt(to))) return { turn, from, text };
    return undefined;
  }
  return undefined;
}
