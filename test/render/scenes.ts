import { GROUNDS, type Ground } from "../../src/engine/board/map.js";
import { allSquares, distance, parseSquare, type Square, square } from "../../src/engine/board/square.js";
import { type Badge, type Highlights, type Scene, SILHOUETTES, type Token } from "../../src/engine/core/scene.js";

const GROUND_BY_SYMBOL: Record<string, Ground> = {
  "=": "road",
  "~": "water",
  "&": "woods",
  "%": "ruins",
  "#": "building",
  T: "tower",
  "^": "hill",
};

export const SHIELD: Badge = { kind: "card", glyph: "S", label: "Shield" };
const ARSENAL: Badge = { kind: "card", glyph: "A", label: "Arsenal" };
const ACE: Badge = { kind: "card", glyph: "★", label: "Ace" };
export const REVENGE: Badge = { kind: "marker", glyph: "R", label: "Revenge" };

export function at(name: string): Square {
  const found = parseSquare(name);
  if (found === undefined) throw new Error(`${name} is not a square.`);
  return found;
}

export function path(names: string): Square[] {
  return names.split(" ").map(at);
}

export const EXIT = { label: "Exit", purpose: "4 credits", where: "row 2", squares: path("A2 B2 C2") };

export function token(tag: string, seat: number, place: string, rest: Partial<Token> = {}): Token {
  const health = { left: 3, full: 3 };
  return {
    tag,
    name: "Trooper",
    seat,
    at: at(place),
    silhouette: "suit",
    profile: "R3 M3 D3",
    health,
    badges: [],
    ...rest,
  };
}

/** A scene on a map whose rows are separated by white space. */
export function sceneOn(map: string, rest: Partial<Scene> = {}): Scene {
  const ground = map
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((symbol) => GROUND_BY_SYMBOL[symbol] ?? "open"));
  return {
    title: "Skirmish · Crossroads",
    headline: "Round 2 of 6 · Red to play",
    size: { columns: ground[0]?.length ?? 0, rows: ground.length },
    ground,
    legend: [
      { ground: "water", effect: "slow" },
      { ground: "woods", effect: "cover" },
      { ground: "ruins", effect: "cover" },
      { ground: "building", effect: "blocks sight" },
      { ground: "tower", effect: "blocks all" },
    ],
    sides: [
      { seat: 0, score: "2½ credits", notes: ["2 hand cards"], awaited: true },
      { seat: 1, score: "1 credit", notes: [], awaited: false },
    ],
    tokens: [],
    markers: [],
    trails: [],
    ...rest,
  };
}

export function fieldOf(columns: number, rows: number, rest: Partial<Scene> = {}): Scene {
  return sceneOn(`${".".repeat(columns)} `.repeat(rows), rest);
}

export const MID_BATTLE = sceneOn(
  `
  &&...=....^^
  &&&..=...^^^
  .&...=.##.^.
  ..%%.=.##...
  ..%..=.#..T.
  .....=......
  .##..=..%%..
  ============
  ..T..=.##...
  .....=.##.&&
  ~~...=...&&&
  ~~~..=.%..&.
  .~~~.=.%%...
  ..~..=......
  ^^...=..&&..
  ^^^..=..&&&.
  `,
  {
    tokens: [
      token("LAN1", 0, "E11", {
        name: "Lancer",
        health: { left: 2, full: 4 },
        actions: { left: 2, full: 2 },
        badges: [SHIELD, ACE],
      }),
      token("BRU2", 0, "H12", { silhouette: "heavy-suit", actions: { left: 1, full: 2 }, badges: [ARSENAL] }),
      token("TNK3", 0, "B15", { silhouette: "tank", health: { left: 1, full: 1 }, actions: { left: 0, full: 2 } }),
      token("DUE4", 0, "K9", { silhouette: "melee-suit", health: { left: 2, full: 3 }, actions: { left: 2, full: 2 } }),
      token("WAR1", 1, "E7", { health: { left: 5, full: 5 }, badges: [SHIELD, ARSENAL, ACE, REVENGE] }),
      token("MOR2", 1, "G5", { silhouette: "artillery-suit", badges: [ARSENAL] }),
      token("JET3", 1, "K8", { silhouette: "aircraft", health: { left: 1, full: 2 } }),
    ],
    markers: [
      { at: at("B5"), face: "hidden", number: 1, label: "Blip" },
      { at: at("J6"), face: "hidden", number: 2, label: "Blip" },
      { at: at("C10"), face: "scanned", number: 3, glyph: "i", label: "Intel" },
      { at: at("G9"), face: "open", number: 4, glyph: "✚", label: "Cache" },
      { at: at("J14"), face: "open", number: 5, glyph: "≈", label: "Screen", radius: 3 },
      { at: at("H12"), face: "open", number: 6, glyph: "$", label: "Resources" },
      { at: at("E14"), face: "hidden", number: 12, label: "Blip" },
    ],
    trails: [
      { kind: "move", seat: 1, path: path("D3 E4 E5 E6 E7") },
      { kind: "shot", seat: 1, path: path("E7 E11"), hits: 2 },
      { kind: "move", seat: 1, path: path("G2 G3 G4 G5") },
      { kind: "shot", seat: 1, path: path("G5 B15"), hits: 0 },
      { kind: "move", seat: 1, path: path("L4 L5 L6 K7 K8") },
      { kind: "melee", seat: 1, path: path("K8 K9"), hits: 1 },
    ],
  },
);

export const LANCER_OPTIONS: Highlights = {
  unit: "LAN1",
  squares: allSquares(MID_BATTLE.size)
    .filter((place) => !MID_BATTLE.tokens.some((unit) => unit.at === place))
    .map((place) => ({ at: place, cost: Math.ceil(distance(place, at("E11")) / 3) }))
    .filter(({ cost }) => cost <= 2),
  targets: [
    { at: at("E7"), chance: 0.42 },
    { at: at("G5"), chance: 0.175 },
  ],
};

/** Six sides of thirteen units on a large map. */
export function largestScene(side = 24): Scene {
  const size = { columns: side, rows: side };
  const seats = [0, 1, 2, 3, 4, 5];
  const indexes = (length: number) => Array.from({ length }, (_, index) => index);
  return {
    ...MID_BATTLE,
    size,
    ground: indexes(size.rows).map((row) =>
      indexes(size.columns).map((column) => GROUNDS[(Math.floor(row / 3) * 3 + Math.floor(column / 2)) % 13] ?? "open"),
    ),
    sides: seats.map((seat) => ({ seat, score: `${seat} credits`, notes: ["2 hand cards"], awaited: seat === 3 })),
    tokens: seats.flatMap((seat) =>
      indexes(13).map((index) =>
        token(`MW${"ABCDEF"[seat]}${index + 1}`, seat, "A1", {
          at: square(index + 5, seat * 4 + 1),
          silhouette: SILHOUETTES[index % SILHOUETTES.length],
        }),
      ),
    ),
  };
}
