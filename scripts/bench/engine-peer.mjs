// Prints how many actions a second boardgame.io's reducer takes, on a game with MS ERA's pieces and no rules.
// It has no server, views, legal moves, dice or undo. An action only puts a unit on a square, and may end the turn.
import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, ...figures] = process.argv.slice(2);
const [games, actions, handOvers] = figures.map(Number);
const { CreateGameReducer, InitializeGame } = createRequire(join(folder, "package.json"))("boardgame.io/internal");

const UNITS = 8;
const BLIPS = 14;
const SQUARES = 400;

const game = {
  disableUndo: true,
  setup: () => ({
    units: Array.from({ length: UNITS }, (_, at) => ({ tag: `UNI${at}`, seat: at % 2, at, damage: 0, cards: [] })),
    blips: Array.from({ length: BLIPS }, (_, number) => ({ number, at: number, kind: "Intel", isFaceUp: false })),
  }),
  moves: {
    move({ G, events }, unit, to, endsTurn) {
      G.units[unit].at = to;
      if (endsTurn) events.endTurn();
    },
  },
};

/** Spreads so many occasions evenly over the actions, starting with the first. */
function isDue(occasions, action) {
  return (action * occasions) % actions < occasions;
}

const began = performance.now();
const reduce = CreateGameReducer({ game });
let state;
for (let action = 0; action < actions; action++) {
  if (isDue(games, action)) state = InitializeGame({ game, numPlayers: 2 });
  const args = [action % UNITS, (action + UNITS + 1) % SQUARES, isDue(handOvers, action)];
  const next = reduce(state, { type: "MAKE_MOVE", payload: { type: "move", args, playerID: state.ctx.currentPlayer } });
  if (next._stateID !== state._stateID + 1) throw new Error(`boardgame.io refused move ${action + 1}`);
  state = next;
}
console.log(JSON.stringify({ actionsPerSecond: (1000 * actions) / (performance.now() - began) }));
