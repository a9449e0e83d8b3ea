import type { Post } from "../messages/post.js";

/** A public post. Only those in `pings` are notified, whoever else it mentions. */
export interface Announcement extends Post {
  readonly pings: readonly string[];
  readonly rolePings?: readonly string[];
  /** For a call to act: markdown for those who would rather have a direct message than the ping. */
  readonly direct?: readonly string[];
}
