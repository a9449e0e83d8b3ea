import { RESTJSONErrorCodes as Codes, type ResponseLike } from "discord.js";
import { z } from "zod";
import { readJson } from "../../engine/basics/read-json.js";
import { errorCode } from "../errors.js";

const OLD_EDIT_LIMIT = Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
const oldEditLimitSchema = z.object({ code: z.literal(OLD_EDIT_LIMIT) });

/** Whether Discord is refusing edits of messages that are over an hour old. It does not publish how long that lasts. */
export function isOldEditRefused(error: unknown): boolean {
  return errorCode(error) === OLD_EDIT_LIMIT;
}

/**
 * Discord sends the limit on old edits as a 429, which discord.js would wait out without reading its code. This makes
 * it a 400, which discord.js throws, and drops the headers that would hold up edits of newer messages. Any other
 * response is unchanged.
 */
export async function withOldEditLimitAsRefusal(response: ResponseLike): Promise<ResponseLike> {
  if (response.status !== 429) return response;
  const body = await response.text();
  return readJson(oldEditLimitSchema, body)
    ? new Response(body, { status: 400, headers: { "content-type": "application/json" } })
    : new Response(body, { status: 429, headers: response.headers });
}
