import { Refusal } from "../../engine/basics/refusal.js";
import { fillWithFirstOffered } from "../../engine/forms/filling.js";
import { firstField } from "../../engine/forms/form.js";
import { aimOf, type SuggestionRequest, type Suggestions } from "../../opponent/suggestions.js";
import { suggestInWorker } from "../../opponent/thinking.js";
import { type Caller, type Games, Stale } from "../game.js";
import type { PlayerSitting } from "../sitting.js";
import { type ActionRequest, type Attempt, attempt, type Played } from "./actions.js";

/** A suggestion's button can stand for several actions. Each is committed by itself, as if it had been pressed alone. */

export interface FormStep {
  readonly form: string;
  /** For the fields after the unit. Any that are left out take the option that is offered first. */
  readonly values: readonly string[];
}

export interface StepsRequest {
  readonly gameId: string;
  /** The seat's step when the button was shown. */
  readonly step: number;
  readonly unit: string;
  readonly steps: readonly FormStep[];
  /** The panel showed the first step's caution. */
  readonly isConfirmed?: boolean;
  /** Afterwards the unit goes on attacking this tag or square from where it stands, for as long as that is what is suggested. */
  readonly sustainOn?: string;
}

/** More than any unit can do in a turn with likely dice. */
const MOST_ACTIONS = 24;

/** The panel works without suggestions, so this returns a failure to make any, and does not throw it. */
export function suggestionsFor(
  sitting: PlayerSitting,
  units: Pick<SuggestionRequest, "picked" | "lastUnit">,
): Promise<Suggestions & { readonly failure?: unknown }> {
  const { ruleset, seat, view, players, gameId } = sitting;
  const ownerId = players[seat]?.person?.discordId ?? gameId;
  return suggestInWorker({ system: ruleset.id, seat, view, ...units }, ownerId).catch((failure: unknown) => ({
    unit: units.picked ?? units.lastUnit,
    plan: [],
    others: [],
    failure,
  }));
}

function requestFor({ gameId, unit }: StepsRequest, { form: id, values }: FormStep, step: number): ActionRequest {
  return {
    step,
    choose({ forms }) {
      const form = forms.find((each) => each.id === id);
      if (!form) throw new Stale(gameId);
      const given = firstField(form)?.kind === "unit" && unit !== "" ? [unit, ...values] : values;
      return { form, entries: { values: fillWithFirstOffered(form, given).values, typed: false } };
    },
  };
}

async function furtherAttack(sitting: PlayerSitting, { unit, sustainOn }: StepsRequest): Promise<FormStep[]> {
  if (sustainOn === undefined) return [];
  const suggestions = await suggestionsFor(sitting, { lastUnit: unit });
  const steps = suggestions.plan.filter(({ verb }) => verb !== "end");
  // The button promised only this aim, and whatever pays for it.
  const end = steps.findIndex((step) => step.choices.length > 0 && aimOf([step]) !== sustainOn);
  const promised = end < 0 ? steps : steps.slice(0, end);
  return suggestions.unit === unit && aimOf(promised) === sustainOn ? promised : [];
}

/** A loss is read from the events, since a wreck can stay on the board, and a step can bring a new piece. */
function canGoOn({ before, sitting, episode }: Played): boolean {
  const isSameTurn = sitting.status === "live" && sitting.turn === before.turn && sitting.pausedFor === undefined;
  return isSameTurn && sitting.ruleset.chronicle.deeds(episode.events).every(({ type }) => type !== "loss");
}

function unlessRefused(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/**
 * Returns the first step's attempt, and then those of the later steps that were played. It stops, and leaves the rest to the
 * player, at a question, a caution, a hand-over, a lost unit, or a step that the dice have made illegal.
 */
export async function attemptSteps(
  games: Games,
  caller: Caller,
  request: StepsRequest,
): Promise<[Attempt, ...Attempt[]]> {
  const { gameId, step, isConfirmed } = request;
  const [first = { form: "", values: [] }, ...rest] = request.steps;
  let latest = await attempt(games, { gameId }, caller, { ...requestFor(request, first, step), isConfirmed });
  const attempts: [Attempt, ...Attempt[]] = [latest];
  while (latest.type === "played" && canGoOn(latest) && attempts.length < MOST_ACTIONS) {
    if (rest.length === 0) rest.push(...(await furtherAttack(latest.sitting, request)));
    const next = rest.shift();
    if (!next) break;
    // Each snapshot needs an interaction id of its own. A second delivery is stopped by the first step.
    const again = { ...caller, interactionId: `${caller.interactionId}.${attempts.length}` };
    const result: Attempt | undefined = await attempt(
      games,
      { gameId },
      again,
      requestFor(request, next, latest.sitting.own.step),
    ).catch(unlessRefused);
    if (result?.type !== "played") break;
    latest = result;
    attempts.push(result);
  }
  return attempts;
}
