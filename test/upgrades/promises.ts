import { settingsSchema } from "../../src/config/settings.js";
import { controlSchema, formatControl } from "../../src/discord/messages/controls.js";
import { sortie } from "../support/cli.js";

function samplesOf({ def, options }) {
  if (def.type === "union") return options.flatMap(samplesOf);
  if (def.type === "tuple")
    return def.items.reduce(
      (starts, item) => starts.flatMap((start) => samplesOf(item).map((each) => [...start, each])),
      [[]],
    );
  return def.values ?? options ?? [def.type === "number" ? 1 : "word"];
}

/** An id for each kind of control, with each value of its fixed lists. */
export function everyControl(): string[] {
  return samplesOf(controlSchema).map(formatControl);
}

/** Every setting, subcommand and flag. */
export async function commandLine(): Promise<string[]> {
  const help = async (...args: string[]) => (await sortie(".", ["help", ...args]).exit).output;
  const commands = (await help()).split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
  const flags = await Promise.all(
    commands.map(async (command) =>
      ((await help(command)).match(/(?<=^ {2})--[\w-]+/gm) ?? []).map((flag) => `${command} ${flag}`),
    ),
  );
  return [...Object.keys(settingsSchema.shape), ...commands, ...flags.flat()];
}
