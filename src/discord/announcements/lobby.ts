import { sideName } from "../../engine/basics/seat.js";
import { DELAY_RULE } from "../../games/clock/time-taken.js";
import { isVacant } from "../../games/game.js";
import type { Sitting } from "../../games/sitting.js";
import { buttonRows, type MessagePart, panelButton, textPart } from "../messages/components.js";
import { seatButtons } from "../messages/game-buttons.js";
import { escapeMarkdown, markdown, subtext } from "../messages/markdown.js";
import { discordIds, hostOf, lineUp, occupant, occupants } from "../messages/sides.js";
import { paceSummary } from "../messages/times.js";
import type { Announcement } from "./announcement.js";

const AT_A_DEADLINE = `If a season's deadline ends this game, ${DELAY_RULE}. Days away count. /game status shows the times.`;

export function hasOpenSeat({ players }: Sitting): boolean {
  return players.some((player) => player.isInvited || isVacant(player));
}

/** "Red (@Ann) against Blue (open)" */
export function seatsInWords(sitting: Sitting): string {
  const { players } = sitting;
  return lineUp(sitting, (seat) =>
    players[seat] && isVacant(players[seat])
      ? `${sideName(seat)} (open)`
      : `${sideName(seat)} (${occupant(sitting, seat)})`,
  );
}

export function invitationLine(sitting: Sitting): string {
  const { players, teams } = sitting;
  const hostSeat = hostOf(sitting);
  const [other, third] = players.filter(({ seat }) => seat !== hostSeat);
  if (sitting.fixture !== undefined) return `${seatsInWords(sitting)}, in ${escapeMarkdown(sitting.fixture)}.`;
  if (!other || third || teams?.length === 1 || !hasOpenSeat(sitting)) return `${seatsInWords(sitting)}.`;
  const host = `${occupants(sitting, [hostSeat])} (${sideName(hostSeat)})`;
  return isVacant(other)
    ? `${host} is looking for an opponent.`
    : `${host} challenges ${occupants(sitting, [other.seat])}.`;
}

/** The part of the lobby's post that is kept up to date as seats fill. */
export function lobbyRows(sitting: Sitting): MessagePart[] {
  // A player's private screen is above this post, or was left behind in the channel.
  const panel = [panelButton(sitting.gameId, "Your force", hasOpenSeat(sitting) ? "plain" : "main")];
  return [textPart(invitationLine(sitting)), ...seatButtons(sitting), ...buttonRows(panel)];
}

/** Nothing for a game that was never restored from a backup. */
export function restoreHashLines(sitting: Sitting): string[] {
  return sitting.restoreHashes.map((hash, index) => `-# Dice hash after restore ${index + 1}: \`${hash}\``);
}

/** A post with any hash sets `blocksStandAlone`, so that Discord's "edited" mark would show a change to it. */
export function diceHashLine(sitting: Sitting): string {
  return `-# Dice hash, for checking the rolls afterwards: \`${sitting.diceHash}\``;
}

export function lobbyPost(sitting: Sitting, draws: readonly string[]): Announcement {
  const { ruleset, view, players } = sitting;
  const invited = players.filter(({ isInvited }) => isInvited || sitting.fixture !== undefined).map(({ seat }) => seat);
  const isByPost = players.filter(({ computer }) => !computer).length > 1;
  const length = subtext(
    `Expect about ${ruleset.story.handOvers(view)} hand-overs from one player to the next, if it goes the distance.`,
  );
  const { pace } = sitting.timing;
  const clock = pace ? [subtext(`Pace: ${pace}. ${paceSummary(pace)}.`)] : [];
  return {
    blocks: [
      ...markdown(ruleset.story.briefing(view)),
      ...draws,
      ...(isByPost ? [length] : []),
      ...clock,
      ...(sitting.fixture === undefined ? [] : [subtext(AT_A_DEADLINE)]),
      diceHashLine(sitting),
    ],
    blocksStandAlone: true,
    rows: lobbyRows(sitting),
    pending: { topic: "lobby" },
    pings: discordIds(sitting, invited),
  };
}
