import { type Seat, sideName } from "../../engine/seat.js";
import { DELAY_RULE } from "../../games/clock/time-taken.js";
import { isVacant } from "../../games/game.js";
import type { Sitting } from "../../games/sitting.js";
import { buttonRows, panelButton } from "../messages/components.js";
import { seatButtons } from "../messages/game-buttons.js";
import { markdown, plain, subtext } from "../messages/markdown.js";
import { discordIds, hostOf, lineUp, occupant, occupants } from "../messages/sides.js";
import { paceSummary } from "../messages/times.js";
import type { Announcement } from "./announcement.js";

const AT_A_DEADLINE = `If a season's deadline ends this game, ${DELAY_RULE}. Days away count. /game status shows the times.`;

export function invitation(sitting: Sitting): string {
  const { players, teams } = sitting;
  const hostSeat = hostOf(sitting);
  const [other, third] = players.filter(({ seat }) => seat !== hostSeat);
  const described = (seat: Seat): string =>
    players[seat] && isVacant(players[seat])
      ? `${sideName(seat)} (open)`
      : `${sideName(seat)} (${occupant(sitting, seat)})`;
  if (!other || third || teams?.length === 1) return `${lineUp(sitting, described)}.`;
  if (sitting.fixture !== undefined) return `${lineUp(sitting, described)}, in ${plain(sitting.fixture)}.`;
  const host = `${occupants(sitting, [hostSeat])} (${sideName(hostSeat)})`;
  return isVacant(other)
    ? `${host} is looking for an opponent.`
    : `${host} challenges ${occupants(sitting, [other.seat])}.`;
}

/** Nothing for a game that was never restored from a backup. */
export function restoreHashes(sitting: Sitting): string[] {
  return sitting.restoreHashes.map((hash, index) => `-# Dice hash after restore ${index + 1}: \`${hash}\``);
}

export function diceHash(sitting: Sitting): string {
  return `-# Dice hash, for checking the rolls afterwards: \`${sitting.diceHash}\``;
}

export function lobby(sitting: Sitting, draws: readonly string[]): Announcement {
  const { ruleset, view, players } = sitting;
  const invited = players.filter(({ isInvited }) => isInvited || sitting.fixture !== undefined).map(({ seat }) => seat);
  const isByPost = players.filter(({ computer }) => !computer).length > 1;
  const length = subtext(
    `Expect about ${ruleset.story.handOvers(view)} hand-overs from one player to the next, if it goes the distance.`,
  );
  const { pace } = sitting.timing;
  const clock = pace ? [subtext(`Pace: ${pace}. ${paceSummary(pace)}.`)] : [];
  // The host's private panel was left behind in the channel.
  const panel = sitting.venue.starterId ? [panelButton(sitting.gameId)] : [];
  return {
    blocks: [
      ...markdown(ruleset.story.briefing(view)),
      ...draws,
      ...(isByPost ? [length] : []),
      ...clock,
      ...(sitting.fixture === undefined ? [] : [subtext(AT_A_DEADLINE)]),
      diceHash(sitting),
      invitation(sitting),
    ],
    rows: [...seatButtons(sitting), ...buttonRows(panel)],
    pings: discordIds(sitting, invited),
  };
}
