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
import { type Call, checkCanPost } from "../interaction/call.js";
import { type FormControl, type StepsControl, stepsRequestOf } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { replyToAttempt, replyToPlayed } from "../screens/attempt.js";
import { textBoardScreen } from "../screens/board.js";
import { recapScreen } from "../screens/catch-up.js";
import { handScreen } from "../screens/hand.js";
import { panelScreen } from "../screens/panel.js";
import { signposted } from "./move-here.js";

/** The panel is where Back leads from a warning, so a command that is typed after it must warn again. */
async function backOut({ games }: Call, { gameId, seat, own }: PlayerSitting): Promise<void> {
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

export async function openPanel(call: Call, where: Where, unit?: string): Promise<Reply> {
  checkCanPost(call);
  if (unit !== undefined) {
    const sitting = await loadPlayerSitting(call.games, where, call.person);
    await backOut(call, sitting);
    return { as: "panel", ...(await panelScreen(sitting, { picked: unit })) };
  }
  const { sitting, catchUp } = await loadCatchUp(call.games, where, call.person);
  if (isSeated(sitting)) await backOut(call, sitting);
  await resumeDelivery(call.games, sitting.gameId);
  const episodes = worthTelling(catchUp);
  const secrets = [...episodes.flatMap(({ orders, isOwn }) => (isOwn ? [] : orders)), ...sitting.own.news];
  const panel = await panelScreen(sitting, { episodes, secrets, isOpening: true });
  return { as: "panel", ...(sitting.status === "live" ? panel : await signposted(call, panel)) };
}

export async function openRecap(call: Call, where: Where, unit?: string): Promise<Reply> {
  const { sitting, catchUp } = await loadCatchUp(call.games, where, call.person, "last turn");
  return { as: "panel", ...recapScreen(sitting, catchUp, unit) };
}

export async function openHand(call: Call, where: Where, unit?: string): Promise<Reply> {
  return { as: "panel", ...handScreen(await loadPlayerSitting(call.games, where, call.person), unit) };
}

export async function openTextBoard(call: Call, where: Where): Promise<Reply> {
  return { as: "private", ...textBoardScreen(await loadSitting(call.games, where, call.person)) };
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

export async function pressOnForm(call: Call, control: FormControl): Promise<Reply> {
  const [, gameId, , page] = control;
  checkCanPost(call);
  return replyToAttempt(await attempt(call.games, { gameId }, call, pressedRequest(control)), { page });
}

export async function pressOnSuggestion(call: Call, control: StepsControl): Promise<Reply> {
  checkCanPost(call);
  const attempts = await attemptSteps(call.games, call, stepsRequestOf(control));
  const played = attempts.filter((each) => each.type === "played");
  const last = played.pop();
  return last ? replyToPlayed(last, played) : replyToAttempt(attempts[0]);
}
