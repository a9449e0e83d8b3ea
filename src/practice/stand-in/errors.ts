import { z } from "zod";

const REASONS = {
  unauthorised: [401, 0, "401: Unauthorized"],
  unknownRoute: [404, 0, "The stand-in has no such route"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  oldEditLimit: [429, 30046, "Maximum number of edits to messages older than 1 hour reached"],
  tooLarge: [413, 40005, "Request entity too large"],
  sentToForum: [400, 40058, "Cannot send a message in a forum channel"],
  alreadyAnswered: [400, 40060, "Interaction has already been acknowledged"],
  tooManyFollowUps: [400, 40094, "This interaction has hit the maximum number of follow up messages"],
  missingAccess: [403, 50001, "Missing Access"],
  notTheAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  directsClosed: [403, 50007, "Cannot send messages to this user"],
  missingPermission: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  entryPointOmitted: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  noServerInCommon: [403, 50278, "Cannot send messages to this user due to having no mutual guilds"],
  threadExists: [400, 160004, "A thread has already been created for this message"],
  threadLocked: [403, 160005, "Thread is locked"],
} as const;

/** Discord's error response to a request that the bot should not have made. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(reason: keyof typeof REASONS, detail?: string) {
    const [status, code, message] = REASONS[reason];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

/** What a person is told when their client will not do something, or the bot does not answer. */
export class ClientError extends Error {}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new ApiError("invalidBody", z.prettifyError(parsed.error));
  return parsed.data;
}
