import { ApplicationIntegrationType as Install, type REST, Routes } from "discord.js";
import { z } from "zod";
import { INVITE_PERMISSIONS } from "./permissions.js";

/** The host's app in Discord's developer portal, and the links that install it. */

const applicationSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    interactions_endpoint_url: z.string().nullish(),
    bot_require_code_grant: z.boolean().optional(),
    bot_public: z.boolean().default(true),
    integration_types_config: z.record(z.string(), z.unknown()).default({}),
  })
  .transform(({ integration_types_config: enabled, ...application }) => {
    const allowsUserInstalls = Install.UserInstall in enabled;
    // An app that lists neither type is one from before user installs, which only servers can add.
    const allowsServerInstalls = Install.GuildInstall in enabled || !allowsUserInstalls;
    return { ...application, allowsUserInstalls, allowsServerInstalls };
  });
export type Application = z.infer<typeof applicationSchema>;

export const SERVER_INSTALLS_OFF = "The app can't be added to a server, so Discord refuses its game commands.";
export const SERVER_INSTALLS_HELP = "In the developer portal, under Installation, turn on Guild Install.";

export async function fetchApplication(rest: Pick<REST, "get">): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

function authorizeLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
}

/** The link that adds the bot to a server. */
export function inviteLink(applicationId: string): string {
  return `${authorizeLink(applicationId)}&scope=bot&permissions=${INVITE_PERMISSIONS}`;
}

/** The link that adds the commands that need no game to a person's own account. */
export function userInstallLink(applicationId: string): string {
  return `${authorizeLink(applicationId)}&integration_type=${Install.UserInstall}&scope=applications.commands`;
}
