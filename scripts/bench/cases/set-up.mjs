// The cases from /game new to the first action.
import { fixDice } from "../stored-game.mjs";
import { autocomplete, command, control, inTurn, isLargest, modal, pressing, running } from "./case.mjs";
import {
  ACTS,
  bestOptions,
  canDo,
  forceText,
  gameOptions,
  gatherPlayers,
  moveToNewChannel,
  readGame,
} from "./games.mjs";
import { longestText, longName } from "./inputs.mjs";

const DEPLOY_SLOTS = { unit: "unit", square: "at" };
const deploying = (upTo) => (scene) => bestOptions(scene, "deploy", DEPLOY_SLOTS, upTo);
const ofSystem = ({ system }) => ({ system });
const openPanel = running("red", "play");
const seatsTaken = ({ game }) => game.seatRecords.filter(({ person, computer }) => person || computer).length;
const FILLS_A_SEAT = { until: (scene, atFirst) => seatsTaken(scene) > seatsTaken(atFirst), atMost: 1 };

async function seatTheRest(scene) {
  for (const player of scene.people.slice(2, scene.game.seatRecords.length)) {
    await scene.run(player, "game join");
    await scene.run(player, "force build", { text: forceText(scene) });
    await scene.run(player, "force ready");
  }
  await scene.run(scene.blue, "force build", { text: forceText(scene) });
}

const COSTLY_DRAFTS = { "misspelt on every line": "_Magella Attackq\n", "in ligatures": "\ufdfa" };

function newLobby(options) {
  return inTurn(
    moveToNewChannel,
    running("red", "game new", (scene) => ({ ...gameOptions(scene), ...options })),
  );
}

export const SET_UP = {
  name: "set-up",
  isForEachGame: true,
  by: "red",
  open: gatherPlayers,
  refresh: readGame,
  cases: [
    autocomplete("game new", "system"),
    autocomplete("game new", "mission", { options: ofSystem }),
    autocomplete("game new", "map", { options: ofSystem }),
    command("game new", { options: gameOptions }),
    command("game join", { by: "blue", before: ({ db, channel }) => fixDice(db, channel), ...FILLS_A_SEAT }),
    command("play", { readsOnly: true }),
    autocomplete("force pick", "name"),
    command("force pick", {
      options: async (scene) => ({ name: (await scene.autocomplete(scene.red, "force pick", "name")).at(-1) }),
    }),
    control("force"),
    ...Object.entries(COSTLY_DRAFTS).map(([note, text]) =>
      command("force build", { note, options: { text: longestText("force build", "text", text) }, when: isLargest }),
    ),
    command("force build", { options: (scene) => ({ text: forceText(scene) }) }),
    control("edit", { before: openPanel }),
    control("recruit", { before: openPanel }),
    control("rename"),
    modal("renamed", { text: "Red Comet", says: /Red Comet/ }),
    control("type", { before: openPanel }),
    modal("typed", { text: forceText }),
    control("name"),
    modal("named", { text: longName("Fielded"), says: /Saved this force/ }),
    control("own force", { before: inTurn(pressing("red", "force"), openPanel) }),
    control("ready", { label: /by hand/, before: seatTheRest, ...ACTS }),
    command("force ready", { by: "blue", ...ACTS }),
    autocomplete("deploy", "unit"),
    autocomplete("deploy", "at", { options: deploying("at") }),
    autocomplete("deploy", "with", { options: deploying("with"), mayBeEmpty: true }),
    command("deploy", { options: deploying(), ...ACTS }),
    command("end", { note: "deploying", until: (scene) => !canDo(scene, "deploy"), atMost: 2 }),
  ],
};

export const LOBBY = {
  name: "lobby",
  system: "ms-era",
  by: "red",
  open: gatherPlayers,
  refresh: readGame,
  cases: [
    control("seat", { by: "blue", before: newLobby({ players: 3 }), ...FILLS_A_SEAT }),
    command("game cancel", { by: "organiser", until: ({ game }) => game.status === "cancelled", atMost: 1 }),
    control("join", { by: "blue", before: newLobby({ players: 2 }), ...FILLS_A_SEAT }),
    control("computer", { label: /hard/, before: newLobby(), ...FILLS_A_SEAT }),
    command("game new", { note: "in a thread", options: (scene) => ({ ...gameOptions(scene), thread: true }) }),
  ],
};
