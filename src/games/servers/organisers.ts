import type { AppContext } from "../game.js";

export async function organiserRoleOf({ db }: AppContext, guildId: string): Promise<string | undefined> {
  return (await db.organiserRole.findUnique({ where: { guildId } }))?.roleId;
}

/** With no role, only Manage Server makes an organiser. */
export async function chooseOrganiserRole(
  { db }: AppContext,
  guildId: string,
  roleId: string | undefined,
): Promise<void> {
  if (roleId === undefined) await db.organiserRole.deleteMany({ where: { guildId } });
  else await db.organiserRole.upsert({ where: { guildId }, create: { guildId, roleId }, update: { roleId } });
}
