import { z } from "zod";
import type { Post } from "../messages/post.js";

/** A `call` is for a turn or a question, a `starter` is what a game's thread hangs from, and the last three are a league's. */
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

/** What a post's `rows` wait for. They are taken away when it is settled, so they also hold any text that is true only until then. */
export interface PendingResponse {
  readonly topic: z.infer<typeof topicSchema>;
  /** Of the turn, the request, the match or the change. */
  readonly number?: number;
  /** Those who are to act. */
  readonly seats?: readonly number[];
  /** The Discord ids of those whose names the post spells out, so that erasing one of them can find it. */
  readonly named?: readonly string[];
  readonly lapsesAt?: number;
}

/** A public post. Only those in `pings` are notified, whoever else it mentions. */
export interface Announcement extends Post {
  readonly pings: readonly string[];
  readonly rolePings?: readonly string[];
  /** For a call to act: markdown for those who would rather have a direct message than the ping. */
  readonly direct?: readonly string[];
  readonly pending?: PendingResponse;
}
