import { saveRoll } from "../../games/saved/rolls.js";
import type { Call } from "../interaction/call.js";
import { type Control, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";

/** The control itself, or one that stands for it if it is too long for a button. */
export async function fittingControl(call: Call, control: Control): Promise<Control> {
  const id = formatControl(control);
  return id.length <= MAX_ID_LENGTH ? control : ["saved", await saveRoll(call.games, id)];
}
