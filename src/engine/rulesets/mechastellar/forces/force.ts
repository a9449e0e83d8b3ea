import { sum } from "../../../basics/lists.js";
import { count } from "../../../text/words.js";
import { ARMOR_SAVE, ARMY } from "../data/figures.js";
import type { Scenario } from "../state.js";
import { designOf, pilotName, type Recruit } from "./design.js";

export type Force = readonly Recruit[];

/** What one side may bring to one game. */
export type Limits = Pick<Scenario, "points" | "roster" | "guns" | "blades">;

export function pointsSpent(force: Force): number {
  return sum(force.map((recruit) => designOf(recruit).points));
}

function repeated<T>(items: readonly T[]): T | undefined {
  return items.find((item, index) => items.indexOf(item) < index);
}

/** MST-ARMY-6, MST-ARMY-7. */
function whyNotFitted({ stock, name, pilot, performance, role, guns, bought }: Recruit): string | undefined {
  const twice = repeated([...stock.traits, ...bought, ...guns.map((gun) => gun.name)]);
  if (twice) return `${name} would have ${twice} twice. Leave one out.`;
  if (pilot < stock.pilot) return `${name} comes with its ${pilotName(stock.pilot)} pilot, who can't be made cheaper.`;
  if (performance < stock.performance || performance > ARMY.bestPerformance)
    return `${name} can have Performance ${stock.performance} to ${ARMY.bestPerformance}.`;
  if (guns.length !== stock.guns.length)
    return `${name} carries ${count(stock.guns.length, "ranged weapon")}. List exactly that many, or none to keep its own.`;
  if (bought.includes("Shield") && bought.includes("Super Shield")) return `${name} can buy only one shield.`;
  if (bought.includes("Gunner's Gambit") && role !== "Gunner")
    return `${name} must be a Gunner to take Gunner's Gambit.`;
  if (bought.includes("Indomitable") && stock.save >= ARMOR_SAVE.bestBonus)
    return `${name} already has +1 on its Armor Save, and Indomitable does not stack.`;
  return undefined;
}

function whyNotAffordable(force: Force, { points, roster }: Limits): string | undefined {
  const spent = pointsSpent(force);
  if (spent > points) return `That comes to ${spent} points, and the limit is ${points}.`;
  const missing = ARMY.fewestUnits - force.length;
  const cheapest = Math.min(...roster.map((suit) => suit.points));
  return spent + missing * cheapest > points
    ? `That leaves ${points - spent} points, too few for the ${count(missing, "more unit")} that a force needs.`
    : undefined;
}

export function problemsAtAnySize(force: Force): string[] {
  const twin = repeated(force.flatMap(({ stock }) => stock.namedPilot ?? []));
  const problems = [...force.map(whyNotFitted), twin && `${twin} can pilot only one unit.`];
  return [...new Set(problems.filter((problem) => problem !== undefined))];
}

/** Every rule that the force breaks (MST-ARMY-5). */
export function problemsWith(force: Force, limits: Limits): string[] {
  const excesses = [
    force.length > ARMY.mostUnits ? `A force has at most ${ARMY.mostUnits} units.` : undefined,
    whyNotAffordable(force, limits),
  ];
  return [...problemsAtAnySize(force), ...excesses.filter((excess) => excess !== undefined)];
}
