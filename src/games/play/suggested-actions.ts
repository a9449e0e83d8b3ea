import { Refusal } from "../../engine/basics/refusal.js";
import { fillWithFirstOffered } from "../../engine/forms/filling.js";
import { firstField } from "../../engine/forms/form.js";
import { aimOf } from "../../opponent/suggested-action.js";
import type { SuggestionRequest, Suggestions } from "../../opponent/suggestions.js";
import { suggestInWorker } from "../../opponent/worker-tasks.js";
import type { AppContext } from "../app-context.js";
import { type Caller, StaleButton } from "../game.js";
import type { SeatedView } from "../player-view.js";
import { type ActionAttempt, type ActionRequest, attemptAction, type PlayedAttempt } from "./actions.js";

/**
 * A suggestion's button can stand for several actions. Each is committed separately, as if it had been pressed alone.
 */

export interface FormAction {
  readonly form: string;
  /** The values of the fields after the unit. A field that is left out takes its first option. */
  readonly values: readonly string[];
}

export interface SuggestionPress {
  readonly gameId: string;
  /** The seat's step when the button was shown. */
  readonly step: number;
  readonly unit: string;
  readonly actions: readonly FormAction[];
  /** The panel showed the first action's caution. */
  readonly isConfirmed?: boolean;
  /**
   * A tag or square that the unit goes on attacking afterwards, without moving, for as long as that is the suggestion.
   */
  readonly sustainOn?: string;
}

/** This is more actions than any unit can take in a turn with likely dice. */
const MOST_ACTIONS = 24;

/** Makes suggestions in the worker pool. The panel works without them, so a failure is returned and not thrown. */
export function suggestActions(
  playerView: SeatedView,
  units: Pick<SuggestionRequest, "picked" | "lastUnit">,
): Promise<Suggestions & { readonly failure?: unknown }> {
  const { ruleset, seat, view, players, gameId } = playerView;
  const ownerId = players[seat]?.person?.discordId ?? gameId;
  return suggestInWorker({ system: ruleset.id, seat, view, ...units }, ownerId).catch((failure: unknown) => ({
    unit: units.picked ?? units.lastUnit,
    plan: [],
    others: [],
    failure,
  }));
}

function requestFor({ gameId, unit }: SuggestionPress, { form: id, values }: FormAction, step: number): ActionRequest {
  return {
    step,
    choose({ forms }) {
      const form = forms.find((each) => each.id === id);
      if (!form) throw new StaleButton(gameId);
      const given = firstField(form)?.kind === "unit" && unit !== "" ? [unit, ...values] : values;
      return { form, input: { values: fillWithFirstOffered(form, given).values, typed: false } };
    },
  };
}

async function furtherAttack(playerView: SeatedView, { unit, sustainOn }: SuggestionPress): Promise<FormAction[]> {
  if (sustainOn === undefined) return [];
  const suggestions = await suggestActions(playerView, { lastUnit: unit });
  const planned = suggestions.plan.filter(({ verb }) => verb !== "end");
  // The button promised only attacks on this target, and the actions that pay for them.
  const end = planned.findIndex((action) => action.choices.length > 0 && aimOf([action]) !== sustainOn);
  const promised = end < 0 ? planned : planned.slice(0, end);
  return suggestions.unit === unit && aimOf(promised) === sustainOn ? promised : [];
}

/**
 * Whether the next action can follow. Losses are read from the events, since a wreck can stay on the board, and an
 * action can add a piece.
 */
function canGoOn({ before, playerView, actionReport }: PlayedAttempt): boolean {
  const isSameTurn =
    playerView.status === "live" && playerView.turn === before.turn && playerView.pausedFor === undefined;
  return (
    isSameTurn && playerView.ruleset.rules.standardEvents(actionReport.events).every(({ type }) => type !== "destroyed")
  );
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/**
 * Returns the first action's attempt, and then those of the later actions that were played. It stops, and leaves the
 * rest to the player, at a question, a caution, a hand-over, a lost unit, or an action that the dice have made illegal.
 */
export async function attemptSuggestion(
  app: AppContext,
  caller: Caller,
  request: SuggestionPress,
): Promise<[ActionAttempt, ...ActionAttempt[]]> {
  const { gameId, step, isConfirmed } = request;
  const [first = { form: "", values: [] }, ...rest] = request.actions;
  let latest = await attemptAction(app, { gameId }, caller, { ...requestFor(request, first, step), isConfirmed });
  const attempts: [ActionAttempt, ...ActionAttempt[]] = [latest];
  while (latest.type === "played" && canGoOn(latest) && attempts.length < MOST_ACTIONS) {
    if (rest.length === 0) rest.push(...(await furtherAttack(latest.playerView, request)));
    const next = rest.shift();
    if (!next) break;
    // Each snapshot needs an interaction id of its own. A second delivery is stopped at the first action.
    const again = { ...caller, interactionId: `${caller.interactionId}.${attempts.length}` };
    const result: ActionAttempt | undefined = await attemptAction(
      app,
      { gameId },
      again,
      requestFor(request, next, latest.playerView.own.step),
    ).catch(unlessRefused);
    if (result?.type !== "played") break;
    latest = result;
    attempts.push(result);
  }
  return attempts;
}
