import { z } from "zod";
import type { Member, Player } from "../../generated/sqlite/client.js";

/** A member's id, with the name and the Discord id by which they are shown. */
export const memberIdentitySchema = z.object({
  id: z.int(),
  /** The name is a user's own text, so it must be escaped in markdown. */
  name: z.string(),
  /** Absent for an imported name, and for somebody who has been erased. */
  discordId: z.string().optional(),
});
export type MemberIdentity = z.infer<typeof memberIdentitySchema>;

export type MemberWithPlayer = Member & { readonly player: Player | null };

export function identityOf({ id, name, player }: MemberWithPlayer): MemberIdentity {
  return { id, name: player?.name ?? name ?? `Former player ${id}`, discordId: player?.discordId };
}

export function isErased({ playerId, name }: Member): boolean {
  return playerId === null && name === null;
}
