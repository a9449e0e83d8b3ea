import { sum } from "../../../../src/engine/basics/lists.js";

/** MS ERA's dice worked out by trying every roll and every reroll, from the rules alone. It shares no code with the game. */

export const FACES = [1, 2, 3, 4, 5, 6];

export interface Terms {
  readonly attackerHasAce?: boolean;
  readonly defenderHasAce?: boolean;
  readonly counters?: boolean;
  /** The hits that destroy each side, Shields included. */
  readonly defenderTakes?: number;
  readonly attackerTakes?: number;
}

/** Net hits, each with its chance. */
export type Outcomes = (readonly [net: number, chance: number])[];

/** Every roll of so many dice, high to low, with its chance. */
function everyRoll(count: number): { dice: number[]; chance: number }[] {
  if (count === 0) return [{ dice: [], chance: 1 }];
  const rolls = new Map<string, { dice: number[]; chance: number }>();
  for (const { dice: fewer, chance } of everyRoll(count - 1)) {
    for (const face of FACES) {
      const dice = [...fewer, face].sort().reverse();
      rolls.set(dice.join(), { dice, chance: chance / 6 + (rolls.get(dice.join())?.chance ?? 0) });
    }
  }
  return [...rolls.values()];
}

export function pairs(attackDice: number, defenceDice: number) {
  const defences = everyRoll(defenceDice);
  return everyRoll(attackDice).flatMap((attack) =>
    defences.map((defence) => ({ attack: attack.dice, defence: defence.dice, chance: attack.chance * defence.chance })),
  );
}

/** ME-DICE-1 to ME-DICE-3 and ME-MELEE-3, as the rulebook words them. */
function netByTheBook({ counters }: Terms, attack: number[], defence: number[]) {
  const [ours = [], theirs = []] = [attack, defence].map((dice) => dice.toSorted((a, b) => b - a));
  const decider = ours.findIndex((face, index) => face !== theirs[index]);
  const above = (dice: number[], others: number[]) => dice.filter((face) => face > Math.max(...others)).length;
  if ((ours[decider] ?? 0) > (theirs[decider] ?? 0)) return Math.max(1, above(attack, defence));
  return counters ? -above(defence, attack) : 0;
}

/** The worth to the attacker: the hits that it can expect to land, less those that it can expect to take. */
export function worthOf(outcomes: Outcomes, { defenderTakes = Infinity, attackerTakes = Infinity }: Terms) {
  return sum(
    outcomes.map(([net, chance]) => chance * (net > 0 ? Math.min(net, defenderTakes) : Math.max(net, -attackerTakes))),
  );
}

export function chanceOfAtLeast(outcomes: Outcomes, hits: number) {
  return sum(outcomes.map(([net, chance]) => (net >= hits ? chance : 0)));
}

function scaled(outcomes: Outcomes, share: number): Outcomes {
  return outcomes.map(([net, chance]) => [net, chance * share]);
}

/** The better of keeping the dice and, for an Ace, of rerolling any one of them. */
function bestOf(
  dice: number[],
  hasAce: boolean | undefined,
  after: (dice: number[]) => Outcomes,
  liking: (outcomes: Outcomes) => number,
) {
  let best = after(dice);
  for (const die of hasAce ? new Set(dice) : []) {
    const rerolled = FACES.flatMap((face) => scaled(after(dice.with(dice.indexOf(die), face)), 1 / 6));
    if (liking(rerolled) > liking(best) + 1e-9) best = rerolled;
  }
  return best;
}

/** From the first rolls on: the attacker's Ace, and then the defender's (ME-ACE-3). */
export function playByTheBook(terms: Terms, attack: number[], defence: number[]): Outcomes {
  const reply = (final: number[]) =>
    bestOf(
      defence,
      terms.defenderHasAce,
      (dice) => [[netByTheBook(terms, final, dice), 1]],
      (each) => -worthOf(each, terms),
    );
  return bestOf(attack, terms.attackerHasAce, reply, (each) => worthOf(each, terms));
}

export function oddsByTheBook(attackDice: number, defenceDice: number, terms: Terms): Outcomes {
  return pairs(attackDice, defenceDice).flatMap(({ attack, defence, chance }) =>
    scaled(playByTheBook(terms, attack, defence), chance),
  );
}
