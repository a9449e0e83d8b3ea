import { undoOrAsk as takeBack, undoChoice } from "../discord/handlers/undo.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { actionNamed } from "../games/play/past-actions.js";
import { undoableActions } from "../games/play/undo.js";

export const undoCommand = command({
  name: "undo",
  description: "Take back your last action. Past a die, a reveal or an opponent's decision it needs consent",
  options: { before: autocompleteOption("Go back to before this action of yours") },
  async run(context, { before }) {
    const action =
      before === undefined
        ? undefined
        : actionNamed(before, await undoableActions(context.app, context, context.person));
    return takeBack(context, context, { number: action?.number }, false);
  },
  autocomplete: async (context, { before }) =>
    choicesMatching((await undoableActions(context.app, context, context.person)).map(undoChoice), before),
});
