import { saveRollControl } from "../../games/storage/tables/saved-text.js";
import type { InteractionContext } from "../interaction/context.js";
import { type Control, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";

/**
 * Returns the control itself, or if its id is too long for a button, stores it and returns a short one that refers to
 * it.
 */
export async function fittingControl(context: InteractionContext, control: Control): Promise<Control> {
  const id = formatControl(control);
  return id.length <= MAX_ID_LENGTH ? control : ["saved", await saveRollControl(context.app, id)];
}
