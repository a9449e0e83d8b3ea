// A player's saved forces, and a server's maps.
import { MAX_UPLOAD_BYTES } from "../../../dist/discord/handlers/pastes.js";
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_COLUMNS } from "../../../dist/engine/board/square.js";
import { MAX_SAVED_FORCES } from "../../../dist/engine/rulesets/force-file.js";
import { MAX_SERVER_MAPS, serverMaps } from "../../../dist/games/saved/maps.js";
import { autocomplete, command, control, isLargest, modal, READS, running } from "./case.mjs";
import { addLargestMap } from "./games.mjs";
import { bySize, forcesText, longestText, longName, mapText, paddedUpload, upload } from "./inputs.mjs";

const SAVED = { says: /Saved/ };
const FIRST_FORCE = { name: longName("F1"), system: "ms-era" };

function forcesFile(copies) {
  return (scene) => ({
    file: isLargest(scene)
      ? paddedUpload(forcesText(MAX_SAVED_FORCES, copies))
      : upload("forces.txt", forcesText(1, copies)),
  });
}

/** With no system named, each of these texts is tried in all five games. */
const COSTLY_MISTAKES = {
  "costs and titles on every line": { text: longestText("force import", "text", " 5 pts Force:  with >\n") },
  "lists within lists": {
    text: longestText(
      "force import",
      "text",
      `${"Zaku with ".repeat(4)}Weapons: 0()Magella Attack; 12()Magella Attack; 12\n`,
    ),
  },
  "an endless colour code": { file: upload("colours.txt", "\x1b[".padEnd(MAX_UPLOAD_BYTES, ";#")) },
};

const showForce = running("collector", "force show", FIRST_FORCE);

export const SAVED_FORCES = {
  name: "saved forces",
  by: "collector",
  open(scene) {
    scene.collector = scene.discord.addPerson("Collector");
  },
  cases: [
    command("force import", { options: forcesFile(3), ...SAVED }),
    command("force import", { note: "to replace them", options: forcesFile(2), says: /[Rr]eplace/ }),
    control("forces replace", SAVED),
    command("force list", READS),
    control("my force show", { before: running("collector", "force list") }),
    ...["force show", "force delete", "force export"].map((name) => autocomplete(name, "name")),
    ...["force list", "force show", "force delete", "force export"].map((name) => autocomplete(name, "system")),
    command("force export", READS),
    command("force show", { options: FIRST_FORCE, ...READS }),
    control("my force export", { before: showForce }),
    control("my force edit", { before: showForce }),
    modal("forces submit", { text: "Gundm\nZakoo\n".repeat(8), note: "with mistakes", says: /Nothing was saved/ }),
    control("forces edit"),
    modal("forces submit", { text: `Force: ${FIRST_FORCE.name}\n2x Ball`, ...SAVED }),
    control("my force delete", { before: showForce, says: /Deleted/ }),
    command("force save", { options: { ...FIRST_FORCE, text: "Gundam with Shield, Ace; 2x Ball" }, ...SAVED }),
    ...Object.entries(COSTLY_MISTAKES).map(([note, options]) =>
      command("force import", { note, options, when: isLargest, says: /Nothing was saved/ }),
    ),
    command("force delete", { options: FIRST_FORCE, says: /Deleted/ }),
  ],
};

const MAP_NAME = longName("Edited");
const mapIn = bySize(mapText(12), mapText(MAX_COLUMNS, "another map"));
const showMap = running("organiser", "map show", { name: MAP_NAME });

function mapFile(scene) {
  return { name: MAP_NAME, file: isLargest(scene) ? paddedUpload(mapIn(scene)) : upload("map.txt", mapIn(scene)) };
}

/**
 * Fills the server with maps, leaving room for one more. The server keeps them, so every later game is offered the most
 * maps.
 */
async function fillServer(scene) {
  await addLargestMap(scene);
  const stored = await serverMaps(scene, scene.discord.guildId);
  for (const number of range(stored.length + 1, MAX_SERVER_MAPS - 1)) {
    await scene.run(scene.organiser, "map add", { name: longName(`M${number}`), file: upload("map.txt", mapText()) });
    await scene.press(scene.organiser, "map add");
  }
}

export const MAPS = {
  name: "maps",
  by: "organiser",
  open: (scene) => isLargest(scene) && fillServer(scene),
  cases: [
    command("map add", { options: mapFile }),
    control("map edit"),
    modal("map submit", { text: (scene) => `Map: ${MAP_NAME}\n${mapIn(scene)}` }),
    control("map add"),
    command("map add", {
      note: "of wide characters",
      options: { file: upload("map.txt", `${"…".repeat(500)}\n`.repeat(160)) },
      when: isLargest,
      says: /Nothing was saved/,
    }),
    command("map list", READS),
    control("our map show"),
    autocomplete("map show", "name"),
    command("map show", { options: { name: MAP_NAME }, ...READS }),
    control("our map edit", { before: showMap }),
    control("map replace", { before: running("organiser", "map add", mapFile) }),
    control("our map delete?", { before: showMap }),
    autocomplete("map delete", "name"),
    command("map delete", { options: { name: MAP_NAME } }),
    control("our map delete"),
  ],
};
