import { channelMention } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { Where } from "../../games/game.js";
import { joinGame, seatComputer } from "../../games/lobby/joining.js";
import { rematch } from "../../games/lobby/rematch.js";
import type { Destination, Venue } from "../../games/places/venue.js";
import { concedeGame, wouldConcessionEndGame } from "../../games/play/concession.js";
import { loadPlayerSitting, loadSitting, type PlayerSitting } from "../../games/sitting.js";
import type { Level } from "../../opponent/player.js";
import { type Call, checkCanPost, destinationOf } from "../interaction/call.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { SEND_AGAIN } from "../screens/attempt.js";
import { endingScreen } from "../screens/ending.js";
import { panelScreen } from "../screens/panel.js";

/** Taking a seat and leaving it, by button or by /game. */

export async function join(call: Call, where: Where, seat?: Seat): Promise<Reply> {
  checkCanPost(call);
  return welcome(call, await joinGame(call.games, where, call.person, seat));
}

/** A panel can be opened in any channel. A rematch that is asked for above the game's thread gets a new thread. */
function placeForRematch(call: Call, { channelId, parentId }: Venue): Destination {
  if (![channelId, parentId].includes(call.channelId))
    throw new Refusal(
      "A rematch is played in the same channel as its game. Press Rematch on the result there, or start a game here with /game new.",
    );
  return destinationOf(call, parentId === call.channelId);
}

export async function askForRematch(call: Call, gameId: string): Promise<Reply> {
  checkCanPost(call);
  return welcome(call, await rematch(call.games, gameId, call, (venue) => placeForRematch(call, venue)));
}

async function welcome(call: Call, sitting: PlayerSitting): Promise<Reply> {
  const panel = await panelScreen(sitting);
  const { channelId } = sitting.venue;
  const directions = channelId === call.channelId ? [] : [`The game is in ${channelMention(channelId)}.`];
  return { as: "private", ...panel, blocks: [...directions, ...panel.blocks] };
}

export async function addComputer(call: Call, where: Where, level: Level, seat?: Seat): Promise<Reply> {
  checkCanPost(call);
  const { gameId, seat: taken } = await seatComputer(call.games, where, call.person, level, seat);
  return {
    as: "private",
    blocks: [`The ${level} computer plays ${sideName(taken)}.`],
    rows: buttonRows([panelButton(gameId)]),
  };
}

export async function confirmConcession(call: Call, where: Where, isTyped = false): Promise<Reply> {
  const sitting = await loadPlayerSitting(call.games, where, call.person);
  const effect = wouldConcessionEndGame(sitting, sitting.seat)
    ? "You lose the game"
    : "The computer plays on in your seat";
  return {
    as: "panel",
    blocks: [`Concede? ${effect}, and it can't be undone.`, ...(isTyped ? [SEND_AGAIN] : [])],
    rows: buttonRows([
      button("Concede the game", ["concede", sitting.gameId], "danger"),
      panelButton(sitting.gameId, "Back", "plain"),
    ]),
  };
}

export async function concede(call: Call, where: Where, isConfirmed: boolean): Promise<Reply> {
  checkCanPost(call);
  const result = await concedeGame(call.games, where, call, isConfirmed);
  if (result === "unconfirmed") return confirmConcession(call, where, true);
  if (result === "left")
    return { as: "panel", blocks: ["You have conceded. The computer plays on in your seat. Thank you for the game."] };
  const sitting = await loadSitting(call.games, where, call.person);
  return { as: "panel", ...endingScreen(sitting, "You have conceded. Thank you for the game.") };
}
