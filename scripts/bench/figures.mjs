export const TARGETS = { floorRatio: 2, holdMs: 100, bystanderMs: 1000, memoryMb: 400 };

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, began, ms: performance.now() - began };
}

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function median(values) {
  return percentile(values, 50);
}

/** An interaction that was never answered takes an infinite time. */
export function ms(value) {
  if (value === Number.POSITIVE_INFINITY) return "no answer";
  return `${value.toFixed(value < 10 ? 2 : 0)} ms`;
}

export function verdict(isMet) {
  return isMet ? "met" : "**missed**";
}

export function formatTable(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `${lines.join("\n")}\n`;
}

export function printTable(headings, rows) {
  console.log(formatTable(headings, rows));
}
