// Prints the figures of docs/performance.md.
import { cpus } from "node:os";
import { Argument, Option, program } from "commander";
import { SIZES, SYSTEMS } from "./cases/all.mjs";
import { DATABASE_NAMES } from "./databases.mjs";
import { benchEngine } from "./engine.mjs";
import { benchLatency } from "./latency.mjs";
import { benchLoad } from "./load.mjs";
import { playModelGame } from "./model-game.mjs";
import { benchPhotos } from "./photos.mjs";
import { benchProduct } from "./product.mjs";
import { benchStalls } from "./stalls.mjs";

async function withModelGame(bench) {
  const model = await playModelGame();
  await bench(model).finally(model.rig.stop);
}

const PARTS = {
  product: benchProduct,
  stalls: benchStalls,
  latency: () => withModelGame(benchLatency),
  load: () => withModelGame(benchLoad),
  engine: benchEngine,
  photos: benchPhotos,
};

program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]", "all of them unless named").choices(Object.keys(PARTS)))
  .option("--case <text>", "product and stalls: only the cases whose names contain this")
  .addOption(new Option("--database <kind>", "product and stalls: only this database").choices(DATABASE_NAMES))
  .addOption(new Option("--game <system>", "product: only this game's cases").choices(SYSTEMS))
  .addOption(new Option("--size <size>", "product: only this size").choices(SIZES))
  .option("--table [file]", "product: print every result, or write them to a file")
  .parse();

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
for (const name of program.args.length > 0 ? program.args : Object.keys(PARTS)) await PARTS[name](program.opts());
