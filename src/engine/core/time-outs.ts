import { present } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import { fillWithFirstOffered } from "../forms/filling.js";
import { endingForm, type Form, isOpen } from "../forms/form.js";
import { fillAtRandom } from "../forms/random-play.js";
import type { EngineContext } from "./journalled-table.js";
import type { Match } from "./match.js";
import { perspectiveOf } from "./perspective.js";
import { type ActionResult, applyPlay, mergeResults, type Play, withFacts } from "./play.js";
import { withTimeOutDefaults } from "./standing-orders.js";

/** What happens in the place of a player whose time has run out. */

/** The limit on actions in a skipped turn. Ending any turn takes far fewer. */
const MOST_ACTIONS = 50;

function playByDefault(sofar: ActionResult, seat: Seat, play: Play, context: EngineContext): ActionResult {
  const { match, lapsed } = sofar;
  const standing = context.orders.filter((order) => !lapsed.some(({ unit }) => unit === order.unit));
  const orders = withTimeOutDefaults(standing, seat, match.ruleset.orders);
  return mergeResults(sofar, applyPlay(match, seat, play, { ...context, orders }));
}

/** Gives the open question its default, and any more that the same action puts to that player. */
export function answerByDefault(match: Match, context: EngineContext): ActionResult {
  const { seat, topic } = present(match.pause, "an open question").question;
  return playByDefault(withFacts(match, { type: "unanswered", seat, topic }), seat, { type: "answer" }, context);
}

function nextPlay(open: readonly Form<Play>[]): Play {
  const vital = open.find(({ isVital }) => isVital);
  if (vital) return fillWithFirstOffered(vital).result;
  const form = present(endingForm(open) ?? open[0], "something to do");
  return fillAtRandom(form, () => 0).result;
}

/** Ends the seat's turn. Whatever the rules insist on first, such as choosing a force, takes its first option. */
export function skipTurn(match: Match, seat: Seat, context: EngineContext): ActionResult {
  const { turn } = perspectiveOf(match, seat);
  let actionResult = withFacts(match, { type: "skipped", seat });
  for (let actions = 0; actions < MOST_ACTIONS; actions++) {
    const perspective = perspectiveOf(actionResult.match, seat);
    if (perspective.turn !== turn || !perspective.awaited.includes(seat)) return actionResult;
    const play: Play =
      perspective.pausedFor === undefined ? nextPlay(perspective.forms.filter(isOpen)) : { type: "answer" };
    actionResult = playByDefault(actionResult, seat, play, context);
  }
  throw new Error("A skipped turn did not end");
}
