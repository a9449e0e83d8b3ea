import { z } from "zod";
import { messagePartsSchema } from "./component-schema.js";
import { boundedText, distinct, snowflake, totalLength } from "./field-schema.js";
import { MessageFlag } from "./protocol.js";

const link = z.url({ protocol: /^https?$/ });
const pictureUrl = z
  .string()
  .regex(/^(https?:\/\/\S+|attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif))$/i, "must be a png, jpg, webp or gif");
const picture = z.strictObject({ url: pictureUrl });

export const embedSchema = z.strictObject({
  type: z.literal("rich").optional(),
  title: boundedText(0, 256).optional(),
  description: boundedText(0, 4096).optional(),
  url: link.optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  author: z
    .strictObject({ name: boundedText(1, 256), url: link.optional(), icon_url: pictureUrl.optional() })
    .optional(),
  footer: z.strictObject({ text: boundedText(1, 2048), icon_url: pictureUrl.optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(z.strictObject({ name: boundedText(0, 256), value: boundedText(0, 1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export type Embed = z.infer<typeof embedSchema>;

function embedTexts({ title, description, author, footer, fields = [] }: Embed): (string | undefined)[] {
  return [title, description, author?.name, footer?.text, ...fields.flatMap(({ name, value }) => [name, value])];
}

const embeds = z
  .array(embedSchema.refine((embed) => totalLength(embedTexts(embed)) || embed.image || embed.thumbnail, "is empty"))
  .max(10)
  .refine((all) => totalLength(all.flatMap(embedTexts)) <= 6000, "embeds must total 6000 characters or fewer");

const ids = z.array(snowflake).max(100).refine(distinct, "ids must be distinct");

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: ids.optional(),
    roles: ids.optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    ({ parse = [], users, roles }) =>
      !(parse.includes("users") && users?.length) && !(parse.includes("roles") && roles?.length),
    "a kind named in parse cannot also list ids",
  );

function flags(allowed: number) {
  return z
    .int()
    .refine((bits) => !(bits & ~allowed), "holds a flag that is not allowed here")
    .nullish();
}

export const interactionMessageSchema = z.strictObject({
  content: boundedText(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: messagePartsSchema.nullish(),
  // The schema is loose, because discord.js keeps an attachment by sending all that it knows of it.
  attachments: z
    .array(
      z.object({
        id: z.coerce.string().pipe(snowflake),
        filename: boundedText(1, 1024).nullish(),
        description: boundedText(0, 1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flags(MessageFlag.NoEmbeds | MessageFlag.Silent | MessageFlag.ComponentsV2 | MessageFlag.Ephemeral),
  tts: z.boolean().optional(),
  // discord.js sends these two on every route, though only a new channel message heeds them.
  nonce: z.union([boundedText(1, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export const channelMessageSchema = interactionMessageSchema.extend({
  flags: flags(MessageFlag.NoEmbeds | MessageFlag.Silent | MessageFlag.ComponentsV2),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().default(true) }).optional(),
});

export const deferralSchema = z.strictObject({ flags: flags(MessageFlag.Ephemeral) }).optional();

export type MessageBody = z.infer<typeof interactionMessageSchema>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
