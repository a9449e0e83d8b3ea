import type { ParseRemarks, PastedLine } from "../../engine/text/pasted.js";
import { listOf, quoted } from "../../engine/text/words.js";
import { escapeMarkdown, subtext } from "../messages/markdown.js";

/** Shows the parts of a pasted force or map that were skipped or changed when it was parsed. */

const MOST_WARNINGS = 8;
const MOST_QUOTED = 5;
const MOST_NUMBERED = 20;

function passedOverInWords(passedOver: readonly PastedLine[]): string {
  const lines = passedOver.toSorted((a, b) => a.number - b.number);
  const parts = lines.slice(0, MOST_NUMBERED).map(({ number, text }, index) => {
    return index < MOST_QUOTED ? `line ${number} ${quoted(text)}` : String(number);
  });
  const others = lines.length > MOST_NUMBERED ? [`${lines.length - MOST_NUMBERED} more`] : [];
  return `Passed over as notes or headings: ${listOf([...parts, ...others])}.`;
}

export function remarkBlocks({ warnings, passedOver }: ParseRemarks, most = MOST_WARNINGS): string[] {
  return [
    ...warnings.slice(0, most).map((warning) => `⚠️ ${escapeMarkdown(warning)}`),
    ...(warnings.length > most ? [subtext(`And ${warnings.length - most} more like these.`)] : []),
    ...(passedOver.length > 0 ? [subtext(passedOverInWords(passedOver))] : []),
  ];
}
