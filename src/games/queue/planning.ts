import { Refusal } from "../../engine/basics/refusal.js";
import { previewQueue, type QueuePreview, queuedActionAfter } from "../../engine/core/queue/preview.js";
import { activationsIn, type QueuedAction } from "../../engine/core/queue/queued-actions.js";
import { fillInAnyOrder } from "../../engine/forms/any-order.js";
import type { FillResult, FormInput } from "../../engine/forms/filling.js";
import type { Field, Form } from "../../engine/forms/form.js";
import type { AppContext } from "../app-context.js";
import { type Game, type GameRef, requireSeat, StaleButton } from "../game.js";
import type { Person } from "../people/players.js";
import type { ActionRequest } from "../play/actions.js";
import { type SeatedView, seatedView } from "../player-view.js";
import { commit } from "../storage/commit.js";
import { retryOnConflict } from "../storage/conflicts.js";
import { loadLiveGame } from "../storage/loading.js";
import type { NewLine } from "../storage/tables/spoken-lines.js";
import { plainLineFor } from "../story/speaking.js";

export const MOST_ACTIVATIONS = 10;
const MOST_QUEUED_ACTIONS = 60;

/** A seat's queue, and what could be added to it. */
export interface QueuePlan extends Pick<QueuePreview, "failure"> {
  /**
   * The game as the queue would leave it, with the forms for the next queued action. Its `own.step` is from
   * `queueStepOf`.
   */
  readonly playerView: SeatedView;
  readonly isUnfinished: boolean;
}

/** A form that still has a choice to make. */
export interface IncompleteForm {
  readonly form: Form;
  readonly field: Field;
  readonly values: readonly string[];
}

export function whyNotQueue({ ruleset, view, seat, turn, awaited, status }: SeatedView): string | undefined {
  if (!ruleset.activations)
    return `In ${ruleset.name} a whole side acts at once, so there are no activations to queue.`;
  if (status !== "live") return "That game is over.";
  if (turn === 0) return "The battle has not begun. You can queue activations once it has.";
  if (!ruleset.rules.pieces(view).some((piece) => piece.seat === seat)) return "You have no units left to activate.";
  const isOwnTurn = [...awaited, ...ruleset.rules.progress(view).awaited].includes(seat);
  return isOwnTurn ? "It is your turn, so play it with /play. You can queue more once it has passed." : undefined;
}

function previewFor(playerView: SeatedView): QueuePreview {
  const reason = whyNotQueue(playerView);
  if (reason !== undefined) throw new Refusal(reason);
  return previewQueue(playerView, playerView.own.queue.steps);
}

/** Returns the counter that the queue's buttons carry: the seat's step plus its edits to the queue. */
export function queueStepOf({ own }: SeatedView): number {
  return own.step + own.queue.edits;
}

function planFrom(real: SeatedView, { perspective, failure, unfinished }: QueuePreview): QueuePlan {
  const playerView = {
    ...real,
    view: perspective.view,
    forms: failure ? [] : perspective.forms,
    pausedFor: undefined,
    headline: "Planning ahead",
    own: { ...real.own, step: queueStepOf(real) },
  };
  return { playerView, failure, isUnfinished: unfinished !== undefined };
}

export function queuePlanOf(playerView: SeatedView): QueuePlan {
  return planFrom(playerView, previewFor(playerView));
}

async function loadForEdit(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  step: number | undefined,
): Promise<{ readonly game: Game; readonly playerView: SeatedView }> {
  const game = await loadLiveGame(app, gameRef);
  const playerView = seatedView(game, requireSeat(game, person));
  if (step !== undefined && step !== queueStepOf(playerView)) throw new StaleButton(game.id);
  return { game, playerView };
}

/**
 * Stores a queue through `commit`, so that it cannot race with a hand-over. The change does not reset the idle timer,
 * which is public and would reveal it.
 */
async function store(
  app: AppContext,
  game: Game,
  person: Person,
  steps: QueuedAction[],
  line?: NewLine,
): Promise<SeatedView> {
  const { seat, queue } = requireSeat(game, person);
  const change = { queue: { seat, queue: { steps, edits: queue.edits + 1 } }, line, isUnattended: true };
  const committed = await commit(app, game, change);
  return seatedView(committed, requireSeat(committed, person));
}

/** Fills a form for a queue. A refusal that advises /end is reworded, since /end would be refused out of turn. */
function fillInAdvance<Result>(form: Form<Result>, input: FormInput): FillResult<Result> {
  try {
    return fillInAnyOrder(form, input);
  } catch (error) {
    if (!(error instanceof Refusal && error.message.includes(" /end"))) throw error;
    throw new Refusal(error.message.replace(" /end", " /queue add action:end"));
  }
}

/**
 * Adds an action to the queue. If the form is incomplete, it is returned as `open` and nothing is added. A line is said at
 * once and by the side, as any other out of turn would be.
 */
export function addQueuedAction(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  request: ActionRequest,
): Promise<{ readonly plan: QueuePlan; readonly open?: IncompleteForm }> {
  return retryOnConflict(async () => {
    const { game, playerView } = await loadForEdit(app, gameRef, person, request.step);
    const preview = previewFor(playerView);
    const line = await plainLineFor(app, game, playerView, person, request.say);
    if (preview.failure) throw new Refusal(`Your queue no longer works. ${preview.failure.reason} See /queue show.`);
    const plan = planFrom(playerView, preview);
    const { form, input } = request.choose(plan.playerView);
    // An activation that has ended by itself needs no End, which would give up the next unit's instead.
    const last = plan.playerView.forms.find(({ id }) => id === playerView.own.queue.steps.at(-1)?.form);
    const namesUnit = [...input.values, ...Object.values(input.named ?? {})].some(Boolean);
    if (form.verb === "end" && input.typed && !namesUnit && !plan.isUnfinished && last && last.verb !== "end") {
      if (line) await commit(app, game, { line, isUnattended: true });
      return { plan };
    }
    const filled = fillInAdvance(form, input);
    if (!filled.done) return { plan, open: { form, field: filled.field, values: filled.values } };

    const steps = [...playerView.own.queue.steps, queuedActionAfter(preview, form, filled.values)];
    if (activationsIn(steps).length > MOST_ACTIVATIONS || steps.length > MOST_QUEUED_ACTIONS)
      throw new Refusal(
        `Your queue is full: it holds ${MOST_ACTIVATIONS} activations, or ${MOST_QUEUED_ACTIONS} actions.`,
      );
    return { plan: queuePlanOf(await store(app, game, person, steps, line)) };
  });
}

export function unqueue(
  app: AppContext,
  gameRef: GameRef,
  person: Person,
  { extent, step }: { readonly extent: "last" | "all"; readonly step?: number },
): Promise<SeatedView> {
  return retryOnConflict(async () => {
    const { game, playerView } = await loadForEdit(app, gameRef, person, step);
    const { steps } = playerView.own.queue;
    if (steps.length === 0)
      throw new Refusal(playerView.ruleset.activations ? "Your queue is empty." : whyNotQueue(playerView));
    return store(app, game, person, extent === "last" ? steps.slice(0, -1) : []);
  });
}
