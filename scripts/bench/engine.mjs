// Compares random MS ERA with boardgame.io's reducer, and counts each game's rollouts. Every run is a new process on one core.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { range } from "../../dist/engine/basics/lists.js";
import { RULESETS } from "../../dist/engine/rulesets/registry.js";
import { median, printTable, verdict } from "./figures.mjs";
import { SORTIE } from "./rig.mjs";

const SIMULATE = ["simulate", "--system", "ms-era", "--players", "random,random", "--games", "4000", "--json"];
const PEER = "boardgame.io@0.50.2";
const RUNS = 3;
const RATIO = { target: 2, goal: 5 };

/** The command that holds a process to the last core that this one may use. It is empty where there is no `taskset`. */
function pinning() {
  const { status, stdout } = spawnSync("taskset", ["-cp", String(process.pid)], { encoding: "utf8" });
  return status === 0 ? ["taskset", "-c", stdout.match(/\d+/g).at(-1)] : [];
}

/** Runs a Node program, and returns the JSON that it prints. */
function resultOf(pin, ...program) {
  const [command, ...args] = [...pin, process.execPath, ...program.map(String)];
  return JSON.parse(execFileSync(command, args, { env: { ...process.env, NODE_ENV: "production" } }));
}

function script(name) {
  return fileURLToPath(new URL(name, import.meta.url));
}

/** The peer is no dependency of Sortie's, so it is installed for the length of `work` alone. */
function withPeer(work) {
  const folder = mkdtempSync(join(tmpdir(), "sortie-peer-"));
  try {
    writeFileSync(join(folder, "package.json"), "{}");
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error ${PEER}`, { cwd: folder });
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** One run of each, in turn, so that a busy spell on the machine falls on all three. */
function sideBySide(pin, folder) {
  const { games, actions, handOversPerGame, actionsPerSecond } = resultOf(pin, SORTIE[0], ...SIMULATE);
  const peer = (...shape) => resultOf(pin, script("engine-peer.mjs"), folder, ...shape).actionsPerSecond;
  return {
    sortie: actionsPerSecond,
    sameGames: peer(games, actions, Math.round(games * handOversPerGame)),
    movesAlone: peer(1, actions, 0),
  };
}

function whole(figure) {
  return Math.round(figure).toLocaleString("en");
}

function printComparison(runs) {
  const ratesOf = (name) => runs.map((run) => whole(run[name])).join("; ");
  function peerRow(label, name) {
    const ratio = median(runs.map((run) => run.sortie / run[name]));
    return [label, ratesOf(name), ratio.toFixed(2), verdict(ratio >= RATIO.target), verdict(ratio >= RATIO.goal)];
  }
  printTable(
    ["Program", "Actions a second", "Sortie's ratio", `Target, ${RATIO.target}`, `Goal, ${RATIO.goal}`],
    [
      ["Sortie, random MS ERA", ratesOf("sortie"), "", "", ""],
      peerRow("boardgame.io, as many games and turns", "sameGames"),
      peerRow("boardgame.io, one endless turn", "movesAlone"),
    ],
  );
}

function rolloutRow(pin, { id, name }) {
  const { rolloutsPerSecond, actionsPerSecond } = resultOf(pin, script("engine-rollouts.mjs"), id);
  return [name, whole(rolloutsPerSecond), whole(actionsPerSecond / rolloutsPerSecond), whole(actionsPerSecond)];
}

export function benchEngine() {
  const pin = pinning();
  if (pin.length === 0) console.log("There is no taskset here, so V8 can compile and collect on other cores.\n");
  printComparison(withPeer((folder) => range(1, RUNS).map(() => sideBySide(pin, folder))));
  printTable(
    ["Game", "Rollouts a second", "Actions in each", "Actions a second"],
    RULESETS.map((ruleset) => rolloutRow(pin, ruleset)),
  );
}
