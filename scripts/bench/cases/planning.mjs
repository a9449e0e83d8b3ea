// Standing orders, and the queue of the games that alternate units.
import { MOST_ACTIVATIONS } from "../../../dist/games/queue/planning.js";
import { nextUse } from "../stored-game.mjs";
import { autocomplete, command, control, inGames, running } from "./case.mjs";
import { IN_BATTLE, readGame } from "./games.mjs";
import { bySize } from "./inputs.mjs";

/** The topic with most to choose from: one that can be set for each unit, if there is one. */
function topicOf({ perspective: { ruleset } }) {
  return ruleset.orders.find(({ perUnit }) => perUnit) ?? ruleset.orders[0];
}

const ofTopic = (scene) => ({ topic: topicOf(scene).id });

export const ORDERS = {
  ...IN_BATTLE,
  name: "orders",
  cases: [
    autocomplete("orders", "topic"),
    autocomplete("orders", "setting", { options: ofTopic }),
    autocomplete("orders", "unit", { options: ofTopic, mayBeEmpty: true }),
    command("orders", { note: "to look", readsOnly: true }),
    control("orders"),
    command("orders", { options: (scene) => ({ ...ofTopic(scene), setting: topicOf(scene).settings.at(-1).id }) }),
    control("preset"),
  ],
};

const queuedSteps = ({ game, rival }) =>
  game.seatRecords.find(({ person }) => person.discordId === rival.id).queue.steps.length;
const CHANGES_QUEUE = { until: (scene, atFirst) => queuedSteps(scene) !== queuedSteps(atFirst), atMost: 3 };

async function queuedMove(scene) {
  const [unit] = await scene.autocomplete(scene.rival, "queue add", "unit", { action: "move" });
  return { action: "move", unit };
}

async function wholeQueuedMove(scene) {
  const options = await queuedMove(scene);
  const [square] = await scene.autocomplete(scene.rival, "queue add", "with", options);
  return { ...options, with: square };
}

async function queueActivations(scene, count) {
  for (let queued = 0; queued < count; queued++) {
    await scene.run(scene.rival, "queue add", await wholeQueuedMove(scene));
    const { message } = await scene.run(scene.rival, "queue add", { action: "end" });
    if (message.text.includes("again")) await scene.run(scene.rival, "queue add", { action: "end" });
  }
  await readGame(scene);
}

const nearlyFill = (scene) => queueActivations(scene, bySize(1, MOST_ACTIVATIONS - 1)(scene));
const queueOne = (scene) => queueActivations(scene, 1);
const showQueue = running("rival", "queue show");

export const QUEUE = {
  ...IN_BATTLE,
  name: "queue",
  when: inGames("mechastellar", "mechattack"),
  by: "rival",
  cases: [
    autocomplete("queue add", "action", { before: nearlyFill }),
    autocomplete("queue add", "unit", { options: { action: "move" } }),
    autocomplete("queue add", "with", { options: queuedMove }),
    command("queue show", { readsOnly: true }),
    control("queue", { before: running("rival", "play") }),
    control("plan", { ...CHANGES_QUEUE }),
    command("queue remove", CHANGES_QUEUE),
    command("queue add", { options: wholeQueuedMove, ...CHANGES_QUEUE }),
    control("unqueue", { before: showQueue, ...CHANGES_QUEUE }),
    command("queue clear", CHANGES_QUEUE),
    command("use", {
      note: "until the queue plays",
      by: "mover",
      before: queueOne,
      options: ({ game, seat }) => nextUse(game, seat),
      until: ({ game }) => game.seatRecords.every(({ queue }) => queue.steps.length === 0),
      atMost: 20,
    }),
  ],
};
