import type { Source } from "../../../engine/filling.js";
import type { Verb } from "../../../engine/form.js";
import { command, type Runnable, suggested } from "../../interaction/command.js";
import { formFor, playTyped, type Reading, suggestTyped } from "./play.js";

/** An option of the command, and the field that it fills. */
interface Slot {
  readonly fills: Source;
  readonly description: string;
}

/** A command that is nothing but the form of its verb. */
export function verbCommand(verb: Verb, description: string, slots: Readonly<Record<string, Slot>>): Runnable {
  const entries = Object.entries(slots);
  function reading(options: Partial<Record<string, string>>): Reading {
    const { list, ...named } = Object.fromEntries(entries.map(([name, { fills }]) => [fills, options[name]]));
    return (sitting) => ({ form: formFor(sitting, verb), named, list });
  }
  return command({
    name: verb,
    description,
    options: Object.fromEntries(entries.map(([name, slot]) => [name, suggested(slot.description)])),
    run: (call, options) => playTyped(call, reading(options)),
    suggest: (call, options, focused) => suggestTyped(call, reading(options), slots[focused]?.fills ?? "list"),
  });
}
