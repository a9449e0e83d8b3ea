import { Refusal } from "../../engine/basics/refusal.js";
import { findActiveGame, gameListOf, type RankedGame } from "../../games/people/game-list.js";
import { findLiveView, isSeatedView, loadPlayerView } from "../../games/player-view.js";
import { watchableGamesIn } from "../../games/storage/tables/game-searches.js";
import { type ListPage, paginate } from "../../league/read-models/pagination.js";
import { matchesWaitingFor, type WaitingMatch } from "../../league/read-models/waiting-matches.js";
import { requestPost } from "../announcements/requests.js";
import type { InteractionContext } from "../interaction/context.js";
import { buttonRows, panelButton } from "../messages/components.js";
import type { GameListControl } from "../messages/controls.js";
import type { Post, Reply } from "../messages/post.js";
import { GAMES_PER_PAGE, type GameListItem, ownGamesScreen, serverGamesScreen } from "../screens/game-list.js";

/** Handles /game list and its buttons. */

function pageOf<T>(all: readonly T[], wanted: number): ListPage<T> {
  const { page, pages, skip, take } = paginate(all.length, wanted, GAMES_PER_PAGE);
  return { items: all.slice(skip, skip + take), page, pages };
}

/**
 * Lists the server's games. Games in channels that the user cannot see are dropped before anything is counted, and only
 * one page's games are loaded. Discord is not asked about private threads: hidden ones would use up any limit on
 * requests, and would show in the time that the answer takes.
 */
async function serverGames(
  { app, guildId, person, channel }: InteractionContext,
  wanted: number,
  hasNoOwnGame: boolean,
): Promise<Post> {
  const page = pageOf(channel.knownVisibleAmong(await watchableGamesIn(app, guildId)), wanted);
  const playerViews = await Promise.all(page.items.map(({ gameId }) => findLiveView(app, { gameId }, person)));
  return serverGamesScreen(
    { ...page, items: playerViews.filter((playerView) => playerView !== undefined) },
    hasNoOwnGame,
  );
}

/**
 * Lists the user's own games and matches. A game in which they have a seat is listed even if they cannot see its
 * channel.
 */
async function ownEntries({
  app,
  guildId,
  person,
  channel,
}: InteractionContext): Promise<(RankedGame | WaitingMatch)[]> {
  const agenda = await gameListOf(app, guildId, person);
  const matches = await matchesWaitingFor(app, guildId, person);
  const unseated = agenda.flatMap(
    ({ seat, activeGame }) => (seat === undefined && activeGame?.playerView.location) || [],
  );
  const visible = new Set<unknown>(await channel.visibleAmong([...unseated, ...matches]));
  const listed = agenda.filter(
    ({ seat, activeGame }) => seat !== undefined || visible.has(activeGame?.playerView.location),
  );
  return [
    ...listed.filter(({ isWanted }) => isWanted),
    ...matches.filter((match) => visible.has(match)),
    ...listed.filter(({ isWanted }) => !isWanted),
  ];
}

async function loadListed(
  { app, person, channel }: InteractionContext,
  entry: RankedGame | WaitingMatch,
): Promise<GameListItem | undefined> {
  if (!("isWanted" in entry)) return entry;
  const game = entry.activeGame ?? (await findActiveGame(app, entry.gameId, person));
  return game && { ...game, channelName: channel.nameIfVisible(game.playerView.location.channelId) };
}

export async function listGames(context: InteractionContext, whose: GameListControl[1], wanted = 0): Promise<Post> {
  if (whose === "server") return serverGames(context, wanted, false);
  const page = pageOf(await ownEntries(context), wanted);
  if (page.items.length === 0) return serverGames(context, 0, true);
  const items = await Promise.all(page.items.map((entry) => loadListed(context, entry)));
  return ownGamesScreen({ ...page, items: items.filter((item) => item !== undefined) });
}

/** Shows a request as it was posted in its channel, so that nobody accepts one without its details. */
export async function showRequest(context: InteractionContext, gameId: string, number: number): Promise<Reply> {
  const playerView = await loadPlayerView(context.app, { gameId }, context.person);
  const proposal = playerView.proposals.find((each) => each.number === number);
  const maySee = isSeatedView(playerView) || (await context.channel.visibleAmong([playerView.location])).length > 0;
  if (!proposal || !maySee) throw new Refusal("That request is no longer waiting for you.");
  const { blocks, rows = [] } = requestPost(playerView, proposal);
  const panel = isSeatedView(playerView) ? [panelButton(gameId, "Panel", "plain")] : [];
  return {
    as: "panel",
    blocks: [`<#${playerView.location.channelId}>`, ...blocks],
    rows: [...rows, ...buttonRows(panel)],
  };
}
