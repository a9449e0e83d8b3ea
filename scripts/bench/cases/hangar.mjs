// A player's own models: keeping them, and using them in rolls and forces. The largest hangar is full.
import { range } from "../../../dist/engine/basics/lists.js";
import { MAX_SAVED_FORCES } from "../../../dist/engine/rulesets/force-file.js";
import { rulesetNamed } from "../../../dist/engine/rulesets/registry.js";
import { designingView } from "../../../dist/engine/skirmish/forces/standalone-review.js";
import { MAX_UNIT_NAME } from "../../../dist/engine/text/own-names.js";
import { MAX_MODELS } from "../../../dist/games/hangar/hangar.js";
import { writeModel } from "../../../dist/games/storage/tables/hangar-models.js";
import { playerIdOf } from "../../../dist/games/storage/tables/people.js";
import { autocomplete, command, control, inGames, isLargest, modal, READS, running } from "./case.mjs";
import { upload } from "./inputs.mjs";

const modelName = (label) => `MSN-04 ${label} (Ver.Ka), `.padEnd(MAX_UNIT_NAME, "abcdefghij");
const SAZABI = modelName("Sazabi");

/** A roster unit that can shoot. */
function statsIn({ system }) {
  return (
    { mechattack: "Raptor", "thirty-minute-missions": "Marksman" }[system] ??
    rulesetNamed(system).attacks.roster[0].value
  );
}

async function fillHangar(scene) {
  const ruleset = rulesetNamed(scene.system);
  const playerId = await playerIdOf(scene.db, { discordId: scene.builder.id, name: "Builder" });
  for (const number of range(1, isLargest(scene) ? MAX_MODELS - 2 : 12)) {
    const name = modelName(`Kit ${number}`);
    const draft = ruleset.forces.modelDraft(designingView(ruleset), name, statsIn(scene));
    await writeModel(scene.db, { playerId, name, pilot: `Pilot ${number}`, figures: [{ ruleset, draft }] });
  }
}

/** Each of the most forces that a player can keep for this game has the model. */
async function saveForces(scene) {
  const forces = range(1, isLargest(scene) ? MAX_SAVED_FORCES : 2).map(
    (number) => `Force: F${number}\nSazabi\nKit ${number}`,
  );
  await scene.run(scene.builder, "force import", {
    file: upload("forces.txt", forces.join("\n")),
    system: scene.system,
  });
}

const inSystem = (options) => (scene) => ({ ...options, system: scene.system });
const DUEL = inSystem({ attacker: "Sazabi", target: "Kit 12" });
const showSazabi = running("builder", "hangar show", inSystem({ name: "Sazabi" }));
const NAMED = ["hangar show", "hangar edit", "hangar delete"];

export const HANGAR = {
  name: "hangar",
  isForEachGame: true,
  by: "builder",
  async open(scene) {
    scene.builder = scene.discord.addPerson("Builder");
    await fillHangar(scene);
  },
  cases: [
    command("hangar add", {
      options: (scene) => inSystem({ name: SAZABI, stats: statsIn(scene), pilot: "Char" })(scene),
    }),
    command("hangar add", { note: "to design it", options: inSystem({ name: "Prototype" }) }),
    control("refit"),
    command("hangar list", READS),
    control("hangar"),
    control("model show"),
    ...NAMED.map((name) => autocomplete(name, "name")),
    ...["hangar add", "hangar list", "hangar show", "hangar edit"].map((name) => autocomplete(name, "system")),
    command("hangar show", { options: inSystem({ name: "Sazabi" }), ...READS }),
    control("model design", { before: showSazabi, label: /Change stats/ }),
    control("model type"),
    modal("model typed", { text: statsIn }),
    command("hangar edit", { options: { name: "Sazabi", tag: "SZ" } }),
    autocomplete("attack", "attacker", { note: "with a hangar", options: inSystem({}) }),
    command("odds", { note: "between models", options: DUEL, ...READS }),
    command("unit", { note: "of a model", options: inSystem({ name: "Sazabi" }), ...READS }),
    command("attack", { note: "between models", options: DUEL }),
    command("hangar edit", { note: "to rename it", before: saveForces, options: { name: "Sazabi", rename: "Saz" } }),
    control("model roll", {
      // A longer attack is stored, and its button is a `saved` one.
      when: inGames("ms-era"),
      before: running("builder", "attack", inSystem({ attacker: "Saz", target: "2" })),
    }),
    command("force build", {
      note: "with models",
      before: running("builder", "game new", inSystem({})),
      options: { text: `Saz; Kit 12; ${modelName("Kit 11")}` },
    }),
    control("edit", { note: "to list the models", label: /^Add a / }),
    control("model delete?", { before: running("builder", "hangar show", { name: "Saz" }) }),
    control("model delete", { says: /Deleted/ }),
    command("hangar delete", { options: { name: "Prototype" }, says: /Deleted/ }),
  ],
};
