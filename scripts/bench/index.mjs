// Prints the figures of docs/performance.md. Name parts to run only those: npm run bench -- latency load
import { cpus } from "node:os";
import { benchEngine } from "./engine.mjs";
import { benchLatency } from "./latency.mjs";
import { benchLeagues } from "./leagues.mjs";
import { benchLoad } from "./load.mjs";
import { playModelGame } from "./model-game.mjs";

async function withModelGame(bench) {
  const model = await playModelGame();
  await bench(model).finally(model.rig.stop);
}

const PARTS = {
  latency: () => withModelGame(benchLatency),
  load: () => withModelGame(benchLoad),
  engine: benchEngine,
  leagues: benchLeagues,
};

const named = process.argv.slice(2);
if (named.some((name) => !(name in PARTS))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
