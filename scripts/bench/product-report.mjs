import { writeFileSync } from "node:fs";
import { formatTable, median, ms, printTable, TARGETS, verdict } from "./figures.mjs";

const WORST = 10;

const COLUMNS = {
  Case: (result) => `${result.scenario.name}: \`${result.case.name}\``,
  Game: ({ system }) => system ?? "",
  Size: ({ size }) => size,
  Database: ({ database }) => database,
  Time: (result) => ms(result.ms),
  "× floor": (result) => (result.ms / result.floorMs).toFixed(1),
  Hold: ({ holdMs }) => ms(holdMs),
  "Hold, CPU": ({ holdCpuMs }) => ms(holdCpuMs),
  Bystander: ({ bystanderMs }) => ms(bystanderMs),
  Memory: ({ memoryMb }) => `${memoryMb.toFixed(0)} MB`,
};

function tableOf(results) {
  const rows = results.map((result) => Object.values(COLUMNS).map((cell) => cell(result)));
  return formatTable(Object.keys(COLUMNS), rows);
}

/** Each case appears once, in the game, size and database in which it is worst. */
function worstBy(figure, results) {
  const sorted = results.toSorted((a, b) => b[figure] - a[figure]);
  return sorted
    .filter((result, index) => sorted.findIndex((each) => each.case === result.case) === index)
    .slice(0, WORST);
}

function summaryOf(database, results) {
  const against = (figure, format) => {
    const over = results.filter((each) => each[figure] > TARGETS[figure]).length;
    const worst = Math.max(...results.map((each) => each[figure]));
    return `${format(worst)}: ${verdict(over === 0)}${over > 0 ? ` in ${over} cases` : ""}`;
  };
  const ratios = results.filter(({ size }) => size === "usual").map((each) => each.ms / each.floorMs);
  return [
    database,
    results.length,
    ratios.length > 0 ? median(ratios).toFixed(1) : "",
    against("holdMs", ms),
    against("bystanderMs", ms),
    against("memoryMb", (mb) => `${mb.toFixed(0)} MB`),
  ];
}

/** `table` is a file for every result, or `true` to print them. */
export function printReport(results, table) {
  if (table === true) console.log(tableOf(results));
  else if (table) writeFileSync(table, tableOf(results));
  console.log(`The longest holds of the main thread:\n\n${tableOf(worstBy("holdMs", results))}`);
  console.log(`The slowest answers:\n\n${tableOf(worstBy("ms", results))}`);
  const databases = [...new Set(results.map(({ database }) => database))];
  printTable(
    [
      "Database",
      "Cases",
      "Median × floor, usual size",
      `Longest hold (${TARGETS.holdMs} ms)`,
      `Slowest bystander (${TARGETS.bystanderMs} ms)`,
      `Peak memory (${TARGETS.memoryMb} MB)`,
    ],
    databases.map((name) =>
      summaryOf(
        name,
        results.filter(({ database }) => database === name),
      ),
    ),
  );
}
