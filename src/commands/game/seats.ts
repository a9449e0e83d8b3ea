import { replyToRequest } from "../../discord/handlers/requests.js";
import { addComputer, concede, takeSeat } from "../../discord/handlers/seats.js";
import { command } from "../../discord/interaction/command.js";
import { checkCanPost } from "../../discord/interaction/context.js";
import { seatOfSide, sideOption } from "../../discord/messages/sides.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { proposeSubstitute } from "../../games/proposals/proposing.js";
import { cancelAndAudit } from "../../league/matches/cancelling.js";
import { LEVELS } from "../../opponent/player.js";

export const gameJoinCommand = command({
  name: "join",
  description: "Take an open seat, or give one to the computer",
  options: {
    side: sideOption("Which seat, if several are open"),
    computer: { type: "text", description: "Seat the computer instead of yourself", choices: LEVELS },
  },
  run(context, { side, computer }) {
    const seat = seatOfSide(side);
    return computer ? addComputer(context, context, computer, seat) : takeSeat(context, context, seat);
  },
});

export const gameSubstituteCommand = command({
  name: "substitute",
  description: "Hand a seat to another person or to the computer",
  options: {
    player: { type: "user", description: "Who takes over. They must agree" },
    computer: { type: "text", description: "Let the computer take over", choices: LEVELS },
    side: sideOption("Whose seat, if not yours. Its player or an organiser must agree"),
  },
  async run(context, { player, computer, side }) {
    checkCanPost(context);
    if (player && computer) throw new Refusal("Name a player or the computer, not both.");
    if (player?.isBot) throw new Refusal("A bot can't take a seat. Name a person, or use the computer option.");
    if (!player && !computer && !side) throw new Refusal("Say who takes over, with the player or computer option.");
    const { discordId, name } = player ?? context.person;
    const newcomer = computer ? { computer } : { person: { discordId, name } };
    return replyToRequest(context, await proposeSubstitute(context.app, context, context, newcomer, seatOfSide(side)));
  },
});

export const gameConcedeCommand = command({
  name: "concede",
  description: "Give up. If others still have a game to play, the computer takes your seat",
  options: {},
  run: (context) => concede(context, context, false),
});

export const gameCancelCommand = command({
  name: "cancel",
  description: "Call the game off with no result. Once a battle between people has begun, only an organiser can",
  options: {},
  async run(context) {
    await cancelAndAudit(context, context, context);
    return { as: "private", blocks: ["The game is cancelled."] };
  },
});
