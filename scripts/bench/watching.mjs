// Measures what a piece of work does to the bot and to everybody else, until the background work that it sets off is done.
import { setTimeout as sleep } from "node:timers/promises";
import { act, readGame, startBattle } from "./cases/games.mjs";
import { timed } from "./figures.mjs";
import { INTERACTIONS } from "./interactions.mjs";
import { nextUse } from "./stored-game.mjs";

const BYSTANDER_EVERY_MS = 200;
/** The first bystander waits this long for an answer to the work, so that a quick case is timed alone. */
const HEAD_START_MS = 30;

/** Like `timed`, but if Discord's three seconds run out, the time is infinite and there is no result. */
async function timedOrMissed(send) {
  try {
    return await timed(send);
  } catch (error) {
    if (!/did not answer|Unknown interaction/.test(error.message)) throw error;
    return { ms: Number.POSITIVE_INFINITY };
  }
}

async function timeToAnswer(send) {
  return (await timedOrMissed(send)).ms;
}

function isStillGoing(ended) {
  return Promise.race([ended.then(() => false), sleep(BYSTANDER_EVERY_MS, true)]);
}

/** Sends /attack five times a second, whether or not the last was answered. Returns each one's time. */
async function sendQuickRolls(rig, ended) {
  const times = [];
  do {
    const table = { person: rig.discord.addPerson("Bystander"), channel: rig.channel };
    times.push(timeToAnswer(() => INTERACTIONS.quickRoll(rig, table)).catch((error) => error));
  } while (await isStillGoing(ended));
  const outcomes = await Promise.all(times);
  const failure = outcomes.find((outcome) => outcome instanceof Error);
  if (failure) throw failure;
  return outcomes;
}

/** Sends one action after another in a game of their own, and returns each one's time. */
async function playGame(scene, ended) {
  const times = [];
  do {
    const options = nextUse(scene.game, scene.seat);
    times.push(await timeToAnswer(() => act(scene, "use", options)));
    await readGame(scene);
    if (scene.game.status !== "live") await startBattle(scene);
  } while (await isStillGoing(ended));
  return times;
}

/**
 * Returns the work's timing, the probe's figures, and the time of each bystander's /attack. With `battle`, a scene whose
 * game has begun, it also returns the time of each action that its players take meanwhile.
 */
export async function watch(rig, work, battle) {
  await rig.ask("figures");
  const working = timedOrMissed(work);
  const answered = Promise.allSettled([working]);
  const ended = answered.then(() => rig.ask("idle"));
  await Promise.race([answered, sleep(HEAD_START_MS)]);
  const [bystanders, actions] = await Promise.all([sendQuickRolls(rig, ended), battle && playGame(battle, ended)]);
  return { ...(await working), ...(await rig.ask("figures")), bystanders, actions };
}
