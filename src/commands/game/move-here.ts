import { gameChoice, moveNamedGame } from "../../discord/handlers/move-here.js";
import { command, suggested } from "../../discord/interaction/command.js";
import { matching } from "../../discord/interaction/suggestions.js";
import { cutOffGames } from "../../games/places/moving.js";

export const moveHere = command({
  name: "move-here",
  description: "Take up a game here, if its channel is deleted, locked or closed to Sortie",
  options: {
    game: suggested("Which game, if several are cut off"),
    thread: { type: "boolean", description: "Put it in a new thread of this channel" },
  },
  run: (call, { game, thread = false }) => moveNamedGame(call, game, thread),
  async suggest(call, { game }) {
    return matching((await cutOffGames(call.games, call, call)).map(gameChoice), game);
  },
});
