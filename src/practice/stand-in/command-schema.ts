import { z } from "zod";
import { boundedText, distinct, totalLength } from "./field-schema.js";
import { InstallType, InteractionContextType, OptionType } from "./protocol.js";

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, "must be 1 to 32 letters, digits, dashes or underscores")
  .refine((value) => value === value.toLowerCase(), "must be lower case");

const naming = {
  name,
  description: boundedText(1, 100),
  name_localizations: z.record(z.string(), name).nullish(),
  description_localizations: z.record(z.string(), boundedText(1, 100)).nullish(),
};

function choices<Value extends z.ZodType<string | number>>(value: Value) {
  const translations = z.record(z.string(), boundedText(1, 100)).nullish();
  return z.array(z.strictObject({ name: boundedText(1, 100), name_localizations: translations, value })).max(25);
}

const stringChoices = choices(boundedText(0, 100));
const integerChoices = choices(z.int());
const numberChoices = choices(z.number());

export function autocompleteChoicesSchema(type: CommandOption["type"]) {
  if (type === OptionType.String) return z.strictObject({ choices: stringChoices });
  return z.strictObject({ choices: type === OptionType.Integer ? integerChoices : numberChoices });
}

const basics = { ...naming, required: z.boolean().optional() };
const typed = { ...basics, autocomplete: z.boolean().optional() };
const bounds = { min_value: z.number().optional(), max_value: z.number().optional() };

const option = z
  .discriminatedUnion("type", [
    z.strictObject({
      ...typed,
      type: z.literal(OptionType.String),
      choices: stringChoices.optional(),
      min_length: z.int().min(0).max(6000).optional(),
      max_length: z.int().min(1).max(6000).optional(),
    }),
    z.strictObject({ ...typed, ...bounds, type: z.literal(OptionType.Integer), choices: integerChoices.optional() }),
    z.strictObject({ ...typed, ...bounds, type: z.literal(OptionType.Number), choices: numberChoices.optional() }),
    z.strictObject({ ...basics, type: z.literal(OptionType.Channel), channel_types: z.array(z.int()).optional() }),
    z.strictObject({
      ...basics,
      type: z.literal([OptionType.Boolean, OptionType.User, OptionType.Role, OptionType.Attachment]),
    }),
  ])
  .refine(
    (each) => !("choices" in each && each.choices?.length && each.autocomplete),
    "choices cannot be combined with autocomplete",
  );

function level<Entry extends z.ZodType<{ name: string; required?: boolean }>>(entry: Entry) {
  return z
    .array(entry)
    .max(25)
    .refine((entries) => distinct(entries.map((each) => each.name)), "names must be distinct")
    .refine(
      (entries) => entries.every((each, index) => index === 0 || !each.required || entries[index - 1]?.required),
      "required options must come before optional ones",
    );
}

const branch = { ...naming, required: z.literal(false).optional() };
const subcommand = z.strictObject({
  ...branch,
  type: z.literal(OptionType.Subcommand),
  options: level(option).optional(),
});
const group = z.strictObject({ ...branch, type: z.literal(OptionType.Group), options: level(subcommand) });
const entry = z.discriminatedUnion("type", [option, subcommand, group]);

function someOf<Value extends z.ZodType<number>>(value: Value) {
  return z
    .array(value)
    .min(1)
    .refine((values) => distinct(values.map(String)), "values must be distinct")
    .nullish();
}

const availability = {
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: someOf(z.enum(InteractionContextType)),
  integration_types: someOf(z.enum(InstallType)),
  nsfw: z.boolean().optional(),
};

const command = z
  .strictObject({
    ...naming,
    type: z.literal(1, "the stand-in takes slash commands only").default(1),
    options: level(entry)
      .refine((all) => all.every(isOption) || !all.some(isOption), "subcommands cannot sit beside plain options")
      .optional(),
    ...availability,
  })
  .refine((each) => totalLength(countedTexts(each)) <= 8000, "a command must total 8000 characters or fewer");

export const ENTRY_POINT = 4;

/** The Launch command, which Discord adds to an app that has Activities. Nobody can run it on the stand-in. */
const entryPoint = z.strictObject({
  ...naming,
  ...availability,
  id: z.string().optional(),
  type: z.literal(ENTRY_POINT),
  handler: z.literal([1, 2]),
});

export const commandsSchema = z
  .array(z.discriminatedUnion("type", [command, entryPoint]))
  .refine((all) => all.filter(({ type }) => type !== ENTRY_POINT).length <= 100, "slash commands must number <=100")
  .refine((all) => distinct(all.map(({ type, name }) => `${type} ${name}`)), "command names must be distinct");

export type CommandOption = z.infer<typeof option>;
export type Command = z.infer<typeof command> & { readonly id: string };
export type EntryPoint = z.infer<typeof entryPoint> & { readonly id: string };
type OptionOrSubcommand = z.infer<typeof entry>;

export interface OptionChoice {
  readonly name: string;
  readonly value: string | number;
}

/** Something a person can run: a bare command or one subcommand, named in full, as in "game new". */
export interface LeafCommand {
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

interface Described {
  name: string;
  description?: string;
  value?: string | number;
  name_localizations?: Record<string, string> | null;
  description_localizations?: Record<string, string> | null;
  options?: Described[];
  choices?: Described[];
}

function countedTexts(part: Described): string[] {
  const longest = (original: string, translations?: Record<string, string> | null) =>
    Object.values(translations ?? {}).reduce((best, each) => (each.length > best.length ? each : best), original);
  return [
    longest(part.name, part.name_localizations),
    longest(part.description ?? "", part.description_localizations),
    String(part.value ?? ""),
    ...(part.options ?? part.choices ?? []).flatMap(countedTexts),
  ];
}

function isOption(each: OptionOrSubcommand): each is CommandOption {
  return each.type !== OptionType.Subcommand && each.type !== OptionType.Group;
}

export function leafCommands(parent: {
  name: string;
  description: string;
  options?: OptionOrSubcommand[];
}): LeafCommand[] {
  const { name, description, options = [] } = parent;
  if (options.every(isOption)) return [{ name, description, options }];
  return options.flatMap((child) => leafCommands({ ...child, name: `${name} ${child.name}` }));
}
