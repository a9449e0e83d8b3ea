// Times one interaction at a time. Every kind takes its turn in each round, so a change in the machine's speed affects
// all alike. The order is shuffled, as whatever follows heavy work is slower.
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { range } from "../../dist/engine/basics/lists.js";
import { storeCopies } from "./copies.mjs";
import { median, ms, printTable, TARGETS, timed, verdict } from "./figures.mjs";
import { checkActed, INTERACTIONS, isMove } from "./interactions.mjs";
import { FLOOR, startRig } from "./rig.mjs";

const WARM_UP = 100;
const ROUNDS = 200;
/** This pause lets the bot finish what follows a post, and keeps it under Discord's 50 requests a second. */
const REST_MS = 8;
const BY_COMMAND = ["action", "handOver", "long"];

/** `kinds` are those of the measured games that are wanted. The rest of the stored games are idle. */
function plansFor(steps, stored, kinds) {
  const rounds = range(0, WARM_UP + ROUNDS - 1);
  const cycling = (some, stretch) => rounds.map((round) => ({ step: some[round % some.length], stretch }));
  const actions = steps.filter(({ isHandOver }) => !isHandOver);
  const all = {
    action: cycling(actions),
    handOver: cycling(steps.filter(({ isHandOver }) => isHandOver)),
    long: cycling(actions, 10),
    panel: cycling(actions),
  };
  const measured = Object.fromEntries(kinds.map((kind) => [kind, all[kind]]));
  const idle = range(rounds.length * kinds.length, stored - 1).map((number) => ({
    step: steps[number % steps.length],
  }));
  return { ...measured, idle };
}

function startWithGames(model, stored, kinds = BY_COMMAND) {
  const prepare = async (rig) => {
    const plans = plansFor(model.steps, stored, kinds);
    const tables = await storeCopies(rig, model, Object.values(plans).flat());
    return {
      tables: Object.fromEntries(Object.entries(plans).map(([name, { length }]) => [name, tables.splice(0, length)])),
    };
  };
  return startRig({ prepare });
}

/** Times the answer, or else the post, and waits for both. */
async function untilPosted(rig, channel, send, isToPost) {
  const posted = rig.nextPost(channel);
  const answer = await timed(send);
  const postedAt = await posted;
  return isToPost ? postedAt - answer.began : answer.ms;
}

function measuresOf(floor, small, large) {
  const visitor = floor.discord.addPerson("Visitor");
  const toFloor = (name) => () => floor.discord.command(visitor, floor.channel, name);
  // A single visitor would run into the rate limit.
  const noGame = range(1, ROUNDS).map((n) => ({
    channel: small.channel,
    person: small.discord.addPerson(`Visitor ${n}`),
  }));
  const waiting = small.tables.idle.filter(({ step }) => isMove(step));
  const asking =
    (name, tables = waiting) =>
    async (round) =>
      (await timed(() => INTERACTIONS[name](small, tables[round % tables.length]))).ms;
  const acting = (rig, name) => (round) => {
    const table = rig.tables[name][round];
    return untilPosted(rig, table.channel, () => INTERACTIONS.act(rig, table), name === "handOver");
  };
  return {
    reply: async () => (await timed(toFloor("reply"))).ms,
    quickRoll: asking("quickRoll", noGame),
    plainRoll: asking("plainRoll", noGame),
    odds: asking("odds", noGame),
    autocompleteUnits: asking("autocompleteUnits", noGame),
    rollBesideGame: asking("quickRoll"),
    boardOdds: asking("boardOdds"),
    autocompleteSquares: asking("autocompleteSquares"),
    commit: async () => (await timed(toFloor("commit"))).ms,
    action: acting(small, "action"),
    manyGames: acting(large, "action"),
    longGame: acting(small, "long"),
    post: () => untilPosted(floor, floor.channel, toFloor("post"), true),
    handOver: acting(small, "handOver"),
    // This is sent so that the two bots are equally warm.
    largeHandOver: acting(large, "handOver"),
    largeLongGame: acting(large, "long"),
  };
}

function panelMeasuresOf(floor, rig) {
  const visitor = floor.discord.addPerson("Viewer");
  const toFloor = (name) => async () => (await timed(() => floor.discord.command(visitor, floor.channel, name))).ms;
  return {
    show: toFloor("show"),
    panel: async (round) => (await timed(() => INTERACTIONS.panel(rig, rig.tables.panel[round]))).ms,
    press: toFloor("press"),
    async brightest(round) {
      const table = rig.tables.action[round];
      const panel = await INTERACTIONS.panel(rig, table);
      await sleep(REST_MS);
      return untilPosted(rig, table.channel, () => INTERACTIONS.brightest(rig, table, panel), false);
    },
  };
}

const COMPARISONS = [
  ["Quick roll", "quickRoll", "A bare reply", "reply", TARGETS.floorRatio],
  ["Quick roll, in a game's channel", "rollBesideGame", "A bare reply", "reply", TARGETS.floorRatio],
  ["`/roll`, with eight rolls", "plainRoll", "A bare reply", "reply", TARGETS.floorRatio],
  ["`/odds`", "odds", "A bare reply", "reply", TARGETS.floorRatio],
  ["`/odds`, on the board", "boardOdds", "A bare reply", "reply", TARGETS.floorRatio],
  ["Autocomplete: the roster", "autocompleteUnits", "A bare reply", "reply", TARGETS.floorRatio],
  ["Autocomplete: where a unit can move", "autocompleteSquares", "A bare reply", "reply", TARGETS.floorRatio],
  ["Game action", "action", "A reply after one commit", "commit", TARGETS.floorRatio],
  ["Hand-over, until its picture is posted", "handOver", "That, and posting an empty grid", "post", TARGETS.floorRatio],
  ["The panel", "panel", "A reply with an empty grid", "show", TARGETS.floorRatio],
  ["Its brightest button", "brightest", "That, after one commit", "press", TARGETS.floorRatio],
  ["Game action among 10,000 games", "manyGames", "Among 1,000", "action", 1.2],
  ["Game action, ten times the game's length", "longGame", "The usual length", "action", 1.2],
];

function shuffled(items, random) {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function largestPictureKb({ discord, tables }) {
  const posts = tables.handOver.flatMap(({ channel, person }) => discord.messages(channel, person));
  const sizes = posts.flatMap(({ attachments }) => attachments.map(({ bytes }) => bytes.length));
  if (sizes.length !== tables.handOver.length) throw new Error("A hand-over had no picture.");
  return Math.max(...sizes) / 1000;
}

export async function benchLatency(model) {
  const stateBytes = median(model.steps.map((step) => step.stateBytes));
  const small = await startWithGames(model, 1000);
  const large = await startWithGames(model, 10_000);
  const byPanel = await startWithGames(model, 1000, ["action", "panel"]);
  const floor = await startRig({
    program: [...FLOOR, ...[stateBytes, ...model.pictureSize, ...model.panelSize].map(String)],
  });
  try {
    const measures = Object.entries({ ...measuresOf(floor, small, large), ...panelMeasuresOf(floor, byPanel) });
    const samples = Object.fromEntries(measures.map(([name]) => [name, []]));
    const random = seedrandom("the order of work");
    for (const round of range(0, WARM_UP + ROUNDS - 1)) {
      for (const [name, measure] of shuffled(measures, random)) {
        const sample = await measure(round);
        if (round >= WARM_UP) samples[name].push(sample);
        await sleep(REST_MS);
      }
    }
    for (const rig of [small, large])
      await checkActed(
        rig,
        BY_COMMAND.flatMap((name) => rig.tables[name]),
      );
    const rows = COMPARISONS.map(([work, own, against, other, most]) => {
      const [took, base] = [median(samples[own]), median(samples[other])];
      return [work, ms(took), against, ms(base), (took / base).toFixed(2), `${most}: ${verdict(took / base <= most)}`];
    });
    printTable(["Work", "Median", "Compared with", "Median", "Ratio", "Target"], rows);
    const kb = largestPictureKb(small);
    console.log(`The largest hand-over picture was ${kb.toFixed(0)} KB. Target, under 150: ${verdict(kb < 150)}.\n`);
  } finally {
    await Promise.all([floor, small, large, byPanel].map(({ stop }) => stop()));
  }
}
