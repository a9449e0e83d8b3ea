import { sideName } from "../../engine/basics/seat.js";
import { DELAY_RULE } from "../../games/clock/time-taken.js";
import { isVacant } from "../../games/game.js";
import type { PlayerView } from "../../games/player-view.js";
import { buttonRows, type MessagePart, panelButton, textPart } from "../messages/components.js";
import { seatButtons } from "../messages/game-buttons.js";
import { escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { discordIds, hostOf, lineUp, occupant, occupants } from "../messages/sides.js";
import { paceSummary } from "../messages/times.js";
import type { Announcement } from "./announcement.js";

const AT_A_DEADLINE = `If a season's deadline ends this game, ${DELAY_RULE}. Days away count. /game status shows the times.`;

export function hasOpenSeat({ players }: PlayerView): boolean {
  return players.some((player) => player.isInvited || isVacant(player));
}

/** Lists the seats, as in "Red (@Ann) against Blue (open)". */
export function seatsInWords(playerView: PlayerView): string {
  const { players } = playerView;
  return lineUp(playerView, (seat) =>
    players[seat] && isVacant(players[seat])
      ? `${sideName(seat)} (open)`
      : `${sideName(seat)} (${occupant(playerView, seat)})`,
  );
}

export function invitationLine(playerView: PlayerView): string {
  const { players, teams } = playerView;
  const hostSeat = hostOf(playerView);
  const [other, third] = players.filter(({ seat }) => seat !== hostSeat);
  if (playerView.fixture !== undefined) return `${seatsInWords(playerView)}, in ${escapeMarkdown(playerView.fixture)}.`;
  if (!other || third || teams?.length === 1 || !hasOpenSeat(playerView)) return `${seatsInWords(playerView)}.`;
  const host = `${occupants(playerView, [hostSeat])} (${sideName(hostSeat)})`;
  return isVacant(other)
    ? `${host} is looking for an opponent.`
    : `${host} challenges ${occupants(playerView, [other.seat])}.`;
}

/** The part of the lobby's post that is kept up to date as seats fill. */
export function lobbyRows(playerView: PlayerView): MessagePart[] {
  // The post needs this button, as a player's private screen is above it, or was left behind in the parent channel.
  const panel = [panelButton(playerView.gameId, "Your force", hasOpenSeat(playerView) ? "plain" : "main")];
  return [textPart(invitationLine(playerView)), ...seatButtons(playerView), ...buttonRows(panel)];
}

/** One line for each time that the game was restored from a backup. */
export function restoreHashLines(playerView: PlayerView): string[] {
  return playerView.restoreHashes.map((hash, index) => `-# Dice hash after restore ${index + 1}: \`${hash}\``);
}

/** A post that shows a hash must set `blocksStandAlone`, so that Discord's "edited" mark would show a change to it. */
export function diceHashLine(playerView: PlayerView): string {
  return `-# Dice hash, for checking the rolls afterwards: \`${playerView.diceHash}\``;
}

export function lobbyPost(playerView: PlayerView, draws: readonly string[]): Announcement {
  const { ruleset, view, players } = playerView;
  const invited = players
    .filter(({ isInvited }) => isInvited || playerView.fixture !== undefined)
    .map(({ seat }) => seat);
  const isByPost = players.filter(({ computer }) => !computer).length > 1;
  const length = subtext(
    `Expect about ${ruleset.story.handOvers(view)} hand-overs from one player to the next, if it goes the distance.`,
  );
  const { pace } = playerView.timing;
  const clock = pace ? [subtext(`Pace: ${pace}. ${paceSummary(pace)}.`)] : [];
  return {
    blocks: [
      ...markdown(ruleset.story.briefing(view)),
      ...draws,
      ...(isByPost ? [length] : []),
      ...clock,
      ...(playerView.fixture === undefined ? [] : [subtext(AT_A_DEADLINE)]),
      diceHashLine(playerView),
    ],
    blocksStandAlone: true,
    rows: lobbyRows(playerView),
    pending: { topic: "lobby" },
    pings: discordIds(playerView, invited),
  };
}
