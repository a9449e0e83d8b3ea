import type { CommandOption, LeafCommand, OptionChoice } from "../stand-in/command-schema.js";
import { OptionType } from "../stand-in/protocol.js";
import type { TableView } from "../table/view-model.js";

export interface TypedOption {
  readonly option: CommandOption;
  readonly text: string;
}

/** A line such as `/tea order blend:earl grey cups:2`. Its last entry is the one being typed. */
export interface CommandLine {
  readonly command: LeafCommand;
  readonly entries: readonly TypedOption[];
  /** Text after the command's name that no option could take. */
  readonly stray: string;
}

type PeopleAndChannels = Pick<TableView, "people" | "channels">;

export function parseLine(line: string, commands: readonly LeafCommand[]): CommandLine | undefined {
  const spaced = line.trimStart().replace(/\s+/g, " ");
  const command = commands.find(({ name }) => `${spaced.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;

  const rest = spaced.slice(command.name.length + 1);
  const labels = [...rest.matchAll(/ ([^ :]+):/g)].flatMap((match) => {
    const option = command.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? { option, start: match.index, end: match.index + match[0].length } : [];
  });
  const entries = labels.map(({ option, end }, index) => ({
    option,
    text: rest.slice(end, labels[index + 1]?.start).trimStart(),
  }));

  const unlabelled = rest.slice(0, labels[0]?.start).trimStart();
  const [firstFree] = unusedOptions({ command, entries, stray: "" });
  if (unlabelled && firstFree)
    return { command, entries: [{ option: firstFree, text: unlabelled }, ...entries], stray: "" };
  return { command, entries, stray: unlabelled.trim() };
}

export function formatLine({ command, entries }: CommandLine): string {
  return [`/${command.name}`, ...entries.map(({ option, text }) => `${option.name}:${text.trim()}`)].join(" ");
}

export function unusedOptions({ command, entries }: CommandLine): CommandOption[] {
  return command.options.filter((option) => !entries.some((entry) => entry.option.name === option.name));
}

/** Moves an option to the end of the line, where it can be typed, and drops any that were left empty. */
export function withLast(line: CommandLine, option: CommandOption, text?: string): CommandLine {
  const earlier = line.entries.find((entry) => entry.option.name === option.name);
  const others = line.entries.filter((entry) => entry !== earlier && entry.text.trim());
  return { ...line, entries: [...others, { option, text: text ?? earlier?.text ?? "" }] };
}

/** The values that an option is limited to, if it is. */
export function fixedChoices(option: CommandOption, { people, channels }: PeopleAndChannels): readonly OptionChoice[] {
  switch (option.type) {
    case OptionType.Boolean:
      return [
        { name: "True", value: "true" },
        { name: "False", value: "false" },
      ];
    case OptionType.User:
      return people.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case OptionType.Channel:
      return channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
    default:
      return ("choices" in option && option.choices) || [];
  }
}

/** Text that does not fit its option is passed on as it is, for the stand-in to explain. */
export function typedValue({ option, text }: TypedOption, known: PeopleAndChannels): string | number | boolean {
  const plain = (each: string | number) => String(each).trim().replace(/^[@#]/, "").toLowerCase();
  const choice = fixedChoices(option, known).find(({ name, value }) =>
    [plain(name), plain(value)].includes(plain(text)),
  );
  if (choice) return option.type === OptionType.Boolean ? choice.value === "true" : choice.value;
  const numeric = option.type === OptionType.Integer || option.type === OptionType.Number;
  return numeric && Number.isFinite(Number(text)) ? Number(text) : text.trim();
}
