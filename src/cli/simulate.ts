import { Command, InvalidArgumentError, Option } from "commander";
import { listOf } from "../engine/text/words.js";
import { PLAYER_KINDS, type PlayerKind } from "../opponent/player.js";
import { playSeries, type Series } from "../opponent/simulation/series.js";
import type { SimulatedGame } from "../opponent/simulation/simulated-game.js";
import { summarise } from "../opponent/simulation/summary.js";
import { formatSummary } from "../opponent/simulation/table.js";

interface Flags {
  readonly system?: string;
  readonly mission?: string;
  readonly map?: string;
  readonly points?: number;
  readonly teams?: number;
  readonly games: number;
  readonly minutes?: number;
  readonly seed: string;
  readonly players: readonly PlayerKind[];
  readonly force?: string;
  readonly forces?: readonly string[];
  readonly json?: true;
}

const BAR_WIDTH = 30;

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 to 9999999.");
  return Number(text);
}

function parseMinutes(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above 0, such as 0.5 or 10.");
  return Number(text);
}

function parseList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

function parsePlayers(text: string): PlayerKind[] {
  return parseList(text.toLowerCase()).map((name) => {
    const kind = PLAYER_KINDS.find((each) => each === name);
    if (!kind) throw new InvalidArgumentError(`Each player is ${listOf(PLAYER_KINDS, "or")}, as in easy,hard.`);
    return kind;
  });
}

/** Progress is drawn on standard error, and only on a terminal, so that the results can be piped. */
function showProgress(done: number, games: number): void {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / games)).padEnd(BAR_WIDTH, "░");
  process.stderr.write(`\r${bar} ${done} of ${games} games`);
}

async function simulate({
  system,
  mission,
  map,
  points,
  teams,
  minutes,
  force,
  forces: readyMade = [],
  json,
  ...flags
}: Flags): Promise<void> {
  // The rulesets take a while to load, and the other commands must not wait for that.
  const { rulesetNamed } = await import("../engine/rulesets/registry.js");
  const ruleset = rulesetNamed(system);
  const options = { mission, map, points, teams };
  const forces = force === undefined ? readyMade : [{ text: force }, ...readyMade];
  const series: Series = { ...flags, ruleset, options, forces, mostSeconds: minutes && minutes * 60 };
  const seconds = (): number => performance.now() / 1000;
  const began = seconds();
  const simulatedGames: SimulatedGame[] = [];
  try {
    showProgress(0, series.games);
    for (const simulatedGame of playSeries(series, seconds))
      showProgress(simulatedGames.push(simulatedGame), series.games);
  } finally {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
  const summary = summarise(simulatedGames, seconds() - began);
  console.log(json ? JSON.stringify(summary) : formatSummary(series, summary));
}

export function simulateCommand(): Command {
  const players = new Option("--players <list>", `one for each seat: ${listOf(PLAYER_KINDS, "or")}`);
  return new Command("simulate")
    .description("Play the computer against itself, and print who wins")
    .option("--system <name>", "the game (default: ms-era)")
    .option("--mission <name>", "the mission")
    .option("--map <name>", "the map")
    .option("--points <number>", "the size of each force", parseCount)
    .addOption(players.argParser(parsePlayers).default(["easy", "easy"], "easy,easy"))
    .option("--teams <number>", "how many teams the players form", parseCount)
    .option("--force <text>", "the first player's force, as typed for /force build")
    .option(
      "--forces <list>",
      "a ready-made force for each player, after any --force (default: any, at random)",
      parseList,
    )
    .option("--games <number>", "how many games to play", parseCount, 100)
    .option("--minutes <number>", "stop early, after about this long", parseMinutes)
    .option("--seed <text>", "the same seed gives the same games", "1")
    .option("--json", "print one JSON object in place of the table")
    .action(simulate);
}
