import { gameChoice, moveNamedGame } from "../../discord/handlers/move-here.js";
import { choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../../discord/interaction/command.js";
import { cutOffGames } from "../../games/locations/moving.js";

export const gameMoveHereCommand = command({
  name: "move-here",
  description: "Take up a game here, if its channel is deleted, locked or closed to Sortie",
  options: {
    game: autocompleteOption("Which game, if several are cut off"),
    thread: { type: "boolean", description: "Put it in a new thread of this channel" },
  },
  run: (context, { game, thread = false }) => moveNamedGame(context, game, thread),
  async autocomplete(context, { game }) {
    return choicesMatching((await cutOffGames(context.app, context, context)).map(gameChoice), game);
  },
});
