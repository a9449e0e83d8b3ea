import { Refusal } from "../../basics/refusal.js";
import { readingsOf } from "../../text/missing-commas.js";
import { pastedLines } from "../../text/pasted.js";
import { quoted } from "../../text/words.js";
import { uncounted } from "./counts.js";
import { asDetails, isReadable, startsWithDetail, type Vocabulary } from "./layout.js";
import { splitOutsideBrackets } from "./notation.js";
import { inQuotes } from "./quoted-names.js";
import { segmentsOn } from "./segments.js";

/** Turns a model's stats as its owner types them, such as "base 4 Melee" or "Gelgoog ace", into a force's text. */

/** This keeps the search short. A longer item is left as it is. */
const MOST_WORDS = 16;

/** Cuts an item that lacks its commas into the fewest phrases. The first item of all may start with a roster unit. */
function phrasesOf(words: Vocabulary, item: string, isFirst: boolean): string[] {
  const isDetail = (text: string): boolean => words.isDetail(uncounted(text));
  const parts = item.split(" ");
  if (isDetail(item) || item.includes("(") || parts.length > MOST_WORDS) return [item];
  const isOpeningUnit = (text: string): boolean => isFirst && item.startsWith(text) && isReadable(words, text);
  const readings = readingsOf(parts, (text) => isDetail(text) || isOpeningUnit(text));
  const [fewest, rival] = readings.sort((a, b) => a.length - b.length);
  if (fewest && rival?.length === fewest.length) {
    const [one, other] = [fewest, rival].map((phrases) => `“${phrases.join(", ")}”`);
    throw new Refusal(`${quoted(item)} needs commas. Do you mean ${one} or ${other}?`);
  }
  return fewest ?? [item];
}

/**
 * Returns the text of a force of one unit. If the stats start with neither a detail nor a unit, it returns that first
 * item alone, which will be refused: a game would take it for a design's name, and so drop it.
 */
export function asUnitText(words: Vocabulary, name: string, stats: string): string {
  const text = stats.replace(/^\s*(?:counts? )?as(?: an?)?:? /i, "").trim();
  const [first, ...others] = pastedLines(text).flatMap(segmentsOn);
  if (!first || text.startsWith('"')) return text;
  const details = asDetails(first, first.text.replace(/^\(([^()]*)\)/, "$1"));
  const items = splitOutsideBrackets(details.text, /,|\swith\s/);
  const [head = "", ...rest] = items.flatMap((item, index) => phrasesOf(words, item, index === 0));
  const below = others.map((segment) => segment.text);
  if (startsWithDetail(words, { ...details, text: head }))
    return [`${inQuotes(words.isDetail(name) ? "Model" : name)} with ${[head, ...rest].join(", ")}`, ...below].join(
      "\n",
    );
  if (head.includes("(") || rest.length === 0) return text;
  return isReadable(words, head) ? [`${head} with ${rest.join(", ")}`, ...below].join("\n") : head;
}
