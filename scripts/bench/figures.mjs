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

export function ms(value) {
  return `${value.toFixed(value < 10 ? 2 : 0)} ms`;
}

export function verdict(isMet) {
  return isMet ? "met" : "**missed**";
}

export function printTable(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`${lines.join("\n")}\n`);
}
