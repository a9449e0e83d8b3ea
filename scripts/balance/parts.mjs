// The parts of the balance report. Each prints one table, in which a figure in bold misses its target.
import { percent } from "../../dist/engine/text/words.js";
import { styleOf } from "../../dist/opponent/planning/styles.js";
import { strongestForces } from "./force-search.mjs";
import { firstPlayersWins, play, readyMadeNames } from "./games.mjs";
import { formatRate, formatTarget, row, table } from "./tables.mjs";

/** In percent. */
const TARGETS = {
  easy: { least: 90 },
  hard: { least: 75 },
  even: { least: 40, most: 60 },
  coOp: { least: 45, most: 65 },
  strongest: { most: 70 },
};

function easy(rulesets, { options, games, seed }) {
  table(`The target is ${formatTarget(TARGETS.easy)}.`, ["Game", `\`easy\` beats \`random\`, of ${games} games`]);
  for (const ruleset of rulesets) {
    const { wins } = play(ruleset, { players: ["easy", "random"], options, games, seed });
    row(ruleset.name, formatRate({ count: wins[0], of: games }, TARGETS.easy));
  }
}

function hard(rulesets, { options, games, seed }) {
  const headings = ["Game", "Decided games", "`hard` beats `easy`", "Seconds a turn", "Longest turn"];
  table(`The target is ${formatTarget(TARGETS.hard)}.`, headings);
  for (const ruleset of rulesets) {
    const summary = play(ruleset, { players: ["hard", "easy"], options, games, seed });
    const wins = firstPlayersWins(summary);
    const [{ mean, longest }] = summary.secondsPerTurn;
    row(ruleset.name, wins.of, formatRate(wins, TARGETS.hard), mean.toFixed(2), longest.toFixed(1));
  }
}

/** Shows whether the dice or the planner's budget is what holds `hard` back. */
function thinking(rulesets, { options, games, seed }) {
  const headings = ["Game", "Decided games", "Ten times the thinking beats `easy`", "Seconds a turn"];
  table(`The target is ${formatTarget(TARGETS.hard)}.`, headings);
  for (const ruleset of rulesets) {
    const usual = styleOf(ruleset, "hard");
    const more = Object.fromEntries(["generations", "lookAhead", "samples"].map((key) => [key, 10 * usual[key]]));
    const summary = play(ruleset, { players: [{ ...usual, ...more }, "easy"], options, games, seed });
    const wins = firstPlayersWins(summary);
    row(ruleset.name, wins.of, formatRate(wins, TARGETS.hard), summary.secondsPerTurn[0].mean.toFixed(2));
  }
}

function missions(rulesets, { options, games, seed }) {
  const caption = `The target is ${formatTarget(TARGETS.even)}, and ${formatTarget(TARGETS.coOp)} in co-op.`;
  table(caption, ["Game", "Mission", "Side", "Wins", "Drawn", "Early loss", "Hand-overs", "Mid-turn waits"]);
  for (const ruleset of rulesets) {
    for (const { value: mission, label } of ruleset.setUp.missions) {
      const summary = play(ruleset, { options: { ...options, mission }, games, seed });
      const contested = summary.roles[0] ?? summary.firstPlayer;
      const side = contested ?? { name: "Two in co-op", count: summary.wins[0], of: games };
      const wins = formatRate(side, contested ? TARGETS.even : TARGETS.coOp);
      const shares = [summary.draws, summary.earlyLosses].map((count) => percent(count / games));
      const figures = [summary.handOversPerGame.toFixed(0), summary.midTurnWaitsPerGame.toFixed(1)];
      row(ruleset.name, label, side.name, wins, ...shares, ...figures);
    }
  }
}

/** Plays each pair of ready-made forces once, and returns the result from both sides. */
function pairings(ruleset, names, { options, games, seed }) {
  return names.flatMap((force, index) =>
    names.slice(index + 1).flatMap((other) => {
      const { count, of } = firstPlayersWins(play(ruleset, { forces: [force, other], options, games, seed }));
      return [
        { force, other, count, of },
        { force: other, other: force, count: of - count, of },
      ];
    }),
  );
}

function forces(rulesets, settings) {
  const caption = `The target is ${formatTarget(TARGETS.even)} against all the others.`;
  table(caption, ["Game", "Force", "Against all the others", "Against each"]);
  for (const ruleset of rulesets) {
    const names = readyMadeNames(ruleset, settings.options);
    const results = pairings(ruleset, names, settings);
    for (const name of names) {
      const own = results.filter(({ force }) => force === name);
      const total = own.reduce((a, b) => ({ count: a.count + b.count, of: a.of + b.of }));
      const each = own.map(({ other, count, of }) => `${other} ${percent(count / of)}`);
      row(ruleset.name, name, formatRate(total, TARGETS.even), each.join(", "));
    }
  }
}

function search(rulesets, settings) {
  const headings = ["Game", "Strongest forces found", "Wins against the ready-made forces"];
  table(`The target is ${formatTarget(TARGETS.strongest)}.`, headings);
  for (const ruleset of rulesets) {
    for (const { draft, wins } of strongestForces(ruleset, settings))
      row(ruleset.name, `\`${draft.replaceAll("\n", "; ")}\``, formatRate(wins, TARGETS.strongest));
  }
}

export const PARTS = { easy, hard, thinking, missions, forces, search };
