/** "1 hit", "2 hits", "1½ credits". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatHalves(amount)} ${amount !== 0 && Math.abs(amount) <= 1 ? one : many}`;
}

export function formatHalves(amount: number): string {
  if (amount < 0) return `−${formatHalves(-amount)}`;
  if (amount % 1 !== 0.5) return String(amount);
  return amount < 1 ? "½" : `${Math.floor(amount)}½`;
}

export function signed(amount: number): string {
  return amount < 0 ? formatHalves(amount) : `+${formatHalves(amount)}`;
}

/** "a, b and c". */
export function listOf(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Formats a chance, without ever rounding an uncertain one to 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const smallest = 10 ** -decimals;
  const text = (chance * 100).toFixed(decimals);
  if (Number(text) === 0 && chance > 0) return `<${smallest.toFixed(decimals)}%`;
  if (Number(text) === 100 && chance < 1) return `>${(100 - smallest).toFixed(decimals)}%`;
  return `${text}%`;
}

/** Joins the parts of a label, leaving out those that do not apply. */
export function dotted(...parts: readonly (string | false | undefined)[]): string {
  let label = "";
  for (const part of parts) if (part) label = label ? `${label} · ${part}` : part;
  return label;
}

/** Joins those of the sentences that apply. Returns nothing if none does. */
export function sentences(...all: readonly (string | false | undefined)[]): string | undefined {
  return all.filter(Boolean).join(" ") || undefined;
}

/** The columns in a line of a code block on a phone. */
export const CODE_WIDTH = 33;

/** Cuts to a length in UTF-16 units without splitting a character. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** As `shorten`, but it ends on a whole word, unless the first is too long. */
export function shortenAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = text.lastIndexOf(" ", length - 1);
  return end > 0 ? `${text.slice(0, end).replace(/[\s,.:;·]+$/, "")}…` : shorten(text, length);
}

/** Repeats what a player typed, at a length that suits an error message. */
export function quoted(text: string): string {
  return `“${shorten(text.trim().replace(/\s+/g, " "), 40)}”`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
