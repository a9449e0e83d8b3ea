import { z } from "zod";

const upload = z.object({ name: z.string().min(1).max(255), contentType: z.string(), base64: z.base64() });
const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), upload]));
const fields = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

const act = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), text: z.string() }),
  z.object({ kind: z.literal("command"), name: z.string(), values }),
  z.object({ kind: z.literal("autocomplete"), name: z.string(), values, focused: z.string() }),
  z.object({ kind: z.literal("press"), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal("select"), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal("submit"), modalId: z.string(), fields }),
  z.object({ kind: z.literal("start"), starter: z.int() }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
]);

export const actionRequestSchema = z.object({ personId: z.string(), channelId: z.string(), act });

/** Something that a person does on the page. */
export type PageAction = z.infer<typeof act>;
export type TypedValues = z.infer<typeof values>;
