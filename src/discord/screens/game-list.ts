import { sideName } from "../../engine/basics/seat.js";
import { dotted, listOf, shortenAtWord } from "../../engine/text/words.js";
import { isVacant, sidesIn } from "../../games/game.js";
import type { ActiveGame } from "../../games/people/game-list.js";
import type { PlayerView } from "../../games/player-view.js";
import type { ListPage } from "../../league/read-models/pagination.js";
import type { WaitingMatch } from "../../league/read-models/waiting-matches.js";
import { askedFor } from "../announcements/requests.js";
import {
  type ActionRow,
  type Button,
  button,
  buttonRows,
  panelButton,
  section,
  textPart,
} from "../messages/components.js";
import type { GameListControl } from "../messages/controls.js";
import { bold, escapeMarkdown, subtext } from "../messages/markdown.js";
import { pageButtons } from "../messages/page-buttons.js";
import type { Post } from "../messages/post.js";
import { timestamp } from "../messages/times.js";

/** The lists of a person's own games and of a server's games. A page of either fits a phone. */

export const GAMES_PER_PAGE = 5;
/** A longer label squeezes the text beside its button. */
const MOST_IN_LABEL = 18;
const MOST_OF_NAMES = 40;

export type GameListItem = (ActiveGame & { readonly channelName?: string }) | WaitingMatch;

const WANTS: Readonly<Record<NonNullable<ActiveGame["wants"]>, string>> = {
  joining: "You are invited",
  consent: "Answer a request",
  move: "Your move",
  answer: "Your answer",
  remedy: "Out of time: you choose",
};

function playerName({ person, computer }: PlayerView["players"][number]): string {
  return computer ? "computer" : (person?.name ?? "open seat");
}

function opponentsOf({ playerView, seat }: ActiveGame): string {
  const others = playerView.players.filter((player) => player.seat !== seat).map(playerName);
  if (others.length === 0) return "solo";
  return `${seat === undefined || playerView.teams?.length === 1 ? "with" : "v"} ${listOf([...new Set(others)])}`;
}

function timeOf({ playerView: { timing, location }, deadline }: ActiveGame): string | undefined {
  if (location.obstacle) return "⚠️ I can't post there: see /game move-here";
  if (timing.pausedUntil) return "⏸ paused";
  return deadline === undefined ? undefined : `⏱ ${timestamp(deadline)}`;
}

function describeActiveGame(activeGame: ActiveGame): string {
  const { playerView, wants, request } = activeGame;
  const state = wants ? bold(WANTS[wants]) : `Waiting for ${listOf(playerView.awaited.map(sideName))}`;
  const detail = request
    ? `-# ${escapeMarkdown(request.by.name)} asks ${askedFor(request)}`
    : subtext(dotted(playerView.ruleset.name, shortenAtWord(opponentsOf(activeGame), MOST_OF_NAMES)));
  return `${dotted(`<#${playerView.location.channelId}>`, state)}\n${dotted(detail, timeOf(activeGame))}`;
}

function describeMatch({ isChallenge, number, league, channelId }: WaitingMatch): string {
  const state = bold(isChallenge ? "You are challenged" : "Confirm a result");
  return `${dotted(`<#${channelId}>`, state)}\n${subtext(dotted(league, `match ${number}`))}`;
}

/** Returns the ways to name a game on a button, best first. A name that is too long for the button is left out. */
function namesOf(game: ActiveGame & { readonly channelName?: string }): string[] {
  const channel = game.channelName === undefined ? [] : [`#${game.channelName}`];
  const { ruleset, headline } = game.playerView;
  const round = headline.replace(/ · .*/, "");
  return [opponentsOf(game), ...channel, ruleset.name, round].filter((name) => name.length <= MOST_IN_LABEL);
}

/** Labels a game with the first of its names that no other game on the page has, or else numbers it. */
function labelOf(game: ActiveGame, games: readonly ActiveGame[]): string {
  const taken = games.filter((each) => each !== game).flatMap(namesOf);
  const names = namesOf(game);
  return names.find((name) => !taken.includes(name)) ?? `${games.indexOf(game) + 1}. ${names[0] ?? "Game"}`;
}

function wayIn({ playerView: { gameId }, wants, request }: ActiveGame, label: string): Button {
  if (wants === "joining") return button(`Join ${label}`, ["join", gameId], "go");
  if (request) return button(label, ["request", gameId, request.number], "main");
  return panelButton(gameId, label, wants ? "main" : "plain");
}

function navigation(whose: GameListControl[1], page: ListPage<unknown>, others: readonly Button[]): ActionRow[] {
  return buttonRows([...pageButtons(page, (each) => ["games", whose, each]), ...others]);
}

export function ownGamesScreen(page: ListPage<GameListItem>): Post {
  const games = page.items.filter((item) => "playerView" in item);
  const parts = page.items.map((item) =>
    "playerView" in item
      ? section(describeActiveGame(item), wayIn(item, labelOf(item, games)))
      : textPart(describeMatch(item)),
  );
  return {
    blocks: [bold("Your games")],
    rows: [...parts, ...navigation("own", page, [button("Server's games", ["games", "server", 0])])],
  };
}

function describeGame(playerView: PlayerView): string {
  const { location, ruleset, players, headline } = playerView;
  const sides = sidesIn(playerView).map((seats) =>
    listOf(players.filter((player) => seats.includes(player.seat) && !isVacant(player)).map(playerName)),
  );
  const who = sides.filter(Boolean).join(" v ");
  return [
    dotted(`<#${location.channelId}>`, players.some(isVacant) && bold("A seat is open")),
    subtext(dotted(shortenAtWord(who, MOST_OF_NAMES), ruleset.name)),
    subtext(headline),
  ].join("\n");
}

const NO_OWN_GAME = "You have no game going in this server. Start one with /game new.";

/** `hasNoOwnGame` says that this list is shown because the user's own list is empty. */
export function serverGamesScreen(page: ListPage<PlayerView>, hasNoOwnGame: boolean): Post {
  const games =
    page.items.length > 0
      ? [bold("Games to watch"), ...page.items.map(describeGame)]
      : ["There is no live game in the channels that you can see."];
  return {
    blocks: [...(hasNoOwnGame ? [NO_OWN_GAME] : []), ...games],
    rows: navigation("server", page, hasNoOwnGame ? [] : [button("Your games", ["games", "own", 0])]),
  };
}
