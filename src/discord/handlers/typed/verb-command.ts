import type { Source } from "../../../engine/forms/filling.js";
import type { Verb } from "../../../engine/forms/form.js";
import type { Sitting } from "../../../games/sitting.js";
import { command, type Runnable, suggested } from "../../interaction/command.js";
import { findSeat } from "../../interaction/subject.js";
import { suggestionsFor } from "./form-suggestions.js";
import { formFor, playTyped, type TypedPlay } from "./play.js";

/** An option of the command, and the field that it fills. */
interface Slot {
  readonly fills: Source;
  readonly description: string;
}

/** A command that is nothing but the form of its verb. */
export function verbCommand(verb: Verb, description: string, slots: Readonly<Record<string, Slot>>): Runnable {
  const entries = Object.entries(slots);
  function read(sitting: Sitting, options: Partial<Record<string, string>>): TypedPlay {
    const { list: _, ...named } = Object.fromEntries(entries.map(([name, { fills }]) => [fills, options[name]]));
    return { form: formFor(sitting, verb), named, list: options.with };
  }
  return command({
    name: verb,
    description,
    options: Object.fromEntries(entries.map(([name, slot]) => [name, suggested(slot.description)])),
    run: (call, options) => playTyped(call, options, read),
    async suggest(call, options, focused) {
      const sitting = await findSeat(call);
      return sitting ? suggestionsFor(read(sitting, options), slots[focused]?.fills ?? "list") : [];
    },
  });
}
