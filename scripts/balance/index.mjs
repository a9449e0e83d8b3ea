// Measures the computer, the missions and the forces, and prints the tables of docs/balance.md.
// For example: npm run balance -- missions search --system mechattack --games 400
import { Argument, Command, InvalidArgumentError } from "commander";
import { Refusal } from "../../dist/engine/basics/refusal.js";
import { checkOptionsTaken } from "../../dist/engine/core/options/taken-options.js";
import { RULESETS, rulesetNamed } from "../../dist/engine/rulesets/registry.js";
import { PARTS } from "./parts.mjs";

function parseCount(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

function parseSystems(text) {
  try {
    return text.split(",").map((name) => rulesetNamed(name.trim()));
  } catch (error) {
    throw error instanceof Refusal ? new InvalidArgumentError(error.message) : error;
  }
}

/** Stops before any game is played if one of the systems can't be played with these options. */
function checkOptions(rulesets, options, command) {
  try {
    for (const ruleset of rulesets) {
      checkOptionsTaken(ruleset, options);
      ruleset.setUp.create(options);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    command.error(`error: ${error.message}`);
  }
}

function run(parts, { system: rulesets = RULESETS, points, ...flags }, command) {
  const settings = { ...flags, options: { points } };
  checkOptions(rulesets, settings.options, command);
  for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part](rulesets, settings);
}

new Command("npm run balance --")
  .addArgument(new Argument("[parts...]", "the tables to print (default: all)").choices(Object.keys(PARTS)))
  .option("--system <list>", "the games to measure (default: all)", parseSystems)
  .option("--points <number>", "the size of each side's force (default: the game's usual size)", parseCount)
  .option("--games <number>", "how many games each figure is from", parseCount, 200)
  .option("--candidates <number>", "how many forces the search tries, at about 10 games each", parseCount, 300)
  .option("--seed <text>", "the same seed gives the same games", "1")
  .action(run)
  .parse();
