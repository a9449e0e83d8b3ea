import { listGames } from "../../discord/handlers/game-list.js";
import { command } from "../../discord/interaction/command.js";

export const gameListCommand = command({
  name: "list",
  description: "Your games, starting with those that wait for you, or this server's games to watch",
  options: {
    server: { type: "boolean", description: "List the server's live games that you can see, in place of your own" },
  },
  async run(context, { server }) {
    return { as: "private", ...(await listGames(context, server ? "server" : "own")) };
  },
});
