// One person does their worst, while one bystander rolls dice and others play a game.
import { startBattle } from "./cases/games.mjs";
import { STALLS } from "./cases/stalls.mjs";
import { onEachDatabase } from "./databases.mjs";
import { ms, printTable, TARGETS, verdict } from "./figures.mjs";
import { startRig } from "./rig.mjs";
import { newScene } from "./scene.mjs";
import { watch } from "./watching.mjs";

/** Each stall is measured on a new bot, so that its memory figure is its own too. */
async function measure(database, { open, work }) {
  const rig = await startRig({ database, isProbed: true });
  try {
    const [scene, battle] = [newScene(rig), newScene(rig, { system: "mechastellar", size: "usual" })];
    await startBattle(battle);
    await open?.(scene);
    await rig.ask("idle");
    return await watch(rig, () => work(scene), battle);
  } finally {
    await rig.stop();
  }
}

function cellsOf({ result, holdMs, holdCpuMs, memoryMb, bystanders, actions, ...timing }) {
  const others = [...bystanders, ...actions];
  const isMet = holdMs <= TARGETS.holdMs && Math.max(...others) <= TARGETS.bystanderMs && memoryMb <= TARGETS.memoryMb;
  return [
    ...[timing.ms, holdMs, holdCpuMs, Math.max(...bystanders), Math.max(...actions)].map(ms),
    `${others.filter((each) => !Number.isFinite(each)).length} of ${others.length}`,
    `${memoryMb.toFixed(0)} MB`,
    verdict(isMet),
    result ?? "",
  ];
}

export async function benchStalls(filter) {
  const stalls = STALLS.filter(({ name }) => name.includes(filter.case ?? ""));
  if (stalls.length === 0) return console.log("No stall fits that filter.\n");
  const rows = [];
  await onEachDatabase(filter.database, async (database) => {
    for (const stall of stalls) {
      console.error(`${stall.name}, ${database.name}`);
      try {
        rows.push([stall.name, database.name, ...cellsOf(await measure(database, stall))]);
      } catch (error) {
        console.log(`**${stall.name} failed on ${database.name}.** ${error.message}\n`);
        process.exitCode = 1;
      }
    }
  });
  const figures = [
    "Time",
    "Hold",
    "Hold, CPU",
    "Slowest `/attack`",
    "Slowest action",
    "Unanswered",
    "Memory",
    "Targets",
  ];
  printTable(["One person sends", "Database", ...figures, ""], rows);
}
