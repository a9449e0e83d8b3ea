import type { REST } from "@discordjs/rest";
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  Routes,
} from "discord.js";
import { z } from "zod";
import type { Application } from "../application.js";
import type { Command, LeafCommand, OptionSpec } from "../interaction/command.js";
import { worksOutsideServers } from "../interaction/command.js";

const OPTION_TYPES = {
  text: OptionType.String,
  integer: OptionType.Integer,
  number: OptionType.Number,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  role: OptionType.Role,
  file: OptionType.Attachment,
} as const;

/** Long enough for any route or list of modifiers. */
const USUAL_MAX_LENGTH = 200;

/** PostgreSQL rejects a query for a larger integer. */
const LARGEST_STORED_INTEGER = 2 ** 31 - 1;

const flag = z
  .boolean()
  .optional()
  .transform((value) => value || undefined);

const unordered = z.array(z.int()).transform((values) => values.toSorted());

/**
 * The fields of a command that Sortie sets. Parsing drops the fields that Discord adds, so that its list can be
 * compared with ours.
 */
const definitionSchema = z.object({
  type: z.int(),
  name: z.string(),
  description: z.string(),
  required: flag,
  autocomplete: flag,
  choices: z.array(z.object({ name: z.string(), value: z.string() })).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.int().optional(),
  contexts: unordered.nullish(),
  integration_types: unordered.optional(),
  get options() {
    return z.array(definitionSchema).optional();
  },
});
type Definition = z.input<typeof definitionSchema>;

function optionDefinition(name: string, spec: OptionSpec): Definition {
  const common = { type: OPTION_TYPES[spec.type], name, description: spec.description, required: spec.required };
  if (spec.type === "integer") return { ...common, min_value: spec.min, max_value: spec.max ?? LARGEST_STORED_INTEGER };
  if (spec.type === "number") return { ...common, min_value: spec.min, max_value: spec.max };
  if (spec.type !== "text") return common;
  if (spec.choices) return { ...common, choices: spec.choices.map((value) => ({ name: value, value })) };
  return { ...common, autocomplete: spec.hasAutocomplete, max_length: spec.maxLength ?? USUAL_MAX_LENGTH };
}

function leafCommandDefinition({ name, description, options }: LeafCommand): Definition {
  const definitions = Object.entries(options).map(([each, spec]) => optionDefinition(each, spec));
  // A chat command and a subcommand both have type 1.
  return { type: OptionType.Subcommand, name, description, options: definitions.length > 0 ? definitions : undefined };
}

export function commandDefinition(command: Command): Definition {
  const { name, description } = command;
  return "subcommands" in command
    ? { type: 1, name, description, options: command.subcommands.map(leafCommandDefinition) }
    : leafCommandDefinition(command);
}

/**
 * Says where a command is offered. Discord refuses a type of install that the app has turned off. Direct messages with
 * the bot need no user install.
 */
function availabilityOf(command: Command, { allowsUserInstalls }: Application) {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  if (!worksOutsideServers(command)) return { contexts: [Guild], integration_types: [GuildInstall] };
  if (!allowsUserInstalls) return { contexts: [Guild, BotDM], integration_types: [GuildInstall] };
  return { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] };
}

function fingerprint(definitions: unknown): string {
  const parsed = z.array(definitionSchema).safeParse(definitions).data ?? [];
  return JSON.stringify(parsed.toSorted((a, b) => a.name.localeCompare(b.name)));
}

const listedSchema = z.array(z.looseObject({ type: z.int() }));

/** The fields of an entry point that a bulk overwrite accepts. */
const WRITABLE = new Set([
  ...["id", "type", "handler", "name", "name_localizations", "description", "description_localizations"],
  ...["default_member_permissions", "contexts", "integration_types", "nsfw"],
]);

/**
 * Compares our commands with those that Discord lists. Discord adds an entry point, "Launch", to an app that has
 * Activities, and refuses a list that leaves it out. It is not Sortie's, so it is neither compared nor changed.
 */
async function compare(rest: Pick<REST, "get">, application: Application, commands: readonly Command[]) {
  const definitions = commands.map((each) => ({ ...commandDefinition(each), ...availabilityOf(each, application) }));
  const query = new URLSearchParams({ with_localizations: "true" });
  const listed = listedSchema.parse(await rest.get(Routes.applicationCommands(application.id), { query }));
  const entryPoints = listed.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const others = listed.filter((each) => !entryPoints.includes(each));
  return {
    definitions,
    isCurrent: fingerprint(others) === fingerprint(definitions),
    entryPoints: entryPoints.map((each) =>
      Object.fromEntries(Object.entries(each).filter(([key]) => WRITABLE.has(key))),
    ),
  };
}

/** Whether Discord lists exactly these commands, apart from any entry point. */
export async function areRegistered(
  rest: Pick<REST, "get">,
  application: Application,
  commands: readonly Command[],
): Promise<boolean> {
  return (await compare(rest, application, commands)).isCurrent;
}

/** Replaces Discord's list of commands if it differs from ours, and returns whether it did. */
export async function registerCommands(
  rest: Pick<REST, "get" | "put">,
  application: Application,
  commands: readonly Command[],
): Promise<boolean> {
  const { definitions, isCurrent, entryPoints } = await compare(rest, application, commands);
  if (isCurrent) return false;
  await rest.put(Routes.applicationCommands(application.id), { body: [...definitions, ...entryPoints] });
  return true;
}
