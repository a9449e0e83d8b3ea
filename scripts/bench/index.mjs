// Prints the table of docs/performance.md.
import { cpus } from "node:os";
import { benchLeagues } from "./leagues.mjs";

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| Work | Takes | Slowest other interaction | Others that missed 3 seconds |\n|---|---|---|---|");
for await (const { work, ms, slowest, missed } of benchLeagues())
  console.log(`| ${work} | ${seconds(ms)} | ${seconds(slowest)} | ${missed} |`);
