import { type Reason, Refusal } from "../../basics/refusal.js";
import { formatSquare, readSquare, type Size, type Square } from "../../board/square.js";
import type { Description, Field } from "../../forms/form.js";
import { nearMisses } from "../../text/names.js";
import { fullName, type Named, onlyOne, piecesNamed } from "../../text/piece-names.js";
import { nearName } from "../../text/unclear-name.js";
import { quoted } from "../../text/words.js";

/** Something to head for. Its tag is what players type, as in "toward blip 3". */
export interface Landmark extends Named {
  readonly at: Square;
  readonly isFriendly?: boolean;
}

export function unitLandmark({ tag, name, at }: Landmark, isFriendly: boolean): Landmark {
  return { tag, name, at, isFriendly };
}

/** Where a player wants a unit to go: a square, or an intent such as "charge GUN2". */
export interface Destination<Route> {
  readonly value: string;
  readonly intent?: "toward" | "charge" | "cover";
  /** The tag of the landmark that the intent is about. */
  readonly goal?: string;
  /** Worked out on demand, as most intents are never taken. */
  route(): Route;
}

/** What a ruleset knows about one unit's moves. This file knows how players speak of them. */
export interface Mover<Route extends { readonly to: Square }> {
  readonly size: Size;
  readonly unit: Landmark;
  /** One for each square that it can end on. */
  readonly routes: readonly Route[];
  readonly landmarks: readonly Landmark[];
  /** Further landmarks, which can't be charged from the menu. They are made only when a player names one. */
  places?(): readonly Landmark[];
  /** The few landmarks worth a "toward" in the menu. */
  readonly suggested: readonly Landmark[];
  /** As near as it can get. There is always such a route, unless there are none at all. */
  toward(goal: Square): Route;
  /** To the last square by way of the others. Refuses if it cannot. */
  through(waypoints: readonly Square[]): Route;
  /** Absent in a game with no charges. Gives a route, or the reason why there is none. */
  charge?(target: Landmark): Route | Reason;
  /** Absent in a game with no cover. `isObvious` asks only for cover that is cheap to find and worth a menu entry. */
  intoCover?(isObvious: boolean): Route | undefined;
  /** Intents are listed before squares, whatever their merits. */
  describe(destination: Destination<Route>): Omit<Description, "label" | "at">;
}

const INTENTS_FIRST = 1000;

export function destinationField<Route extends { readonly to: Square }>(
  mover: Mover<Route>,
): Field<Destination<Route>> {
  const { unit, routes } = mover;
  return {
    kind: "square",
    prompt: `Move ${unit.tag} where?`,
    none: `${unit.tag} has nowhere to move.`,
    candidates: routes.length === 0 ? [] : destinationsOf(mover),
    value: ({ value }) => value,
    describe(destination) {
      const { cost, merit = 0, ...description } = mover.describe(destination);
      if (!destination.intent)
        return { label: destination.value, ...description, merit, at: destination.route().to, cost: cost ?? 1 };
      const target = mover.landmarks.find(({ tag }) => destination.intent === "charge" && tag === destination.goal);
      return {
        note: description.note,
        risk: description.risk,
        label: target ? `charge ${fullName(target)}` : destination.value,
        merit: INTENTS_FIRST + merit,
      };
    },
    read: (text) => (routes.length === 0 ? undefined : read(mover, text)),
  };
}

function straightTo<Route extends { readonly to: Square }>(route: Route): Destination<Route> {
  return { value: formatSquare(route.to), route: () => route };
}

function along<Route>(waypoints: readonly Square[], route: Route): Destination<Route> {
  return { value: waypoints.map(formatSquare).join(" "), route: () => route };
}

function toward<Route extends { readonly to: Square }>(
  mover: Mover<Route>,
  goal: string,
  at: Square,
): Destination<Route> {
  return { value: `toward ${goal}`, intent: "toward", goal, route: () => mover.toward(at) };
}

function charging<Route>({ tag }: Landmark, route: Route): Destination<Route> {
  return { value: `charge ${tag}`, intent: "charge", goal: tag, route: () => route };
}

function intoCover<Route extends { readonly to: Square }>(mover: Mover<Route>, found: Route): Destination<Route> {
  return { value: "into cover", intent: "cover", route: () => mover.intoCover?.(false) ?? found };
}

/** The charges, the other intents, and then every square. */
function destinationsOf<Route extends { readonly to: Square }>(mover: Mover<Route>): Destination<Route>[] {
  const destinations: Destination<Route>[] = [];
  for (const target of mover.landmarks) {
    const route = target.isFriendly === false ? mover.charge?.(target) : undefined;
    if (typeof route === "object") destinations.push(charging(target, route));
  }
  const uncharged = mover.suggested.filter(({ tag }) => !destinations.some(({ goal }) => goal === tag));
  for (const { tag, at } of uncharged) destinations.push(toward(mover, tag, at));
  const cover = mover.intoCover?.(true);
  if (cover) destinations.push(intoCover(mover, cover));
  for (const route of mover.routes) destinations.push(straightTo(route));
  return destinations;
}

function read<Route extends { readonly to: Square }>(
  mover: Mover<Route>,
  text: string,
): Destination<Route> | undefined {
  const [, verb = "", object = text] = /^\s*(charge|towards?|to)\s+(.+)$/is.exec(text) ?? [];
  if (/^\s*(in|into|to|take)?\s*cover\s*$/i.test(text)) {
    if (!mover.intoCover) throw new Refusal("This game has no cover. Terrain only blocks sight.");
    const route = mover.intoCover(false);
    if (!route) throw new Refusal(`There is no cover that ${mover.unit.tag} can reach this turn.`);
    return intoCover(mover, route);
  }
  const landmarks = [...mover.landmarks, ...(mover.places?.() ?? [])];
  const landmark = landmarkNamed(landmarks, object);
  if (/^charge$/i.test(verb)) {
    if (!landmark) throw unknownGoal(landmarks, object);
    const route = mover.charge?.(landmark) ?? "A move is never a charge in this game. Use /melee.";
    if (typeof route !== "object") throw new Refusal(route);
    return charging(landmark, route);
  }
  if (landmark) return toward(mover, landmark.tag, landmark.at);
  if (!/^toward/i.test(verb)) return readSquares(mover, object);
  const at = readSquare(mover.size, object);
  if (at === undefined) throw unknownGoal(landmarks, object);
  const exact = mover.routes.find(({ to }) => to === at);
  return exact ? straightTo(exact) : toward(mover, formatSquare(at), at);
}

function landmarkNamed(landmarks: readonly Landmark[], text: string): Landmark | undefined {
  const named = piecesNamed(text, landmarks);
  const others = named.filter(({ isFriendly }) => !isFriendly);
  return onlyOne(text, others.length > 0 ? others : named);
}

function unknownGoal(landmarks: readonly Landmark[], text: string): Refusal {
  const names = landmarks.flatMap(({ tag, name }) => [tag, name]);
  return nearName(text, `Nothing on the board is called ${quoted(text)}.`, nearMisses(text, names));
}

/** "F7", "D4 F5 F7" or "F7 via D4". */
function readSquares<Route extends { readonly to: Square }>(
  mover: Mover<Route>,
  text: string,
): Destination<Route> | undefined {
  const [last = "", via = ""] = text.split(/\bvia\b/i);
  const words = `${via} ${last}`.match(/\b[a-z]\s*-?\s*\d+|[^\s,>→-]+/gi) ?? [];
  const squares = words.filter((word) => !/^then$/i.test(word)).map((word) => readSquare(mover.size, word));
  const waypoints = squares.filter((at) => at !== undefined);
  const goal = waypoints.at(-1);
  if (goal === undefined || waypoints.length < squares.length) return undefined;
  if (goal === mover.unit.at) throw new Refusal(`${mover.unit.tag} is already on ${formatSquare(goal)}.`);
  const direct = waypoints.length === 1 ? mover.routes.find(({ to }) => to === goal) : undefined;
  return along(waypoints, direct ?? mover.through(waypoints));
}
