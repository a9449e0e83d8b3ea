import type { Where } from "../../games/game.js";
import { Stale } from "../../games/game.js";
import { resumeDelivery } from "../../games/outbox/outbox.js";
import type { ActionRequest } from "../../games/play/actions.js";
import { attempt } from "../../games/play/actions.js";
import { forgetCaution } from "../../games/play/cautions.js";
import { attemptSteps } from "../../games/play/suggested-steps.js";
import { type CatchUp, loadCatchUp } from "../../games/record/catch-up.js";
import { type Episode, hasDice } from "../../games/record/episodes.js";
import { isSeated, loadPlayerSitting, loadSitting, type PlayerSitting } from "../../games/sitting.js";
import { checkCanPost, type InteractionContext } from "../interaction/context.js";
import { type FormControl, type StepsControl, stepsRequestOf } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { replyToAttempt, replyToPlayed } from "../screens/attempt.js";
import { textBoardScreen } from "../screens/board.js";
import { recapScreen } from "../screens/catch-up.js";
import { handScreen } from "../screens/hand.js";
import { panelScreen } from "../screens/panel.js";
import { withLinksToOtherGames } from "./move-here.js";

/** The panel is where Back leads from a warning, so a command that is typed after it must warn again. */
async function backOut({ games }: InteractionContext, { gameId, seat, own }: PlayerSitting): Promise<void> {
  if (own.isCautioned) await forgetCaution(games, gameId, seat);
}

/**
 * A player knows their own last action. It is told all the same if nothing has followed it, or if it rolled dice and passed the
 * turn, when the next post will have pushed its result away. In co-op it holds the enemy's turn.
 */
function worthTelling({ episodes }: CatchUp): readonly Episode[] {
  const isSeen = (episode: Episode): boolean => episode.isOwn && !hasDice(episode);
  return episodes.every(isSeen) ? episodes : episodes.filter((episode) => !isSeen(episode));
}

export async function openPanel(context: InteractionContext, where: Where, unit?: string): Promise<Reply> {
  checkCanPost(context);
  if (unit !== undefined) {
    const sitting = await loadPlayerSitting(context.games, where, context.person);
    await backOut(context, sitting);
    return { as: "panel", ...(await panelScreen(sitting, { picked: unit })) };
  }
  const { sitting, catchUp } = await loadCatchUp(context.games, where, context.person);
  if (isSeated(sitting)) await backOut(context, sitting);
  await resumeDelivery(context.games, sitting.gameId);
  const episodes = worthTelling(catchUp);
  const secrets = [...episodes.flatMap(({ orders, isOwn }) => (isOwn ? [] : orders)), ...sitting.own.news];
  const panel = await panelScreen(sitting, { episodes, secrets, isOpening: true });
  return { as: "panel", ...(sitting.status === "live" ? panel : await withLinksToOtherGames(context, panel)) };
}

export async function openRecap(context: InteractionContext, where: Where, unit?: string): Promise<Reply> {
  const { sitting, catchUp } = await loadCatchUp(context.games, where, context.person, "last turn");
  return { as: "panel", ...recapScreen(sitting, catchUp, unit) };
}

export async function openHand(context: InteractionContext, where: Where, unit?: string): Promise<Reply> {
  return { as: "panel", ...handScreen(await loadPlayerSitting(context.games, where, context.person), unit) };
}

export async function openTextBoard(context: InteractionContext, where: Where): Promise<Reply> {
  return { as: "private", ...textBoardScreen(await loadSitting(context.games, where, context.person)) };
}

/** What a form's control asks for, in the game or in the queue. */
export function pressedRequest([kind, gameId, step, , formId, ...values]: FormControl): ActionRequest {
  return {
    step,
    isConfirmed: kind === "sure",
    choose({ forms }) {
      const form = forms.find(({ id }) => id === formId);
      if (!form) throw new Stale(gameId);
      return { form, entries: { values, typed: false } };
    },
  };
}

export async function pressOnForm(context: InteractionContext, control: FormControl): Promise<Reply> {
  const [, gameId, , page] = control;
  checkCanPost(context);
  return replyToAttempt(await attempt(context.games, { gameId }, context, pressedRequest(control)), { page });
}

export async function pressOnSuggestion(context: InteractionContext, control: StepsControl): Promise<Reply> {
  checkCanPost(context);
  const attempts = await attemptSteps(context.games, context, stepsRequestOf(control));
  const played = attempts.filter((each) => each.type === "played");
  const last = played.pop();
  return last ? replyToPlayed(last, played) : replyToAttempt(attempts[0]);
}
