import { RESTJSONErrorCodes as Codes, Routes } from "discord.js";
import type { Logger } from "pino";
import { present } from "../../engine/basics/lists.js";
import type { AppContext } from "../../games/app-context.js";
import { recipientsOf } from "../../games/outbox/recipients.js";
import { type OutboxClaim, suspendOutbox } from "../../games/storage/tables/outbox.js";
import { deleteSentMessage, type SentMessageRow } from "../../games/storage/tables/sent-messages.js";
import { organiserRoleOf } from "../../games/storage/tables/servers.js";
import { type League, parseLeague } from "../../league/league.js";
import { claimLeaguePost, isAnybodyQuietIn, type LeagueOutboxRow } from "../../league/posts/outbox.js";
import { type LeaguePostData, leaguePostDataSchema } from "../../league/posts/post-data.js";
import { standingsOf } from "../../league/read-models/standings.js";
import { findFounderId } from "../../league/storage/audit-log.js";
import { saveStandingsMessageId } from "../../league/storage/leagues.js";
import { findOpenPostsAbout, findSettledPosts } from "../../league/storage/sent-messages.js";
import type { PendingResponse } from "../announcements/announcement.js";
import { obstacleBehind } from "../delivery/channel-access.js";
import { type DeliveryStatus, drainOutbox, type OutboxConsumer, orUnreadable } from "../delivery/drain-outbox.js";
import { parseCopy, saveCopy, withRevision } from "../delivery/message-copy.js";
import type { MessageEditor } from "../delivery/message-editor.js";
import { isOldEditRefused } from "../delivery/old-edits.js";
import { sendWithPings } from "../delivery/pinging.js";
import { type RestClient, sendPost } from "../delivery/sending.js";
import { errorCode, isMessageRefused, loggable } from "../errors.js";
import { mention } from "../messages/markdown.js";
import { replacementBy } from "../messages/message-body.js";
import { type Post, pagesOf } from "../messages/post.js";
import { leagueAnnouncement, type OrganiserMentions } from "./announcements.js";
import { closingLineFrom, defaultClosingLine } from "./closing-lines.js";
import { standingsScreen } from "./screens/standings.js";

/** Discord's errors for a message that has been deleted, or is in an archived thread. */
const UNEDITABLE: readonly unknown[] = [Codes.UnknownMessage, Codes.InvalidActionOnArchivedThread];

/** Sends each league's queued posts to its channel, in order. */
export class LeagueOutboxDispatcher {
  readonly #app: AppContext;
  readonly #rest: RestClient;
  readonly #editor: MessageEditor;
  readonly #log: Logger;

  constructor(app: AppContext, rest: RestClient, editor: MessageEditor, log: Logger) {
    this.#app = app;
    this.#rest = rest;
    this.#editor = editor;
    this.#log = log;
  }

  async deliver(leagueId: number): Promise<void> {
    const sender: OutboxConsumer<LeagueOutboxRow, LeaguePostData> = {
      outboxItemSchema: leaguePostDataSchema,
      claim: () => claimLeaguePost(this.#app, leagueId),
      send: (claim, postData) => this.#send(claim, postData),
    };
    await drainOutbox(this.#app, sender, this.#log);
    const { serves, now } = this.#app;
    for (const row of await findSettledPosts(this.#app.db, leagueId))
      if (serves(row.guildId)) await this.#closePost(row, (pending) => defaultClosingLine(pending, row, now()));
  }

  async #closePost(row: SentMessageRow, wordsFor: (pending: PendingResponse) => string): Promise<void> {
    const copy = parseCopy(row);
    if (copy?.pending) await this.#editor.editLater(row, withRevision(copy, { settled: wordsFor(copy.pending) }));
    else await deleteSentMessage(this.#app, row.id);
  }

  async #send(claim: OutboxClaim<LeagueOutboxRow>, postData: LeaguePostData): Promise<DeliveryStatus> {
    const row = present(claim.rows[0], "a league's post");
    const league = await orUnreadable(() => parseLeague(row.league));
    const nonce = `league${(row.formerId ?? row.id).toString(36)}`;
    const closingLine = closingLineFrom(postData);
    if (closingLine)
      for (const sent of await findOpenPostsAbout(this.#app.db, league.id, closingLine, row.id))
        await this.#closePost(sent, () => closingLine.words);
    try {
      if (postData.kind === "standings") await this.#showStandings(league, nonce);
      else await this.#announce(league, postData, nonce, row.id);
      return "done";
    } catch (error) {
      if (!obstacleBehind(error)) throw error;
      this.#log.warn({ leagueId: league.id, error: loggable(error) }, "Discord refused a league's post");
      // A post that Discord will never accept, such as one that AutoMod blocks, is dropped so that later posts can go.
      if (isMessageRefused(error)) return "done";
      // No event tells a league that its channel's permissions have been fixed, so it tries again soon.
      await suspendOutbox(this.#app, claim, league.channelId, "soon");
      return "held";
    }
  }

  async #announce(
    league: League,
    postData: Exclude<LeaguePostData, { kind: "standings" }>,
    nonce: string,
    lastRowId: number,
  ): Promise<void> {
    const organisers = await this.#organisersOf(league);
    const announcement = await orUnreadable(() => leagueAnnouncement(league, postData, organisers));
    const { pings, rolePings = [] } = announcement;
    const people = await recipientsOf(this.#app, pings);
    const isQuiet = rolePings.length > 0 && (await isAnybodyQuietIn(this.#app, league));
    const roles = rolePings.map((id) => ({ id, isQuiet }));
    const { id: leagueId, guildId, channelId } = league;
    const sent = await sendWithPings(this.#rest, channelId, { ...announcement, nonce }, { people, roles });
    const origin = { owner: { leagueId }, guildId, channelId, lastRowId, canGrow: false };
    await saveCopy(this.#app, origin, sent, announcement.pending);
  }

  /** Mentions the league's founder as well as any organiser role, because a role that is not mentionable pings nobody. */
  async #organisersOf(league: League): Promise<OrganiserMentions> {
    const role = await organiserRoleOf(this.#app, league.guildId);
    const founder = await findFounderId(this.#app.db, league.id);
    const pings = founder ? [founder] : [];
    const words = [...(role ? [`<@&${role}>`] : []), ...pings.map(mention)].join(" ") || "Organisers";
    return { words, pings, rolePings: role ? [role] : undefined };
  }

  async #showStandings(league: League, nonce: string): Promise<void> {
    const { db, now } = this.#app;
    const { channelId, standingsMessageId } = league;
    const screen = await orUnreadable(async () => standingsScreen(league, await standingsOf(db, league, now()), 0));
    if (standingsMessageId && (await this.#edit(channelId, standingsMessageId, screen))) return;
    const { id } = await sendPost(this.#rest, channelId, { ...screen, nonce });
    await saveStandingsMessageId(db, league, id);
  }

  /** Returns false if the message can no longer be edited. */
  async #edit(channelId: string, messageId: string, post: Post): Promise<boolean> {
    const [page] = pagesOf(post);
    const body = { ...(page && replacementBy(page)), allowed_mentions: { parse: [] } };
    try {
      await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body });
      return true;
    } catch (error) {
      if (isOldEditRefused(error) || UNEDITABLE.includes(errorCode(error))) return false;
      throw error;
    }
  }
}
