import { channelMention } from "discord.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { type Seat, sideName } from "../../engine/basics/seat.js";
import type { GameRef } from "../../games/game.js";
import { joinGame, seatComputer } from "../../games/lobby/joining.js";
import { rematch } from "../../games/lobby/rematch.js";
import type { GameLocation, NewLocation } from "../../games/locations/location.js";
import { concedeGame, wouldConcessionEndGame } from "../../games/play/concession.js";
import { loadPlayerView, loadSeatedView, type SeatedView } from "../../games/player-view.js";
import type { Level } from "../../opponent/player.js";
import { checkCanPost, destinationOf, type InteractionContext } from "../interaction/context.js";
import { button, buttonRows, panelButton } from "../messages/components.js";
import type { Reply } from "../messages/post.js";
import { SEND_AGAIN } from "../screens/attempt.js";
import { endingScreen } from "../screens/ending.js";
import { panelScreen } from "../screens/panel.js";

/** Handles taking a seat and leaving it, by button or by /game. */

export async function takeSeat(context: InteractionContext, gameRef: GameRef, seat?: Seat): Promise<Reply> {
  checkCanPost(context);
  return panelAfterJoining(context, await joinGame(context.app, gameRef, context.person, seat));
}

/**
 * A panel can be opened in any channel, but a rematch must stay where its game was. If it is asked for in the parent
 * channel of the game's thread, it gets a new thread.
 */
function locationForRematch(context: InteractionContext, { channelId, parentId }: GameLocation): NewLocation {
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
    await rematch(context.app, gameId, context, (location) => locationForRematch(context, location)),
  );
}

async function panelAfterJoining(context: InteractionContext, playerView: SeatedView): Promise<Reply> {
  const panel = await panelScreen(playerView);
  const { channelId } = playerView.location;
  const directions = channelId === context.channelId ? [] : [`The game is in ${channelMention(channelId)}.`];
  return { as: "private", ...panel, blocks: [...directions, ...panel.blocks] };
}

export async function addComputer(
  context: InteractionContext,
  gameRef: GameRef,
  level: Level,
  seat?: Seat,
): Promise<Reply> {
  checkCanPost(context);
  const { gameId, seat: taken } = await seatComputer(context.app, gameRef, context.person, level, seat);
  return {
    as: "private",
    blocks: [`The ${level} computer plays ${sideName(taken)}.`],
    rows: buttonRows([panelButton(gameId)]),
  };
}

export async function confirmConcession(
  context: InteractionContext,
  gameRef: GameRef,
  isTyped = false,
): Promise<Reply> {
  const playerView = await loadSeatedView(context.app, gameRef, context.person);
  const effect = wouldConcessionEndGame(playerView, playerView.seat)
    ? "You lose the game"
    : "The computer plays on in your seat";
  return {
    as: "panel",
    blocks: [`Concede? ${effect}, and it can't be undone.`, ...(isTyped ? [SEND_AGAIN] : [])],
    rows: buttonRows([
      button("Concede the game", ["concede", playerView.gameId], "danger"),
      panelButton(playerView.gameId, "Back", "plain"),
    ]),
  };
}

export async function concede(context: InteractionContext, gameRef: GameRef, isConfirmed: boolean): Promise<Reply> {
  checkCanPost(context);
  const result = await concedeGame(context.app, gameRef, context, isConfirmed);
  if (result === "unconfirmed") return confirmConcession(context, gameRef, true);
  if (result === "left")
    return { as: "panel", blocks: ["You have conceded. The computer plays on in your seat. Thank you for the game."] };
  const playerView = await loadPlayerView(context.app, gameRef, context.person);
  return { as: "panel", ...endingScreen(playerView, "You have conceded. Thank you for the game.") };
}
