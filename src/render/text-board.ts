import { chunks, range } from "../engine/basics/lists.js";
import { sideName } from "../engine/basics/seat.js";
import type { Ground } from "../engine/board/map.js";
import { columnOf, formatColumn, formatSquare, rowOf, type Size, type Square, square } from "../engine/board/square.js";
import type { Loss, Marker, Scene, SceneSide, Token, Trail } from "../engine/core/scene.js";
import { LOSS_LABEL } from "../engine/core/trails.js";
import { CODE_WIDTH, count } from "../engine/text/words.js";
import { areaInWords, groundsInPlay, healthInWords } from "./wording.js";

export interface TextBoard {
  /** ASCII for code blocks that fit a phone: one, or a wide map in strips from left to right. They hold no user's text. */
  readonly grids: string[];
  /** Two lines that explain the grid's symbols. */
  readonly key: string;
  /** Everything but the terrain, in plain sentences. Names in them are users' text, and are not escaped. */
  readonly lines: string[];
}

const SQUARE_WIDTH = 2;
const ROW_LABEL_WIDTH = 3;
const MOST_COLUMNS = Math.floor((CODE_WIDTH - ROW_LABEL_WIDTH) / SQUARE_WIDTH);
const GROUND_SYMBOLS: Record<Ground, string> = {
  open: ".",
  road: "=",
  water: "~",
  woods: "&",
  ruins: "%",
  building: "#",
  tower: "T",
  hill: "^",
};
const MARKER_SYMBOLS: Record<Marker["face"], string> = { hidden: "?", scanned: "!", open: "+" };
const FACE_NAMES: Record<Marker["face"], string> = { hidden: "face down", scanned: "scanned", open: "face up" };
/** Each seat's letter. Gold is Y, for yellow, as Green has the G. The last is the co-op enemy's. */
const SIDE_LETTERS = "RBGYVWE";
/** Goes before the ground's symbol in an area that the mission is about. */
const AREA_EDGE = ":";
const UNIT_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function textBoard(scene: Scene): TextBoard {
  return {
    grids: stripsOf(scene.size).map((columns) => gridOf(scene, columns)),
    key: legendLinesOf(scene),
    lines: [
      scene.headline,
      ...(scene.areas ?? []).map(areaInWords),
      ...scene.sides.flatMap((side) => [
        describeSide(side),
        ...scene.tokens.filter(({ seat }) => seat === side.seat).map((token) => describeToken(scene, token)),
      ]),
      ...describeHidden(scene),
      ...scene.markers
        .filter(({ face, label }) => face !== "hidden" && label !== LOSS_LABEL)
        .map((marker) => describeMarker(scene, marker)),
      ...scene.trails.flatMap(describeTrail),
      ...(scene.losses ?? []).map(describeLoss),
    ],
  };
}

/** Splits a wide map into strips that are as even as they can be, and returns the columns of each. */
function stripsOf({ columns }: Size): number[][] {
  return chunks(range(0, columns - 1), Math.ceil(columns / Math.ceil(columns / MOST_COLUMNS)));
}

function gridOf(scene: Scene, columns: readonly number[]): string {
  const line = (label: string, symbolIn: (column: number) => string): string =>
    `${label} `.padStart(ROW_LABEL_WIDTH) + columns.map((column) => symbolIn(column).padStart(SQUARE_WIDTH)).join("");
  const letters = line("", formatColumn);
  const rows = scene.ground.map((_, row) => line(String(row + 1), (column) => symbolAt(scene, square(column, row))));
  return [letters, ...rows, letters].join("\n");
}

/** A marker whose number has two digits shows only the number. */
function symbolAt(scene: Scene, at: Square): string {
  const token = scene.tokens.find((candidate) => candidate.at === at);
  if (token !== undefined) return symbolOf(scene, token);
  const marker = scene.markers.find((candidate) => candidate.at === at);
  if (marker !== undefined) return `${markOf(marker)}${marker.number ?? ""}`.slice(-SQUARE_WIDTH);
  const edge = scene.areas?.some(({ squares }) => squares.includes(at)) ? AREA_EDGE : "";
  return `${edge}${GROUND_SYMBOLS[groundOf(scene, at)]}`;
}

/**
 * Returns a marker's symbol. One with no number, such as a wreck, was never face down, and shows its glyph if that is
 * ASCII, or else its initial.
 */
function markOf({ face, number, glyph = "", label }: Marker): string {
  if (number !== undefined) return MARKER_SYMBOLS[face];
  return /^[!-~]$/.test(glyph) ? glyph : label.charAt(0);
}

/**
 * Returns a unit's two letters. A tag is too wide for a square, and a letter with a digit would look like a coordinate.
 */
export function symbolOf(scene: Scene, token: Token): string {
  const index = scene.tokens.filter(({ seat }) => seat === token.seat).indexOf(token);
  return `${SIDE_LETTERS.charAt(token.seat)}${UNIT_LETTERS[index] ?? "?"}`;
}

function legendLinesOf(scene: Scene): string {
  const sides = scene.sides.map(({ seat }) => `${SIDE_LETTERS.charAt(seat)}a ${sideName(seat)} unit`);
  const meaningOf = ({ number, face, label }: Marker): string =>
    number === undefined ? label.toLowerCase() : `${FACE_NAMES[face]} marker`;
  const markers = new Set(scene.markers.map((marker) => `${markOf(marker)} ${meaningOf(marker)}`));
  const grounds = groundsInPlay(scene).map(
    ({ ground, effect }) => `${GROUND_SYMBOLS[ground]} ${ground}${effect === undefined ? "" : ` (${effect})`}`,
  );
  const areas = (scene.areas ?? []).map(({ label }) => `${AREA_EDGE} ${label.toLowerCase()}`);
  return `Pieces: ${[...sides, ...markers].join(", ")}\nGround: ${[...grounds, ...areas].join(", ")}`;
}

function describeSide({ seat, score, notes, awaited }: SceneSide): string {
  return `${sideName(seat)}${awaited ? " (to act)" : ""}: ${[score, ...notes].join(", ")}`;
}

function describeToken(scene: Scene, token: Token): string {
  const { tag, name, at, profile, health, actions, badges, prize } = token;
  const facts = [
    ...(prize ? [`the ${prize}`] : []),
    profile,
    ...(token.facing ? [`facing ${token.facing}`] : []),
    healthInWords(health),
    ...(actions === undefined ? [] : [`${actions.left} of ${count(actions.full, "action")} left`]),
    ...badges.map(({ label }) => label),
  ];
  return `${symbolOf(scene, token)} ${tag} ${name.replace(/\s+/g, " ")} at ${placeOf(scene, at)}: ${facts.join(", ")}`;
}

function describeHidden(scene: Scene): string[] {
  const hidden = scene.markers.filter(({ face }) => face === "hidden");
  const places = hidden.map(
    ({ label, number, at }) => `${label}${number === undefined ? "" : ` ${number}`} at ${placeOf(scene, at)}`,
  );
  return hidden.length > 0 ? [`Face down: ${places.join(", ")}`] : [];
}

function describeMarker(scene: Scene, { label, number, at, face, radius }: Marker): string {
  const name = number === undefined ? label : `${label} ${number}`;
  const details = [
    number !== undefined && FACE_NAMES[face],
    radius !== undefined && `reaches ${count(radius, "square")}`,
  ];
  return [`${name} at ${placeOf(scene, at)}`, details.filter(Boolean).join(", ")].filter(Boolean).join(": ");
}

function describeLoss({ seat, tag = "a unit", at }: Loss): string {
  return `Last turn: ${sideName(seat)} lost ${tag} at ${formatSquare(at)}`;
}

function describeTrail({ kind, seat, path, hits, tag, target }: Trail): string[] {
  const [from] = path;
  const to = path.at(-1);
  if (from === undefined || to === undefined) return [];
  const outcome = hits === undefined ? "" : `: ${hits === 0 ? "miss" : count(hits, "hit")}`;
  const aim = target ? `${target} on ${formatSquare(to)}` : formatSquare(to);
  const actions: Record<Trail["kind"], string> = {
    move: `moved from ${formatSquare(from)} to ${formatSquare(to)}`,
    shot: `shot from ${formatSquare(from)} at ${aim}`,
    melee: `struck in melee from ${formatSquare(from)} at ${aim}`,
  };
  return [`Last turn: ${sideName(seat)}${tag ? `'s ${tag}` : ""} ${actions[kind]}${outcome}`];
}

function placeOf(scene: Scene, at: Square): string {
  return `${formatSquare(at)} (${groundOf(scene, at)})`;
}

function groundOf(scene: Scene, at: Square): Ground {
  return scene.ground[rowOf(at)]?.[columnOf(at)] ?? "open";
}
