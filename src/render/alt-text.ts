import { sideName } from "../engine/basics/seat.js";
import { formatSquare } from "../engine/board/square.js";
import type { Highlights, Scene } from "../engine/core/scene.js";
import { count, percent } from "../engine/text/words.js";
import type { ChartPoint } from "./rating-chart.js";
import { areaInWords, healthInWords } from "./wording.js";

/** Discord's limit for an attachment's description. */
const MOST_CHARACTERS = 1024;

/**
 * Describes the board for a screen reader. Sentences come in order of importance, because a large game loses the last
 * of them.
 */
export function altText(scene: Scene, highlights: Highlights): string {
  const brief = summarise(scene, highlights, "brief");
  const full = summarise(scene, highlights, "full");
  if (full.length <= MOST_CHARACTERS) return full;
  if (brief.length <= MOST_CHARACTERS) return brief;
  return `${brief.slice(0, MOST_CHARACTERS - 1).replace(/[,.]? \S*$/, "")}…`;
}

function summarise(scene: Scene, highlights: Highlights, detail: "full" | "brief"): string {
  const forces = scene.sides.map(({ seat }) => {
    const units = scene.tokens
      .filter((token) => token.seat === seat)
      .map(({ tag, at, health }) =>
        detail === "full" ? `${tag} at ${formatSquare(at)} (${healthInWords(health)})` : `${tag} ${formatSquare(at)}`,
      );
    return listing(`${sideName(seat)} units`, units);
  });
  const markers = scene.markers.map(({ label, number, at }) =>
    [label, number, "at", formatSquare(at)].filter((word) => word !== undefined).join(" "),
  );
  const sentences = [
    `${scene.title}.`,
    `${scene.headline}.`,
    ...(scene.areas ?? []).map((area) => `${areaInWords(area)}.`),
    ...scene.tokens.flatMap(({ tag, prize }) => (prize ? [`${tag} is the ${prize}.`] : [])),
    listing(
      "Score",
      scene.sides.map(({ seat, score }) => `${sideName(seat)} ${score}`),
    ),
    ...forces,
    ...describeHighlights(highlights),
    listing("Markers", markers),
  ];
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

function describeHighlights({ unit = "The unit", squares, targets }: Highlights): string[] {
  return [
    squares.length === 0 ? "" : `${unit} can reach ${count(squares.length, "square")}.`,
    listing(
      "Chance of success",
      targets.map(({ at, chance }) => `${formatSquare(at)} ${percent(chance)}`),
    ),
  ];
}

function listing(heading: string, items: readonly string[]): string {
  return items.length === 0 ? "" : `${heading}: ${items.join(", ")}.`;
}

/** `history` starts with the rating before the first match. */
export function chartAltText(history: readonly ChartPoint[]): string {
  const rounded = history.map(({ rating }) => Math.round(rating));
  const [lowest, highest] = [rounded.reduce((a, b) => Math.min(a, b)), rounded.reduce((a, b) => Math.max(a, b))];
  const matches = count(history.at(-1)?.match ?? 0, "match", "matches");
  return `A rating over ${matches}, from ${rounded[0]} to ${rounded.at(-1)}. Its lowest was ${lowest}, and its highest ${highest}.`;
}
