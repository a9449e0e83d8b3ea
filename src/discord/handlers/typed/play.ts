import { Refusal } from "../../../engine/basics/refusal.js";
import { ANSWER_FORM } from "../../../engine/core/perspective.js";
import type { Play } from "../../../engine/core/play.js";
import { fillInAnyOrder, SeveralReadings } from "../../../engine/forms/any-order.js";
import { describeLastChoice, type FormInput } from "../../../engine/forms/filling.js";
import { byMerit, type Choice, type Form, isOpen, type Verb } from "../../../engine/forms/form.js";
import { nearMisses } from "../../../engine/text/names.js";
import { nearName, unknownName } from "../../../engine/text/unclear-name.js";
import { dotted } from "../../../engine/text/words.js";
import type { ActionRequest } from "../../../games/play/actions.js";
import { attemptAction } from "../../../games/play/actions.js";
import { isChoosing } from "../../../games/play/drafts.js";
import { loadSeatedView, type PlayerView, type SeatedView } from "../../../games/player-view.js";
import { splitListOption } from "../../interaction/autocomplete-choices.js";
import { checkCanPost, type InteractionContext } from "../../interaction/context.js";
import type { Reply } from "../../messages/post.js";
import { replyToAttempt } from "../../screens/attempt.js";
import { type Interpretation, runOrDisambiguate, type TypedOptions } from "./disambiguation.js";

/**
 * A slash command as input to a form. `named` options each fill one kind of field, and `list` fills whatever else the
 * form asks.
 */
export interface TypedPlay<Result = Play> {
  readonly form: Form<Result>;
  readonly named?: FormInput["named"];
  readonly list?: string;
}

export type OptionsReader<Options> = (playerView: SeatedView, options: Options) => TypedPlay;

/** Returns the form that a command fills, or throws a refusal that says why there is none now. */
export function formFor({ forms, pausedFor, turn, ruleset }: PlayerView, verb: Verb): Form<Play> {
  const form = forms.find((each) => each.verb === verb && each.id !== ANSWER_FORM);
  if (form) return form;
  if (pausedFor) throw new Refusal(`The game is waiting for your answer: ${pausedFor}. Give it with /play or /use.`);
  if (isChoosing({ forms })) throw new Refusal("Choose your force first, with /play or /force ready.");
  if (turn === 0) throw new Refusal("You are still deploying. Place units with /deploy, and finish with /end.");
  if (verb === "deploy") throw new Refusal("Deployment is over. Move with /move.");
  throw new Refusal(`${ruleset.name} has no /${verb} to use now. /play shows what you can do.`);
}

/**
 * Refuses an action that does not exist. `lead` introduces the actions that could be taken instead. Blank `text` means
 * that the option was left out.
 */
export function unknownAction(text: string, forms: readonly Form[], problem: string, lead: string): Refusal {
  const labels = forms.filter(isOpen).map(({ label }) => label);
  const near = nearMisses(text, labels);
  return near.length > 0 ? nearName(text, problem, near) : unknownName(text, problem, lead, labels);
}

export function formInputOf({ named, list }: TypedPlay<unknown>): FormInput {
  return { named, values: splitListOption(list), typed: true };
}

/** Turns a command's options into an action request, for the game or for the queue. */
export function typedRequest<Options>(options: Options, read: OptionsReader<Options>): ActionRequest {
  return {
    choose(playerView) {
      const play = read(playerView, options);
      return { form: play.form, input: formInputOf(play) };
    },
  };
}

function readingsOf(play: TypedPlay): readonly { readonly label?: string; readonly values: readonly string[] }[] {
  try {
    return [fillInAnyOrder(play.form, formInputOf(play))];
  } catch (error) {
    if (!(error instanceof SeveralReadings)) throw error;
    const weighed = error.readings.map((each) => ({
      ...each,
      merit: describeLastChoice(play.form, each.values)?.merit,
    }));
    return byMerit(weighed);
  }
}

/** A part's note does not name it, and the player may not have named it either. */
function oddsNote(form: Form, values: readonly string[]): string | undefined {
  const { note, aimedAt } = describeLastChoice(form, values) ?? {};
  return aimedAt === undefined ? note : dotted(`at its ${aimedAt}`, note);
}

/**
 * Returns a control for each way to read what was typed. `do` controls act in the game, and `plan` controls add to the
 * queue.
 */
export function interpretationsOf(kind: "do" | "plan", { gameId, own }: SeatedView, play: TypedPlay): Interpretation[] {
  return readingsOf(play).map(({ label, values }) => ({
    label,
    control: [kind, gameId, own.step, 0, play.form.id, ...values],
    note: () => oddsNote(play.form, values),
  }));
}

export async function attemptTyped<Options>(
  context: InteractionContext,
  options: Options,
  read: OptionsReader<Options>,
): Promise<Reply> {
  checkCanPost(context);
  const { app, say } = context;
  const attempt = await attemptAction(app, context, context, { ...typedRequest(options, read), say });
  return replyToAttempt(attempt, { isTyped: true, say });
}

export function playTyped<Options extends TypedOptions>(
  context: InteractionContext,
  options: Options,
  read: OptionsReader<Options>,
): Promise<Reply> {
  return runOrDisambiguate(
    context,
    options,
    () => attemptTyped(context, options, read),
    async () => {
      const playerView = await loadSeatedView(context.app, context, context.person);
      return (meant) => interpretationsOf("do", playerView, read(playerView, meant));
    },
  );
}

export function formChoice({ id, label, summary }: Form): Choice {
  return { value: id, label, note: summary };
}
