import { makeURLSearchParams, PermissionsBitField, type REST, Routes } from "discord.js";
import { z } from "zod";
import { SLASH_COMMANDS } from "../../commands/all.js";
import { gatewayInfo, waitBeforeLogin } from "../../connection/logins.js";
import {
  type Application,
  inviteLink,
  SERVER_INSTALLS_HELP,
  SERVER_INSTALLS_OFF,
  userInstallLink,
} from "../../discord/application.js";
import { missingFor } from "../../discord/permissions.js";
import { areRegistered } from "../../discord/routing/registration.js";
import { count, listOf } from "../../engine/text/words.js";
import { type Finding, noteFinding, okFinding, problemFinding } from "./finding.js";

const SERVERS_PER_PAGE = 200;

const serversSchema = z.array(z.object({ id: z.string(), name: z.string(), permissions: z.string() }));
type Server = z.infer<typeof serversSchema>[number];

export async function tokenFindings(rest: REST, application: Application, shardCount: number): Promise<Finding[]> {
  const gateway = await gatewayInfo(rest);
  const { total, remaining } = gateway.session_start_limit;
  const findings = [okFinding(`Discord accepts it, for the application ${JSON.stringify(application.name)}.`)];
  if (application.interactions_endpoint_url)
    findings.push(
      problemFinding(
        "Discord sends its commands to a web address, so the bot never gets them.",
        "In the developer portal, under General Information, empty the Interactions Endpoint URL.",
      ),
    );
  if (application.bot_require_code_grant)
    findings.push(
      problemFinding(
        "The invite link won't work.",
        "In the developer portal, under Bot, turn off Requires OAuth2 Code Grant.",
      ),
    );
  if (waitBeforeLogin(gateway, shardCount) > 0)
    findings.push(
      noteFinding(
        `It has used ${total - remaining} of today's ${total} logins.`,
        "Look in the log for why it keeps restarting.",
      ),
    );
  if (gateway.shards > shardCount)
    findings.push(noteFinding(`Discord recommends ${gateway.shards} shards.`, `Set SHARD_COUNT=${gateway.shards}.`));
  return findings;
}

export async function commandFindings(rest: REST, application: Application): Promise<Finding[]> {
  if (await areRegistered(rest, application, SLASH_COMMANDS))
    return [okFinding(`All ${SLASH_COMMANDS.length} are registered.`)];
  return [
    problemFinding(
      "Discord doesn't have this version's slash commands.",
      "Start or restart sortie run, which registers them.",
    ),
  ];
}

export function installFindings({ id, allowsServerInstalls, allowsUserInstalls, bot_public }: Application): Finding[] {
  const who = bot_public ? "Anybody" : "The bot is not public, so only you";
  const forServers = allowsServerInstalls
    ? okFinding(`${who} can add it to a server, for whole games: ${inviteLink(id)}`)
    : problemFinding(SERVER_INSTALLS_OFF, SERVER_INSTALLS_HELP);
  const forPeople = allowsUserInstalls
    ? okFinding(`It can be added to an account, for dice and rules anywhere: ${userInstallLink(id)}`)
    : noteFinding(
        "User installs are off, so its dice and rules work only in its servers and its direct messages.",
        "To allow them anywhere, turn on User Install in the developer portal, under Installation, and restart sortie run.",
      );
  return [forServers, forPeople];
}

async function serversOf(rest: REST, after?: string): Promise<Server[]> {
  const query = makeURLSearchParams({ limit: SERVERS_PER_PAGE, after });
  const page = serversSchema.parse(await rest.get(Routes.userGuilds(), { query }));
  return page.length < SERVERS_PER_PAGE ? page : [...page, ...(await serversOf(rest, page.at(-1)?.id))];
}

/**
 * Checks the permissions that the bot's roles give it in each server. A channel can override those, and the bot then
 * tells whoever plays there.
 */
export async function permissionFindings(rest: REST, { id }: Application): Promise<Finding[]> {
  const servers = await serversOf(rest);
  if (servers.length === 0) return [problemFinding("The bot is in no server.", `Invite it with ${inviteLink(id)}`)];
  const lacking = servers.flatMap(({ name, permissions }) => {
    const missing = missingFor("new thread", new PermissionsBitField(BigInt(permissions)));
    const fix = `Allow that for the bot's role in Server Settings, Roles, or invite it again with ${inviteLink(id)}`;
    return missing.length > 0 ? [problemFinding(`In ${JSON.stringify(name)} it lacks ${listOf(missing)}.`, fix)] : [];
  });
  const sound = servers.length - lacking.length;
  return [
    ...(sound > 0 ? [okFinding(`Its roles allow all that it needs in ${count(sound, "server")}.`)] : []),
    ...lacking,
  ];
}
