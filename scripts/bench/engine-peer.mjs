// Prints how many actions a second boardgame.io's reducer takes, on a game with MS ERA's pieces and no rules.
// It has no server, views, legal moves, dice or undo, so this is the least that a game on boardgame.io can cost.
import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, actions] = process.argv.slice(2);
const { CreateGameReducer, InitializeGame } = createRequire(join(folder, "package.json"))("boardgame.io/internal");

const UNITS = 8;
const BLIPS = 14;
const SQUARES = 400;

const game = {
  disableUndo: true,
  setup: () => ({
    units: Array.from({ length: UNITS }, (_, at) => ({ tag: `UNI${at}`, seat: at % 2, at, damage: 0, cards: [] })),
    blips: Array.from({ length: BLIPS }, (_, number) => ({ number, at: number, kind: "Ambush", isFaceUp: false })),
  }),
  moves: {
    move({ G }, unit, to) {
      G.units[unit].at = to;
    },
  },
};

const began = performance.now();
const reduce = CreateGameReducer({ game });
let state = InitializeGame({ game, numPlayers: 2 });
for (let action = 0; action < Number(actions); action++) {
  const args = [action % UNITS, (action + UNITS + 1) % SQUARES];
  state = reduce(state, { type: "MAKE_MOVE", payload: { type: "move", args, playerID: state.ctx.currentPlayer } });
}
const seconds = (performance.now() - began) / 1000;
if (state._stateID !== Number(actions)) throw new Error(`boardgame.io accepted ${state._stateID} of ${actions} moves`);
console.log(JSON.stringify({ actionsPerSecond: Math.round(actions / seconds) }));
