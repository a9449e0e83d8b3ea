import { undo as takeBack, undoChoice } from "../discord/handlers/undo.js";
import { command, suggested } from "../discord/interaction/command.js";
import { matching } from "../discord/interaction/suggestions.js";
import { actionNamed } from "../games/play/past-actions.js";
import { undoable } from "../games/play/undo.js";

export const undo = command({
  name: "undo",
  description: "Take back your last action. Past a die, a reveal or an opponent's decision it needs consent",
  options: { before: suggested("Go back to before this action of yours") },
  async run(call, { before }) {
    const action =
      before === undefined ? undefined : actionNamed(before, await undoable(call.games, call, call.person));
    return takeBack(call, call, { number: action?.number }, false);
  },
  suggest: async (call, { before }) =>
    matching((await undoable(call.games, call, call.person)).map(undoChoice), before),
});
