// Fits the weights of `hard` by self-play, and writes them into the source. See docs/computer.md.
// Name game systems to fit only those: npm run fit -- mechattack --games 2000
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import seedrandom from "seedrandom";
import { RULESETS, rulesetNamed } from "../../dist/engine/rulesets/registry.js";
import { quickly, styleOf } from "../../dist/opponent/planning/styles.js";
import { skillShown } from "./skill.mjs";

const FILE = new URL("../../src/opponent/planning/fitted-weights.json", import.meta.url);
/** A default mission gives no duties. Whoever attacks first often loses, so self-play would learn never to push. */
const UNFITTED = ["duty", "push", "standOff"];
/** In self-play, one seat may be made this much keener to attack, so that both styles meet an enemy who waits. */
const PUSH = 2.5;
/** Weights move by their logarithms. This is how far each is tried on either side. */
const NUDGE = 0.45;
const LAST_RATE = 0.008;
/** Each weight is drawn back toward its start by this share of the rate, so that one which does nothing stays there. */
const PULL = 0.02;

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "4000" },
    rate: { type: "string", default: "0.03" },
    seed: { type: "string", default: "fit" },
  },
});

/** Plays a game from each seat with the same forces and dice, and returns about the first style's wins less the second's. */
function marginBetween(ruleset, styles, keenSeat, seed) {
  const keen = (style) => ({ ...style, weights: { ...style.weights, push: PUSH * style.weights.push } });
  const seated = (order) => order.map((style, seat) => (seat === keenSeat ? keen(style) : style));
  return 2 * (skillShown(ruleset, seated(styles), seed) - skillShown(ruleset, seated(styles.toReversed()), seed));
}

/** The same, when each plays one game against `easy`. Careful players alone would never meet one who rushes them. */
function marginAgainstEasy(ruleset, styles, seat, seed) {
  const [first, second] = styles.map((style) => skillShown(ruleset, ["easy", "easy"].with(seat, style), seed));
  return 2 * (seat === 0 ? first - second : second - first);
}

/** The kinds of match, which are played in turn. */
const MATCHES = [
  (ruleset, styles, seed) => marginBetween(ruleset, styles, 0, seed),
  (ruleset, styles, seed) => marginAgainstEasy(ruleset, styles, 0, seed),
  (ruleset, styles, seed) => marginBetween(ruleset, styles, undefined, seed),
  (ruleset, styles, seed) => marginBetween(ruleset, styles, 1, seed),
  (ruleset, styles, seed) => marginAgainstEasy(ruleset, styles, 1, seed),
];

/**
 * Simultaneous perturbation (Spall, 1992): every weight is nudged one way for one player and the other way for its
 * opponent, and then moves toward the winner. The result is the average over the second half of the run.
 */
function fitWeights(ruleset, pairs, firstRate) {
  const hard = styleOf(ruleset, "hard");
  const start = hard.weights;
  const names = Object.keys(start).filter((name) => !UNFITTED.includes(name));
  const weightsAt = (logs) => ({
    ...start,
    ...Object.fromEntries(names.map((name, index) => [name, Math.exp(logs[index])])),
  });
  // The weights guide each imagined decision, so they are fitted to that quick play.
  const styleAt = (logs) => quickly(hard, weightsAt(logs));
  const random = seedrandom.alea(`${flags.seed} ${ruleset.id}`);
  const averaged = Math.ceil(pairs / 2);
  const firstLogs = names.map((name) => Math.log(start[name]));
  let logs = firstLogs;
  let average = logs.map(() => 0);
  for (let pair = 0; pair < pairs; pair++) {
    const signs = names.map(() => (random() < 0.5 ? -1 : 1));
    const moved = (step) => logs.map((log, index) => log + step * signs[index]);
    const rate = firstRate + ((LAST_RATE - firstRate) * pair) / pairs;
    const styles = [styleAt(moved(NUDGE)), styleAt(moved(-NUDGE))];
    logs = moved(rate * MATCHES[pair % MATCHES.length](ruleset, styles, `${flags.seed} ${pair}`));
    logs = logs.map((log, index) => log + PULL * rate * (firstLogs[index] - log));
    if (pair >= pairs - averaged) average = average.map((total, index) => total + logs[index] / averaged);
  }
  return Object.fromEntries(
    Object.entries(weightsAt(average)).map(([name, weight]) => [name, Number(weight.toPrecision(3))]),
  );
}

for (const ruleset of positionals.length > 0 ? positionals.map(rulesetNamed) : RULESETS) {
  const weights = fitWeights(ruleset, Number(flags.games) / 2, Number(flags.rate));
  const all = { ...JSON.parse(readFileSync(FILE, "utf8")), [ruleset.id]: weights };
  writeFileSync(FILE, `${JSON.stringify(all, undefined, 2)}\n`);
  console.log(ruleset.name, JSON.stringify(weights));
}
