// Plays the simulated games that every part of the balance report is made from.
import { playSeries } from "../../dist/opponent/simulation/series.js";
import { summarise } from "../../dist/opponent/simulation/summary.js";

/** Processor time, so that a busy machine does not change the timings. */
function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Summarises a series, which has `easy` on both sides and ready-made forces unless it says otherwise. */
export function play(ruleset, series) {
  const defaults = { ruleset, options: {}, players: ["easy", "easy"], forces: [] };
  return summarise([...playSeries({ ...defaults, ...series }, seconds)], 1);
}

/** The first player's wins, out of decided games. */
export function firstPlayersWins({ wins: [won, lost] }) {
  return { count: won, of: won + lost };
}

/** What the first seat sees as it chooses a force for a game with these options. */
export function choosingView({ setUp, rules }, options = {}) {
  return rules.view(setUp.create(options), 0);
}

export function readyMadeNames(ruleset, options) {
  return ruleset.forces.readyMade(choosingView(ruleset, options)).map(({ value }) => value);
}
