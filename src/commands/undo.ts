import { command, suggested } from "../discord/command.js";
import { matching } from "../discord/suggestions.js";
import { undo as takeBack, undoChoice } from "../discord/undoing.js";
import { actionNamed } from "../games/rewinding.js";
import { undoable } from "../games/undo.js";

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
