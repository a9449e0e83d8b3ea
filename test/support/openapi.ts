import { existsSync, readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { z } from "zod";
import type { BotRequest } from "../../src/practice/stand-in/index.js";
import { CallbackType } from "../../src/practice/stand-in/protocol.js";

const OPENAPI_FILE = new URL("../../../shared/discord/openapi/openapi.json", import.meta.url);

export const hasOpenApiFile = existsSync(OPENAPI_FILE);

const CALLBACK_SCHEMAS: Readonly<Record<number, string>> = {
  [CallbackType.Reply]: "CreateMessageInteractionCallbackRequest",
  [CallbackType.DeferReply]: "CreateMessageInteractionCallbackRequest",
  [CallbackType.DeferUpdate]: "UpdateMessageInteractionCallbackRequest",
  [CallbackType.Update]: "UpdateMessageInteractionCallbackRequest",
  [CallbackType.Choices]: "ApplicationCommandAutocompleteCallbackRequest",
  [CallbackType.Modal]: "ModalInteractionCallbackRequest",
};

/** These routes take any of several schemas, which would let a bad body pass as something else. */
const BRANCHES: Readonly<Record<string, string>> = {
  "POST /webhooks/{webhook_id}/{webhook_token}": "IncomingWebhookRequestPartial",
  "POST /channels/{channel_id}/threads": "CreateTextThreadWithoutMessageRequest",
  "PATCH /channels/{channel_id}": "UpdateThreadRequestPartial",
};

/** One fault also fails every other branch of each union around it, with these keywords. */
const KNOCK_ON_KEYWORDS = ["enum", "const", "type", "required", "oneOf", "anyOf"];

const documentSchema = z.looseObject({ paths: z.record(z.string(), z.record(z.string(), z.unknown())) });

/**
 * An `onRequest` hook that throws on a request which Discord's OpenAPI file rules out, and does nothing without
 * that file. Making one is slow, so share it between the tests of a file.
 */
export function openApiCheck(): (request: BotRequest) => void {
  if (!hasOpenApiFile) return () => {};
  const document = documentSchema.parse(JSON.parse(readFileSync(OPENAPI_FILE, "utf8"), mend));
  const ajv = new Ajv2020({ strict: false, validateSchema: false, formats: { snowflake: true, nonce: true } });
  formats.default(ajv);
  ajv.addSchema(document, "discord");
  // Literal paths go first, so that "@original" is not taken for a message id.
  const routes = Object.keys(document.paths)
    .sort((a, b) => a.split("{").length - b.split("{").length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/{\w+}/g, "[^/]+")}$`) }));

  return ({ method, path, body }) => {
    const { template } =
      routes.find((each) => each.pattern.test(path) && document.paths[each.template]?.[method.toLowerCase()]) ?? {};
    if (!template) throw new Error(`OpenAPI has no route ${method} ${path}`);
    if (body === undefined) return;
    const validate = ajv.getSchema(`discord#${pointer(method, template, body)}`);
    if (!validate) throw new Error(`OpenAPI takes no body on ${method} ${template}`);
    if (!validate(body)) throw new Error(`OpenAPI: ${describe(validate.errors ?? [])}`);
  };
}

/** Corrects the OpenAPI file's two known faults while it is parsed. */
function mend(key: string, value: unknown): unknown {
  if (key === "default_member_permissions") return { type: ["string", "null"], pattern: "^\\d+$" };
  if (key === "enum" && Array.isArray(value) && value.length === 0) return undefined;
  return value;
}

function pointer(method: string, template: string, body: unknown): string {
  const branch = template.endsWith("/callback")
    ? CALLBACK_SCHEMAS[z.object({ type: z.int() }).parse(body).type]
    : BRANCHES[`${method} ${template}`];
  if (branch) return `/components/schemas/${branch}`;
  const path = encodeURIComponent(template.replaceAll("/", "~1"));
  return `/paths/${path}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
}

function describe(errors: readonly ErrorObject[]): string {
  const telling = errors.filter(({ keyword }) => !KNOCK_ON_KEYWORDS.includes(keyword));
  const shown = telling.length > 0 ? telling : errors;
  return [...new Set(shown.map(({ instancePath, message }) => `${instancePath} ${message}`))].slice(0, 5).join("; ");
}
