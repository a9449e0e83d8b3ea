import type { Choice } from "../../engine/forms/form.js";
import type { Person } from "../../games/people/players.js";
import type { Reply } from "../messages/post.js";
import type { InteractionContext } from "./context.js";
import type { Upload } from "./downloads.js";

interface Described {
  readonly description: string;
  readonly required?: true;
}

export type OptionSpec = Described &
  (
    | {
        readonly type: "text";
        readonly hasAutocomplete?: true;
        readonly choices?: readonly string[];
        readonly maxLength?: number;
      }
    | { readonly type: "integer" | "number"; readonly min?: number; readonly max?: number }
    | { readonly type: "boolean" | "user" | "role" | "file" }
  );

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

interface ValueTypes {
  text: string;
  integer: number;
  number: number;
  boolean: boolean;
  user: Person & { readonly isBot: boolean };
  role: { readonly id: string; readonly isMentionable: boolean };
  file: Upload;
}

type ValueOf<Spec extends OptionSpec> = Spec extends { choices: readonly (infer Each)[] }
  ? Each
  : ValueTypes[Spec["type"]];

export type OptionValues<Specs extends OptionSpecs> = {
  readonly [Name in keyof Specs]: Specs[Name] extends { required: true }
    ? ValueOf<Specs[Name]>
    : ValueOf<Specs[Name]> | undefined;
};

/** A command with no subcommands, or one subcommand. The types of its options come from their definitions. */
export interface LeafCommand<Specs extends OptionSpecs = OptionSpecs> {
  readonly name: string;
  readonly description: string;
  readonly options: Specs;
  /**
   * Whether it is also offered in direct messages, and wherever somebody who has installed the app for themselves goes.
   */
  readonly worksOutsideServers?: true;
  run(context: InteractionContext, options: OptionValues<Specs>): Promise<Reply>;
  /**
   * Answers autocomplete. While somebody types, any option may be missing. A refusal just means that there is nothing
   * to offer.
   */
  autocomplete?(
    context: InteractionContext,
    options: Partial<OptionValues<Specs>>,
    focused: keyof Specs & string,
  ): Promise<readonly Choice[]>;
}

export interface CommandGroup {
  readonly name: string;
  readonly description: string;
  readonly subcommands: readonly LeafCommand[];
}

export type Command = LeafCommand | CommandGroup;

/** Discord offers a group of subcommands whole, or not at all. */
export function worksOutsideServers(command: Command): boolean {
  return "subcommands" in command
    ? command.subcommands.every(worksOutsideServers)
    : command.worksOutsideServers === true;
}

export function command<const Specs extends OptionSpecs>(definition: LeafCommand<Specs>): LeafCommand {
  // The cast holds because options are parsed according to `definition.options`, so its handlers get the types that
  // they expect.
  return definition as unknown as LeafCommand;
}

/** A text option with autocomplete. */
export function autocompleteOption(description: string): {
  readonly type: "text";
  readonly description: string;
  readonly hasAutocomplete: true;
} {
  return { type: "text", description, hasAutocomplete: true };
}

/** Returns every command and subcommand, by the name that a player types. */
export function leafCommandsOf(commands: readonly Command[]): Map<string, LeafCommand> {
  return new Map(
    commands.flatMap((each): [string, LeafCommand][] =>
      "subcommands" in each ? each.subcommands.map((sub) => [`${each.name} ${sub.name}`, sub]) : [[each.name, each]],
    ),
  );
}
