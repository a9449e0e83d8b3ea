// Times every command, control and autocompleted option.
import { range } from "../../dist/engine/basics/lists.js";
import { SCENARIOS, variantsOf } from "./cases/all.mjs";
import { onEachDatabase } from "./databases.mjs";
import { median, timed } from "./figures.mjs";
import { printReport } from "./product-report.mjs";
import { FLOOR, startRig } from "./rig.mjs";
import { casesToRun, runScenario } from "./scenario.mjs";
import { newScene } from "./scene.mjs";
import { everyTarget } from "./targets.mjs";

/** The floor's arguments: the bytes of a usual game's state, and a picture that this part never asks for. */
const FLOOR_SIZES = ["3000", "64", "64", "64", "64"];
const FLOOR_WARM_UP = 100;
const FLOOR_ROUNDS = 9;

/** Measures the floor bot's median times, for a reply and for a reply after one commit. */
async function measureFloor({ discord, channel }, rounds) {
  const visitor = discord.addPerson("Visitor");
  const times = { reply: [], commit: [] };
  for (const _ of range(1, rounds))
    for (const [name, samples] of Object.entries(times))
      samples.push((await timed(() => discord.command(visitor, channel, name))).ms);
  return { reply: median(times.reply), commit: median(times.commit) };
}

function plansFor(filter, isWanted) {
  return SCENARIOS.flatMap((scenario) =>
    variantsOf(scenario)
      .filter(({ system }) => !filter.game || system === filter.game)
      .filter(({ size }) => !filter.size || size === filter.size)
      .map((details) => ({
        scenario,
        details,
        cases: casesToRun(scenario, details, (each) => isWanted(scenario, each)),
      })),
  ).filter(({ cases }) => cases.length > 0);
}

async function* measure(database, plans) {
  const rig = await startRig({ database, isProbed: true });
  const floorRig = await startRig({ database, program: [...FLOOR, ...FLOOR_SIZES] });
  try {
    await measureFloor(floorRig, FLOOR_WARM_UP);
    for (const { scenario, details, cases } of plans) {
      const where = { scenario, ...details, database: database.name };
      console.error([scenario.name, details.system, details.size, database.name].filter(Boolean).join(", "));
      // The floor is measured afresh for each scenario, so that a change in the machine's speed affects both bots
      // alike.
      const floor = await measureFloor(floorRig, FLOOR_ROUNDS);
      for await (const result of runScenario(newScene(rig, details), scenario, cases)) {
        if (result.error) console.error(`  ${result.case.name} failed. ${result.error.message}`);
        yield { ...where, ...result, floorMs: result.case.readsOnly ? floor.reply : floor.commit };
      }
    }
  } finally {
    await Promise.all([rig.stop(), floorRig.stop()]);
  }
}

/** Lists the targets that no case has timed. An option counts only once its autocomplete has offered something. */
function targetsLeftOut(results) {
  const sent = new Set(results.filter(({ error, wasEmpty }) => !error && !wasEmpty).map((each) => each.case.target));
  return everyTarget().filter((target) => !sent.has(target));
}

export async function benchProduct(filter) {
  const isWanted = (scenario, { name }) => `${scenario.name}: ${name}`.includes(filter.case ?? "");
  const plans = plansFor(filter, isWanted);
  if (plans.length === 0) throw new Error("No case fits that filter. --table lists every case.");
  const results = [];
  await onEachDatabase(filter.database, async (database) => {
    for await (const result of measure(database, plans)) results.push(result);
  });
  const failures = results.filter(({ error }) => error);
  const leftOut = filter.case || filter.game || filter.size ? [] : targetsLeftOut(results);
  printReport(
    results.filter((each) => !each.error && isWanted(each.scenario, each.case)),
    filter.table,
  );
  if (failures.length > 0) console.log(`**${failures.length} cases failed**, and are not in these figures.\n`);
  if (leftOut.length > 0) console.log(`**These were never measured:** ${leftOut.join(", ")}\n`);
  if (failures.length + leftOut.length > 0) process.exitCode = 1;
}
