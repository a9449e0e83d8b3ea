import { decisionDetails } from "../discord/announcements/requests.js";
import { replyToRequest } from "../discord/handlers/requests.js";
import { autocompleteForm } from "../discord/handlers/typed/form-autocomplete.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, type CommandGroup, command } from "../discord/interaction/command.js";
import { checkCanPost, type InteractionContext } from "../discord/interaction/context.js";
import type { Reply } from "../discord/messages/post.js";
import { sideOption } from "../discord/messages/sides.js";
import { sideName } from "../engine/basics/seat.js";
import type { CorrectionKind } from "../engine/core/corrections.js";
import type { FormInput, InputSource } from "../engine/forms/filling.js";
import type { Choice } from "../engine/forms/form.js";
import { count, dotted } from "../engine/text/words.js";
import { actionLabel, actionValue, type PastAction } from "../games/play/past-actions.js";
import {
  actionsToRollBack,
  type CorrectionRequest,
  correctGame,
  correctionForm,
  rollBack,
} from "../games/play/referee.js";
import type { ProposalResult } from "../games/proposals/consent.js";

const LONGEST_TEXT = 300;

const reason = {
  type: "text",
  description: "Why. The channel is shown this",
  required: true,
  maxLength: LONGEST_TEXT,
} as const;
const endGame = { type: "boolean", description: "Go ahead even though it ends the game" } as const;
const whichUnit = { ...autocompleteOption("Any side's unit"), required: true } as const;
const newValue = { ...autocompleteOption("What it should be"), required: true } as const;

async function replyTo(context: InteractionContext, result: ProposalResult): Promise<Reply> {
  const { terms, wanting } = result.proposal;
  if (wanting.length > 0 || terms.kind !== "referee") return replyToRequest(context, result);
  return { as: "private", blocks: ["Done. The channel is told, with your name.", ...decisionDetails(terms)] };
}

async function makeCorrection(
  context: InteractionContext,
  { named, values = [], ...request }: Omit<CorrectionRequest, "input"> & Partial<Pick<FormInput, "named" | "values">>,
): Promise<Reply> {
  checkCanPost(context);
  return replyTo(
    context,
    await correctGame(context.app, context, context, { ...request, input: { named, values, typed: true } }),
  );
}

async function autocompleteFor(
  context: InteractionContext,
  kind: CorrectionKind,
  named: FormInput["named"],
  focused: InputSource,
  list?: string,
): Promise<Choice[]> {
  return autocompleteForm({ form: await correctionForm(context.app, context, context, kind), named, list }, focused);
}

function actionChoice(action: PastAction): Choice {
  const { seat, rewind } = action;
  const note = dotted(seat !== undefined && sideName(seat), `${count(rewind.actions, "action")} back`);
  return { value: actionValue(action), label: actionLabel(action), note };
}

const rollback = command({
  name: "rollback",
  description: "Take back an action and all that followed it",
  options: { before: { ...autocompleteOption("Go back to before this action"), required: true }, reason },
  async run(context, typed) {
    checkCanPost(context);
    return replyTo(context, await rollBack(context.app, context, context, typed.before, typed.reason));
  },
  autocomplete: async (context, { before }) =>
    choicesMatching((await actionsToRollBack(context.app, context, context)).map(actionChoice), before),
});

const correctUnit = command({
  name: "unit",
  description: "Correct a unit's position, damage, actions, facing, cards or markers",
  options: {
    unit: whichUnit,
    what: { ...autocompleteOption("What is wrong"), required: true },
    to: newValue,
    reason,
    "end-game": endGame,
  },
  run: (context, { unit, what, to, ...typed }) =>
    makeCorrection(context, {
      form: "unit",
      values: [unit, what, to],
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  autocomplete(context, { unit, what, to }, focused) {
    const source = focused === "what" ? "choice" : "list";
    return autocompleteFor(context, "unit", { unit, choice: what }, focused === "unit" ? "unit" : source, to);
  },
});

const removeUnit = command({
  name: "remove",
  description: "Take a unit out of the game. Nobody scores for it",
  options: { unit: whichUnit, reason, "end-game": endGame },
  run: (context, typed) =>
    makeCorrection(context, {
      form: "remove",
      values: [typed.unit],
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  autocomplete: (context, { unit }) => autocompleteFor(context, "remove", { unit }, "unit"),
});

const correctScore = command({
  name: "score",
  description: "Correct a side's score, or another of its numbers",
  options: {
    side: { ...sideOption("Whose"), required: true },
    to: { type: "number", description: "What it should be", required: true },
    reason,
    what: autocompleteOption("Which number, if not the score"),
    "end-game": endGame,
  },
  run: (context, { side, what, to, ...typed }) =>
    makeCorrection(context, {
      form: "score",
      named: { target: side, choice: what, number: String(to) },
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  autocomplete: (context, { side, what, to }) =>
    autocompleteFor(context, "score", { target: side, choice: what, number: to?.toString() }, "choice"),
});

const special = command({
  name: "special",
  description: "Settle something that a unit does outside the rules",
  options: {
    unit: whichUnit,
    action: { type: "text", description: "What it does", required: true, maxLength: LONGEST_TEXT },
    reason,
    cost: { type: "integer", description: "How many of its actions or SP that spends", min: 0 },
    award: { type: "number", description: "What its side scores for it, or loses" },
    "end-game": endGame,
  },
  run: (context, { unit, action: effect, cost = 0, award = 0, ...typed }) =>
    makeCorrection(context, {
      form: "special",
      values: [unit, String(cost), String(award)],
      effect,
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  autocomplete: (context, { unit }) => autocompleteFor(context, "special", { unit }, "unit"),
});

export const refereeCommands: CommandGroup = {
  name: "referee",
  description: "Put this channel's game right, in public. For organisers",
  subcommands: [rollback, correctUnit, removeUnit, correctScore, special],
};
