import { z } from "zod";
import type { Player } from "../../generated/sqlite/client.js";
import type { QuietHours } from "../clock/quiet-hours.js";

export const personSchema = z.object({
  discordId: z.string(),
  /** The person's display name, which is untrusted text. */
  name: z.string(),
});
export type Person = Readonly<z.infer<typeof personSchema>>;

/** When and how a person can be reached. */
export interface Preferences {
  readonly quietHours?: QuietHours;
  /** When the person's time away ends, in milliseconds since 1970. It is in the past unless they are away. */
  readonly awayUntil: number;
  readonly wantsDirectMessages: boolean;
}

export type PreferenceColumns = Pick<
  Player,
  "timeZone" | "quietFrom" | "quietUntil" | "awayUntil" | "wantsDirectMessages"
>;

export function preferencesOf({
  timeZone,
  quietFrom: from,
  quietUntil: until,
  awayUntil,
  wantsDirectMessages,
}: PreferenceColumns): Preferences {
  const quietHours = from === null || until === null ? undefined : { from, until, timeZone };
  return { quietHours, awayUntil: awayUntil?.getTime() ?? 0, wantsDirectMessages };
}
