import { RESTJSONErrorCodes as Codes, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Games } from "../../games/game.js";
import { organiserRoleOf } from "../../games/servers/organisers.js";
import { founderOf } from "../../league/audit.js";
import type { League } from "../../league/league.js";
import { claimPost, type Dispatch, finishPost, noteStandingsMessage, postponePost } from "../../league/outbox.js";
import { standingsOf } from "../../league/reading/standings.js";
import { type Rest, send } from "../delivery/sending.js";
import { errorCode, isMessageRefused, loggable } from "../errors.js";
import { mention } from "../messages/markdown.js";
import { type Post, pagesOf } from "../messages/post.js";
import { announceNotice, type Organisers } from "./notices.js";
import { standingsScreen } from "./screens/standings.js";

/** The message is gone, or Discord will take no more edits of one so old, or none in an archived thread. */
const POST_AFRESH: readonly unknown[] = [
  Codes.UnknownMessage,
  Codes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Codes.InvalidActionOnArchivedThread,
];

/** Carries each league's posts to its channel, in order. */
export class LeagueCourier {
  readonly #games: Games;
  readonly #rest: Rest;
  readonly #log: Logger;

  constructor(games: Games, rest: Rest, log: Logger) {
    this.#games = games;
    this.#rest = rest;
    this.#log = log;
  }

  async deliver(leagueId: number): Promise<void> {
    for (let post = await claimPost(this.#games, leagueId); post; post = await claimPost(this.#games, leagueId)) {
      try {
        await this.#send(post);
        await finishPost(this.#games, post);
      } catch (error) {
        // One that Discord will never take, as when AutoMod blocks somebody's words, would hold up every later one.
        if (isMessageRefused(error)) {
          this.#log.warn({ leagueId, error: loggable(error) }, "A league's post was blocked");
          await finishPost(this.#games, post);
        } else {
          this.#log.warn({ leagueId, error: loggable(error) }, "A league's post will be tried again");
          await postponePost(this.#games, post);
        }
      }
    }
  }

  async #send({ id, league, notice }: Dispatch): Promise<void> {
    const nonce = `league${id.toString(36)}`;
    if (notice.kind === "standings") return this.#showStandings(league, nonce);
    await send(this.#rest, league.channelId, {
      ...announceNotice(league, notice, await this.#organisersOf(league)),
      nonce,
    });
  }

  /** Whoever made the league, and any organiser role. A role alone may ping nobody, as it has to be mentionable. */
  async #organisersOf(league: League): Promise<Organisers> {
    const role = await organiserRoleOf(this.#games, league.guildId);
    const founder = await founderOf(this.#games, league);
    const pings = founder ? [founder] : [];
    const words = [...(role ? [`<@&${role}>`] : []), ...pings.map(mention)].join(" ") || "Organisers";
    return { words, pings, rolePings: role ? [role] : undefined };
  }

  async #showStandings(league: League, nonce: string): Promise<void> {
    const { db, now } = this.#games;
    const { channelId, standingsMessageId } = league;
    const screen = standingsScreen(league, await standingsOf(db, league, now()), 0);
    if (standingsMessageId && (await this.#edit(channelId, standingsMessageId, screen))) return;
    await noteStandingsMessage(this.#games, league, await send(this.#rest, channelId, { ...screen, nonce }));
  }

  /** Says whether it could. */
  async #edit(channelId: string, messageId: string, post: Post): Promise<boolean> {
    const [page] = pagesOf(post);
    const body = { content: page?.content, components: page?.rows, allowed_mentions: { parse: [] } };
    try {
      await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body });
      return true;
    } catch (error) {
      if (POST_AFRESH.includes(errorCode(error))) return false;
      throw error;
    }
  }
}
