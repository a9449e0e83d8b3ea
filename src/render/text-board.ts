import type { Ground } from "../engine/board/map.js";
import { columnOf, formatColumn, formatSquare, rowOf, type Square, square } from "../engine/board/square.js";
import type { Marker, Scene, SceneSide, Token, Trail } from "../engine/scene.js";
import { sideName } from "../engine/seat.js";
import { count } from "../engine/words.js";
import { areaInWords, groundsInPlay, healthInWords } from "./wording.js";

export interface TextBoard {
  /** ASCII for a code block, three characters to a square. It holds no text of any user's. */
  readonly grid: string;
  /** Two lines that explain the grid's symbols. */
  readonly key: string;
  /** Everything but the lie of the land, in plain sentences. Names in them are users' text, not escaped. */
  readonly lines: string[];
}

const SQUARE_WIDTH = 3;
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
/** By seat. The first two echo the round and square tokens of the picture, and the last is the co-op enemy's. */
const BRACKETS = ["()", "[]", "<>", "{}", "//", "--", "**"];
/** On both sides of the ground in an area that the mission is about. */
const AREA_EDGE = ":";
const UNIT_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function textBoard(scene: Scene): TextBoard {
  return {
    grid: gridOf(scene),
    key: keyOf(scene),
    lines: [
      scene.headline,
      ...(scene.areas ?? []).map(areaInWords),
      ...scene.sides.flatMap((side) => [
        describeSide(side),
        ...scene.tokens.filter(({ seat }) => seat === side.seat).map((token) => describeToken(scene, token)),
      ]),
      ...describeHidden(scene),
      ...scene.markers.filter(({ face }) => face !== "hidden").map((marker) => describeMarker(scene, marker)),
      ...scene.trails.flatMap(describeTrail),
    ],
  };
}

function gridOf(scene: Scene): string {
  const columns = Array.from({ length: scene.size.columns }, (_, column) => column);
  const letters = `   ${columns.map((column) => ` ${formatColumn(column)} `).join("")}`;
  const rows = scene.ground.map((_, row) => {
    const squares = columns.map((column) => symbolAt(scene, square(column, row)));
    return `${String(row + 1).padStart(2)} ${squares.join("")}`;
  });
  return [letters, ...rows, letters].map((line) => line.trimEnd()).join("\n");
}

function symbolAt(scene: Scene, at: Square): string {
  const token = scene.tokens.find((candidate) => candidate.at === at);
  if (token !== undefined) return symbolOf(scene, token);
  const marker = scene.markers.find((candidate) => candidate.at === at);
  if (marker !== undefined) return `${markOf(marker)}${marker.number ?? ""}`.padStart(2).padEnd(SQUARE_WIDTH);
  const edge = scene.areas?.some(({ squares }) => squares.includes(at)) ? AREA_EDGE : " ";
  return `${edge}${GROUND_SYMBOLS[groundOf(scene, at)]}${edge}`;
}

/** What has no number, such as a wreck, was never face down. It has its glyph if that is ASCII, or else its initial. */
function markOf({ face, number, glyph = "", label }: Marker): string {
  if (number !== undefined) return MARKER_SYMBOLS[face];
  return /^[!-~]$/.test(glyph) ? glyph : label.charAt(0);
}

/** A tag is too wide for a square, and a letter with a digit would look like a coordinate. */
function symbolOf(scene: Scene, token: Token): string {
  const index = scene.tokens.filter(({ seat }) => seat === token.seat).indexOf(token);
  return bracketed(token.seat, UNIT_LETTERS[index] ?? "?");
}

function bracketed(seat: number, letter: string): string {
  const [open, close] = BRACKETS[seat % BRACKETS.length] ?? "()";
  return `${open}${letter}${close}`;
}

function keyOf(scene: Scene): string {
  const sides = scene.sides.map(({ seat }) => `${bracketed(seat, "a")} ${sideName(seat)} unit`);
  const meaningOf = ({ number, face, label }: Marker): string =>
    number === undefined ? label.toLowerCase() : `${FACE_NAMES[face]} marker`;
  const markers = new Set(scene.markers.map((marker) => `${markOf(marker)} ${meaningOf(marker)}`));
  const grounds = groundsInPlay(scene).map(
    ({ ground, effect }) => `${GROUND_SYMBOLS[ground]} ${ground}${effect === undefined ? "" : ` (${effect})`}`,
  );
  const areas = (scene.areas ?? []).map(({ label }) => `${AREA_EDGE} ${AREA_EDGE} ${label.toLowerCase()}`);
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

/** Trails name squares, not units: whoever stood there may have moved on or been destroyed. */
function describeTrail({ kind, seat, path, hits }: Trail): string[] {
  const [from] = path;
  const to = path.at(-1);
  if (from === undefined || to === undefined) return [];
  const outcome = hits === undefined ? "" : `: ${hits === 0 ? "miss" : count(hits, "hit")}`;
  const deeds: Record<Trail["kind"], string> = {
    move: `moved from ${formatSquare(from)} to ${formatSquare(to)}`,
    shot: `shot from ${formatSquare(from)} at ${formatSquare(to)}`,
    melee: `struck in melee from ${formatSquare(from)} at ${formatSquare(to)}`,
  };
  return [`Last turn: ${sideName(seat)} ${deeds[kind]}${outcome}`];
}

function placeOf(scene: Scene, at: Square): string {
  return `${formatSquare(at)} (${groundOf(scene, at)})`;
}

function groundOf(scene: Scene, at: Square): Ground {
  return scene.ground[rowOf(at)]?.[columnOf(at)] ?? "open";
}
