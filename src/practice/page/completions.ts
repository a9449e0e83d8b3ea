import type { LeafCommand, OptionChoice } from "../stand-in/command-schema.js";
import { type CommandLine, formatLine, unusedOptions, withLast } from "./command-line.js";

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** What the box holds once this is picked. */
  readonly line: string;
}

/** Returns the line with the next required option started, or else with a trailing space. */
export function continued(line: CommandLine): string {
  const next = unusedOptions(line).find((option) => option.required);
  return next ? formatLine(withLast(line, next)) : `${formatLine(line)} `;
}

export function completeCommands(text: string, commands: readonly LeafCommand[]): Completion[] {
  const typed = text.slice(1).trim().toLowerCase();
  const rank = ({ name }: LeafCommand) => (name.startsWith(typed) ? 0 : 1);
  return commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
    .map((command) => ({
      label: `/${command.name}`,
      detail: command.description,
      line: continued({ command, entries: [], stray: "" }),
    }));
}

/** Suggests the options whose name begins with the last word typed. */
export function completeOptions(text: string, line: CommandLine): Completion[] {
  const word = / ([^ :]+)$/.exec(text)?.[1]?.toLowerCase();
  if (!word || line.entries.length === 0) return [];
  return line.command.options
    .filter(({ name }) => name.startsWith(word) && !text.includes(` ${name}:`))
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      line: `${text.slice(0, -word.length)}${name}:`,
    }));
}

/** Suggests values for the option being typed. */
export function completeValues(line: CommandLine, choices: readonly OptionChoice[]): Completion[] {
  const option = line.entries.at(-1)?.option;
  if (!option) return [];
  return choices.map(({ name, value }) => ({ label: name, line: continued(withLast(line, option, String(value))) }));
}
