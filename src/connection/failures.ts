import { DiscordjsErrorCodes, GatewayCloseCodes } from "discord.js";
import { z } from "zod";
import { StartUpError, TOKEN_HELP } from "../config/settings.js";
import { errorCode, errorStatus } from "../discord/errors.js";

/** A failure to log in that may be temporary. */
export class Unreachable extends StartUpError {}

const requestSchema = z.object({ method: z.string(), url: z.url() });

export function tokenRejected(): StartUpError {
  return new StartUpError(`Discord rejected the bot token. ${TOKEN_HELP}`);
}

/** The error for a gateway close code after which the bot must not reconnect. */
export function fatalCloseError(closeCode: number): StartUpError {
  if (closeCode === GatewayCloseCodes.AuthenticationFailed) return tokenRejected();
  if (closeCode === GatewayCloseCodes.ShardingRequired)
    return new StartUpError(
      "The bot is in too many servers for its shards. Raise SHARD_COUNT: sortie doctor says to what.",
    );
  return new StartUpError(`Discord closed the connection for good, with code ${closeCode}.`);
}

function refused(cause: unknown, reason: string, apiUrl: string | undefined): StartUpError {
  const request = requestSchema.safeParse(cause).data;
  const what = request ? `${request.method} ${new URL(request.url).pathname}` : "a request";
  const code = Number(errorCode(cause));
  // Discord gives an error code for any request that it understood, so a refusal without one may come from another
  // server, such as a proxy.
  if (code > 0) return new StartUpError(`Discord refused ${what} with error ${code}: ${reason}`, { cause });
  const advice = apiUrl ? "Check DISCORD_API_URL." : "A firewall or proxy may be in the way.";
  return new StartUpError(`Discord refused ${what} (${errorStatus(cause)}: ${reason}). ${advice}`, { cause });
}

/** Explains why a request that the bot cannot start without has failed. `apiUrl` is the setting, if there is one. */
export function startUpFailure(cause: unknown, apiUrl: string | undefined): StartUpError {
  if (cause instanceof StartUpError) return cause;
  const status = Number(errorStatus(cause));
  if (errorCode(cause) === DiscordjsErrorCodes.TokenInvalid || status === 401) return tokenRejected();
  const reason = (cause instanceof Error && cause.message) || String(errorCode(cause) ?? cause);
  if (status >= 400 && status < 500 && status !== 429) return refused(cause, reason, apiUrl);
  const suspects = apiUrl ? "the network and DISCORD_API_URL" : "the network";
  return new Unreachable(`Can't reach Discord (${reason}). Check ${suspects}.`, { cause });
}
