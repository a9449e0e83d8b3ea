import { replyToRequest } from "../../discord/handlers/requests.js";
import { addComputer, concede, join } from "../../discord/handlers/seats.js";
import { checkCanPost } from "../../discord/interaction/call.js";
import { command } from "../../discord/interaction/command.js";
import { seatOfSide, sideOption } from "../../discord/messages/sides.js";
import { Refusal } from "../../engine/basics/refusal.js";
import { proposeSubstitute } from "../../games/proposals/motions.js";
import { cancelAndAudit } from "../../league/matches/cancelling.js";
import { LEVELS } from "../../opponent/player.js";

export const joinGame = command({
  name: "join",
  description: "Take an open seat, or give one to the computer",
  options: {
    side: sideOption("Which seat, if several are open"),
    computer: { type: "text", description: "Seat the computer instead of yourself", choices: LEVELS },
  },
  run(call, { side, computer }) {
    const seat = seatOfSide(side);
    return computer ? addComputer(call, call, computer, seat) : join(call, call, seat);
  },
});

export const substitute = command({
  name: "substitute",
  description: "Hand a seat to another person or to the computer",
  options: {
    player: { type: "user", description: "Who takes over. They must agree" },
    computer: { type: "text", description: "Let the computer take over", choices: LEVELS },
    side: sideOption("Whose seat, if not yours. Its player or an organiser must agree"),
  },
  async run(call, { player, computer, side }) {
    checkCanPost(call);
    if (player && computer) throw new Refusal("Name a player or the computer, not both.");
    if (player?.isBot) throw new Refusal("A bot can't take a seat. Name a person, or use the computer option.");
    if (!player && !computer && !side) throw new Refusal("Say who takes over, with the player or computer option.");
    const { discordId, name } = player ?? call.person;
    const newcomer = computer ? { computer } : { person: { discordId, name } };
    return replyToRequest(call, await proposeSubstitute(call.games, call, call, newcomer, seatOfSide(side)));
  },
});

export const concedeGame = command({
  name: "concede",
  description: "Give up. If others still have a game to play, the computer takes your seat",
  options: {},
  run: (call) => concede(call, call, false),
});

export const cancel = command({
  name: "cancel",
  description: "Call the game off with no result. Once a battle between people has begun, only an organiser can",
  options: {},
  async run(call) {
    await cancelAndAudit(call, call, call);
    return { as: "private", blocks: ["The game is cancelled."] };
  },
});
