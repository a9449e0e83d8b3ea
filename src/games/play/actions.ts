import { Refusal } from "../../engine/basics/refusal.js";
import { isOrderReport } from "../../engine/core/narration.js";
import type { Play } from "../../engine/core/referee.js";
import { fillInAnyOrder } from "../../engine/forms/any-order.js";
import type { Entries } from "../../engine/forms/filling.js";
import type { Field, Form } from "../../engine/forms/form.js";
import { type Caller, checkStep, type Games, requireChair, type Where } from "../game.js";
import { whyNotQueue } from "../queue/planning.js";
import { type Episode, episodeOf } from "../record/episodes.js";
import { type PlayerSitting, playerSitting, waitingFor } from "../sitting.js";
import { commit } from "../storage/commit.js";
import { retrying } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import { chargesForPlay } from "../usage.js";
import { isRepeated } from "./cautions.js";
import { rule } from "./ruling.js";

export interface ActionRequest {
  /** From a button, which works only at the step that it was made for. */
  readonly step?: number;
  /** The player has seen the form's caution. */
  readonly isConfirmed?: boolean;
  /** Picks one of the seat's forms, or refuses. It is called again if the game changes meanwhile. */
  choose(sitting: PlayerSitting): { readonly form: Form<Play>; readonly entries: Entries };
}

/** `values` are what the form has been filled with so far. */
export type Attempt = { readonly sitting: PlayerSitting; readonly form: Form; readonly values: readonly string[] } & (
  | { readonly type: "incomplete"; readonly field: Field }
  | { readonly type: "caution"; readonly caution: string }
  | { readonly type: "played"; readonly episode: Episode; readonly before: PlayerSitting }
);

export type Played = Extract<Attempt, { type: "played" }>;

/** The one way in for every game action, typed or pressed. Unless it is played, nothing in the game changes. */
export function attempt(games: Games, where: Where, caller: Caller, request: ActionRequest): Promise<Attempt> {
  return retrying(async () => {
    const game = await loadLiveGame(games, where);
    const chair = requireChair(game, caller.person);
    checkStep(game, chair, request.step);
    const sitting = playerSitting(game, chair);
    if (sitting.forms.length === 0) {
      const meanwhile = whyNotQueue(sitting) ? "" : " Or plan it now, with /queue add.";
      throw new Refusal(`It isn't your turn. ${waitingFor(sitting)} You will be pinged when it is.${meanwhile}`);
    }

    const { form, entries } = request.choose(sitting);
    const filled = fillInAnyOrder(form, entries);
    const progress = { sitting, form, values: filled.values };
    if (!filled.done) return { ...progress, type: "incomplete", field: filled.field };

    const caution = request.isConfirmed ? undefined : form.caution?.(filled.result);
    if (caution) {
      const command = [chair.step, form.id, ...filled.values];
      const isInsisted = entries.typed && (await isRepeated(games, game, chair, caller, command));
      if (!isInsisted) return { ...progress, type: "caution", caution };
    }

    const actionResult = rule(games, game, chair.seat, filled.result);
    const force = form.verb === "ready" ? readyMadeNamed(sitting, filled.values[0]) : undefined;
    const entry = { actionResult, chair, force, interactionId: caller.interactionId };
    const committed = await commit(games, game, { entry, charges: chargesForPlay(sitting, chair.seat, form) });
    const { match, gameEvents } = actionResult;
    const after = playerSitting(committed, {
      ...requireChair(committed, caller.person),
      step: chair.step + 1,
      notices: [],
    });
    // In a player's own action, the entry itself shows what their orders chose.
    const told = filled.result.type === "action" ? gameEvents.filter((each) => !isOrderReport(each)) : gameEvents;
    const episode = episodeOf(match.ruleset, told, chair.seat);
    return { ...progress, type: "played", sitting: after, episode, before: sitting };
  });
}

function readyMadeNamed({ ruleset, view }: PlayerSitting, chosen: string | undefined): string | undefined {
  return ruleset.forces.readyMade(view).find(({ value, draft }) => value === chosen || draft === chosen)?.value;
}
