// Interactions are sent on a fixed schedule, whether or not earlier ones are answered, and are timed from when they were due.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../dist/engine/basics/lists.js";
import { storeCopies } from "./copies.mjs";
import { median, ms, percentile, printTable, verdict } from "./figures.mjs";
import { checkActed, INTERACTIONS, isMove } from "./interactions.mjs";
import { startRig } from "./rig.mjs";

const GAMES = 10_000;
const A_SECOND = 100;
const WARM_UP_SECONDS = 30;
const SECONDS = 60;
const MEMORY_EVERY_MS = 1000;
const LAST_POST_PATIENCE_MS = 30_000;

/** Of every 30 interactions, ten are actions and three have a picture: two hand-overs and a panel. */
const MIX = [
  [
    "handOver",
    "autocompleteSquares",
    "quickRoll",
    "action",
    "autocompleteUnits",
    "boardOdds",
    "action",
    "autocompleteSquares",
    "quickRoll",
    "action",
  ],
  [
    "panel",
    "autocompleteSquares",
    "action",
    "quickRoll",
    "autocompleteUnits",
    "action",
    "boardOdds",
    "autocompleteSquares",
    "action",
    "quickRoll",
  ],
  [
    "handOver",
    "autocompleteSquares",
    "quickRoll",
    "action",
    "autocompleteUnits",
    "boardOdds",
    "action",
    "autocompleteSquares",
    "quickRoll",
    "odds",
  ],
].flat();

function stepsFor(kind, steps) {
  if (kind === "handOver" || kind === "action")
    return steps.filter(({ isHandOver }) => isHandOver === (kind === "handOver"));
  return steps.filter(isMove);
}

/** Every interaction has a game to itself, so none finds its game already in memory. */
function plansFor({ steps }) {
  return range(0, GAMES - 1).map((number) => {
    const fitting = stepsFor(MIX[number % MIX.length], steps);
    return { step: fitting[Math.floor(number / MIX.length) % fitting.length] };
  });
}

async function interact(rig, number, dueAt) {
  const [kind, table] = [MIX[number % MIX.length], rig.tables[number]];
  const isAction = kind === "action" || kind === "handOver";
  const posted = isAction ? rig.nextPost(table.channel, kind === "action") : undefined;
  try {
    await INTERACTIONS[isAction ? "act" : kind](rig, table);
  } catch (error) {
    if (!error.message.includes("did not answer")) throw error;
    return { took: Number.POSITIVE_INFINITY };
  }
  const took = performance.now() - dueAt;
  const tooLate = () => sleep(LAST_POST_PATIENCE_MS, Number.POSITIVE_INFINITY, { ref: false });
  return { took, actedAt: isAction && table, lag: posted && (await Promise.race([posted, tooLate()])) - dueAt };
}

async function sendAll(rig, first, seconds, dueAfter) {
  const began = performance.now();
  const sent = [];
  for (let number = 0; dueAfter(number) < seconds * 1000; number++) {
    const dueAt = began + dueAfter(number);
    while (performance.now() < dueAt) await sleep(dueAt - performance.now());
    sent.push(interact(rig, first + number, dueAt));
  }
  return Promise.all(sent);
}

function busiestSecond(times) {
  return Math.max(...times.map((from) => times.filter((time) => time >= from && time < from + 1000).length));
}

export async function benchLoad(model) {
  const rig = await startRig({ prepare: async (rig) => ({ tables: await storeCopies(rig, model, plansFor(model)) }) });
  try {
    // The rate rises evenly from nothing.
    const warmUp = await sendAll(
      rig,
      0,
      WARM_UP_SECONDS,
      (number) => 1000 * Math.sqrt((2 * number * WARM_UP_SECONDS) / A_SECOND),
    );
    const memory = [];
    const sampler = setInterval(async () => memory.push(await rig.residentMb()), MEMORY_EVERY_MS);
    const results = await sendAll(rig, warmUp.length, SECONDS, (number) => (number * 1000) / A_SECOND).finally(() =>
      clearInterval(sampler),
    );

    await checkActed(
      rig,
      results.flatMap(({ actedAt }) => actedAt || []),
    );
    const took = results.map((result) => result.took);
    const lags = results.flatMap(({ lag }) => lag ?? []);
    const missed = took.filter((each) => each > 3000).length;
    const thirds = [0, 1, 2].map((third) => median(memory.slice((third * SECONDS) / 3, ((third + 1) * SECONDS) / 3)));
    const peak = Math.max(...memory);
    const busiest = busiestSecond(rig.requestTimes);
    printTable(
      [`${took.length} interactions in ${SECONDS} s`, "Figure", "Target"],
      [
        ["Missed 3 seconds", missed, `none: ${verdict(missed === 0)}`],
        [
          "Answered in: median, p99, slowest",
          [50, 99, 100].map((p) => ms(percentile(took, p))).join(", "),
          `p99 under 250: ${verdict(percentile(took, 99) < 250)}`,
        ],
        ["Resident memory at its highest", `${peak.toFixed(0)} MB`, `under 350: ${verdict(peak < 350)}`],
        [
          "Its median in each third of the run",
          `${thirds.map((mb) => mb.toFixed(0)).join(", ")} MB`,
          `the last within 2% of the second: ${verdict(thirds[2] <= thirds[1] * 1.02)}`,
        ],
        ["Outbox lag: median, p99, slowest", [50, 99, 100].map((p) => ms(percentile(lags, p))).join(", "), ""],
        ["Requests in the busiest second", busiest, `at most 50: ${verdict(busiest <= 50)}`],
      ],
    );
  } finally {
    await rig.stop();
  }
}
