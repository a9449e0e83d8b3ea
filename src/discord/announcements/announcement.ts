import { z } from "zod";
import type { Post } from "../messages/post.js";

/**
 * What kind of response a post waits for. `call` is a call to play a turn or answer a question, and `starter` is the
 * message that a game's thread is opened on. The last three belong to leagues.
 */
export const topicSchema = z.enum([
  "lobby",
  "starter",
  "call",
  "reminder",
  "late",
  "idle",
  "request",
  "challenge",
  "report",
  "change",
]);

/**
 * The response that a post's buttons wait for. Once it comes, the post's `rows` are removed, so they also hold any text
 * that is true only until then.
 */
export interface PendingResponse {
  readonly topic: z.infer<typeof topicSchema>;
  /** The number of the turn, request, match or change that the post is about. */
  readonly number?: number;
  /** The seats that are to act. */
  readonly seats?: readonly number[];
  /**
   * The Discord ids of the people whose names the post spells out, so that it can be found when one erases their data.
   */
  readonly named?: readonly string[];
  readonly lapsesAt?: number;
}

/** A public post. Only those in `pings` are notified, whoever else it mentions. */
export interface Announcement extends Post {
  readonly pings: readonly string[];
  readonly rolePings?: readonly string[];
  /** Markdown to send to the players who would rather have a direct message than a ping. */
  readonly direct?: readonly string[];
  readonly pending?: PendingResponse;
}
