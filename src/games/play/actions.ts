import { Refusal } from "../../engine/basics/refusal.js";
import { isOrderReport } from "../../engine/core/narration.js";
import type { Play } from "../../engine/core/play.js";
import { fillInAnyOrder } from "../../engine/forms/any-order.js";
import type { FormInput } from "../../engine/forms/filling.js";
import type { Field, Form } from "../../engine/forms/form.js";
import type { AppContext } from "../app-context.js";
import { type Caller, checkStep, type GameRef, requireSeat } from "../game.js";
import { fieldingOf } from "../hangar/fielding.js";
import { type SeatedView, seatedView, waitingFor } from "../player-view.js";
import { whyNotQueue } from "../queue/planning.js";
import { type ActionReport, actionReportOf } from "../record/action-reports.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { plainLineFor, withAction } from "../story/speaking.js";
import { chargesForPlay } from "../usage.js";
import { isRepeated } from "./cautions.js";
import { readyMadeNamed } from "./drafts.js";
import { runPlay } from "./engine-context.js";

export interface ActionRequest {
  /** The seat's step, if the request comes from a button. A button works only at the step that it was made for. */
  readonly step?: number;
  /** The player has seen the form's caution. */
  readonly isConfirmed?: boolean;
  /** The text of a line, which is said only if the action is played. */
  readonly say?: string;
  /** Picks one of the seat's forms, or refuses. It is called again if the game changes meanwhile. */
  choose(playerView: SeatedView): { readonly form: Form<Play>; readonly input: FormInput };
}

/** The outcome of an `ActionRequest`. `values` are what the form has been filled with so far. */
export type ActionAttempt = {
  readonly playerView: SeatedView;
  readonly form: Form;
  readonly values: readonly string[];
} & (
  | { readonly type: "incomplete"; readonly field: Field }
  | { readonly type: "caution"; readonly caution: string }
  | { readonly type: "played"; readonly actionReport: ActionReport; readonly before: SeatedView }
);

export type PlayedAttempt = Extract<ActionAttempt, { type: "played" }>;

/** The entry point for every game action, typed or pressed. The game changes only if the result is `played`. */
export function attemptAction(
  app: AppContext,
  gameRef: GameRef,
  caller: Caller,
  request: ActionRequest,
): Promise<ActionAttempt> {
  return retryOnConflict(async () => {
    const game = await loadLiveGame(app, gameRef);
    const seatRecord = requireSeat(game, caller.person);
    checkStep(game, seatRecord, request.step);
    const playerView = seatedView(game, seatRecord);
    if (playerView.forms.length === 0) {
      const meanwhile = whyNotQueue(playerView) ? "" : " Or plan it now, with /queue add.";
      throw new Refusal(`It isn't your turn. ${waitingFor(playerView)} You will be pinged when it is.${meanwhile}`);
    }

    const line = await plainLineFor(app, game, playerView, caller.person, request.say);
    const { form, input } = request.choose(playerView);
    const filled = fillInAnyOrder(form, input);
    const progress = { playerView, form, values: filled.values };
    if (!filled.done) return { ...progress, type: "incomplete", field: filled.field };

    const caution = request.isConfirmed ? undefined : form.caution?.(filled.result);
    if (caution) {
      const command = [seatRecord.step, form.id, ...filled.values];
      const isInsisted = input.typed && (await isRepeated(app, game, seatRecord, caller, command));
      if (!isInsisted) return { ...progress, type: "caution", caution };
    }

    const fielding = form.verb === "ready" ? fieldingOf(playerView, filled.values[0] ?? "", filled.result) : undefined;
    const actionResult = runPlay(app, game, seatRecord.seat, fielding?.play ?? filled.result);
    const force = fielding && readyMadeNamed(playerView, filled.values[0]);
    const snapshot = { actionResult, seatRecord, force, interactionId: caller.interactionId };
    // The first value of an answer is a choice, and that may be a secret.
    const unit = filled.result.type === "action" ? filled.values[0] : undefined;
    const committed = await commit(app, game, {
      snapshot,
      line: line && withAction(line, playerView, unit, actionResult),
      fielded: fielding && { seat: seatRecord.seat, models: fielding.copiesIn(actionResult.match) },
      charges: chargesForPlay(playerView, seatRecord.seat, form),
    });
    const { match, gameEvents } = actionResult;
    const after = seatedView(committed, {
      ...requireSeat(committed, caller.person),
      step: seatRecord.step + 1,
      notices: [],
    });
    // In a player's own action, the public report already shows what their standing orders chose.
    const told = filled.result.type === "action" ? gameEvents.filter((each) => !isOrderReport(each)) : gameEvents;
    const actionReport = actionReportOf(match.ruleset, told, seatRecord.seat);
    return { ...progress, type: "played", playerView: after, actionReport, before: playerView };
  });
}
