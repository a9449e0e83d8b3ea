import { execFileSync } from "node:child_process";
import { range } from "../../dist/engine/basics/lists.js";
import { median, verdict } from "./figures.mjs";
import { SORTIE } from "./rig.mjs";

const SIMULATE = ["simulate", "--system", "ms-era", "--players", "random,random", "--games", "1000", "--json"];

export function benchEngine() {
  const rates = range(1, 3).map(
    () => JSON.parse(execFileSync(process.execPath, [SORTIE[0], ...SIMULATE])).actionsPerSecond,
  );
  const shown = rates.map((rate) => Math.round(rate).toLocaleString("en")).join("; ");
  console.log(
    `Random MS ERA, actions a second in three runs: ${shown}. Target, 15,000: ${verdict(median(rates) >= 15_000)}.\n`,
  );
}
