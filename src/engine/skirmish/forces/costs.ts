import { sum } from "../../basics/lists.js";
import { count, formatHalves } from "../../text/words.js";
import { uncounted } from "./counts.js";

/** The costs that a player writes beside units. They never change a force, but a wrong one is reported. */

export interface StatedCost {
  readonly points: number;
  readonly place: string;
  /** The name, pilot, weapon or figure that the cost follows, with any count. */
  readonly beside: string;
  /** The player wrote "each" after it. */
  readonly isEach: boolean;
  /** The cost is on a line below the unit, which has just one detail on it. */
  readonly isOfOneDetail: boolean;
}

const NUMBER = String.raw`[1-9],\d{3}|1/2|\d{0,4}½|\d{0,4}\.\d{1,2}|\d{1,5}`;
const PRICE = String.raw`\+?(${NUMBER}) ?(?:points?|pts?)\.?(?: each| total)?`;

const JOINER = String.raw` (?:with|w/|and|&|\+)(?: |$)`;
const BETWEEN_PHRASES = new RegExp(`[,(]|${JOINER}`, "i");

/** A bare number in brackets is a cost from 10 up. A smaller one could as well be a count or a figure. */
const COST_STYLES = [
  String.raw` ?[([]${PRICE}[)\]]`,
  String.raw` ?[([]([1-9]\d{1,2})[)\]](?! ?\()`,
  `(?: ?[-–—:=@,|] ?| )${PRICE}`,
];
const COST = new RegExp(String.raw`(?<=\S)(?:${COST_STYLES.join("|")})(?=$|[,)]| ?\(|${JOINER})`, "gi");

/** "450", "450 pts" or "450/500 points", after any label. */
const SUM = new RegExp(
  String.raw`^[^\d½]*(${NUMBER})(?: ?(?:points?|pts?))?(?: ?\(?(?:/|of|out of) ?\d+(?: ?(?:points?|pts?))?\)?)?(?: spent| total)?\**$`,
  "i",
);
const BARE_COST = new RegExp(
  String.raw`^[([]?(?:${NUMBER})(?: ?(?:/|of) ?\d+)? ?(?:points?|pts?)(?: total)?[)\]]?$`,
  "i",
);

function pointsIn(number: string): number {
  return Number(number.replace(",", "").replace(/½|^1\/2$/, ".5"));
}

/** A line such as "450 pts". */
export function isBareCost(text: string): boolean {
  return BARE_COST.test(text);
}

/** Returns the points in a total, or nothing if it counts something else, as "Total: 3 units" does. */
export function pointsInTotal(text: string): number | undefined {
  const [, number] = SUM.exec(text) ?? [];
  return number === undefined ? undefined : pointsIn(number);
}

export interface TextAndCosts {
  readonly text: string;
  readonly costs: readonly Pick<StatedCost, "points" | "beside" | "isEach">[];
}

/** Takes costs such as "(30 pts)" out of the text. */
export function withoutCosts(text: string): TextAndCosts {
  const costs: TextAndCosts["costs"][number][] = [];
  let start = 0;
  const rest = text.replace(COST, (cost: string, bracketed?: string, bare?: string, loose?: string, index = 0) => {
    const beside = text.slice(start, index).split(BETWEEN_PHRASES).at(-1)?.trim() ?? "";
    const isName = /^(?:\d+[x×])?\P{L}*$/iu.test(beside) && /^ ?\(/.test(text.slice(index + cost.length));
    if (isName) return cost;
    costs.push({ points: pointsIn(bracketed ?? bare ?? loose ?? ""), beside, isEach: /each/i.test(cost) });
    start = index + cost.length;
    return "";
  });
  return { text: rest.trim(), costs };
}

/** One unit of a list, or several alike, with what the player says that it costs. */
export interface UnitCosts {
  readonly name: string;
  readonly copies: number;
  /** The true cost of all the copies. */
  readonly points: number;
  readonly stated: readonly StatedCost[];
}

type PriceOf = (name: string) => number | undefined;

/** Returns two prices of the thing that a cost follows: for one of it, and for as many as are written. */
function pricesBeside({ beside }: StatedCost, priceOf: PriceOf): number[] {
  const thing = uncounted(beside);
  const price = priceOf(thing);
  return price === undefined ? [] : [price, price * Number(/\d+/.exec(beside.replace(thing, ""))?.[0] ?? 1)];
}

/**
 * Returns a warning for each stated cost that is wrong. A cost is right if it is that of one copy or of all of them,
 * and of the whole unit or of only the thing that it follows.
 */
export function disputedCosts({ name, copies, points, stated }: UnitCosts, priceOf: PriceOf): string[] {
  const whole = [points, points / copies];
  const wrong = stated.flatMap((cost) => {
    const prices = pricesBeside(cost, priceOf);
    const ofThing = cost.isOfOneDetail || stated.length > 1 ? prices.at(-1) : undefined;
    const isOnlyOfThing = cost.isOfOneDetail && ofThing !== undefined;
    const right = [...prices, ...prices.map((price) => price * copies), ...(isOnlyOfThing ? [] : whole)];
    const isForOneCopy = cost.points === prices[0] && cost.beside === uncounted(cost.beside) && !cost.isEach;
    if (copies > 1 && cost.points > 0 && isForOneCopy)
      return `${disputed(cost, `${cost.beside} on all ${copies}`, cost.points * copies)} If only one has it, give that one its own line.`;
    if (right.includes(cost.points)) return [];
    if (ofThing !== undefined) return disputed(cost, cost.beside, ofThing);
    return disputed(cost, copies > 1 ? `${copies}x ${name}` : name, points);
  });
  // One cost may cover all that the others leave, such as a suit and its pilot.
  const addsUp = stated.length > 1 && whole.includes(sum(stated.map((cost) => cost.points)));
  return addsUp && wrong.length === 1 ? [] : wrong;
}

export function disputed({ place, points }: Pick<StatedCost, "place" | "points">, what: string, ours: number): string {
  return `${place} says ${count(points, "point")}, but I count ${formatHalves(ours)} for ${what}.`;
}
