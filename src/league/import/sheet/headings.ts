import { withoutEmoji } from "../../../engine/text/names.js";
import { COLUMN_ROLE_NAMES, type ColumnRole, type ColumnsByRole, type MatchSide } from "./columns.js";

/** Works out from a sheet's headings which column is which. Headings compare without case, spaces or punctuation. */

const PLAIN_HEADINGS: readonly (readonly [ColumnRole, RegExp])[] = [
  ["date", /^(?:(?:match|game|battle)?date(?:played|time|of(?:match|game|battle))?|played(?:on|at)?)$/],
  // These headings count only if no column has one of the date headings above.
  ["date", /^(?:day|when|timestamp)$/],
  ["winner", /^(?:(?:match|game)?winner(?:name)?|winning(?:player|team)|wonby|whowon|victor)$/],
  ["loser", /^(?:loser(?:name)?|losing(?:player|team)|wholost)$/],
  ["result", /^(?:(?:match|game|final)?(?:results?|outcome)|wld?|wdl|wlt|winloss|ftr)$/],
  ["score", /^(?:(?:match|game|final)?scores?|scoreline|ft|fulltime|sets)$/],
  ["isDraw", /^(?:is)?(?:drawn?|tied?)$/],
  ["isRated", /^(?:is)?(?:rated|ranked)$/],
  ["isUnrated", /^(?:is)?(?:unrated|unranked|friendly)$/],
  ["mission", /^(?:mission|scenario)$/],
];

/** The words in a heading that say what its column holds for one side. The heading's other words say which side. */
const NOUNS = {
  score: /scores?|victorypoints|points|pts|vps?|goals/,
  force: /force|army|faction/,
  team: /team|side/,
  player: /player|name|^p(?=[12ab]$)/,
} as const;
type Noun = keyof typeof NOUNS;
const PERSON_WORDS = new RegExp(`${NOUNS.team.source}|${NOUNS.player.source}`, "g");

interface HeadingPair extends Readonly<Record<MatchSide, readonly string[]>> {
  readonly kind: "numbered" | "own" | "named" | "chess" | "outcome";
}

const HEADING_PAIRS: readonly HeadingPair[] = [
  { kind: "numbered", first: ["1", "a", "one"], second: ["2", "b", "two"] },
  { kind: "own", first: ["", "you", "your", "my"], second: ["opponent", "opponents", "opp", "their", "against"] },
  { kind: "named", first: ["red"], second: ["blue"] },
  { kind: "named", first: ["home"], second: ["away", "visitor"] },
  { kind: "named", first: ["attacker", "challenger"], second: ["defender", "challenged"] },
  { kind: "chess", first: ["white"], second: ["black"] },
  { kind: "outcome", first: ["winner", "winning"], second: ["loser", "losing"] },
];

const COLOURS = ["white", "black", "home", "away", "red", "blue"];
const SIDE_WORDS = new RegExp(
  HEADING_PAIRS.flatMap(({ first, second }) => [...first, ...second])
    .filter((word) => !/^[ab]?$/.test(word))
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

/** How many columns of one kind are considered. Any more could only add to the ambiguity. */
const MOST_CANDIDATES = 12;

/** A column that belongs to one side. */
interface SideColumn {
  readonly column: number;
  readonly key: string;
  readonly noun: Noun;
  readonly pairing: HeadingPair;
  readonly side: MatchSide;
}
type Pair = Readonly<Record<MatchSide, SideColumn>>;

function keyOf(heading: string): string {
  // A date's heading often goes on to give its format.
  return withoutEmoji(heading.replace(/['’]s\b/gi, "").replace(/(?<=date) ?[([].*/i, ""));
}

function sideColumn(key: string, column: number): SideColumn | undefined {
  const noun = (["score", "force", "team", "player"] as const).find((each) => NOUNS[each].test(key));
  if (!noun && key.length < 3) return undefined;
  const word = key.replace(NOUNS[noun ?? "player"], "").replace(PERSON_WORDS, "");
  const pairing = HEADING_PAIRS.find(({ first, second }) => first.includes(word) || second.includes(word));
  const side = pairing?.first.includes(word) ? "first" : "second";
  return pairing && { column, key, noun: noun ?? "player", pairing, side };
}

export function isColour(cell: string): boolean {
  return COLOURS.includes(keyOf(cell));
}

export function isKnownHeading(heading: string): boolean {
  const key = keyOf(heading);
  return PLAIN_HEADINGS.some(([, pattern]) => pattern.test(key)) || sideColumn(key, 0) !== undefined;
}

/**
 * Returns every pair of these columns that could be the two sides. Two with the same heading are taken in the file's
 * order.
 */
function pairsAmong(found: readonly SideColumn[]): Pair[] {
  const some = found.slice(0, MOST_CANDIDATES);
  const all = some.flatMap((first) => some.map((second) => ({ first, second })));
  const opposed = all.filter(({ first, second }) => first.side === "first" && second.side === "second");
  const twins = all.filter(({ first, second }) => first.key === second.key && first.column < second.column);
  const matched = [...opposed.filter(({ first, second }) => first.pairing === second.pairing), ...twins];
  return matched.length > 0 ? matched : opposed;
}

function isInOrder({ first, second }: Pair): boolean {
  return first.column < second.column;
}

/** The columns of the first and the second player's score or force, if the headings show whose is whose. */
function alignedWith(players: Pair, pair: Pair): [number, number] | undefined {
  const [one, other] = [pair.first.column, pair.second.column];
  const isTwins = pair.first.key === pair.second.key;
  if (!isTwins && pair.first.pairing === players.first.pairing) return [one, other];
  if (!isInOrder(pair)) return undefined;
  if (isInOrder(players)) return [one, other];
  const isByPlace = pair.first.pairing.kind === "numbered" && players.first.pairing.kind === "named";
  return isTwins || isByPlace ? [other, one] : undefined;
}

export interface GuessedColumns {
  readonly columns: ColumnsByRole;
  /** Why the organiser must check the columns, if the headings could be read in another way. */
  readonly doubt?: string;
}

type Examples = readonly (readonly string[])[];

/** Whether two columns of numbers have headings that differ only by the side, such as P1 Objectives and P2 Objectives. */
function hasFiguresBySide(headings: readonly string[], examples: Examples, taken: readonly number[]): boolean {
  const stems = headings.flatMap((heading, column) => {
    const isFigures = !taken.includes(column) && examples[column]?.some((cell) => /^-?\d+(?:[.,]\d+)?$/.test(cell));
    const key = keyOf(heading.replace(/(?<![a-z])[ab](?![a-z])/gi, ""));
    return isFigures && heading ? [key.replace(PERSON_WORDS, "").replace(SIDE_WORDS, "")] : [];
  });
  return new Set(stems).size < stems.length;
}

/** `examples` has some cells of each column. */
export function guessColumns(headings: readonly string[], examples: Examples = []): GuessedColumns {
  const keys = headings.map(keyOf);
  const columns: ColumnsByRole = {};
  const doubts: string[] = [];
  const sided = keys.flatMap((key, column) => sideColumn(key, column) ?? []);
  const pairsOf = (noun: Noun, isWanted: (kind: HeadingPair["kind"]) => boolean): Pair[] =>
    pairsAmong(sided.filter((each) => each.noun === noun && isWanted(each.pairing.kind)));

  const people = pairsOf("player", (kind) => kind !== "outcome");
  const [named, otherNamed] = people.length > 0 ? people : pairsOf("team", (kind) => kind !== "outcome");
  if (named) [columns.first, columns.second] = [named.first.column, named.second.column];
  if (otherNamed || keys.some((key) => /^(?:player|p)[3c]$/.test(key)))
    doubts.push("More than two columns could be the players.");

  const fitsPlayers = (kind: HeadingPair["kind"]): boolean => !named || kind !== "outcome";
  const scorePairs = pairsOf("score", fitsPlayers);
  const paired = new Set(scorePairs.flatMap(({ first, second }) => [first.column, second.column]));
  for (const [role, pattern] of PLAIN_HEADINGS) {
    const [column, another] = keys.flatMap((key, place) => (pattern.test(key) && !paired.has(place) ? [place] : []));
    if (column === undefined || columns[role] !== undefined) continue;
    columns[role] = column;
    if (another !== undefined) doubts.push(`More than one column could be the ${COLUMN_ROLE_NAMES[role]}.`);
  }

  const players = named ?? pairsOf("player", (kind) => kind === "outcome")[0];
  if (!players) return { columns, doubt: doubts[0] };
  const [scores, otherScores] = scorePairs;
  const aligned = scores && !otherScores ? alignedWith(players, scores) : undefined;
  const hasScoreColumn = [columns.result, columns.score].some((column) =>
    examples[column ?? -1]?.some((cell) => /[\d½] ?[-–:] ?[\d½]/.test(cell)),
  );
  const isDecided = (columns.winner ?? columns.loser ?? columns.result) !== undefined;
  // A column of points may not be the score, because points can be army sizes or running totals.
  const hasRival =
    aligned &&
    (columns.winner ?? columns.loser) === undefined &&
    (hasScoreColumn || (!isDecided && hasFiguresBySide(headings, examples, [...aligned, ...Object.values(columns)])));
  if (hasRival) doubts.push("Several columns could be the score. Pick only those that decide a match.");
  else if (aligned) [columns.firstScore, columns.secondScore] = aligned;
  else if (scores && !isDecided) doubts.push("The headings don't show which score is whose.");

  const [forces] = pairsOf("force", fitsPlayers);
  const alignedForces = forces && alignedWith(players, forces);
  const lone = sided.find(({ noun, pairing }) => noun === "force" && pairing === players.first.pairing);
  if (alignedForces) [columns.firstForce, columns.secondForce] = alignedForces;
  else if (lone) columns[`${lone.side}Force`] = lone.column;
  return { columns, doubt: doubts[0] };
}

/** How a sheet's results refer to its two players. A property is absent if the headings do not settle it. */
export interface SideConventions {
  /** The words for each side, such as "red" or "p1". */
  readonly words: Readonly<Record<MatchSide, readonly string[]>>;
  /** Whose figure comes first in a score such as 3-1. */
  readonly scoresFrom?: MatchSide;
  /** The side for which a result such as "win" is given. */
  readonly verdictsFor?: MatchSide;
  readonly white?: MatchSide;
}

export function sideConventionsOf(headings: readonly string[], columns: ColumnsByRole): SideConventions {
  const places = { first: columns.first ?? columns.winner ?? 0, second: columns.second ?? columns.loser ?? 0 };
  const keys = { first: keyOf(headings[places.first] ?? ""), second: keyOf(headings[places.second] ?? "") };
  const found = { first: sideColumn(keys.first, 0), second: sideColumn(keys.second, 0) };
  const isOpposed = found.first?.pairing === found.second?.pairing && found.first?.side !== found.second?.side;
  const kind = isOpposed ? found.first?.pairing.kind : undefined;
  const isFirstLeft = places.first < places.second;

  function wordsFor(side: MatchSide): string[] {
    const heading = isOpposed ? found[side] : undefined;
    const number = (kind === "numbered" ? heading?.side : isFirstLeft && side) || undefined;
    const numbers = number ? { first: ["1", "a"], second: ["2", "b"] }[number] : [];
    return [
      ...(keys.first === keys.second ? [] : [keys[side]]),
      ...(heading ? heading.pairing[heading.side] : []),
      ...COLOURS.filter((colour) => heading?.pairing[heading.side][0] === colour).map((colour) => colour.charAt(0)),
      ...numbers.flatMap((each) => [`player${each}`, `p${each}`]),
    ].filter((word) => word !== "");
  }

  const words = { first: wordsFor("first"), second: wordsFor("second") };
  const white = kind === "chess" ? found.first?.side : undefined;
  if (isFirstLeft) return { words, white, scoresFrom: "first", verdictsFor: "first" };
  if (kind === "named") return { words, scoresFrom: "second" };
  return { words, white, verdictsFor: kind === "chess" ? undefined : "first" };
}
