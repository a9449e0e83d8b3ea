import { decisionDetails } from "../discord/announcements/requests.js";
import { replyToRequest } from "../discord/handlers/requests.js";
import { suggestionsFor } from "../discord/handlers/typed/form-suggestions.js";
import { type Call, checkCanPost } from "../discord/interaction/call.js";
import { type CommandGroup, command, suggested } from "../discord/interaction/command.js";
import { matching } from "../discord/interaction/suggestions.js";
import type { Reply } from "../discord/messages/post.js";
import { sideOption } from "../discord/messages/sides.js";
import { sideName } from "../engine/basics/seat.js";
import type { Entries, Source } from "../engine/forms/filling.js";
import type { Choice } from "../engine/forms/form.js";
import type { CorrectionKind } from "../engine/skirmish/corrections/correction.js";
import { count, dotted } from "../engine/text/words.js";
import { actionLabel, actionValue, type PastAction } from "../games/play/past-actions.js";
import { actionsToRollBack, type CorrectionRequest, correct, correctionForm, rollBack } from "../games/play/referee.js";
import type { Reception } from "../games/proposals/consent.js";

const LONGEST_TEXT = 300;

const reason = {
  type: "text",
  description: "Why. The channel is shown this",
  required: true,
  maxLength: LONGEST_TEXT,
} as const;
const endGame = { type: "boolean", description: "Go ahead even though it ends the game" } as const;
const whichUnit = { ...suggested("Any side's unit"), required: true } as const;
const newValue = { ...suggested("What it should be"), required: true } as const;

async function replyTo(call: Call, reception: Reception): Promise<Reply> {
  const { terms, wanting } = reception.proposal;
  if (wanting.length > 0 || terms.kind !== "referee") return replyToRequest(call, reception);
  return { as: "private", blocks: ["Done. The channel is told, with your name.", ...decisionDetails(terms)] };
}

async function makeCorrection(
  call: Call,
  { named, values = [], ...request }: Omit<CorrectionRequest, "entries"> & Partial<Pick<Entries, "named" | "values">>,
): Promise<Reply> {
  checkCanPost(call);
  return replyTo(call, await correct(call.games, call, call, { ...request, entries: { named, values, typed: true } }));
}

async function suggestFor(
  call: Call,
  kind: CorrectionKind,
  named: Entries["named"],
  focused: Source,
  list?: string,
): Promise<Choice[]> {
  return suggestionsFor({ form: await correctionForm(call.games, call, call, kind), named, list }, focused);
}

function actionChoice(action: PastAction): Choice {
  const { seat, rewind } = action;
  const note = dotted(seat !== undefined && sideName(seat), `${count(rewind.actions, "action")} back`);
  return { value: actionValue(action), label: actionLabel(action), note };
}

const rollback = command({
  name: "rollback",
  description: "Take back an action and all that followed it",
  options: { before: { ...suggested("Go back to before this action"), required: true }, reason },
  async run(call, typed) {
    checkCanPost(call);
    return replyTo(call, await rollBack(call.games, call, call, typed.before, typed.reason));
  },
  suggest: async (call, { before }) =>
    matching((await actionsToRollBack(call.games, call, call)).map(actionChoice), before),
});

const correctUnit = command({
  name: "unit",
  description: "Correct a unit's position, damage, actions, facing, cards or markers",
  options: {
    unit: whichUnit,
    what: { ...suggested("What is wrong"), required: true },
    to: newValue,
    reason,
    "end-game": endGame,
  },
  run: (call, { unit, what, to, ...typed }) =>
    makeCorrection(call, {
      form: "unit",
      values: [unit, what, to],
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  suggest(call, { unit, what, to }, focused) {
    const source = focused === "what" ? "choice" : "list";
    return suggestFor(call, "unit", { unit, choice: what }, focused === "unit" ? "unit" : source, to);
  },
});

const removeUnit = command({
  name: "remove",
  description: "Take a unit out of the game. Nobody scores for it",
  options: { unit: whichUnit, reason, "end-game": endGame },
  run: (call, typed) =>
    makeCorrection(call, { form: "remove", values: [typed.unit], reason: typed.reason, mayEndGame: typed["end-game"] }),
  suggest: (call, { unit }) => suggestFor(call, "remove", { unit }, "unit"),
});

const correctScore = command({
  name: "score",
  description: "Correct a side's score, or another of its numbers",
  options: {
    side: { ...sideOption("Whose"), required: true },
    to: { type: "number", description: "What it should be", required: true },
    reason,
    what: suggested("Which number, if not the score"),
    "end-game": endGame,
  },
  run: (call, { side, what, to, ...typed }) =>
    makeCorrection(call, {
      form: "score",
      named: { target: side, choice: what, number: String(to) },
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  suggest: (call, { side, what, to }) =>
    suggestFor(call, "score", { target: side, choice: what, number: to?.toString() }, "choice"),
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
  run: (call, { unit, action: deed, cost = 0, award = 0, ...typed }) =>
    makeCorrection(call, {
      form: "special",
      values: [unit, String(cost), String(award)],
      deed,
      reason: typed.reason,
      mayEndGame: typed["end-game"],
    }),
  suggest: (call, { unit }) => suggestFor(call, "special", { unit }, "unit"),
});

export const referee: CommandGroup = {
  name: "referee",
  description: "Put this channel's game right, in public. For organisers",
  subcommands: [rollback, correctUnit, removeUnit, correctScore, special],
};
