// Measures the computer and the ready-made forces, and prints the tables of docs/balance.md.
// Name parts to run only those: npm run balance -- easy missions
import { RULESETS } from "../dist/engine/rulesets/registry.js";
import { percent } from "../dist/engine/text/words.js";
import { playSeries } from "../dist/opponent/simulation/series.js";
import { marginOf, summarise } from "../dist/opponent/simulation/summary.js";

const GAMES = 200;
const HARD_MINUTES = Number(process.env.HARD_MINUTES ?? 3);

/** Processor time, so that a busy machine changes neither the timings nor how many games fit. */
function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function play(ruleset, series) {
  const defaults = { ruleset, options: {}, players: ["easy", "easy"], forces: [], games: GAMES, seed: "1" };
  return summarise([...playSeries({ ...defaults, ...series }, seconds)], 1);
}

function rate(count, of) {
  return `${percent(count / of)} ± ${percent(marginOf({ count, of })).replace("%", "")}`;
}

function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

function table(...headings) {
  console.log();
  row(...headings);
  console.log(`|${"---|".repeat(headings.length)}`);
}

function firstView({ setUp, rules }, options) {
  return rules.view(setUp.create(options), 0);
}

const PARTS = {
  easy() {
    table("Game", `\`easy\` beats \`random\`, of ${GAMES} games`);
    for (const ruleset of RULESETS)
      row(ruleset.name, rate(play(ruleset, { players: ["easy", "random"] }).wins[0], GAMES));
  },

  hard() {
    table("Game", "Decided games", "`hard` beats `easy`", "Seconds a turn", "Longest turn");
    for (const ruleset of RULESETS) {
      const series = { players: ["hard", "easy"], games: 10_000, mostSeconds: 60 * HARD_MINUTES };
      const { wins, secondsPerTurn } = play(ruleset, series);
      const [{ mean, longest }] = secondsPerTurn;
      row(ruleset.name, wins[0] + wins[1], rate(wins[0], wins[0] + wins[1]), mean.toFixed(2), longest.toFixed(1));
    }
  },

  missions() {
    table("Game", "Mission", "Side", "Wins", "Drawn", "Early loss", "Hand-overs", "Mid-turn waits");
    for (const ruleset of RULESETS) {
      for (const { value: mission, label } of ruleset.setUp.missions) {
        const summary = play(ruleset, { options: { mission } });
        const side = summary.roles[0] ??
          summary.firstPlayer ?? { name: "Two in co-op", count: summary.wins[0], of: GAMES };
        const shares = [summary.draws, summary.earlyLosses].map((count) => percent(count / GAMES));
        const figures = [summary.handOversPerGame.toFixed(0), summary.midTurnWaitsPerGame.toFixed(1)];
        row(ruleset.name, label, side.name, rate(side.count, side.of), ...shares, ...figures);
      }
    }
  },

  forces() {
    table("Game", "Force", "Its wins against each later one");
    for (const ruleset of RULESETS) {
      const names = ruleset.forces.readyMade(firstView(ruleset, {})).map(({ value }) => value);
      for (const [index, force] of names.slice(0, -1).entries()) {
        const results = names.slice(index + 1).map((other) => {
          const [won, lost] = play(ruleset, { forces: [force, other] }).wins;
          return `${other} ${percent(won / (won + lost))}`;
        });
        row(ruleset.name, force, results.join(", "));
      }
    }
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const part of wanted) PARTS[part]();
