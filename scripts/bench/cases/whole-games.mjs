// Games played from start to finish, and every way of looking at one.
import { PLAYERS } from "../../../dist/engine/rulesets/ms-era/data/missions.js";
import { nextUse } from "../stored-game.mjs";
import { autocomplete, command, control, isLargest, isUsual, READS, running } from "./case.mjs";
import { IN_BATTLE, playOn, startBattle, tokensOf } from "./games.mjs";
import { bySize } from "./inputs.mjs";

/** Makes a case that plays until `isDone`. Each of the players' actions is timed, and the worst is kept. */
function playing(note, isDone) {
  return command("use", {
    note,
    options: ({ game, seat }) => nextUse(game, seat),
    until: (scene, atFirst) => scene.game.status !== "live" || isDone(scene, atFirst),
    atMost: 2000,
  });
}

const actionsSince = ({ game }, atFirst) => game.revision - atFirst.game.revision;

/** The largest games would take thousands of actions to finish, so they are played this far, and then drawn. */
const LONG_GAME_ACTIONS = 150;

/** Play stops early once units have begun to fall, so that the game is still live. */
async function playLongGame(scene) {
  const unitsLeft = () => Object.values(tokensOf(scene)).flat().length;
  const fewest = unitsLeft() * 0.85;
  while (isLargest(scene) && scene.game.revision < LONG_GAME_ACTIONS && unitsLeft() > fewest) await playOn(scene);
}

async function agreeToDraw(scene) {
  for (const player of scene.players.filter((each) => each !== scene.mover)) await scene.run(player, "game draw");
}

function recordCases(note, before) {
  return [
    command("game log", { note, before, ...READS }),
    command("game replay", { note, ...READS }),
    control("replay", { note: `${note}, the last turn`, label: /Last/ }),
    control("replay", { note: `${note}, the turn before`, label: /Previous/ }),
  ];
}

export const WHOLE_GAME = {
  ...IN_BATTLE,
  name: "whole game",
  cases: [
    playing("the first actions", (scene, atFirst) => actionsSince(scene, atFirst) >= 10),
    command("play", { by: "rival", note: "waiting", before: playLongGame, ...READS }),
    command("play", { note: "recap", options: { recap: true }, ...READS }),
    command("play", READS),
    control("hand", { before: running("mover", "play") }),
    control("text", READS),
    command("hand", READS),
    control("explain", { before: running("mover", "hand"), ...READS }),
    command("board", READS),
    command("board", { note: "as text", options: { "as-text": true }, ...READS }),
    autocomplete("unit", "name", { note: "on the board" }),
    command("unit", { note: "on the board", options: (scene) => ({ name: tokensOf(scene).own[0].name }), ...READS }),
    command("game status", READS),
    command("game list", READS),
    autocomplete("referee rollback", "before", { by: "organiser" }),
    ...recordCases("in play"),
    { ...playing("to the end", () => false), when: isUsual },
    command("game draw", {
      note: "ending a long game",
      when: isLargest,
      before: agreeToDraw,
      until: ({ game }) => game.status === "finished",
      atMost: 1,
    }),
    ...recordCases("finished and packed", ({ rig }) => rig.ask("sweep")),
    control("log", READS),
    control("recap", { before: running("mover", "play"), ...READS }),
    command("me", { note: "export", options: { data: "export" }, ...READS }),
  ],
};

/** The computer's turns are the background work of the actions that end the player's. */
export const AGAINST_THE_COMPUTER = {
  ...IN_BATTLE,
  name: "against the computer",
  open: (scene) => startBattle(scene, { options: { computer: "easy" } }),
  cases: [playing("a whole turn", (scene, atFirst) => scene.perspective.turn > atFirst.perspective.turn)],
};

/** The enemy's whole turn runs inside the last player's End turn. */
export const CO_OPERATIVE = {
  ...IN_BATTLE,
  name: "co-operative",
  isForEachGame: false,
  system: "ms-era",
  open: (scene) =>
    startBattle(scene, { options: { mission: "hold-the-line", players: bySize(2, PLAYERS.cooperative.most)(scene) } }),
  cases: [
    command("end", {
      note: "for three rounds",
      until: ({ game, perspective, players }) => game.status !== "live" || perspective.turn > 3 * players.length,
      atMost: 100,
    }),
  ],
};
