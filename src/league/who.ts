import { z } from "zod";
import type { Member, Player } from "../generated/sqlite/client.js";

/** A member, as they are shown. */
export const whoSchema = z.object({
  id: z.int(),
  /** Their own text. */
  name: z.string(),
  /** Absent for an imported name, and for somebody who has been erased. */
  discordId: z.string().optional(),
});
export type Who = z.infer<typeof whoSchema>;

export type NamedMember = Member & { readonly player: Player | null };

export function whoIs({ id, name, player }: NamedMember): Who {
  return { id, name: player?.name ?? name ?? `Former player ${id}`, discordId: player?.discordId };
}
