import { RESTJSONErrorCodes as Codes, roleMention } from "discord.js";
import type { Recipient } from "../../games/outbox/recipients.js";
import { errorCode, isMessageRefused } from "../errors.js";
import { mention } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { type OutgoingPost, type RestClient, type SentPost, sendPost } from "./sending.js";
import { reopenThread } from "./threads.js";

/** The people and roles that a post pings. */
export interface Recipients {
  readonly people: readonly Recipient[];
  readonly roles?: readonly { readonly id: string; readonly isQuiet: boolean }[];
}

function pingsOf({ people, roles = [] }: Recipients, isQuiet: boolean) {
  const pings = people.filter((each) => each.isQuiet === isQuiet).map(({ discordId }) => discordId);
  const rolePings = roles.filter((each) => each.isQuiet === isQuiet).map(({ id }) => id);
  const mentions = [...pings.map(mention), ...rolePings.map((id) => roleMention(id))];
  return { pingOptions: { pings, rolePings, isSilent: isQuiet }, mentions };
}

async function sendReopening(rest: RestClient, channelId: string, sending: OutgoingPost): Promise<SentPost> {
  try {
    return await sendPost(rest, channelId, sending);
  } catch (error) {
    if (errorCode(error) !== Codes.InvalidActionOnArchivedThread) throw error;
    await reopenThread(rest, channelId);
    return sendPost(rest, channelId, sending);
  }
}

/**
 * Every ping in a channel goes through this, so that nobody hears one in their quiet hours. `ifRefused` words a post to
 * send instead, if Discord will never accept the first.
 */
export async function sendWithPings(
  rest: RestClient,
  channelId: string,
  post: Post & Pick<OutgoingPost, "nonce">,
  recipients: Recipients,
  ifRefused?: (error: unknown) => Promise<Post>,
): Promise<SentPost> {
  const { nonce } = post;
  const [awake, quiet] = [pingsOf(recipients, false), pingsOf(recipients, true)];
  const { pingOptions } = awake.mentions.length === 0 && quiet.mentions.length > 0 ? quiet : awake;
  const sent = await sendReopening(rest, channelId, { ...post, ...pingOptions }).catch(async (error: unknown) => {
    if (!ifRefused || !isMessageRefused(error)) throw error;
    return sendReopening(rest, channelId, { ...(await ifRefused(error)), ...pingOptions, nonce: `${nonce}-brief` });
  });
  // A message is silent for everybody or for nobody, so people in quiet hours get a second, silent one.
  if (pingOptions.isSilent || quiet.mentions.length === 0) return sent;
  const blocks = [`-# 🔕 ${quiet.mentions.join(" ")}, that is for you too.`];
  await sendReopening(rest, channelId, { blocks, ...quiet.pingOptions, nonce: `${nonce}-quiet` });
  return sent;
}
