import { Refusal } from "../../engine/basics/refusal.js";
import { type AgendaEntry, agendaOf, findEngagement } from "../../games/people/agenda.js";
import { watchableGamesIn } from "../../games/servers/live-games.js";
import { findLiveSitting, isSeated, loadSitting } from "../../games/sitting.js";
import { type ListPage, paginate } from "../../league/read-models/pagination.js";
import { matchesWaitingFor, type WaitingMatch } from "../../league/read-models/waiting-matches.js";
import { requestPost } from "../announcements/requests.js";
import type { InteractionContext } from "../interaction/context.js";
import { buttonRows, panelButton } from "../messages/components.js";
import type { GameListControl } from "../messages/controls.js";
import type { Post, Reply } from "../messages/post.js";
import { GAMES_A_PAGE, type GameListItem, ownGamesScreen, serverGamesScreen } from "../screens/game-list.js";

/** /game list, and its buttons. */

function pageOf<T>(all: readonly T[], wanted: number): ListPage<T> {
  const { page, pages, skip, take } = paginate(all.length, wanted, GAMES_A_PAGE);
  return { items: all.slice(skip, skip + take), page, pages };
}

/**
 * Hidden games are dropped before anything is counted, and only the page's games are loaded. Discord is not asked about
 * private threads: hidden ones would use up any limit on asking, and show in the time that the answer takes.
 */
async function serverGames(
  { games, guildId, person, channel }: InteractionContext,
  wanted: number,
  hasNoOwnGame: boolean,
): Promise<Post> {
  const page = pageOf(channel.knownVisibleAmong(await watchableGamesIn(games, guildId)), wanted);
  const sittings = await Promise.all(page.items.map(({ gameId }) => findLiveSitting(games, { gameId }, person)));
  return serverGamesScreen({ ...page, items: sittings.filter((sitting) => sitting !== undefined) }, hasNoOwnGame);
}

/** A player keeps a game in their list if they lose sight of its channel. */
async function ownEntries({
  games,
  guildId,
  person,
  channel,
}: InteractionContext): Promise<(AgendaEntry | WaitingMatch)[]> {
  const agenda = await agendaOf(games, guildId, person);
  const matches = await matchesWaitingFor(games, guildId, person);
  const unseated = agenda.flatMap(({ seat, engagement }) => (seat === undefined && engagement?.sitting.venue) || []);
  const visible = new Set<unknown>(await channel.visibleAmong([...unseated, ...matches]));
  const listed = agenda.filter(({ seat, engagement }) => seat !== undefined || visible.has(engagement?.sitting.venue));
  return [
    ...listed.filter(({ isWanted }) => isWanted),
    ...matches.filter((match) => visible.has(match)),
    ...listed.filter(({ isWanted }) => !isWanted),
  ];
}

async function loadListed(
  { games, person, channel }: InteractionContext,
  entry: AgendaEntry | WaitingMatch,
): Promise<GameListItem | undefined> {
  if (!("isWanted" in entry)) return entry;
  const game = entry.engagement ?? (await findEngagement(games, entry.gameId, person));
  return game && { ...game, channelName: channel.nameIfVisible(game.sitting.venue.channelId) };
}

export async function listGames(context: InteractionContext, whose: GameListControl[1], wanted = 0): Promise<Post> {
  if (whose === "server") return serverGames(context, wanted, false);
  const page = pageOf(await ownEntries(context), wanted);
  if (page.items.length === 0) return serverGames(context, 0, true);
  const items = await Promise.all(page.items.map((entry) => loadListed(context, entry)));
  return ownGamesScreen({ ...page, items: items.filter((item) => item !== undefined) });
}

/** A request as its channel was told of it, so that nobody accepts one without its details. */
export async function showRequest(context: InteractionContext, gameId: string, number: number): Promise<Reply> {
  const sitting = await loadSitting(context.games, { gameId }, context.person);
  const proposal = sitting.proposals.find((each) => each.number === number);
  const maySee = isSeated(sitting) || (await context.channel.visibleAmong([sitting.venue])).length > 0;
  if (!proposal || !maySee) throw new Refusal("That request is no longer waiting for you.");
  const { blocks, rows = [] } = requestPost(sitting, proposal);
  const panel = isSeated(sitting) ? [panelButton(gameId, "Panel", "plain")] : [];
  return { as: "panel", blocks: [`<#${sitting.venue.channelId}>`, ...blocks], rows: [...rows, ...buttonRows(panel)] };
}
