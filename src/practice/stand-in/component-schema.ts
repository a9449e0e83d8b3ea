import { z } from "zod";
import { boundedText, distinct, snowflake } from "./field-schema.js";
import { ButtonStyle, ComponentType, TextInputStyle } from "./protocol.js";

const id = z.int32().min(0).nullish();
const spoiler = z.boolean().nullish();
const customId = boundedText(1, 100);

const emoji = z.strictObject({
  id: snowflake.nullish(),
  name: boundedText(1, 32),
  animated: z.boolean().optional(),
});

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id,
    style: z.enum(ButtonStyle),
    label: boundedText(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, "a button needs a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    "a link button takes a url, any other a custom_id",
  );

const selectOption = z.strictObject({
  label: boundedText(1, 100),
  value: boundedText(1, 100),
  description: boundedText(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .strictObject({
    type: z.literal(ComponentType.Select),
    id,
    custom_id: customId,
    options: z.array(selectOption).min(1).max(25),
    placeholder: boundedText(0, 150).optional(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => distinct(options.map((option) => option.value)), "option values must be distinct")
  .refine((menu) => menu.max_values <= menu.options.length, "max_values exceeds the number of options")
  .refine((menu) => menu.min_values <= menu.max_values, "min_values exceeds max_values")
  .refine(
    (menu) => menu.options.filter((option) => option.default).length <= menu.max_values,
    "more defaults than max_values",
  );

const row = z
  .strictObject({
    type: z.literal(ComponentType.Row),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, select], "the stand-in takes buttons and string selects only"))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    "a select needs a row to itself",
  );

const textDisplay = z.strictObject({ type: z.literal(ComponentType.TextDisplay), id, content: boundedText(1, 4000) });

/** The schema is loose, because Discord ignores the fields that it added itself. */
const media = z.object({
  url: z
    .string()
    .max(2048)
    .regex(/^(https?|attachment):\/\/\S+$/),
});

const picture = z.strictObject({ media, description: boundedText(1, 1024).nullish(), spoiler });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id });

const section = z.strictObject({
  type: z.literal(ComponentType.Section),
  id,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion("type", [button, thumbnail], "an accessory is a button or a thumbnail"),
});

const gallery = z.strictObject({
  type: z.literal(ComponentType.Gallery),
  id,
  items: z.array(picture).min(1).max(10),
});

const file = z.strictObject({
  type: z.literal(ComponentType.File),
  id,
  file: media.refine(({ url }) => url.startsWith("attachment://"), "a file must be named by attachment://"),
  spoiler,
});

const separator = z.strictObject({
  type: z.literal(ComponentType.Separator),
  id,
  divider: z.boolean().nullish(),
  spacing: z.literal([1, 2]).nullish(),
});

const containable = [row, textDisplay, section, gallery, file, separator] as const;

const container = z.strictObject({
  type: z.literal(ComponentType.Container),
  id,
  components: z.array(z.discriminatedUnion("type", containable, "a container cannot hold that")).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
});

/** Limits on the whole message depend on its flags, and are in `message-layout.ts`. */
export const messagePartsSchema = z.array(
  z.discriminatedUnion("type", [...containable, container], "that cannot stand alone in a message"),
);

const textInput = z.strictObject({
  type: z.literal(ComponentType.TextInput),
  id,
  custom_id: customId,
  style: z.enum(TextInputStyle),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().optional(),
  value: boundedText(0, 4000).optional(),
  placeholder: boundedText(0, 100).optional(),
});

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id,
  label: boundedText(1, 45),
  description: boundedText(0, 100).optional(),
  component: z.discriminatedUnion(
    "type",
    [
      textInput.refine((input) => (input.value ?? "").length <= input.max_length, "value exceeds max_length"),
      select.refine((menu) => !menu.disabled, "nothing in a modal may be disabled"),
    ],
    "the stand-in takes text inputs and string selects only",
  ),
});

export const modalSchema = z.strictObject({
  custom_id: customId,
  title: boundedText(1, 45),
  components: z
    .array(z.discriminatedUnion("type", [label, textDisplay], "a modal holds labels and text displays"))
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((part) => (part.type === ComponentType.Label ? part.component.custom_id : []))),
      "custom_id must be distinct within a modal",
    ),
});

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type MediaItem = z.infer<typeof picture>;
export type Thumbnail = z.infer<typeof thumbnail>;
export type ActionRow = z.infer<typeof row>;
/** A top-level component of a message. */
export type MessagePart = z.infer<typeof messagePartsSchema>[number];
export type TextInput = z.infer<typeof textInput>;
export type Label = z.infer<typeof label>;
export type ModalBody = z.infer<typeof modalSchema>;
