import type { InputSource } from "../../../engine/forms/filling.js";
import type { Verb } from "../../../engine/forms/form.js";
import type { PlayerView } from "../../../games/player-view.js";
import { autocompleteOption, command, type LeafCommand } from "../../interaction/command.js";
import { findOwnView } from "../../interaction/scope.js";
import { autocompleteForm } from "./form-autocomplete.js";
import { formFor, playTyped, type TypedPlay } from "./play.js";

/** An option of the command, and the field that it fills. */
interface Slot {
  readonly fills: InputSource;
  readonly description: string;
}

/** Defines a command that does nothing but fill the form with that verb. */
export function defineVerbCommand(verb: Verb, description: string, slots: Readonly<Record<string, Slot>>): LeafCommand {
  const entries = Object.entries(slots);
  function read(playerView: PlayerView, options: Partial<Record<string, string>>): TypedPlay {
    const { list: _, ...named } = Object.fromEntries(entries.map(([name, { fills }]) => [fills, options[name]]));
    return { form: formFor(playerView, verb), named, list: options.with };
  }
  return command({
    name: verb,
    description,
    options: Object.fromEntries(entries.map(([name, slot]) => [name, autocompleteOption(slot.description)])),
    run: (context, options) => playTyped(context, options, read),
    async autocomplete(context, options, focused) {
      const playerView = await findOwnView(context);
      return playerView ? autocompleteForm(read(playerView, options), slots[focused]?.fills ?? "list") : [];
    },
  });
}
