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
import { checkCanPost, destinationOf, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { SEND_AGAIN } from "../screens/attempt.js";
import { endingScreen } from "../screens/ending.js";
import { panelScreen } from "../screens/panel.js";

/** Taking a seat and leaving it, by button or by /game. */

export async function takeSeat(context: InteractionContext, where: Where, seat?: Seat): Promise<Reply> {
  checkCanPost(context);
  return panelAfterJoining(context, await joinGame(context.games, where, context.person, seat));
}

/** A panel can be opened in any channel. A rematch that is asked for above the game's thread gets a new thread. */
function placeForRematch(context: InteractionContext, { channelId, parentId }: Venue): Destination {
  if (![channelId, parentId].includes(context.channelId))
    throw new Refusal(
      "A rematch is played in the same channel as its game. Press Rematch on the result there, or start a game here with /game new.",
    );
  return destinationOf(context, parentId === context.channelId);
}

export async function askForRematch(context: InteractionContext, gameId: string): Promise<Reply> {
  checkCanPost(context);
  return panelAfterJoining(
    context,
    await rematch(context.games, gameId, context, (venue) => placeForRematch(context, venue)),
  );
}

async function panelAfterJoining(context: InteractionContext, sitting: PlayerSitting): Promise<Reply> {
  const panel = await panelScreen(sitting);
  const { channelId } = sitting.venue;
  const directions = channelId === context.channelId ? [] : [`The game is in ${channelMention(channelId)}.`];
  return { as: "private", ...panel, blocks: [...directions, ...panel.blocks] };
}

export async function addComputer(
  context: InteractionContext,
  where: Where,
  level: Level,
  seat?: Seat,
): Promise<Reply> {
  checkCanPost(context);
  const { gameId, seat: taken } = await seatComputer(context.games, where, context.person, level, seat);
  return {
    as: "private",
    blocks: [`The ${level} computer plays ${sideName(taken)}.`],
    rows: buttonRows([panelButton(gameId)]),
  };
}

export async function confirmConcession(context: InteractionContext, where: Where, isTyped = false): Promise<Reply> {
  const sitting = await loadPlayerSitting(context.games, where, context.person);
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

export async function concede(context: InteractionContext, where: Where, isConfirmed: boolean): Promise<Reply> {
  checkCanPost(context);
  const result = await concedeGame(context.games, where, context, isConfirmed);
  if (result === "unconfirmed") return confirmConcession(context, where, true);
  if (result === "left")
    return { as: "panel", blocks: ["You have conceded. The computer plays on in your seat. Thank you for the game."] };
  const sitting = await loadSitting(context.games, where, context.person);
  return { as: "panel", ...endingScreen(sitting, "You have conceded. Thank you for the game.") };
}
